package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridpress/engine/puzzle"
)

// A place is a cell as a list names it, before the grid's size is known.
type place struct{ row, column int }

// A listedCage is one line of a list of cages.
type listedCage struct {
	clue   clue
	places []place
}

var (
	// "r2c3", "(2,3)" or a spreadsheet's "C2".
	cellName        = regexp.MustCompile(`(?i)r(\d)c(\d)|\( *(\d) *, *(\d) *\)|([a-j])(\d)`)
	cagePunctuation = regexp.MustCompile(`(?i)^\s*cage\b( \d+[:.])?|[\s,;:"'\[\]{}()|=]+`)
	listedClue      = regexp.MustCompile(`^(\pL+ |[^\pL\d] ?|[xX])?\d{1,9}( \pL+| ?[^\pL\d]|[xX])?$`)
)

// scanListedCage reads "12 * A1 B1" or "r1c1 r1c2 = 12x". What is left without the cells is the clue.
func scanListedCage(line textLine) (cage listedCage, ok bool) {
	text, _, _ := strings.Cut(plainText(line.text), " #")
	for _, name := range cellName.FindAllStringSubmatch(strings.ToLower(text), -1) {
		pair := strings.Join(name[1:], "")
		p := place{int(pair[0] - '0'), int(pair[1] - '0')}
		if name[5] != "" { // some leave out I, which looks like 1, and name the ninth column J
			p = place{p.column, min(int(pair[0]-'a')+1, puzzle.MaxSize)}
		}
		cage.places = append(cage.places, p)
	}
	text = strings.Join(strings.Fields(cagePunctuation.ReplaceAllString(cellName.ReplaceAllString(text, " "), " ")), " ")
	c, rest := cutClue(text)
	if cage.clue = c; rest != "" {
		cage.clue = clue{text: text, op: unknownOp}
	}
	return cage, len(cage.places) > 0 && listedClue.MatchString(text)
}

// readCageList reads a puzzle with a cage on each line.
func readCageList(s *stream, next textLine) bool {
	const fewestCages = 3
	if !hasLetter(next.text) && !strings.Contains(next.text, "(") || !cellName.MatchString(next.text) {
		return false
	}
	if _, ok := scanListedCage(next); !ok {
		return false
	}
	var cages []listedCage
	var damaged error
	after := 0
	for len(cages) <= puzzle.MaxCells && after < 4*puzzle.MaxCells {
		line, at, _ := s.peekFilled(after)
		cage, ok := scanListedCage(line)
		if tiles(cages) && (!ok || overlaps(cages, cage)) {
			break
		}
		if !ok && !isComment(line.text) {
			// One bad line among cages is a damaged cage.
			following, _, _ := s.peekFilled(at + 1)
			if _, goesOn := scanListedCage(following); !goesOn || line.text == "" {
				break
			}
			damaged = fmt.Errorf("line %d is not a cage: write its clue and then its cells, as in 12x r1c1 r1c2", line.number)
		}
		if after = at + 1; ok {
			cages = append(cages, cage)
		}
	}
	s.skip(after)
	s.endRows()
	switch {
	// A solver's log of the digits that it placed looks like cages of one cell.
	case len(cages) < fewestCages || !slices.ContainsFunc(cages, func(cage listedCage) bool { return len(cage.places) > 1 }):
		s.addProse(next)
	case damaged != nil:
		s.emit(next.number, refuse(damaged))
	default:
		s.emit(next.number, s.cageListParser(cages))
	}
	return true
}

// extent returns the least and the greatest number of any row or column.
func extent(cages []listedCage) (least, greatest int) {
	least = 1
	for _, cage := range cages {
		for _, p := range cage.places {
			least, greatest = min(least, p.row, p.column), max(greatest, p.row, p.column)
		}
	}
	return least, greatest
}

// tiles reports whether the cages have enough cells to fill their grid.
func tiles(cages []listedCage) bool {
	count := 0
	for _, cage := range cages {
		count += len(cage.places)
	}
	least, greatest := extent(cages)
	size := greatest - least + 1
	return size >= puzzle.MinSize && count >= size*size
}

func overlaps(cages []listedCage, next listedCage) bool {
	return slices.ContainsFunc(cages, func(cage listedCage) bool { return slices.Contains(cage.places, next.places[0]) })
}

func (s *stream) cageListParser(listed []listedCage) parser {
	least, greatest := extent(listed)
	size := greatest - least + 1
	if size > puzzle.MaxSize {
		return refuse(fmt.Errorf("the cells count from %d to %d, but a grid is at most %d wide", least, greatest, puzzle.MaxSize))
	}
	cages, clues := make([]puzzle.Cage, len(listed)), make([]clue, len(listed))
	for i, cage := range listed {
		clues[i] = cage.clue
		for _, p := range cage.places {
			cages[i].Cells = cages[i].Cells.With((p.row-least)*size + p.column - least)
		}
	}
	return s.cagedParser(size, cages, clues)
}
