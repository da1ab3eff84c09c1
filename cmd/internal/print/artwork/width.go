package artwork

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/kind"
)

// A Format is a kind of file, and its extension.
type Format string

// The formats.
const (
	PDF Format = "pdf"
	SVG Format = "svg"
	PNG Format = "png"
)

// ParseFormat reads a format in any letter case.
func ParseFormat(name string) (Format, error) {
	format, all := Format(strings.ToLower(strings.TrimSpace(name))), []Format{PDF, SVG, PNG}
	if !slices.Contains(all, format) {
		return "", fmt.Errorf("unknown format %q: choose from %s", name, kind.Join(all))
	}
	return format, nil
}

func (f Format) String() string { return string(f) }

const (
	fewestPixels, mostPixels = 200, 6000
	widest                   = 20 * pagemarks.Inch
)

// A Width is a length on paper or a number of pixels. The zero value leaves the choice to the format.
// A *Width is a command-line flag.
type Width struct {
	text          string
	units, pixels int
}

// Set reads a width such as 90mm, 9cm, 3.5in, 800px or 800.
func (w *Width) Set(text string) error {
	number, unit := pagemarks.CutUnit(text)
	pixels, err := strconv.Atoi(number)
	units, isLength := pagemarks.Length(number, unit)
	switch inPixels := err == nil && cmp.Or(unit, "px") == "px"; {
	case inPixels && (pixels < fewestPixels || pixels > mostPixels):
		return fmt.Errorf("%s counts pixels, which must be from %d to %d: for paper, add a unit, as in 90mm", text, fewestPixels, mostPixels)
	case inPixels:
		*w = Width{text: text, pixels: pixels}
	case !isLength:
		return fmt.Errorf("%q is no width: give one in mm, cm or in, such as 90mm, or a whole number of pixels", text)
	case units > widest:
		return fmt.Errorf("%s is too wide: the most is 20in (508mm)", text)
	default:
		*w = Width{text: text, units: max(1, units)}
	}
	return nil
}

func (w *Width) String() string { return w.text }

// Type names the flag's value in help.
func (w *Width) Type() string { return "width" }

// millimetres converts a whole number of them to a page's units.
func millimetres(n int) int { return (n*pagemarks.Inch*10 + 127) / 254 }
