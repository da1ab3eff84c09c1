package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// Rows wait until they make a grid or other text comes. Past this many, the first are refused.
const maxWaitingRows = 48

// readRow reads a line that no reader took.
func (s *stream) readRow(line textLine) {
	r := scanRow(line.text)
	r.line, r.text = line.number, line.text
	switch {
	case r.class == proseRow:
		s.endRows()
		s.addProse(line)
	case r.class == filledRow && len(r.cells) > maxRowCells:
		s.readWideRow(r)
	default:
		s.inRecords = s.inRecords && r.class == filledRow
		s.addRow(r)
	}
}

func (s *stream) addRow(r row) {
	if r.class == gapRow && (len(s.rows) == 0 || s.rows[len(s.rows)-1].class == gapRow) {
		return
	}
	s.rows = append(s.rows, r)
	if len(s.rows) > maxWaitingRows || r.class == filledRow && isPlainGrid(s.rows) {
		s.cutGrid()
	}
}

// inGrid reports whether the line before was a row of a grid that is not yet whole.
func (s *stream) inGrid() bool {
	last := len(s.rows) - 1
	return last >= 0 && s.rows[last].class == filledRow && len(s.rows[last].cells) >= minRowCells
}

// endRows emits whatever the waiting rows make.
func (s *stream) endRows() {
	for len(s.rows) > 0 {
		s.cutGrid()
	}
}

// isPlainGrid reports whether the rows are a whole grid whatever may follow them.
func isPlainGrid(rows []row) bool {
	filled := filledIndexes(rows)
	size := len(filled)
	if !isSudokuSize(size) || isCounting(rows[filled[0]].cells) || regularRun(filled, size) < size {
		return false
	}
	return !slices.ContainsFunc(filled, func(i int) bool { return len(rows[i].cells) != size || i > filled[0] && mayBeEmptyRow(rows, i-1) })
}

// cutGrid takes the first grid from the waiting rows, or the first rows that make none.
func (s *stream) cutGrid() {
	filled := filledIndexes(s.rows)
	if len(filled) == 0 {
		s.rows = nil
		return
	}
	rows, first := s.rows, s.rows[filled[0]].line
	readings, end := findGrid(rows, filled)
	switch named := s.named; {
	case len(readings) > 1:
		s.emitGrid(first, refuse(errors.New("an empty line beside the grid could be its first row or its last: write 0 in its empty cells")))
	case len(readings) == 0:
		s.rows = rows[s.refuseRows(rows, filled):]
		return
	case s.title() == "[state]": // of a game in progress, which a .sdk file keeps under its puzzle
		s.settle()
	case !s.passSolution(readings[0]):
		s.emitGrid(first, func() (kind.Board, error) { return wholeGrid(named, readings[0]) })
	}
	s.rows, s.named = rows[end:], nil
}

// findGrid returns each way to read the first grid in the rows, and the index after its last row.
func findGrid(rows []row, filled []int) ([][]rune, int) {
	endsBefore := func(i int) bool { return i == len(rows) || rows[i].class != filledRow }
	for _, size := range sudokuSizes {
		// A grid with a clue in every row, under a row of column numbers or not.
		for _, count := range []int{size + 1, size} {
			headed := len(filled) > size && isCounting(rows[filled[0]].cells) && filled[size] == filled[size-1]+1
			if count > len(filled) || count > size && !headed {
				continue
			}
			end := filled[count-1] + 1
			if endsBefore(end) || count == size && end-filled[0] == size {
				if cells := squareUp(pick(rows, filled[count-size:count]), size); cells != nil {
					return [][]rune{cells}, end
				}
			}
		}
		// A grid in which some hollow rows are empty rows.
		var readings [][]rune
		end := 0
		for start := filled[0]; start == filled[0] || start >= 0 && mayBeEmptyRow(rows, start); start-- {
			if indexes := rowsFrom(rows, start, size); len(indexes) == size && indexes[size-1] >= filled[0] && endsBefore(indexes[size-1]+1) {
				if cells := squareUp(pick(rows, indexes), size); cells != nil {
					readings, end = append(readings, cells), max(end, indexes[size-1]+1)
				}
			}
		}
		if len(readings) > 0 {
			return readings, end
		}
	}
	return nil, 0
}

func filledIndexes(rows []row) (indexes []int) {
	for i, r := range rows {
		if r.class == filledRow {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// rowsFrom returns the indexes of up to count rows that are filled or may be empty rows.
func rowsFrom(rows []row, start, count int) (indexes []int) {
	for i := start; i < len(rows) && len(indexes) < count; i++ {
		if rows[i].class == filledRow || mayBeEmptyRow(rows, i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// mayBeEmptyRow reports whether a line such as "- - - -" could be a row with no givens rather than
// a rule. It could if other rows use that mark for their empty cells.
func mayBeEmptyRow(rows []row, i int) bool {
	return rows[i].class == hollowRow && slices.ContainsFunc(rows, func(r row) bool {
		return r.class == filledRow && slices.Contains(r.cells, rows[i].cells[0]) && len(r.cells) <= len(rows[i].cells) && len(rows[i].cells) <= maxRowCells
	})
}

func pick(rows []row, indexes []int) [][]rune {
	picked := make([][]rune, len(indexes))
	for n, i := range indexes {
		picked[n] = rows[i].cells
	}
	return picked
}

// squareUp drops row numbers and blank columns, and returns the cells if size columns are left.
func squareUp(rows [][]rune, size int) []rune {
	if !slices.ContainsFunc(rows, func(cells []rune) bool { return len(withoutBlanks(cells)) != size }) {
		return withoutBlanks(slices.Concat(rows...))
	}
	width := len(slices.MaxFunc(rows, func(a, b []rune) int { return len(a) - len(b) }))
	// Editors trim the tabs from the ends of lines. Otherwise a short row is a mistake.
	trimmed := slices.Contains(slices.Concat(rows...), blank) &&
		!slices.ContainsFunc(rows, func(cells []rune) bool { return cells[len(cells)-1] == blank })
	columns := make([][]rune, width)
	for _, cells := range rows {
		if len(cells) < width && !trimmed {
			return nil
		}
		for x, char := range append(slices.Clone(cells), slices.Repeat([]rune{blank}, width-len(cells))...) {
			columns[x] = append(columns[x], char)
		}
	}
	if width > size && isCounting(columns[0]) {
		columns = columns[1:]
	}
	if len(columns) > size {
		columns = slices.DeleteFunc(columns, func(cells []rune) bool { return len(withoutBlanks(cells)) == 0 })
	}
	if len(columns) != size {
		return nil
	}
	cells := make([]rune, size*size)
	for cell := range cells {
		cells[cell] = columns[cell%size][cell/size]
	}
	return cells
}

// isCounting reports whether the cells could be the numbers of rows or columns.
func isCounting(cells []rune) bool {
	text := string(withoutBlanks(cells))
	return isSudokuSize(len(text)) && (text == "123456789"[:len(text)] || text == "012345678"[:len(text)])
}

// regularRun counts how many filled rows, up to size, belong together. A gap ends the run, unless
// it falls between boxes or the text is double-spaced.
func regularRun(filled []int, size int) int {
	boxHeight := len(filled)
	if isSudokuSize(size) {
		boxHeight = puzzle.Boxed(size).BoxHeight
	}
	gapBefore := func(n int) bool { return n < len(filled) && filled[n] > filled[n-1]+1 }
	spaced := gapBefore(1) && gapBefore(2)
	n := 1
	for n < min(len(filled), size) && (spaced || !gapBefore(n) || n%boxHeight == 0) {
		n++
	}
	return n
}

// refuseRows says why the first rows make no grid, and returns the index after them.
func (s *stream) refuseRows(rows []row, filled []int) int {
	widths := map[int]int{}
	size := 0
	for _, i := range filled[:min(len(filled), puzzle.MaxSize)] {
		width := len(rows[i].cells)
		if widths[width]++; widths[width] > widths[size] {
			size = width
		}
	}
	count := regularRun(filled, max(size, puzzle.MaxSize))
	err := fmt.Errorf(`the rows have %d cells, but a Sudoku is 9, 6 or 4 wide, with "." or 0 in each empty cell`, size)
	if isSudokuSize(size) {
		count = regularRun(filled, size)
		err = fmt.Errorf("the grid has %d cells in a row, so it needs %d rows, not %d", size, size, count)
		for _, i := range slices.Backward(filled[:count]) {
			if r := rows[i]; len(r.cells) != size {
				err = fmt.Errorf(`the row on line %d has %d cells, but the grid's rows have %d: write "." or 0 in each empty cell`, r.line, len(r.cells), size)
			}
		}
	}
	first, last := rows[filled[0]], rows[filled[count-1]]
	switch {
	case count == 1 && (size < minRowCells || strings.ContainsAny(first.text, ":/%")): // a size, a time or a rating
		s.addProse(textLine{number: first.line, text: first.text})
	case count >= size && s.passSolution(slices.Concat(pick(rows, filled[:size])...)): // Keisans' solutions come in sizes that Sudoku has not
		count = size
	case isSudokuSize(size) && min(widths[size], count) >= size-size/4:
		s.emitGrid(first.line, refuse(err))
		s.named = nil
	case count == 1:
		s.doubtRows(doubt{first.line, last.line, err})
	default:
		s.doubtRows(doubt{first.line, last.line, fmt.Errorf("the text is in no format that gridpress reads. If it is a Sudoku, %w", err)})
	}
	return filled[count-1] + 1
}
