package logic_test

import (
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// signRules returns a test of whether the cells that a step names can still rise as they must.
func (s sheet) signRules(step *logic.Step) func(sheet) bool {
	switch step.Technique {
	case logic.SignExtreme:
		return func(t sheet) bool {
			for smaller, larger := range s.p.Pairs() {
				if both := puzzle.CellsOf(smaller, larger); both.Meets(step.Pattern) && !t.canRise(both, both) {
					return false
				}
			}
			return true
		}
	case logic.SignPlaces:
		return func(t sheet) bool {
			for place := range s.p.CellsIn(step.Houses).All() {
				if t.notes[place]&step.Digits != 0 && t.with(place, step.Digits.Min()).canRise(puzzle.CellsOf(place, step.Removes[0].Cell), s.p.All) {
					return true
				}
			}
			return false
		}
	case logic.SignCrowd:
		return func(t sheet) bool { return t.canRise(step.Pattern, s.p.All) }
	}
	return func(t sheet) bool { return t.canRise(step.Pattern, step.Pattern) }
}

// canRise reports whether the cells can be filled so that each is less than all that it leads up
// to, by way of some others.
func (s sheet) canRise(cells, through puzzle.Cells) bool {
	if cells.Empty() {
		return true
	}
	cell := cells.First()
	for digit := range s.notes[cell].All() {
		t := s.with(cell, digit)
		t.bound(cell, digit, through, true)
		t.bound(cell, digit, through, false)
		if t.canRise(cells.Rest(), through) {
			return true
		}
	}
	return false
}

// bound leaves only larger digits in all that a cell leads up to, or smaller ones going down.
func (s *sheet) bound(cell, digit int, through puzzle.Cells, up bool) {
	for from, to := range s.p.Pairs() {
		wrong := puzzle.UpTo(digit)
		if !up {
			from, to, wrong = to, from, ^puzzle.UpTo(digit-1)
		}
		if from == cell && through.Has(to) {
			s.notes[to] &^= wrong
			s.bound(to, digit, through, up)
		}
	}
}
