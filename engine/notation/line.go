package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readBareLine reads 81 cells and nothing else, the commonest line by far.
func readBareLine(s *stream, next textLine) bool {
	text := strings.Trim(next.text, " \t\"',;")
	if !isGridField(text, puzzle.MaxCells) {
		return false
	}
	s.skip(1)
	s.emitField(next.number, text)
	return true
}

var dividesFields = [utf8.RuneSelf]bool{
	' ': true, '\t': true, '"': true, '\'': true, ',': true, ';': true, ':': true, '|': true, '#': true, '=': true, '&': true,
	'[': true, ']': true, '<': true, '>': true,
}

// readFields reads a line of a collection: one or more puzzles among names, ratings and solutions.
func readFields(s *stream, next textLine) bool {
	text := next.text
	if strings.HasPrefix(text, ":") {
		text = placedDigit.ReplaceAllString(text, ".")
	}
	const shortest = len("1.2e+80")
	var fields []string
	for field := range strings.FieldsFuncSeq(text, func(char rune) bool { return char < utf8.RuneSelf && dividesFields[char] }) {
		if len(field) >= shortest {
			fields = append(fields, field)
		}
	}
	isPuzzle := func(field string) bool { return isGridField(field, puzzle.MaxCells) && !isFull(field) }
	if slices.ContainsFunc(fields, isRoundedNumber) && !slices.ContainsFunc(fields, isPuzzle) {
		s.emit(s.take().number, refuse(errors.New("a spreadsheet has rounded this puzzle to a number: format the column as text and paste it in again")))
		return true
	}
	for _, size := range sudokuSizes {
		area := size * size
		grids := slices.DeleteFunc(slices.Clone(fields), func(field string) bool { return !isGridField(field, area) && !isDamagedField(field, area) })
		whole := slices.IndexFunc(grids, func(field string) bool { return isGridField(field, area) })
		if whole < 0 || area < puzzle.MaxCells && len(grids) == 1 && !isSmallSudoku(grids[0], size) {
			continue
		}
		s.skip(1)
		if slices.ContainsFunc(grids, func(field string) bool { return !isFull(field) }) {
			grids = slices.DeleteFunc(grids, isFull)
		}
		for _, field := range grids {
			s.emitField(next.number, field)
		}
		return true
	}
	return false
}

// isSmallSudoku tells a 4×4 or 6×6 among other fields from any long number.
func isSmallSudoku(field string, size int) bool {
	return !strings.ContainsAny(field, "123456789"[size:]) && strings.ContainsAny(field, "123") && strings.ContainsAny(field, "34") && !isFull(field)
}

var (
	// HoDoKu's library lines put + before a digit that the solver placed.
	placedDigit = regexp.MustCompile(`\+[1-9]`)
	// What a spreadsheet makes of 81 digits, such as 2.00400E+80.
	roundedNumber = regexp.MustCompile(`^\d+\.?\d*[eE]\+[6-9]\d$`)
)

func isRoundedNumber(field string) bool {
	return len(field) < puzzle.MaxCells && roundedNumber.MatchString(field)
}

func isFull(field string) bool {
	return !strings.ContainsFunc(field, func(char rune) bool { return char < '1' || char > '9' })
}

// isGridField reports whether the text is the cells of a grid and not a drawn rule.
func isGridField(text string, area int) bool {
	if len(text) != area {
		return false
	}
	for i := range len(text) {
		if cellCodes[text[i]] == 0 {
			return false
		}
	}
	return strings.ContainsAny(text, ".0123456789")
}

// isDamagedField tells a puzzle with cells lost, added or mistyped from an ID or a hash.
func isDamagedField(field string, area int) bool {
	var digits, empty int
	for _, char := range field {
		if digit, ok := cellDigit(char); digit != 0 {
			digits++
		} else if ok {
			empty++
		}
	}
	cells := digits + empty
	plausible := cells*10 >= len(field)*9 && digits > 0 && empty*5 >= cells || hasOwnMark([]rune(field))
	return plausible && len(field) >= min(area*3/4, 24) && len(field) <= 2*area+2
}

// A kind line covers all the one-line puzzles under it, up to the first gap. A namedRun tracks that.
type namedRun struct {
	kind *kind.Kind
	line int // of the latest puzzle
}

// emitField emits the cells of one grid, unless they are an earlier puzzle's solution.
func (s *stream) emitField(line int, field string) {
	s.endRows()
	if s.named == nil && line <= s.run.line+1 {
		s.named = s.run.kind
	}
	s.run = namedRun{s.named, line}
	named := s.named
	parse := func() (kind.Board, error) { return parseField(named, field) }
	switch {
	case !isFull(field):
		s.emitGrid(line, parse)
	case !s.passSolution([]rune(field)):
		s.settle()
		s.send(line, parse) // a full grid is not remembered, as it has no solution to come
	}
	s.named = nil
}

// parseField is wholeGrid, with a quick way for the usual 81 cells.
func parseField(named *kind.Kind, field string) (kind.Board, error) {
	if !isGridField(field, puzzle.MaxCells) {
		return wholeGrid(named, []rune(field))
	}
	p := parts{kind: cmp.Or(named, kind.Classic), size: puzzle.MaxSize}
	for cell := range p.givens {
		p.givens[cell] = cellCodes[field[cell]] - 1
	}
	return p.board()
}

// wholeGrid parses every cell of a Sudoku.
func wholeGrid(named *kind.Kind, cells []rune) (kind.Board, error) {
	for _, size := range sudokuSizes {
		if len(cells) == size*size {
			return givensBoard(named, size, cells)
		}
	}
	return kind.Board{}, errLineLength(len(cells))
}

func errLineLength(cells int) error {
	return fmt.Errorf(`the line has %d cells, but a Sudoku has 81, 36 or 16, with "." or 0 for each empty one`, cells)
}

// readWideRow reads a line with too many cells to be one row.
func (s *stream) readWideRow(r row) {
	s.endRows()
	nearly := func(size int) bool { return max(len(r.cells)-size*size, size*size-len(r.cells)) <= size*size/12 }
	switch {
	case slices.ContainsFunc(sudokuSizes, nearly):
		s.emitField(r.line, string(r.cells))
	case !s.passSolution(r.cells):
		s.doubtRows(doubt{r.line, r.line, errLineLength(len(r.cells))})
	}
}
