package cover

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/render/pagemarks"
)

// The books of a series share the colour behind the title, and each has its own below that.
type colours struct{ series, onSeries, volume color.RGBA }

var (
	seriesColours = []color.RGBA{{18, 44, 92, 0}, {12, 72, 78, 0}, {74, 26, 84, 0}, {112, 22, 42, 0}, {30, 34, 44, 0}}

	// Neighbours are far apart in hue, and all are light enough for dark text.
	volumeColours = []color.RGBA{
		{255, 200, 40, 0}, {64, 200, 232, 0}, {255, 122, 96, 0}, {150, 214, 74, 0},
		{200, 164, 250, 0}, {255, 156, 44, 0}, {84, 222, 184, 0}, {255, 150, 196, 0},
	}
	onVolume = color.RGBA{20, 22, 30, 0}
)

var number = regexp.MustCompile(`\d{1,9}`)

// chooseColours takes the titles of a series to differ only in their numbers, as "Killer Sudoku 2"
// and "Killer Sudoku 3" do. Volumes without numbers get their colours from their words.
func chooseColours(title, subtitle string, options Options) colours {
	c := colours{series: options.Brand, onSeries: options.OnBrand}
	if c.series == c.onSeries {
		name := strings.Join(strings.Fields(number.ReplaceAllString(title, "")), " ")
		c.series, c.onSeries = seriesColours[hash(name)%len(seriesColours)], pagemarks.White
	}
	volume := 0
	for _, digits := range number.FindAllString(title+" "+subtitle, -1) {
		n, _ := strconv.Atoi(digits)
		volume += n
	}
	if volume == 0 && subtitle != "" {
		volume = hash(title, subtitle)
	}
	distinct := slices.DeleteFunc(slices.Clone(volumeColours), func(other color.RGBA) bool { return distance(other, c.series) < 110 })
	c.volume = distinct[max(0, volume-1)%len(distinct)]
	return c
}

func distance(a, b color.RGBA) int {
	apart := func(m, n uint8) int { return int(max(m, n) - min(m, n)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
}

func hash(values ...any) int {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return int(binary.BigEndian.Uint16(sum[:]))
}
