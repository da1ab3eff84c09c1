package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A mark is a sign or an arrow, and the step that it makes from the smaller cell to the larger.
type mark struct {
	char         rune
	x            int // its place in the line
	down, across int
}

var typedSigns = map[rune]rune{'^': '∧', 'ʌ': '∧', 'Λ': '∧', '˄': '∧', '⋀': '∧', 'v': '∨', 'V': '∨', '˅': '∨', '⋁': '∨', '＜': '<', '＞': '>'}

func isArrow(char rune) bool { return '←' <= char && char <= '↙' }

func markOf(char rune, x int) (mark, bool) {
	for _, marks := range [...]*[3][]rune{&signMarks, &arrowMarks} {
		for down, row := range marks {
			if across := slices.Index(row, char); across >= 0 {
				return mark{char, x, down - 1, across - 1}, true
			}
		}
	}
	return mark{}, false
}

// A markedLine is a row of cells with any marks between them, or the marks between two rows.
type markedLine struct {
	number int
	cells  []rune
	places []int // of the cells in the line
	marks  []mark
	walls  int // between its cells
}

// scanMarked returns false for a line that is neither.
func scanMarked(text textLine) (line markedLine, ok bool) {
	line.number = text.number
	walled, x := false, -1
	for _, char := range text.text {
		x++
		if char == ' ' {
			continue
		}
		if char == '|' || char == '│' || char == '┃' {
			walled = true
		} else if _, isCell := cellDigit(char); isCell && len(line.cells) < puzzle.MaxSize {
			if walled && len(line.cells) > 0 {
				line.walls++
			}
			line.cells, line.places, walled = append(line.cells, char), append(line.places, x), false
		} else if '─' <= char && char <= '╿' || strings.ContainsRune("\u00a0()[]", char) {
			continue
		} else if m, isMark := markOf(cmp.Or(typedSigns[char], char), x); isMark {
			line.marks = append(line.marks, m)
		} else {
			return markedLine{}, isGap(text.text) && !strings.ContainsAny(text.text, "<>^")
		}
	}
	if !slices.ContainsFunc(line.cells, func(char rune) bool { return char != '-' }) && len(line.marks) == 0 {
		return markedLine{}, true // a rule of dashes
	}
	// In quoted mail, a ">" stands before the first cell.
	outside := func(m mark) bool { return m.x < line.places[0] || m.x > line.places[len(line.places)-1] }
	return line, len(line.cells) == 0 || !slices.ContainsFunc(line.marks, outside)
}

// firstRow returns no cells for a line that cannot begin a grid with marks. Such a grid's cells
// stand apart, unlike the digits of a number in a title.
func firstRow(text textLine) markedLine {
	const longestRow = 200 // bytes
	if len(text.text) > longestRow {
		return markedLine{}
	}
	line, ok := scanMarked(text)
	if size := len(line.cells); !ok || size < puzzle.MinSize || line.places[size-1]-line.places[0] < size {
		return markedLine{}
	}
	return line
}

// readMarkedGrid reads a grid with signs or arrows between its cells, as typed or as drawn by
// [AppendDrawing].
func readMarkedGrid(s *stream, next textLine) bool {
	if slices.ContainsFunc(s.rows, func(r row) bool { return r.class == filledRow }) {
		return false // this is the middle of a plain grid
	}
	first := firstRow(next)
	size := len(first.cells)
	if size == 0 {
		return false
	}
	lines, rows, marked, after := []markedLine{first}, 1, len(first.marks) > 0, 1
	for at := 1; rows < size && at < 5*size; at++ {
		text, more := s.peek(at)
		line, ok := scanMarked(text)
		if !more || !ok || !marked && len(line.cells) != 0 && len(line.cells) != size {
			break
		}
		if len(line.cells) > 0 {
			rows++
		}
		if lines = append(lines, line); len(line.cells)+len(line.marks) > 0 {
			marked, after = marked || len(line.marks) > 0, at+1
		}
	}
	if !marked || rows < 2 {
		return false
	}
	s.skip(after)
	var cells []rune
	for _, line := range lines {
		cells = append(cells, line.cells...)
	}
	if named := s.named; !s.passSolution(cells) {
		s.emit(next.number, func() (kind.Board, error) { return parseMarkedGrid(lines, named) })
	}
	s.named = nil
	return true
}

// parseMarkedGrid makes a Futoshiki of a grid with signs, and a Thermo Sudoku of one with arrows.
func parseMarkedGrid(lines []markedLine, named *kind.Kind) (kind.Board, error) {
	size := len(lines[0].cells)
	p := parts{kind: kind.Futoshiki, size: size}
	var steps []puzzle.Rise
	var above markedLine
	row := -1
	for _, line := range lines {
		if len(line.cells) > 0 {
			if row, above = row+1, line; len(line.cells) != size {
				return kind.Board{}, fmt.Errorf(`the row on line %d has %d cells, but the first has %d: write "." for an empty cell`, line.number, len(line.cells), size)
			}
		}
		for column, char := range line.cells {
			p.givens[row*size+column], _ = cellDigit(char)
		}
		for _, m := range line.marks {
			step, ok := m.step(above.places, row, len(line.cells) > 0)
			if !ok {
				return kind.Board{}, fmt.Errorf("the %c on line %d is not between two cells: line the rows up, with spaces", m.char, line.number)
			}
			if steps = append(steps, step); isArrow(m.char) {
				p.kind = kind.Thermo
			}
		}
	}
	if row+1 != size {
		return kind.Board{}, fmt.Errorf("the grid has %d rows of %d cells: copy all of it", row+1, size)
	}
	if walls := lines[0].walls; named == nil && p.kind == kind.Futoshiki && walls > 0 && walls < size-1 && puzzle.Boxed(size) != nil {
		return kind.Board{}, errors.New("a Sudoku with signs (Greater Than Sudoku) is not supported: for a Futoshiki, leave out the boxes")
	}
	if p.kind, p.rises = cmp.Or(named, p.kind), steps; !p.kind.HasSigns() {
		p.rises = joinSteps(steps)
	}
	slices.SortFunc(p.rises, slices.Compare)
	return p.board()
}

// step returns the two cells that a mark joins, the smaller first. The mark is in a row whose cells
// are at these places, or else below it.
func (m mark) step(places []int, row int, inRow bool) (step puzzle.Rise, ok bool) {
	size := len(places)
	right, exact := slices.BinarySearch(places, m.x)
	left := right - 1
	if m.across == 0 {
		left = right
	}
	if exact != (m.across == 0) || left < 0 || right == size || inRow != (m.down == 0) {
		return nil, false
	}
	from, to := left, right
	if m.across < 0 {
		from, to = right, left
	}
	return puzzle.Rise{(row+max(-m.down, 0))*size + from, (row+max(m.down, 0))*size + to}, true
}

// joinSteps joins steps between two cells into thermometers. Where one forks, each branch is
// listed from the bulb.
func joinSteps(steps []puzzle.Rise) (thermometers []puzzle.Rise) {
	onward, reached, followed := map[int][]int{}, map[int]bool{}, map[int]bool{}
	for _, step := range steps {
		onward[step[0]], reached[step[1]] = append(onward[step[0]], step[1]), true
	}
	var follow func(path puzzle.Rise)
	follow = func(path puzzle.Rise) {
		last := path[len(path)-1]
		if followed[last] || len(onward[last]) == 0 {
			thermometers = append(thermometers, path)
			return
		}
		followed[last] = true
		for _, next := range onward[last] {
			follow(append(slices.Clip(path), next))
		}
	}
	// Steps that no bulb leads to run in a circle. They come last, and validation names them.
	for _, inCircle := range []bool{false, true} {
		for _, step := range steps {
			if reached[step[0]] == inCircle && !followed[step[0]] {
				follow(step[:1])
			}
		}
	}
	return thermometers
}
