package notation

import (
	"fmt"
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// parts are what a format says of a puzzle.
type parts struct {
	kind      *kind.Kind // if nil, the kind of Sudoku that has just these parts
	size      int
	givens    puzzle.Grid
	cages     []puzzle.Cage
	diagonals bool           // each holds every digit once
	regions   []puzzle.Cells // in place of boxes
	rises     []puzzle.Rise
}

// board puts the parts together, or says what is wrong with them.
func (p parts) board() (kind.Board, error) {
	k := p.kind
	if k == nil {
		k = sudokuWith(p.cages != nil, p.diagonals, p.regions != nil, p.rises != nil)
	}
	if k == nil {
		name := "Sudoku"
		if p.cages != nil {
			name = "Killer"
		}
		if p.regions != nil {
			name = "Jigsaw " + name
		}
		if p.rises != nil {
			name = "Thermo " + name
		}
		if p.diagonals {
			name += " with diagonals"
		}
		return kind.Board{}, errVariant(name)
	}
	made, err := k.Puzzle(p.size, p.givens, p.cages, p.regions...)
	if err == nil {
		err = k.AddRises(made, p.rises)
	}
	if err != nil {
		return kind.Board{}, err
	}
	return kind.Board{Kind: k, Puzzle: made}, nil
}

// sudokuWith returns the kind of Sudoku that has just these rules, or nil.
func sudokuWith(cages, diagonals, regions, thermometers bool) *kind.Kind {
	for _, k := range kind.All() {
		shape, err := k.Shape(puzzle.MaxSize)
		if err == nil && (k.Jigsaw || shape.HasBoxes()) && k.Jigsaw == regions && k.Rises == thermometers && (len(k.Ops) > 0) == cages && shape.Has(puzzle.Diagonal) == diagonals {
			return k
		}
	}
	return nil
}

// errVariant is the error for a puzzle with a rule that no kind has.
func errVariant(name string) error {
	return fmt.Errorf("%s is not supported: the kinds are %s", name, kind.Join(kind.All()))
}

// regions returns the groups of cells that are joined along edges, in order of their first
// cells. It asks joined about each pair of neighbours, the earlier cell first.
func regions(shape *puzzle.Shape, joined func(a, b int) bool) []puzzle.Cells {
	var found []puzzle.Cells
	for left := shape.All; !left.Empty(); {
		var region puzzle.Cells
		for frontier := puzzle.Cell(left.First()); !frontier.Empty(); frontier = frontier.Minus(region) {
			cell := frontier.First()
			region = region.With(cell)
			for next := range shape.Neighbours[cell].All() {
				if joined(min(cell, next), max(cell, next)) {
					frontier = frontier.With(next)
				}
			}
		}
		found, left = append(found, region), left.Minus(region)
	}
	return found
}

// unlessBoxes returns nil for regions that are only the usual boxes, and so make no jigsaw.
func unlessBoxes(size int, regions []puzzle.Cells) []puzzle.Cells {
	if boxed := puzzle.Boxed(size); boxed != nil && slices.Equal(regions, boxed.SetsOf(puzzle.Box)) {
		return nil
	}
	return regions
}

// cagesWithClues makes a cage of each region. Clues holds an operator and a target for one
// cell of each.
func cagesWithClues(shape *puzzle.Shape, regions []puzzle.Cells, clues map[int]puzzle.Cage) ([]puzzle.Cage, error) {
	cages := make([]puzzle.Cage, len(regions))
	for i, region := range regions {
		count := 0
		for cell := range region.All() {
			if clue, ok := clues[cell]; ok {
				cages[i] = puzzle.Cage{Cells: region, Op: clue.Op, Target: clue.Target}
				count++
			}
		}
		if count != 1 {
			return nil, errClueCount(shape, region, count)
		}
	}
	return cages, nil
}

func errClueCount(shape *puzzle.Shape, cage puzzle.Cells, count int) error {
	return fmt.Errorf("the cage at %s has %d clues, but needs exactly one", shape.CellName(cage.First()), count)
}

// cagesWithTotals is cagesWithClues for sums. Totals holds 0 for a cell with none.
func cagesWithTotals(shape *puzzle.Shape, regions []puzzle.Cells, totals []int) ([]puzzle.Cage, error) {
	clues := map[int]puzzle.Cage{}
	for cell, total := range totals {
		if total != 0 {
			clues[cell] = puzzle.Cage{Op: puzzle.Add, Target: total}
		}
	}
	return cagesWithClues(shape, regions, clues)
}
