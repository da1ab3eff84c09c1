package notation

import (
	"slices"
	"strings"
)

// readGridsAbreast reads Sudoku grids that stand side by side, as a puzzle and its solution do.
func readGridsAbreast(s *stream, next textLine) bool {
	const mostAbreast = 3
	marksOf := func(line textLine) []rune { return slices.DeleteFunc([]rune(plainText(line.text)), isSeparator) }
	width := len(marksOf(next))
	i := slices.IndexFunc(sudokuSizes, func(size int) bool { return width%size == 0 && width > size && width <= mostAbreast*size })
	if i < 0 || len(s.rows) > 0 && len(s.rows[len(s.rows)-1].cells) >= width || len(withoutBlanks(scanRow(next.text).cells)) != width {
		return false
	}
	size := sudokuSizes[i]
	grids := make([][]rune, width/size)
	at := -1
	for range size {
		line, found, ok := s.peekFilled(at + 1)
		cells := marksOf(line)
		if !ok || len(cells) != width || slices.ContainsFunc(cells, func(char rune) bool { _, ok := cellDigit(char); return !ok }) {
			return false
		}
		for n := range grids {
			grids[n] = append(grids[n], cells[n*size:][:size]...)
		}
		at = found
	}
	// More rows of that width make one larger grid, such as 8×8.
	if after, ok := s.peek(at + 1); ok && len(marksOf(after)) == width && scanRow(after.text).class == filledRow || !hasGutter(next.text, size) {
		return false
	}
	s.skip(at + 1)
	if full := func(cells []rune) bool { return isFull(string(cells)) }; slices.ContainsFunc(grids, func(cells []rune) bool { return !full(cells) }) {
		grids = slices.DeleteFunc(grids, full)
	}
	for _, cells := range grids {
		s.emitField(next.number, string(cells))
	}
	return true
}

// hasGutter reports whether more separates the row's first two grids than its first two cells.
func hasGutter(line string, size int) bool {
	var gaps []int // before each cell
	gap := 0
	for _, char := range plainText(line) {
		if gap++; !isSeparator(char) {
			gaps, gap = append(gaps, gap), 0
		}
	}
	return gaps[size] > gaps[1] || strings.Contains(line, "\t") && strings.Contains(line, " ")
}
