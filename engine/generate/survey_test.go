package generate_test

import (
	"testing"

	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func TestAShapeWithNoSolutionIsGivenUp(t *testing.T) {
	recipe, err := generate.Survey(kind.Keisan, 3, 1, 2)
	if err != nil {
		t.Fatal(err)
	}
	if recipe.Shape, err = recipe.Shape.With(puzzle.Diagonal, puzzle.CellsOf(0, 4, 8), puzzle.CellsOf(2, 4, 6)); err != nil {
		t.Fatal(err)
	}
	if sample := recipe.Sample(generate.Stream("no solution")); sample.Verdict != exact.Undecided {
		t.Errorf("the verdict is %d", sample.Verdict)
	}
}
