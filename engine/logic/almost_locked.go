package logic

import (
	"gridpress/engine/puzzle"
)

// maxAlmostLocked is the most cells in an almost locked set.
const maxAlmostLocked = 4

// An almostLocked is cells of one house with one more digit than cells. If it loses any
// digit, it must hold all the others.
type almostLocked struct {
	cells  puzzle.Cells
	digits puzzle.Digits
	seen   [puzzle.MaxSize + 1]puzzle.Cells // by digit: the cells that have it and see all its places in the set
}

// almostLockedSets finds the smallest two sets of which only one can hold a digit x. The other
// then holds all its remaining digits, so any other digit z that they share is in one of the two.
func (s *scanner) almostLockedSets(Technique, *change) bool { return s.lockedSetsIn(s.open, nil) }

// lockedSetsIn offers the smallest two sets within the cells that strike a target.
func (s *scanner) lockedSetsIn(cells puzzle.Cells, wanted targets) bool {
	s.spare.lockedSets = s.spare.lockedSets[:0]
	var earlier puzzle.Houses
	for h := range s.puzzle.Houses {
		s.listAlmostLocked(s.puzzle.Houses[h].Set.And(s.open).And(cells), puzzle.Cells{}, 0, earlier)
		earlier |= 1 << h
	}
	sets := s.spare.lockedSets
	var bestA, bestB *almostLocked
	bestX, bestSize := 0, 2*maxAlmostLocked+1
	for i := range sets {
		a := &sets[i]
		var reach puzzle.Cells
		for digit := range a.digits.All() {
			reach = reach.Or(a.seen[digit])
		}
		for j := i + 1; j < len(sets); j++ {
			b := &sets[j]
			shared := a.digits & b.digits
			if shared.Single() || !reach.Meets(b.cells) || a.cells.Meets(b.cells) {
				continue
			}
			if size := a.digits.Count() + b.digits.Count() - 2; size < bestSize {
				if x := s.linkingDigit(a, b, shared, wanted); x != 0 {
					bestA, bestB, bestX, bestSize = a, b, x, size
				}
			}
		}
	}
	if bestX == 0 {
		return false
	}
	others := bestA.digits & bestB.digits &^ puzzle.Digit(bestX)
	for z := range others.All() {
		if victims := bestA.seen[z].And(bestB.seen[z]); wanted.include(victims, z) {
			step := s.begin(AlmostLockedSets, bestA.cells.Or(bestB.cells), 0, anyDigit)
			step.Size = bestSize
			if s.explaining {
				step.Reason = LockedSets{[2]puzzle.Cells{bestA.cells, bestB.cells}, bestX}
			}
			s.strike(victims, puzzle.Digit(z))
			s.relyOn(step.Pattern, anyDigit)
			break
		}
	}
	return s.offer()
}

// linkingDigit returns a digit that only one of the sets can hold, if that strikes a target.
func (s *scanner) linkingDigit(a, b *almostLocked, shared puzzle.Digits, wanted targets) int {
	for x := range shared.All() {
		if !b.cells.And(s.places[x]).Within(a.seen[x]) {
			continue
		}
		for z := range (shared &^ puzzle.Digit(x)).All() {
			if wanted.include(a.seen[z].And(b.seen[z]), z) {
				return x
			}
		}
	}
	return 0
}

// listAlmostLocked lists the sets that are made of cells and some of the choices. It skips any that
// also lies in one of the earlier houses, and so is listed already.
func (s *scanner) listAlmostLocked(choices, cells puzzle.Cells, digits puzzle.Digits, earlier puzzle.Houses) {
	size := cells.Count() + 1
	for ; !choices.Empty(); choices = choices.Rest() {
		cell := choices.First()
		with, withDigits, shared := cells.With(cell), digits|s.notes[cell], earlier&s.puzzle.HousesOf[cell]
		if withDigits.Count() > maxAlmostLocked+1 {
			continue
		}
		if withDigits.Count() == size+1 && shared == 0 {
			set := almostLocked{cells: with, digits: withDigits}
			for digit := range withDigits.All() {
				set.seen[digit] = s.seenByAll(with.And(s.places[digit])).And(s.places[digit])
			}
			s.spare.lockedSets = append(s.spare.lockedSets, set)
		}
		if size < maxAlmostLocked {
			s.listAlmostLocked(choices.Rest(), with, withDigits, shared)
		}
	}
}
