package exact

import (
	"math/rand/v2"

	"gridpress/engine/puzzle"
)

// applyRises keeps each smaller cell below the most that its larger one can be, and the reverse.
// It reports whether every cell still has a candidate.
func (c *cages) applyRises() bool {
	for again := true; again; {
		again = false
		c.effort += effort(len(c.puzzle.Rises)) * riseEffort
		for smaller, larger := range c.puzzle.Pairs() {
			low, high := c.candidates[smaller], c.candidates[larger]
			keptLow, keptHigh := low&puzzle.Down.Past(high.Max()), high&puzzle.Up.Past(low.Min())
			if keptLow == 0 || keptHigh == 0 {
				return false
			}
			if keptLow != low || keptHigh != high {
				c.narrow(uint8(smaller), keptLow)
				c.narrow(uint8(larger), keptHigh)
				again = true
			}
		}
	}
	return true
}

// FillAround is [Fill] for a grid that must also keep a puzzle's rises.
func FillAround(p *puzzle.Puzzle, random *rand.Rand) (puzzle.Grid, bool) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.layout, s.budget = layoutOf(p.Shape), fillGuesses
	s.grid.start(s.layout, p)
	if !s.cages.start(p, s.layout, &s.grid) || !s.fillAround(random) {
		return puzzle.Grid{}, false
	}
	return s.grid.digits(s.layout), true
}

func (s *search) fillAround(random *rand.Rand) bool {
	for c := &s.cages; c.settle(); {
		if s.grid.isFull() {
			return true
		}
		if s.budget--; s.budget < 0 {
			return false
		}
		cell := 0
		for other, digits := range c.candidates[:c.puzzle.Area()] {
			if shares[digits.Count()] > shares[c.candidates[cell].Count()] {
				cell = other
			}
		}
		digits := c.candidates[cell]
		for range random.IntN(digits.Count()) {
			digits &= digits - 1
		}
		grid, frame, pick := s.grid, c.frame, guess{cell: uint8(cell), digits: digits & -digits}
		if c.assume(pick, true); s.fillAround(random) {
			return true
		}
		s.grid, c.frame = grid, frame
		c.assume(pick, false)
	}
	return false
}
