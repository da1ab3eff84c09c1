package exact

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// stages holds the guesses allowed to each stage of a search. Most puzzles need few, so the first
// stage has little set-up. One that uses up its guesses is followed by one with stronger rules.
type stages struct{ houses, cages, totals int }

var usualStages = stages{houses: 5000, cages: 6, totals: 500}

// Without boxes, the last stage starts again after this many guesses.
const longTry = 50_000

// A search is the memory for solving one puzzle at a time.
type search struct {
	grid  grid
	cages cages
	blame blame

	layout   *layout
	budget   int // the guesses left
	stopAt   int // the budget at which this stage ends
	verdict  Verdict
	solution puzzle.Grid // the first found, unless one is known beforehand
	second   puzzle.Grid
}

func (s *search) run(p *puzzle.Puzzle, budget int, guesses stages) Verdict {
	s.layout, s.budget = layoutOf(p.Shape), budget
	s.grid.start(s.layout, p)
	if len(p.Cages) == 0 && len(p.Rises) == 0 && (s.decides(s.grid.settle(s.layout), guesses.houses, s.exploreHouses) || s.budget == 0) {
		return s.verdict
	}
	c := &s.cages
	s.blame = blame{}
	if s.decides(c.start(p, s.layout, &s.grid) && c.settle(), guesses.cages, s.exploreCages) {
		return s.verdict
	}
	if c.addTotals(); s.decides(c.settle(), guesses.totals, s.exploreCages) || s.budget == 0 {
		return s.verdict
	}
	c.listPatterns()
	possible := c.settle()
	// Without boxes, an early guess can be wrong and yet take very long to fail. After one long
	// try, starting again with all that blame has learnt gets out of it.
	for round, next := longTry, guesses.totals+1; !p.HasBoxes() && s.budget > round; round, next = next, next+next/2+1 {
		if s.decides(possible, round, s.exploreCages) {
			return s.verdict
		}
	}
	s.decides(possible, s.budget, s.exploreCages)
	return s.verdict
}

// decides runs one stage, and reports whether it reached a verdict. possible is what settling the
// grid for that stage returned.
func (s *search) decides(possible bool, guesses int, explore func()) bool {
	s.verdict, s.stopAt = None, max(s.budget-guesses, 0)
	if possible {
		explore()
	}
	return s.verdict != Undecided
}

// mayGuess reports whether the search should guess, and counts the guess. If not, the grid is full
// or the stage is out of guesses, and it updates the verdict.
func (s *search) mayGuess() bool {
	switch {
	case !s.grid.isFull() && s.budget > s.stopAt:
		s.budget--
		return true
	case !s.grid.isFull():
		s.verdict = Undecided
	case s.solution[0] == 0:
		s.verdict, s.solution = Unique, s.grid.digits(s.layout)
	default:
		if s.second = s.grid.digits(s.layout); s.second == s.solution { // it was known already
			s.verdict = Unique
		} else {
			s.verdict = Several
		}
	}
	return false
}

func (s *search) isOver() bool { return s.verdict > Unique }

// exploreHouses tries a guess and then its opposite, and leaves the grid as it found it.
func (s *search) exploreHouses() {
	if !s.mayGuess() {
		return
	}
	plane, bit := s.grid.chooseSpot(s.layout)
	saved := s.grid
	if s.grid.place(plane, bit); s.grid.settle(s.layout) {
		s.exploreHouses()
	}
	if s.grid = saved; s.isOver() {
		return
	}
	if s.grid.strike(plane, 1<<bit); s.grid.settle(s.layout) {
		s.exploreHouses()
	}
	s.grid = saved
}

// chooseSpot picks a candidate of the cell, with two if there is one, that sees most open cells.
func (g *grid) chooseSpot(l *layout) (plane, bit int) {
	among := g.pairs()
	if among == (area{}) {
		among = g.open
	}
	best := 0
	for band, spots := range among {
		for ; spots != 0; spots &= spots - 1 {
			bit := bits.TrailingZeros32(spots)
			peers := &l.peers[band][bit%bandSpots]
			seen := bits.OnesCount32(peers[0]&g.open[0]) + bits.OnesCount32(peers[1]&g.open[1]) + bits.OnesCount32(peers[2]&g.open[2])
			best = max(best, seen<<8|band*bandSpots|bit)
		}
	}
	plane, bit = best&0xff/bandSpots*9, best%bandSpots
	for g.planes[plane]>>bit&1 == 0 {
		plane++
	}
	return plane, bit
}

// exploreCages is exploreHouses with the cages kept in step.
func (s *search) exploreCages() {
	c := &s.cages
	if c.effort += guessEffort; c.effort > mostEffort(c.puzzle.Shape) {
		s.budget = 0
	}
	if !s.mayGuess() {
		return
	}
	guess := s.blame.choose(c)
	grid, frame := s.grid, c.frame
	for _, holds := range [...]bool{true, false} {
		if c.assume(guess, holds); c.settle() {
			s.exploreCages()
		} else {
			s.blame.note(c, guess, &frame.candidates)
		}
		if s.grid, c.frame = grid, frame; s.isOver() {
			return
		}
	}
}
