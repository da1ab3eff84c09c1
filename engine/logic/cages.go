package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// contents returns the digits in a cage's filled cells and those that its open cells offer.
func (s *Solver) contents(g *combo.Group) (filled combo.Set, offered puzzle.Digits) {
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
func (s *Solver) cagesHold() bool {
	for c := range s.groups {
		if filled, _ := s.contents(&s.groups[c]); !slices.Contains(s.groups[c].Sets, filled) {
			return false
		}
	}
	return true
}

func (s *Solver) beginCage(technique Technique, cage int, digits puzzle.Digits) *Step {
	step := s.begin(technique, s.groups[cage].Cells, 0, digits)
	step.Cage = cage
	return step
}

// relyOnGroup notes that the step needs what the group's cells have lost of its sets' digits.
func (s *Solver) relyOnGroup(g *combo.Group) {
	if s.causes == nil {
		return
	}
	filled, _ := s.contents(g)
	s.relyOn(g.Cells.Minus(s.open), anyDigit)
	s.relyOn(g.Cells.And(s.open), g.Usable(filled, anyDigit))
}

// tellSets records the sets that are left to the step's cage.
func (s *Solver) tellSets(sets []combo.Set) {
	s.step.Size = len(sets)
	if s.explaining() {
		s.step.Reason = Fitting{slices.Clone(sets)}
	}
}

func (s *Solver) cageLastCell(Technique, *change) bool {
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
			if s.play() {
				return true
			}
		}
	}
	return false
}

// cageSets removes the digits that none of a cage's sets uses.
func (s *Solver) cageSets(_ Technique, todo *change) bool {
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
		return s.play()
	})
}

// refit brings a cage's fit up to date, or returns nil if nothing fits. A trial's fit is kept
// apart, since it rests on an assumption.
func (s *Solver) refit(cage int) *combo.Fit {
	fit := &s.fits[cage]
	if s.mode == trying {
		fit = &s.spare.fit
	}
	if !s.groups[cage].Fit(s.fits[cage].Sets, &s.notes, fit) {
		s.fail(brokenCage(cage))
		return nil
	}
	return fit
}

// misfits reports whether the group's cells have a candidate that the fit does not allow.
func (s *Solver) misfits(g *combo.Group, fit *combo.Fit) bool {
	var extra puzzle.Digits
	for i, cell := range g.List() {
		extra |= s.notes[cell] &^ fit.Allowed[i]
	}
	return extra != 0
}

func (s *Solver) strikeMisfits(g *combo.Group, fit *combo.Fit) {
	for i, cell := range g.List() {
		if extra := s.notes[cell] &^ fit.Allowed[i]; extra != 0 {
			s.step.Removes = append(s.step.Removes, Note{int(cell), extra})
		}
	}
	s.relyOnGroup(g)
}

// cageFit removes the candidates that no way of fitting a set to the cage's cells uses.
func (s *Solver) cageFit(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool {
		g, fit := &s.groups[cage], s.refit(cage)
		if fit == nil {
			return s.mode != listing
		}
		if !s.misfits(g, fit) {
			return false
		}
		s.beginCage(CageFit, cage, anyDigit)
		s.strikeMisfits(g, fit)
		s.tellSets(fit.Sets)
		return s.play()
	})
}

// cageMustHold finds a digit that is in all of a cage's sets.
func (s *Solver) cageMustHold(_ Technique, todo *change) bool {
	return s.eachCage(todo, func(cage int) bool {
		g, fit := &s.groups[cage], &s.fits[cage]
		return s.shutOut(g, fit, func(digits puzzle.Digits, houses puzzle.Houses) {
			s.beginCage(CageMustHold, cage, digits).Houses = houses
			s.tellSets(fit.Sets)
		})
	})
}

// A holding begins the step of a group that is sure to have some digits, in the given houses.
type holding func(digits puzzle.Digits, houses puzzle.Houses)

// shutOut plays the steps that strike digits from other cells because the group must hold them.
func (s *Solver) shutOut(g *combo.Group, fit *combo.Fit, begin holding) (stop bool) {
	if s.mode == listing && s.beginOnlySet(g, fit, begin) && s.play() {
		return true
	}
	for digit := range fit.Must.All() {
		if s.shutOutDigit(g, fit, digit, begin) {
			return true
		}
	}
	return false
}

// beginOnlySet puts together the step, if any, of a group with one set left. Its open cells are a
// naked subset, so a cell that sees them all loses all their digits, and they keep no others. The
// ladder gets as far digit by digit.
func (s *Solver) beginOnlySet(g *combo.Group, fit *combo.Fit, begin holding) bool {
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
	begin(fit.Must, 0)
	s.strike(victims, fit.Must)
	s.strike(open, ^fit.Must)
	s.relyOnGroup(g)
	return true
}

func (s *Solver) shutOutDigit(g *combo.Group, fit *combo.Fit, digit int, begin holding) (stop bool) {
	play := func(victims puzzle.Cells, houses puzzle.Houses) bool {
		begin(puzzle.Digit(digit), houses)
		s.strike(victims, puzzle.Digit(digit))
		s.relyOnGroup(g)
		return s.play()
	}
	places := s.places[digit].And(g.Cells)
	if s.mode == listing && places.Rest().Empty() {
		return false // a person writes the digit in, which fitting the group leads to
	}
	others := s.places[digit].Minus(g.Cells)
	victims, every, some := others, ^puzzle.Houses(0), puzzle.Houses(0)
	for cell := range places.All() {
		victims = victims.And(s.peers[cell])
		every &= s.puzzle.HousesOf[cell]
		some |= s.puzzle.HousesOf[cell]
	}
	if !victims.Empty() && play(victims, every) {
		return true
	}
	if g.Distinct || !slices.ContainsFunc(fit.Sets, func(set combo.Set) bool { return set.Times(digit) > 1 }) {
		return false
	}
	// A digit that can repeat may be forced into a house although it has places outside it.
	for h := range (some &^ every).All() {
		house := s.puzzle.Houses[h].Set
		if others.Meets(house) && !s.fitsWithout(g, fit.Sets, house, puzzle.Digit(digit), &s.spare.fit) && play(others.And(house), 1<<h) {
			return true
		}
	}
	return false
}

// fitsWithout fits the sets to the group as if some of its cells had lost some digits.
func (s *Solver) fitsWithout(g *combo.Group, sets []combo.Set, cells puzzle.Cells, digits puzzle.Digits, fit *combo.Fit) bool {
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
func (s *Solver) cageClaim(_ Technique, todo *change) bool {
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
			if s.play() {
				return true
			}
		}
		return false
	})
}

// fitClaim fits a group that must hold the claimed digits within a house. It returns nil
// where that tells nothing new, or nothing fits.
func (s *Solver) fitClaim(g *combo.Group, fit *combo.Fit, house puzzle.Cells, claimed puzzle.Digits) *combo.Fit {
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
