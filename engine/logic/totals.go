package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// houseTotal finds a house whose cages leave one cell over.
func (s *scanner) houseTotal(_ Technique, todo *change) bool { return s.houseSums(1, todo) }

// houseTotalAfterDigit is houseTotal that, having found nothing, waits for a new digit.
func (s *scanner) houseTotalAfterDigit(_ Technique, todo *change) bool {
	if s.totals.spentFor == s.open {
		return false
	}
	if s.houseSums(1, todo) {
		return true
	}
	s.totals.spentFor = s.open
	return false
}

// houseSums uses the innies and outies of single houses, where they are at most so many cells.
// It leaves the zones of several houses alone, so an easy puzzle never pays for those.
func (s *scanner) houseSums(most int, todo *change) bool {
	zones, changed := s.zones(len(s.puzzle.Houses)), todo.cells
	todo.cells = puzzle.Cells{}
	few := func(cells puzzle.Cells) bool { return !cells.Empty() && cells.Count() <= most }
	for z := range zones {
		if s.weigh(&zones[z]); !few(zones[z].Innies.Cells) && !few(zones[z].Outies.Cells) {
			continue
		}
		s.sortEquations(&zones[z])
		for i := range zones[z].equations[:2] {
			e := &zones[z].equations[i]
			due := e.technique == HouseTotal || !e.prepared || e.cells.Meets(changed)
			if e.usable && few(e.cells) && due && s.useEquation(e, (*scanner).shutOutEachDigit) {
				return true
			}
		}
	}
	return false
}

// uncheckedTotals uses the equations that are new or have changed. It remembers which it has
// dealt with, so it suits only a position that is never taken back.
func (s *scanner) uncheckedTotals(technique Technique, todo *change) bool {
	equations := s.equationsOf(technique)
	for _, e := range equations {
		e.unchecked = e.unchecked || e.allCells().Meets(todo.cells)
	}
	todo.cells = puzzle.Cells{}
	for _, e := range equations {
		if e.unchecked && s.useEquation(e, (*scanner).shutOutEachDigit) {
			return true
		}
		e.unchecked = false
	}
	return false
}

// changedTotals uses the equations whose cells have changed.
func (s *scanner) changedTotals(technique Technique, todo *change) bool {
	return s.useChanged(s.equationsOf(technique), todo, (*scanner).shutOutPlainly)
}

// earlierTotals is changedTotals with the equations as they were last listed, whatever has been
// placed since. It strikes only within their cells.
func (s *scanner) earlierTotals(technique Technique, todo *change) bool {
	return s.useChanged(s.totals.equations[technique], todo, nil)
}

func (s *scanner) useChanged(equations []*equation, todo *change, shutOut shutOut) bool {
	changed := todo.cells
	todo.cells = puzzle.Cells{}
	return slices.ContainsFunc(equations, func(e *equation) bool { return e.allCells().Meets(changed) && s.useEquation(e, shutOut) })
}

// totalsOn uses the equations on exactly these cells.
func (s *scanner) totalsOn(technique Technique, cells puzzle.Cells) bool {
	return slices.ContainsFunc(s.equationsOf(technique), func(e *equation) bool {
		return e.allCells() == cells && s.useEquation(e, (*scanner).shutOutPlainly)
	})
}

func (s *scanner) beginEquation(e *equation, digits puzzle.Digits) *Step {
	return s.begin(e.technique, e.allCells(), e.zone.Houses, digits)
}

func (s *scanner) tellRemainder(total Total, sets []combo.Set, mustHold puzzle.Digits) {
	s.step.Size = len(sets)
	if s.explaining {
		s.step.Reason = Remainder{total, slices.Clone(sets), mustHold}
	}
}

// useEquation offers the steps that follow from an equation. With no shutOut, they stay in its cells.
func (s *scanner) useEquation(e *equation, shutOut shutOut) bool {
	switch {
	case e.technique == InnieOutieDifference:
		return s.useDifference(e)
	case e.cells.Rest().Empty():
		cell := e.cells.First()
		if e.sum < 1 || e.sum > s.puzzle.Size || !s.notes[cell].Has(e.sum) {
			return s.giveUp(Fault{Kind: BrokenTotal, Total: e.total()})
		}
		s.beginEquation(e, 0).Places = Candidate{cell, e.sum}
		s.tellRemainder(e.total(), nil, 0)
		return s.offer()
	}
	g, fit := &e.group, &s.spare.equationFit
	if !e.prepared {
		e.prepared = true
		g.Prepare(puzzle.Cage{Cells: e.cells, Op: puzzle.Add, Target: e.sum}, s.puzzle.Size, s.peers)
	}
	if !g.FitDigits(g.Sets, &s.notes, fit) {
		return s.giveUp(Fault{Kind: BrokenTotal, Total: e.total()})
	}
	misfits := s.misfits(g, fit)
	if !misfits && (fit.Must == 0 || g.Distinct && !s.threatens(g, fit.Must)) {
		return false
	}
	g.Fit(g.Sets, &s.notes, fit)
	if misfits {
		s.beginEquation(e, anyDigit)
		s.strikeMisfits(g, fit)
		s.tellRemainder(e.total(), fit.Sets, 0)
		if s.offer() {
			return true
		}
	}
	return shutOut != nil && shutOut(s, holder{group: g, fit: fit, equation: e})
}

// threatens reports whether a cell outside the group has one of the digits and sees all its places.
func (s *scanner) threatens(g *combo.Group, digits puzzle.Digits) bool {
	for digit := range digits.All() {
		if s.seenByAll(s.places[digit].And(g.Cells)).Meets(s.places[digit]) {
			return true
		}
	}
	return false
}
