package puzzle_test

import (
	"slices"
	"testing"

	"gridpress/engine/puzzle"
)

func TestIdentityIgnoresOrderAndNothingElse(t *testing.T) {
	changed := func(change func(*puzzle.Puzzle)) puzzle.Identity {
		p := &puzzle.Puzzle{Shape: puzzle.Latin(4), Cages: []puzzle.Cage{
			{Cells: puzzle.CellsOf(0, 1), Op: puzzle.Add, Target: 3},
			{Cells: puzzle.CellsOf(2, 3), Op: puzzle.Add, Target: 7},
		}}
		change(p)
		return p.Identity()
	}
	original := changed(func(*puzzle.Puzzle) {})
	if changed(func(p *puzzle.Puzzle) { slices.Reverse(p.Cages) }) != original {
		t.Error("the order of the cages counts")
	}
	if changed(func(p *puzzle.Puzzle) { p.Rises = []puzzle.Rise{{0, 1}} }) == changed(func(p *puzzle.Puzzle) { p.Rises = []puzzle.Rise{{1, 0}} }) {
		t.Error("the way that a sign points does not count")
	}
	for what, change := range map[string]func(*puzzle.Puzzle){
		"a given":         func(p *puzzle.Puzzle) { p.Givens[15] = 1 },
		"an operator":     func(p *puzzle.Puzzle) { p.Cages[0].Op = puzzle.Multiply },
		"swapped targets": func(p *puzzle.Puzzle) { p.Cages[0].Target, p.Cages[1].Target = 7, 3 },
		"a cell":          func(p *puzzle.Puzzle) { p.Cages[0].Cells = puzzle.CellsOf(0, 4) },
		"a sign":          func(p *puzzle.Puzzle) { p.Rises = []puzzle.Rise{{0, 1}} },
		"a house":         func(p *puzzle.Puzzle) { p.Shape = puzzle.Boxed(4) },
	} {
		if changed(change) == original {
			t.Errorf("%s does not count", what)
		}
	}
}
