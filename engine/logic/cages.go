package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// contents returns the digits in a cage's filled cells and those that its open cells offer.
func (s *scanner) contents(g *combo.Group) (filled combo.Set, offered puzzle.Digits) {
	for _, cell := range g.List() {
		if s.grid[cell] != 0 {
			filled = filled.With(s.notes[cell])
		} else {
			offered |= s.notes[cell]
		}
	}
	return filled, offered
}

// cagesHold checks a full grid, since a last digit can be forced by its houses and still
// break its cage.
func (s *scanner) cagesHold() bool {
	for c := range s.groups {
		if filled, _ := s.contents(&s.groups[c]); !slices.Contains(s.groups[c].Sets, filled) {
			return false
		}
	}
	return true
}

func (s *scanner) beginCage(technique Technique, cage int, digits puzzle.Digits) *Step {
	step := s.begin(technique, s.groups[cage].Cells, 0, digits)
	step.Cage = cage
	return step
}

// relyOnGroup has the step rely on the group's filled cells, and on what its open cells have lost
// of the digits that its sets could use.
func (s *scanner) relyOnGroup(g *combo.Group) {
	if s.causes == nil {
		return
	}
	filled, _ := s.contents(g)
	s.relyOn(g.Cells.Minus(s.open), anyDigit)
	s.relyOn(g.Cells.And(s.open), g.Usable(filled, anyDigit))
}

// tellSets records the sets that are left to the step's cage.
func (s *scanner) tellSets(sets []combo.Set) {
	s.step.Size = len(sets)
	if s.explaining {
		s.step.Reason = Fitting{slices.Clone(sets)}
	}
}

func (s *scanner) cageLastCell(Technique, *change) bool {
	for cell := range s.lastInCage.And(s.open).All() {
		cage := int(s.cageOf[cell])
		g := &s.groups[cage]
		filled, _ := s.contents(g)
		switch digits := g.Usable(filled, anyDigit); {
		case digits&s.notes[cell] == 0:
			return s.giveUp(brokenCage(cage))
		case !digits.Single():
			s.lastInCage = s.lastInCage.Without(cell)
		default:
			s.beginCage(CageLastCell, cage, 0).Places = Candidate{cell, digits.Min()}
			s.relyOn(g.Cells.Without(cell), anyDigit)
			if s.offer() {
				return true
			}
		}
	}
	return false
}

// cageSets removes the digits that none of a cage's sets uses.
func (s *scanner) cageSets(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool {
		g := &s.groups[cage]
		filled, offered := s.contents(g)
		usable := g.Usable(filled, offered)
		switch usable {
		case offered:
			return false
		case 0:
			return s.giveUp(brokenCage(cage))
		}
		s.beginCage(CageSets, cage, usable)
		s.strike(g.Cells, ^usable)
		s.spare.sets = g.AppendUsable(s.spare.sets[:0], filled, offered)
		s.tellSets(s.spare.sets)
		s.relyOn(g.Cells.Minus(s.open), anyDigit)
		if s.causes != nil && g.Usable(filled, anyDigit) != usable {
			s.relyOn(g.Cells.And(s.open), g.Usable(filled, anyDigit)&^offered)
		}
		return s.offer()
	})
}

// fitCage fits the sets that a cage has left to its candidates, and reports whether any fits.
func (s *scanner) fitCage(cage int, into *combo.Fit) bool {
	fits := s.groups[cage].Fit(s.fits[cage].Sets, &s.notes, into)
	if !fits {
		s.fail(brokenCage(cage))
	}
	return fits
}

// misfits reports whether the group's cells have a candidate that the fit does not allow.
func (s *scanner) misfits(g *combo.Group, fit *combo.Fit) bool {
	var extra puzzle.Digits
	for i, cell := range g.List() {
		extra |= s.notes[cell] &^ fit.Allowed[i]
	}
	return extra != 0
}

func (s *scanner) strikeMisfits(g *combo.Group, fit *combo.Fit) {
	for i, cell := range g.List() {
		if extra := s.notes[cell] &^ fit.Allowed[i]; extra != 0 {
			s.step.Removes = append(s.step.Removes, Note{int(cell), extra})
		}
	}
	s.relyOnGroup(g)
}

// cageFit removes the candidates that no way of fitting a set to the cage's cells uses. On the
// way it brings the fits up to date, for the techniques that come after it.
func (s *scanner) cageFit(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool {
		return !s.fitCage(cage, &s.fits[cage]) || s.offerFit(cage, &s.fits[cage])
	})
}

// fittedCages is cageFit where the fits are already up to date.
func (s *scanner) fittedCages(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool { return s.offerFit(cage, &s.fits[cage]) })
}

// cageFitAside is cageFit that leaves the fits as they are, for a position that will be taken back.
func (s *scanner) cageFitAside(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool {
		return !s.fitCage(cage, &s.spare.fit) || s.offerFit(cage, &s.spare.fit)
	})
}

func (s *scanner) offerFit(cage int, fit *combo.Fit) bool {
	g := &s.groups[cage]
	if !s.misfits(g, fit) {
		return false
	}
	s.beginCage(CageFit, cage, anyDigit)
	s.strikeMisfits(g, fit)
	s.tellSets(fit.Sets)
	return s.offer()
}

// fitsWithout fits the sets to the group as if some of its cells had lost some digits.
func (s *scanner) fitsWithout(g *combo.Group, sets []combo.Set, cells puzzle.Cells, digits puzzle.Digits, fit *combo.Fit) bool {
	var saved [puzzle.MaxCageCells]puzzle.Digits
	for i, cell := range g.List() {
		if saved[i] = s.notes[cell]; cells.Has(int(cell)) {
			s.notes[cell] &^= digits
		}
	}
	fits := g.Fit(sets, &s.notes, fit)
	for i, cell := range g.List() {
		s.notes[cell] = saved[i]
	}
	return fits
}

// cageClaim finds digits whose places in a house all lie in one cage, which must then use a
// set that has them.
func (s *scanner) cageClaim(_ Technique, todo *change) bool {
	return todo.eachHouse(func(h int) bool {
		house := s.puzzle.Houses[h].Set
		for missing := s.missing[h]; missing != 0; missing &= missing - 1 {
			places := s.places[missing.Min()].And(house)
			cage := int(s.cageOf[places.First()])
			g := &s.groups[cage]
			if !places.Within(g.Cells) {
				continue
			}
			claimed := s.missing[h] &^ s.offered(house.And(s.open).Minus(g.Cells))
			if claimed&^missing != 0 {
				continue // the cage was dealt with under a lower digit
			}
			if fit := s.fitClaim(g, &s.fits[cage], house, claimed); fit == nil || !s.misfits(g, fit) {
				continue
			}
			s.beginCage(CageClaim, cage, claimed).Houses = 1 << h
			s.strikeMisfits(g, &s.spare.fit)
			s.relyOn(house.Minus(g.Cells), claimed)
			s.tellSets(s.spare.fit.Sets)
			if s.offer() {
				return true
			}
		}
		return false
	})
}

// fitClaim fits a group that must hold the claimed digits within a house. It returns nil
// where that tells nothing new, or nothing fits.
func (s *scanner) fitClaim(g *combo.Group, fit *combo.Fit, house puzzle.Cells, claimed puzzle.Digits) *combo.Fit {
	var outside puzzle.Cells
	if g.Distinct {
		outside = g.Cells.Minus(house)
	}
	if claimed&^fit.Must == 0 && s.offered(outside)&claimed == 0 {
		return nil
	}
	sets := s.spare.sets[:0]
	for _, set := range fit.Sets {
		if claimed&^set.Digits() == 0 {
			sets = append(sets, set)
		}
	}
	if s.spare.sets = sets; !s.fitsWithout(g, sets, outside, claimed, &s.spare.fit) {
		return nil
	}
	return &s.spare.fit
}
