package palette

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/colornames"
)

var (
	black = rgb(0x000000)
	white = rgb(0xffffff)
)

func rgb(value uint32) color.RGBA {
	return color.RGBA{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value), A: 0xff}
}

// Parse reads a colour as a style sheet writes it: "#003b71", "#fff" or "navy". The # may be left out.
func Parse(typed string) (color.RGBA, error) {
	text := strings.ToLower(strings.TrimSpace(typed))
	if named, ok := colornames.Map[text]; ok {
		return named, nil
	}
	digits := []byte(strings.TrimPrefix(text, "#"))
	if len(digits) == 3 {
		digits = []byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]}
	}
	channels, err := hex.DecodeString(string(digits))
	if err != nil || len(channels) != 3 {
		return color.RGBA{}, fmt.Errorf(`%.40q is not a colour: write it like "#003b71", "#fff" or "navy"`, typed)
	}
	return color.RGBA{R: channels[0], G: channels[1], B: channels[2], A: 0xff}, nil
}

// Hex writes a colour as "#003b71".
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Mix goes a percentage of the way from one colour to another.
func Mix(from, to color.RGBA, percent int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent + 50) / 100) }
	return color.RGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: 0xff}
}

// Light is counted in whole billionths of white's, so that every machine picks the same shades.
const fullLight = 1_000_000_000

// channelLight undoes sRGB's curve.
var channelLight = sync.OnceValue(func() *[256]int64 {
	light := new([256]int64)
	for i := range light {
		share := float64(i) / 255
		if share <= 0.04045 {
			share /= 12.92
		} else {
			share = math.Pow((share+0.055)/1.055, 2.4)
		}
		light[i] = int64(math.Round(share * fullLight))
	}
	return light
})

// luminance is the relative luminance of the Web Content Accessibility Guidelines (WCAG).
func luminance(c color.RGBA) int64 {
	light := channelLight()
	return (2126*light[c.R] + 7152*light[c.G] + 722*light[c.B]) / 10000
}

// contrast is WCAG's ratio in hundredths, rounded down: from 100 for one colour to 2100 for black and white.
func contrast(a, b color.RGBA) int64 {
	first, second := luminance(a)+fullLight/20, luminance(b)+fullLight/20
	return 100 * max(first, second) / min(first, second)
}

// isDark reports whether white text reads better on a colour than black does.
func isDark(c color.RGBA) bool { return contrast(c, white) > contrast(c, black) }

// darker and lighter each take one small step, keeping the hue. They end at black and at white.
func darker(c color.RGBA) color.RGBA {
	channel := func(v uint8) uint8 { return uint8(int(v) * 97 / 100) }
	return color.RGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: 0xff}
}

// Adding white alone would turn navy grey, so the colour is also made brighter.
func lighter(c color.RGBA) color.RGBA {
	channel := func(v uint8) uint8 { return uint8(min(0xff, int(v)*102/100+2)) }
	return color.RGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: 0xff}
}

// readable darkens or lightens a colour until it has the wanted contrast with every ground, or
// else is black or white. The grounds are all light or all dark.
func readable(c color.RGBA, wanted int64, grounds ...color.RGBA) color.RGBA {
	step, end := darker, black
	if isDark(grounds[0]) {
		step, end = lighter, white
	}
	for _, ground := range grounds {
		// A colour on the far side of a ground would lose that contrast on its way to suit the next.
		for c != end && (contrast(c, ground) < wanted || contrast(c, end) > contrast(ground, end)) {
			c = step(c)
		}
	}
	return c
}
