package words_test

import (
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/puzzle"
)

func TestRulesFollowFromHousesAndCages(t *testing.T) {
	caged := func(size int, op puzzle.Op, cells ...int) *puzzle.Puzzle {
		return &puzzle.Puzzle{Shape: puzzle.Latin(size), Cages: []puzzle.Cage{{Cells: puzzle.CellsOf(cells...), Op: op}}}
	}
	jigsaw, err := puzzle.Latin(6).With(puzzle.Region, puzzle.Boxed(6).SetsOf(puzzle.Box)...)
	if err != nil {
		t.Fatal(err)
	}
	killerX := &puzzle.Puzzle{Shape: puzzle.Crossed(9), Cages: []puzzle.Cage{{Cells: puzzle.CellsOf(0, 1), Op: puzzle.Add, Distinct: true}}}
	for _, c := range []struct {
		puzzles     []*puzzle.Puzzle
		says, omits string
	}{
		{[]*puzzle.Puzzle{{Shape: puzzle.Boxed(4)}}, "box|1 to 4", "cage|diagonal"},
		{[]*puzzle.Puzzle{{Shape: jigsaw}}, "region|1 to 6", "box"},
		{[]*puzzle.Puzzle{killerX}, "box|diagonal|dotted cage", "+|thick"},
		{[]*puzzle.Puzzle{caged(3, puzzle.Add, 0, 1)}, "A cage is|+|1 to 3", "−|×|÷|repeat|one cell|box"},
		{[]*puzzle.Puzzle{caged(4, puzzle.Divide, 0, 1), caged(5, puzzle.Multiply, 0, 1, 5)}, "×|÷|repeat|width", "+|−|1 to"},
	} {
		rules := strings.Join(words.English().Rules(c.puzzles...), " ")
		for part := range strings.SplitSeq(c.says, "|") {
			if !strings.Contains(rules, part) {
				t.Errorf("%q lacks %q", rules, part)
			}
		}
		for part := range strings.SplitSeq(c.omits, "|") {
			if strings.Contains(rules, part) {
				t.Errorf("%q has %q", rules, part)
			}
		}
	}
}
