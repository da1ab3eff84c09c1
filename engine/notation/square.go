package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A square is a grid whose cells may be longer than one character: clues, candidates or labels.
type square struct {
	size  int
	cells []string
	after int // how many lines lie before its end
}

// peekSquare returns the square that starts after n lines, if each of its cells has the form.
func (s *stream) peekSquare(n int, form *regexp.Regexp) (sq square, ok bool) {
	const mostLines = 3 * puzzle.MaxSize
	for sq.after = n; sq.size == 0 || len(sq.cells) < sq.size*sq.size; sq.after++ {
		line, ok := s.peek(sq.after)
		if !ok || line.continued || sq.after > n+mostLines {
			return sq, false
		}
		row := cellsOf(line.text)
		fits := len(row) == cmp.Or(sq.size, len(row)) && puzzle.Latin(len(row)) != nil &&
			!slices.ContainsFunc(row, func(cell string) bool { return !form.MatchString(cell) })
		if fits {
			sq.size, sq.cells = len(row), append(sq.cells, row...)
		} else if sq.size == 0 || !isGap(line.text) {
			return sq, false
		}
	}
	return sq, true
}

var sheetDelimiters = strings.NewReplacer(";", ",", "\t", ",")

// cellsOf cuts a row at a spreadsheet's delimiters, or else at blanks, or else into characters.
func cellsOf(line string) []string {
	line = plainText(line)
	if fields := strings.Split(sheetDelimiters.Replace(line), ","); len(fields) >= puzzle.MinSize {
		for i, field := range fields {
			fields[i] = strings.Trim(field, ` "`)
		}
		return fields
	}
	words := strings.FieldsFunc(line, func(char rune) bool { return isSeparator(char) && !strings.ContainsRune("+/=", char) })
	if joined := strings.Join(words, ""); len(words) == 1 || len(words) == 3 && len(joined) == puzzle.MaxSize {
		return strings.Split(joined, "")
	}
	return words
}

var (
	clueCell  = regexp.MustCompile(`^[-+*/x×÷−=?._X·]?\d{0,9}[-+*/x×÷−=?]?$`)
	labelCell = regexp.MustCompile(`^[\pL\d]{1,2}$`)
)

// readMappedGrid reads a grid of givens or clues that is followed by a map of its regions or cages.
func readMappedGrid(s *stream, next textLine) bool {
	if s.inGrid() {
		return false
	}
	clues, ok := s.peekSquare(0, clueCell)
	if !ok {
		return false
	}
	heading, at, _ := s.peekFilled(clues.after)
	labels, ok := s.peekSquare(at, labelCell)
	if !ok && (hasLetter(heading.text) || isComment(heading.text)) {
		_, at, _ = s.peekFilled(at + 1)
		labels, ok = s.peekSquare(at, labelCell)
	}
	if !ok || labels.size != clues.size || !labels.isMap() {
		return false
	}
	// A map of letters with a list of clues under it is a puzzle by itself.
	if below, _, _ := s.peekFilled(labels.after); startsClues(below, labels.cells) {
		return false
	}
	s.skip(labels.after)
	s.endRows()
	s.emit(next.number, s.mappedParser(clues, labels.areas()))
	return true
}

// areas returns the groups of joined cells that hold the same label.
func (sq square) areas() []puzzle.Cells {
	return regions(puzzle.Latin(sq.size), func(a, b int) bool { return sq.cells[a] == sq.cells[b] })
}

// isMap tells labels from digits. In a Sudoku only empty cells stand beside their like, or with
// a slip of the pen one digit too. In a map, several labels do.
func (sq square) isMap() bool {
	repeated := map[string]bool{}
	for _, area := range sq.areas() {
		if area.Count() > 1 {
			repeated[sq.cells[area.First()]] = true
		}
	}
	return len(repeated) > 2
}

// mappedParser takes the areas for regions if the grid holds only single digits, and else for cages.
// Cages' totals can all be that small in a 3×3 or 4×4, so there the number of areas decides.
func (s *stream) mappedParser(grid square, areas []puzzle.Cells) parser {
	onlyDigits := !slices.ContainsFunc(grid.cells, func(cell string) bool { return len([]rune(cell)) > 1 })
	if onlyDigits && (grid.size > 4 || len(areas) == grid.size) {
		return grid.jigsawParser(s.named, areas)
	}
	cages, clues := make([]puzzle.Cage, len(areas)), make([]clue, len(areas))
	for i, area := range areas {
		var found []clue
		for cell := range area.All() {
			if c, _ := cutClue(grid.cells[cell]); c.target > 0 {
				found = append(found, c)
			}
		}
		if len(found) != 1 {
			return refuse(errClueCount(puzzle.Latin(grid.size), area, len(found)))
		}
		cages[i].Cells, clues[i] = area, found[0]
	}
	return s.cagedParser(grid.size, cages, clues)
}

func (sq square) jigsawParser(named *kind.Kind, regions []puzzle.Cells) parser {
	return func() (kind.Board, error) {
		p := parts{kind: named, size: sq.size, regions: unlessBoxes(sq.size, regions)}
		for cell, text := range sq.cells {
			p.givens[cell], _ = cellDigit([]rune(text + ".")[0])
		}
		return p.board()
	}
}

var candidatesCell = regexp.MustCompile(`^(u[1-9]|1?2?3?4?5?6?7?8?9?)$`)

// readCandidates reads SudoCue's .sdx, in which a lone digit is a given unless "u" marks it as the
// player's. Other programs print candidates in columns and do not say which digits were given.
// Those are passed over under their puzzle, and refused alone.
func readCandidates(s *stream, next textLine) bool {
	if s.inGrid() || strings.ContainsAny(next.text, ".0") {
		return false
	}
	sq, ok := s.peekSquare(0, candidatesCell)
	all := strings.Join(sq.cells, "")
	if !ok || sq.size != puzzle.MaxSize || len(all) == puzzle.MaxCells || slices.Contains(sq.cells, "") {
		return false
	}
	p := parts{kind: s.named, size: sq.size}
	for cell, text := range sq.cells {
		if len(text) == 1 {
			p.givens[cell] = text[0] - '0'
		}
	}
	s.skip(sq.after)
	s.endRows()
	switch isSDX := strings.TrimSpace(next.text) == strings.Join(sq.cells[:sq.size], " "); {
	case !strings.Contains(all, "u") && s.continuesLastPuzzle(&p.givens) && (!isSDX || s.earlier.last().Cages == nil):
	case isSDX:
		s.emit(next.number, p.board)
	default:
		s.emit(next.number, refuse(errFormat("a grid of pencil marks")))
	}
	return true
}
