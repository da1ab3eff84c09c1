package manuscript

import (
	"cmp"
	"slices"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// Study solves each puzzle as a person would, and calls step after each. It gives every entry its
// hints, and returns the techniques that any of them needs.
func Study(entries []typeset.Entry, step func()) map[logic.Technique]bool {
	needed, i := map[logic.Technique]bool{}, 0
	type study struct {
		logic.Result
		hints []typeset.Hint
	}
	for s := range parallel.Map(parallel.Count(len(entries)), func(i int) study {
		result, moves := logic.Moves(entries[i].Puzzle, logic.MaxTier)
		return study{result, hints(entries[i].Puzzle, moves)}
	}) {
		for technique, uses := range s.Uses {
			if uses > 0 {
				needed[logic.Technique(technique)] = true
			}
		}
		entries[i].Hints = s.hints
		i++
		step()
	}
	return needed
}

// AtLongest gives a book two wordy hints for each puzzle and, unless the guide is nil, every
// technique up to its hardest puzzle's tier. It solves nothing.
func AtLongest(b typeset.Book, guide *Guide) typeset.Book {
	where := phrase.New("step.look.cells", "cells", "r1c1, r2c2, r3c3")
	wordy := slices.Repeat([]typeset.Hint{{Filled: 10, Where: where, Technique: logic.CageClaim}}, 2)
	b.Entries = slices.Clone(b.Entries)
	tier := 0
	for i := range b.Entries {
		b.Entries[i].Hints, tier = wordy, max(tier, b.Entries[i].Tier)
	}
	if guide != nil {
		needed := map[logic.Technique]bool{}
		for _, technique := range logic.Techniques() {
			needed[technique] = technique.Tier() <= tier
		}
		b.Guide = []typeset.Part{guide.For(needed, b.Entries)}
	}
	return b
}

// hints points to the hardest move of a solve. It adds the next hardest that says something else,
// unless that one is much easier, or needs only the first tier.
func hints(p *puzzle.Puzzle, moves []logic.Move) []typeset.Hint {
	type rated struct {
		typeset.Hint
		cells puzzle.Cells
		cost  int
	}
	var all []rated
	for filled, move := range moves {
		hardest := slices.MaxFunc(move.Steps, func(a, b logic.Step) int { return cmp.Compare(a.Technique, b.Technique) })
		where, cells := explain.Where(p, &hardest)
		all = append(all, rated{typeset.Hint{Filled: filled, Where: where, Technique: hardest.Technique}, cells, move.Cost})
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Or(b.Technique.Tier()-a.Technique.Tier(), b.cost-a.cost) })
	chosen := []typeset.Hint{all[0].Hint}
	for _, other := range all[1:] {
		if other.cells != all[0].cells && other.Technique.Tier() >= max(2, all[0].Technique.Tier()-1) {
			chosen = append(chosen, other.Hint)
			break
		}
	}
	slices.SortFunc(chosen, func(a, b typeset.Hint) int { return a.Filled - b.Filled })
	return chosen
}
