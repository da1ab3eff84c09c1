// Package notation reads and writes puzzles as text.
package notation

import (
	"fmt"
	"strings"
	"unicode"

	"gridpress/engine/puzzle"
)

// cellCodes holds one more than the digit that a character stands for in a grid. The marks
// that people use for an empty cell stand for 0.
var cellCodes = [256]uint8{
	'1': 2, '2': 3, '3': 4, '4': 5, '5': 6, '6': 7, '7': 8, '8': 9, '9': 10,
	'0': 1, '.': 1, '_': 1, '-': 1, '*': 1, '?': 1, 'x': 1, 'X': 1, '·': 1,
}

// cellDigit reads one cell of a grid: a digit, or 0 where the cell is empty.
func cellDigit(char rune) (digit uint8, ok bool) {
	if int(char) >= len(cellCodes) || cellCodes[char] == 0 {
		return 0, false
	}
	return cellCodes[char] - 1, true
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isLetter(char rune) bool { return 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' }

// hasLetter lets the readers of lettered formats pass quickly over lines of digits.
func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// cutNumber cuts any digits from the start of the text.
func cutNumber(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	return text[:len(text)-len(rest)], rest
}

// clip shortens users' text for an error message.
func clip(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}

// ParseGridField reads a grid written on one line. An absent field is an empty grid.
func ParseGridField(name, text string, shape *puzzle.Shape) (grid puzzle.Grid, err error) {
	count := 0
	for _, char := range text {
		digit, ok := cellDigit(char)
		if !ok {
			return grid, fmt.Errorf(`%q holds %q: use digits, and "." for an empty cell`, name, char)
		}
		if count < len(grid) {
			grid[count] = digit
		}
		count++
	}
	if count != 0 && count != shape.Area() {
		return grid, fmt.Errorf("%q has %d cells, but a grid of size %d has %d", name, count, shape.Size, shape.Area())
	}
	return grid, nil
}
