package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A line with fewer cells is a number in a title. One with more is a whole grid, of 16 or more.
const minRowCells, maxRowCells = 4, 15

// A row holds one rune for each cell. These stand for a spreadsheet's other fields.
const (
	blank   = ' '  // an empty cell of the grid, or padding
	crowded = '\n' // several characters
)

type rowClass uint8

const (
	gapRow    rowClass = iota // a blank line or a drawn rule
	hollowRow                 // only blanks, dashes or the like: an empty row of the grid, or a gap
	filledRow
	proseRow
)

// A row is one line of a Sudoku grid, as typed or saved.
type row struct {
	line  int
	text  string
	class rowClass
	cells []rune // as written, mistakes included
}

// emptyOrRule are the marks that make both empty cells and drawn rules.
var emptyOrRule = []rune{blank, '-', '_', '*'}

var (
	// "A |", "r1:" or "Row 1,".
	rowLabel = regexp.MustCompile(`(?i)^\s*"?((r|row) ?\d|[a-j])"?([,;\t:)]|\s*\||  )`)
	// A date, a time or a size as a title: 2027-01-02, 02.01.2027, 12:34 or 9x9.
	numericTitle = regexp.MustCompile(`^\W*(\d{4}[-./]\d\d[-./]\d\d( \d\d:\d\d(:\d\d)?)?|\d\d[-./]\d\d[-./]20\d\d|\d\d:\d\d(:\d\d)?)\W*$|^\s*(3 3|4 4|5 5|6 6|7 7|8 8|9 9|\d ?[x×] ?\d)\s*$`)
	drawnRule    = regexp.MustCompile(`^[^\pL\pN]*([+=]|[.:'*]--|--[.:'*])[^\pL\pN]*$`)
)

// isCount recognises a title such as 3/100.
func isCount(line string) bool {
	number, of, _ := strings.Cut(strings.TrimSpace(line), "/")
	return isNumber(number) && isNumber(of) && (len(number) < len(of) || number[0] != '0' && number <= of)
}

// hasWord reports whether two different letters stand together. A row has no such thing.
func hasWord(text []rune) bool {
	for i := 1; i < len(text); i++ {
		if unicode.IsLetter(text[i-1]) && unicode.IsLetter(text[i]) && unicode.ToLower(text[i-1]) != unicode.ToLower(text[i]) {
			return true
		}
	}
	return false
}

func scanRow(line string) row {
	plain := plainText(line)
	if strings.TrimSpace(plain) == "" && strings.TrimSpace(line) != "" || numericTitle.MatchString(line) || isCount(line) {
		return row{class: proseRow}
	}
	line = plain
	cellText := line[len(rowLabel.FindString(line)):]
	cells := delimitedCells(cellText)
	if cells == nil {
		cells = slices.DeleteFunc([]rune(cellText), isSeparator)
	}
	var digits, strangers, hollow int
	for _, char := range cells {
		switch digit, ok := cellDigit(char); {
		case slices.Contains(emptyOrRule, char):
			hollow++
		case !ok:
			strangers++
		case digit != 0 || char == '0':
			digits++
		}
	}
	marks := len(cells) - hollow - strangers
	switch {
	case strangers == 0 && digits == 0 && (len(cells) == 0 || drawnRule.MatchString(line)):
		return row{class: gapRow}
	case hollow == len(cells):
		return row{class: hollowRow, cells: cells}
	case len(cells) < minRowCells && len(strings.Fields(line)) == 1, strangers*2 > marks && !hasOwnMark(cells),
		hasWord([]rune(cellText)) && strangers*10 > marks:
		return row{class: proseRow}
	}
	return row{class: filledRow, cells: cells}
}

// hasOwnMark reports whether the cells are digits and one repeated character, such as "o" for
// each empty cell. That is a puzzle to refuse, which must not be passed over as a title.
func hasOwnMark(cells []rune) bool {
	others := slices.DeleteFunc(slices.Clone(cells), unicode.IsDigit)
	return len(others) > 1 && len(others) < len(cells) && len(slices.Compact(others)) == 1
}

func isSeparator(char rune) bool {
	const firstBoxDrawing, lastBoxDrawing = '\u2500', '\u257f'
	if '0' <= char && char <= '9' || char == '.' {
		return false
	}
	return unicode.IsSpace(char) || strings.ContainsRune("|¦!+=,;:/\"'[]()\u200b\ufeff", char) ||
		firstBoxDrawing <= char && char <= lastBoxDrawing
}

// delimitedCells reads a row of a spreadsheet or table, in which a field is one cell and may
// be blank. It returns nil for any other line.
func delimitedCells(line string) []rune {
	if strings.Contains(line, "]") {
		line = strings.TrimRight(line, "], ") // a row of a program's list of lists
	}
	for _, delimiter := range []string{"\t", ",", ";", "|"} {
		text := line
		if delimiter == "|" {
			text = strings.TrimSpace(text)
			text = strings.TrimSuffix(strings.TrimPrefix(text, delimiter), delimiter)
		}
		if cells := fieldCells(strings.Split(text, delimiter)); len(cells) > 1 {
			return cells
		}
	}
	return nil
}

func fieldCells(fields []string) []rune {
	cells := make([]rune, len(fields))
	for i, field := range fields {
		chars := []rune(strings.TrimFunc(field, isSeparator))
		switch {
		case len(chars) == 0:
			cells[i] = blank
		case len(chars) == 1, len(fields) >= minRowCells && string(chars[1:]) == ".0":
			cells[i] = chars[0]
		case len(fields) < minRowCells || slices.Contains(cells, crowded):
			return nil
		default:
			cells[i] = crowded
		}
	}
	// Where empty cells have a mark, blanks can only be padding.
	if slices.ContainsFunc(cells, func(char rune) bool { digit, ok := cellDigit(char); return ok && digit == 0 }) {
		if marked := withoutBlanks(cells); isSudokuSize(len(marked)) {
			return marked
		}
	}
	return cells
}

func withoutBlanks(cells []rune) []rune {
	return slices.DeleteFunc(slices.Clone(cells), func(char rune) bool { return char == blank })
}

func isSudokuSize(n int) bool { return slices.Contains(sudokuSizes, n) }

var sudokuSizes = []int{9, 6, 4}

// givensBoard makes a puzzle with no cages, which is plain Sudoku unless a kind is named.
func givensBoard(named *kind.Kind, size int, cells []rune) (kind.Board, error) {
	var givens puzzle.Grid
	for cell, char := range cells {
		digit, ok := cellDigit(char)
		if !ok && char != blank {
			held := strconv.QuoteRune(char)
			if char == crowded {
				held = "several characters"
			}
			return kind.Board{}, fmt.Errorf(`%s holds %s: use the digits 1 to %d, and "." or 0 for an empty cell`, puzzle.Latin(size).CellName(cell), held, size)
		}
		givens[cell] = digit
	}
	return parts{kind: cmp.Or(named, kind.Classic), size: size, givens: givens}.board()
}
