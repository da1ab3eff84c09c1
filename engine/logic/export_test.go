package logic

import (
	"cmp"
	"slices"

	"gridpress/engine/puzzle"
)

// A recorder plays the first step that is found, and records it.
type recorder struct {
	scanner
	journal journal
}

func (r *recorder) take(step *Step) bool {
	r.journal.play(&r.scanner, step, r.basis)
	return true
}

// SolveShowily records a solve that, whenever no single is left, plays whichever technique has
// been used least, so that rare ones turn up on every board. It adds to uses.
func SolveShowily(p *puzzle.Puzzle, uses map[Technique]int) []Step {
	// Trials seldom come to use totals, unless they may from the first.
	defer func(usual pass) { passes[0] = usual }(passes[0])
	passes[0] = pass{2, trialLadder[:]}
	s := new(recorder)
	s.prepare(p)
	s.load(&p.Givens, nil)
	s.journal.start(&s.scanner)
	s.taker, s.explaining, s.causes = s, true, &s.journal.removedBy
	steps := &s.journal.steps
	order := slices.Clone(s.techniques)
	for played := true; played && s.fault.Kind == NoFault && !s.open.Empty(); {
		for c := range s.groups {
			s.fitCage(c, &s.fits[c])
		}
		weight := func(t Technique) int {
			switch {
			case t <= NakedSingle:
				return 0
			case t == Contradiction && len(p.Cages) > 0 && p.Cages[0].Distinct: // here it has the most ways to go wrong
				return 1 + uses[t]/2
			}
			return (1 + uses[t]) * max(1, t.Tier()-3)
		}
		slices.SortStableFunc(order, func(a, b Technique) int { return cmp.Compare(weight(a), weight(b)) })
		played = slices.ContainsFunc(order, func(t Technique) bool {
			return ladderFinders[t](&s.scanner, t, new(s.everything()))
		})
		if played {
			uses[(*steps)[len(*steps)-1].Technique]++
		}
	}
	return *steps
}

// Sweep returns the rounds of a puzzle with cages, and the grid that they end in.
func Sweep(p *puzzle.Puzzle) (rounds int, grid puzzle.Grid) {
	s, w := new(Solver), new(sweeper)
	s.Begin(p)
	s.Fill(p.All, MaxTier)
	return w.sweep(p, s.hardSteps), w.grid
}
