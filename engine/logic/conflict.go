package logic

import (
	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// cageConflict drops the sets of a cage that would leave another cell or cage of its house
// with no digits to use.
func (s *scanner) cageConflict(_ Technique, todo *change) bool {
	return todo.eachHouse(func(h int) bool {
		house := s.puzzle.Houses[h].Set.And(s.open)
		var buffer [puzzle.MaxSize]int
		cages := buffer[:0] // those with several cells here
		for cells := house; !cells.Empty(); {
			cage := int(s.cageOf[cells.First()])
			if !s.groups[cage].Cells.And(house).Rest().Empty() {
				cages = append(cages, cage)
			}
			cells = cells.Minus(s.groups[cage].Cells)
		}
		for _, cage := range cages {
			if len(s.fits[cage].Sets) > 1 && s.beginConflict(cage, h, cages) && s.offer() {
				return true
			}
		}
		return false
	})
}

// rivals are the other cells and cages of a house, which one cage could leave with no digits.
type rivals struct {
	others    puzzle.Cells // the house's open cells outside the cage
	cells     puzzle.Cells // those of them whose every note the cage might take
	cages     []int
	elsewhere puzzle.Digits // what the cage could hold outside the house
}

// beginConflict puts together the step, if any, from a cage's sets that clash with the rest of a house.
func (s *scanner) beginConflict(cage, h int, cages []int) bool {
	g, fit, house := &s.groups[cage], &s.fits[cage], s.puzzle.Houses[h].Set.And(s.open)
	r := rivals{others: house.Minus(g.Cells), cages: cages, elsewhere: s.offered(g.Cells.And(s.open).Minus(house))}
	for cell := range r.others.All() {
		if s.notes[cell]&r.elsewhere == 0 && s.notes[cell].Count() <= len(g.List()) {
			r.cells = r.cells.With(cell)
		}
	}
	kept := s.spare.kept[:0]
	for _, set := range fit.Sets {
		if s.starved(&r, set&^fit.Fixed).Kind == NoFault {
			kept = append(kept, set)
		}
	}
	s.spare.kept = kept
	if len(kept) == len(fit.Sets) || !g.FitDigits(kept, &s.notes, &s.spare.fit) || !s.misfits(g, &s.spare.fit) {
		return false
	}
	step := s.beginCage(CageConflict, cage, 0)
	step.Houses, step.Size = 1<<h, len(fit.Sets)
	s.strikeMisfits(g, &s.spare.fit)
	if s.causes != nil {
		s.tellConflicts(g, fit, &r)
	}
	return true
}

// tellConflicts records those of the clashing sets that used a struck candidate.
func (s *scanner) tellConflicts(g *combo.Group, fit *combo.Fit, r *rivals) {
	step, allowed := &s.step, s.spare.fit.Allowed
	var clashes []Clash
	for i, set := range fit.Sets {
		rival := s.starved(r, set&^fit.Fixed)
		if rival.Kind == NoFault || !g.Fit(fit.Sets[i:i+1], &s.notes, &s.spare.fit) {
			continue
		}
		var struck puzzle.Digits
		for i := range g.List() {
			struck |= s.spare.fit.Allowed[i] &^ allowed[i]
		}
		if struck != 0 {
			clashes = append(clashes, Clash{set, rival})
			step.Pattern = step.Pattern.Or(s.relyOnFault(rival))
		}
	}
	step.Reason = Conflict{clashes}
}

// starved returns a cell or cage that could not be filled if the cage's open cells held the set.
func (s *scanner) starved(r *rivals, set combo.Set) Fault {
	taken := set.Digits() &^ r.elsewhere
	if taken == 0 {
		return Fault{}
	}
	for cell := range r.cells.All() {
		if s.notes[cell]&^taken == 0 {
			return emptyCell(cell)
		}
	}
	for _, cage := range r.cages {
		// Most cages have a set with none of the digits, which needs no fitting.
		g, fit := &s.groups[cage], &s.fits[cage]
		if g.Cells.Meets(r.others) && allHave(fit.Sets, fit.Fixed, taken) && !s.fitsWithout(g, fit.Sets, r.others, taken, &s.spare.fit) {
			return brokenCage(cage)
		}
	}
	return Fault{}
}

// allHave reports whether every set has one of the digits, beyond those that are fixed.
func allHave(sets []combo.Set, fixed combo.Set, digits puzzle.Digits) bool {
	for _, set := range sets {
		if (set&^fixed).Digits()&digits == 0 {
			return false
		}
	}
	return true
}

// relyOnFault notes what a fault needs to have been lost, and returns the cells involved.
func (s *scanner) relyOnFault(f Fault) puzzle.Cells {
	switch f.Kind {
	case EmptyCell:
		s.relyOn(puzzle.Cell(int(f.Cell)), anyDigit)
		return puzzle.Cell(int(f.Cell))
	case HomelessDigit:
		s.relyOn(s.puzzle.Houses[f.House].Set, puzzle.Digit(int(f.Digit)))
		return puzzle.Cells{}
	case BrokenCage:
		s.relyOnGroup(&s.groups[f.Cage])
		return s.groups[f.Cage].Cells
	case BrokenSign:
		both := puzzle.CellsOf(int(f.Cell), int(f.Larger))
		s.relyOn(both, anyDigit)
		return both
	default:
		s.relyOn(f.Total.Cells, anyDigit)
		return f.Total.Cells
	}
}
