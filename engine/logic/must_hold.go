package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A holder is a cage, or some innies or outies, that is sure to hold the digits in fit.Must.
type holder struct {
	group    *combo.Group
	fit      *combo.Fit
	cage     int
	equation *equation // nil for a cage
}

// settles reports whether the fit leaves a cell with only this digit. In a large cage it may not,
// even where the digit has one place.
func (h holder) settles(digit int) bool {
	return slices.Contains(h.fit.Allowed[:len(h.group.List())], puzzle.Digit(digit))
}

// A shutOut offers the steps that strike a holder's digits from other cells.
type shutOut func(s *scanner, h holder) (stop bool)

func (s *scanner) beginHolding(h holder, digits puzzle.Digits, houses puzzle.Houses) {
	if h.equation != nil {
		s.beginEquation(h.equation, digits)
		s.tellRemainder(h.equation.total(), h.fit.Sets, digits)
	} else {
		s.beginCage(CageMustHold, h.cage, digits).Houses = houses
		s.tellSets(h.fit.Sets)
	}
	s.relyOnGroup(h.group)
}

// cageMustHold finds a digit that is in all of a cage's sets.
func (s *scanner) cageMustHold(_ Technique, todo *change) bool {
	return s.shutOutByCages(todo, (*scanner).shutOutEachDigit)
}

func (s *scanner) cageMustHoldPlainly(_ Technique, todo *change) bool {
	return s.shutOutByCages(todo, (*scanner).shutOutPlainly)
}

func (s *scanner) shutOutByCages(todo *change, shutOut shutOut) bool {
	return s.eachCage(todo, func(cage int) bool {
		return shutOut(s, holder{group: &s.groups[cage], fit: &s.fits[cage], cage: cage})
	})
}

// shutOutEachDigit takes the digits one by one.
func (s *scanner) shutOutEachDigit(h holder) bool {
	for digit := range h.fit.Must.All() {
		if s.shutOutDigit(h, digit) {
			return true
		}
	}
	return false
}

// shutOutPlainly goes as a person would: all the digits at once where only one set is left, and
// none that fitting the group leaves alone in a cell, since that digit is simply written in.
func (s *scanner) shutOutPlainly(h holder) bool {
	if s.beginOnlySet(h) && s.offer() {
		return true
	}
	for digit := range h.fit.Must.All() {
		if (s.places[digit].And(h.group.Cells).Count() > 1 || !h.settles(digit)) && s.shutOutDigit(h, digit) {
			return true
		}
	}
	return false
}

// beginOnlySet puts together the step, if any, of a group with one set left. Its open cells are a
// naked subset, so a cell that sees them all loses all their digits, and they keep no others.
func (s *scanner) beginOnlySet(h holder) bool {
	g, fit := h.group, h.fit
	open := g.Cells.And(s.open)
	if len(fit.Sets) != 1 || !g.Distinct || fit.Must.Single() || fit.Must.Count() != open.Count() {
		return false
	}
	for i, cell := range g.List() {
		if open.Has(int(cell)) && fit.Allowed[i].Single() {
			return false // a person writes that digit in first
		}
	}
	victims := s.seenByAll(open)
	if s.offered(victims)&fit.Must == 0 {
		return false
	}
	s.beginHolding(h, fit.Must, 0)
	s.strike(victims, fit.Must)
	s.strike(open, ^fit.Must)
	return true
}

func (s *scanner) shutOutDigit(h holder, digit int) (stop bool) {
	g, fit := h.group, h.fit
	offer := func(victims puzzle.Cells, houses puzzle.Houses) bool {
		s.beginHolding(h, puzzle.Digit(digit), houses)
		s.strike(victims, puzzle.Digit(digit))
		return s.offer()
	}
	places := s.places[digit].And(g.Cells)
	others := s.places[digit].Minus(g.Cells)
	victims, every, some := others, ^puzzle.Houses(0), puzzle.Houses(0)
	for cell := range places.All() {
		victims = victims.And(s.peers[cell])
		every &= s.puzzle.HousesOf[cell]
		some |= s.puzzle.HousesOf[cell]
	}
	if !victims.Empty() && offer(victims, every) {
		return true
	}
	if g.Distinct || !slices.ContainsFunc(fit.Sets, func(set combo.Set) bool { return set.Times(digit) > 1 }) {
		return false
	}
	// A digit that can repeat may be forced into a house although it has places outside it.
	for index := range (some &^ every).All() {
		house := s.puzzle.Houses[index].Set
		if others.Meets(house) && !s.fitsWithout(g, fit.Sets, house, puzzle.Digit(digit), &s.spare.fit) && offer(others.And(house), 1<<index) {
			return true
		}
	}
	return false
}
