package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A survey gives up on a layout sooner than a solve does, since it has thousands to get through.
const surveyGuesses = 50_000

// Survey returns the recipe to sample for cages grown to a size drawn evenly from least to
// most, with all of the kind's operators and no other limit.
func Survey(k *kind.Kind, size, least, most int) (Recipe, error) {
	if len(k.Ops) == 0 {
		caged := slices.DeleteFunc(kind.All(), func(k *kind.Kind) bool { return len(k.Ops) == 0 })
		return Recipe{}, fmt.Errorf("%s has no cages to survey: choose from %s", k, kind.Join(caged))
	}
	shape, err := k.Shape(size)
	if err != nil {
		return Recipe{}, err
	}
	if least < 1 || least > most || most > size {
		return Recipe{}, fmt.Errorf("cannot grow cages of %d to %d cells: give sizes from 1 to %d, the smaller first", least, most, size)
	}
	sizes := append(make([]int, least-1), slices.Repeat([]int{1}, most-least+1)...)
	return Recipe{Shape: shape, Jigsaw: k.Jigsaw, Cages: &Cages{
		Distinct: k.Distinct, Sizes: sizes, Largest: kind.Range{Max: most},
		Ops: k.Levels[len(k.Levels)-1].Ops, Single: k.Single,
	}}, nil
}

// A Sample is one layout as it grew, with no repair.
type Sample struct {
	Verdict exact.Verdict
	Singles int
	Grade   logic.Result // where the verdict is Unique
}

// Sample grows one layout of the recipe's cage sizes over a fresh solution and measures it.
func (r Recipe) Sample(random *rand.Rand) Sample {
	m := makers.Get().(*maker)
	defer makers.Put(m)
	m.Recipe, m.random = r, random
	for tries := 1; !m.fill(r.Shape); tries++ {
		if tries == maxSolutions {
			return Sample{Verdict: exact.Undecided} // the shape may have no solution
		}
	}
	m.grow()
	p := &puzzle.Puzzle{Shape: m.Shape, Cages: m.layout}
	sample := Sample{Singles: takeCensus(m.layout).singles.Count()}
	if sample.Verdict, _ = exact.SolveWithin(p, surveyGuesses); sample.Verdict == exact.Unique {
		sample.Grade = logic.Grade(p, logic.MaxTier)
	}
	return sample
}
