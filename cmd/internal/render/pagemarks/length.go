package pagemarks

import (
	"math"
	"strconv"
	"strings"
)

// Lengths on paper, in a page's units.
const (
	Inch       = 72 * Point
	Millimetre = Inch / 25.4
)

// CutUnit parts a length as people type it, such as "8,5 IN", into its number and its unit.
func CutUnit(length string) (number, unit string) {
	length = strings.ToLower(strings.TrimSpace(length))
	number = strings.TrimRight(length, `abcdefghijklmnopqrstuvwxyz"`)
	return strings.ReplaceAll(strings.TrimSpace(number), ",", "."), length[len(number):]
}

// Length converts a positive number of mm, cm, in or pt to a page's units.
func Length(number, unit string) (units int, ok bool) {
	const farTooLong = 1e6
	each, known := map[string]float64{"mm": Millimetre, "cm": 10 * Millimetre, "in": Inch, "inch": Inch, "inches": Inch, `"`: Inch, "pt": Point}[unit]
	n, err := strconv.ParseFloat(number, 64)
	if !known || err != nil || !(n > 0) {
		return 0, false
	}
	return int(math.Round(min(n, farTooLong) * each)), true
}
