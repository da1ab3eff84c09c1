package logic_test

import (
	"errors"
	"fmt"
	"slices"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A sheet replays steps by brute force. It uses nothing of the solver's but the steps: not its
// positions, its peers or its tables of sets.
type sheet struct {
	p     *puzzle.Puzzle
	sees  *[puzzle.MaxCells]puzzle.Cells
	notes [puzzle.MaxCells]puzzle.Digits // a filled cell has just its digit

	beforeTrial *sheet // within a trial: where its totals were worked out
}

func newSheet(p *puzzle.Puzzle) sheet {
	s := sheet{p: p, sees: new([puzzle.MaxCells]puzzle.Cells)}
	var groups []puzzle.Cells
	for _, house := range p.Houses {
		groups = append(groups, house.Set)
	}
	for _, cage := range p.Cages {
		if cage.Distinct {
			groups = append(groups, cage.Cells)
		}
	}
	for _, cells := range groups {
		for cell := range cells.All() {
			s.sees[cell], s.notes[cell] = s.sees[cell].Or(cells.Without(cell)), p.Digits()
		}
	}
	for cell := range p.Givens.Filled().All() {
		s = s.with(cell, int(p.Givens[cell]))
	}
	return s
}

func (s sheet) with(cell, digit int) sheet {
	for peer := range s.sees[cell].All() {
		s.notes[peer] &^= puzzle.Digit(digit)
	}
	s.notes[cell] = puzzle.Digit(digit)
	return s
}

func (s sheet) after(step *logic.Step) sheet {
	for _, note := range step.Removes {
		s.notes[note.Cell] &^= note.Digits
	}
	if step.Places.Digit != 0 {
		return s.with(step.Places.Cell, step.Places.Digit)
	}
	return s
}

// replay checks that each step follows from the clues and just the steps that it rests on, which
// come before it.
func replay(p *puzzle.Puzzle, steps []logic.Step) error {
	start := newSheet(p)
	for i := range steps {
		s, step := start, &steps[i]
		for _, earlier := range step.RestsOn {
			if earlier >= i {
				return fmt.Errorf("step %d rests on step %d", i, earlier)
			}
			s = s.after(&steps[earlier])
		}
		if err := s.follows(step); err != nil {
			return fmt.Errorf("step %d, %s on %v: %w", i, step.Technique.ID(), step.Pattern.List(), err)
		}
	}
	return nil
}

// follows checks a step against only the rules that it names.
func (s sheet) follows(step *logic.Step) error {
	if r, ok := step.Reason.(logic.Refutation); ok {
		return s.refutes(step, r)
	}
	if step.Technique == logic.Leftovers {
		return s.leftovers(step)
	}
	possible, err := s.rulesOf(step)
	if err != nil {
		return err
	}
	excluded := step.Removes
	if place := step.Places; place.Digit != 0 {
		excluded = []logic.Note{{Cell: place.Cell, Digits: ^puzzle.Digit(place.Digit)}}
	}
	for _, note := range excluded {
		for digit := range (note.Digits & s.notes[note.Cell]).All() {
			if possible(s.with(note.Cell, digit)) {
				return fmt.Errorf("%s could still be %d", s.p.CellName(note.Cell), digit)
			}
		}
	}
	return nil
}

// rulesOf returns a test of whether the rules that a step names can all still be kept.
func (s sheet) rulesOf(step *logic.Step) (possible func(sheet) bool, err error) {
	var needs []need
	switch step.Technique {
	case logic.NakedSingle:
		return func(sheet) bool { return true }, nil
	case logic.HiddenSingle:
		needs = s.inHouses(step.Houses, puzzle.Digit(step.Places.Digit))
	case logic.Pointing, logic.Claiming, logic.XWing, logic.Swordfish:
		needs = s.inHouses(step.Base, step.Digits)
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad, logic.Crossover, logic.Skyscraper, logic.Kite:
		needs = s.inHouses(step.Houses, step.Digits)
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad, logic.XYWing, logic.XYZWing, logic.AlmostLockedSets:
		for cell := range step.Pattern.All() {
			needs = append(needs, need{puzzle.Cell(cell), s.p.Digits()})
		}
	case logic.WWing, logic.Colouring, logic.AlternatingChain:
		needs, err = s.strongLinks(step.Links)
	case logic.CageLastCell, logic.CageSets, logic.CageFit, logic.CageMustHold, logic.CageClaim, logic.CageConflict:
		return s.cageRules(step), nil
	case logic.SignChain, logic.SignExtreme, logic.SignNotes, logic.SignCrowd, logic.SignPlaces:
		return s.signRules(step), nil
	default:
		return s.totalRules(step)
	}
	return func(t sheet) bool { return t.meets(needs) }, err
}

// A need is that one of the cells holds one of the digits.
type need struct {
	cells  puzzle.Cells
	digits puzzle.Digits
}

func (s sheet) inHouses(houses puzzle.Houses, digits puzzle.Digits) (needs []need) {
	for h := range houses.All() {
		for digit := range digits.All() {
			needs = append(needs, need{s.p.Houses[h].Set, puzzle.Digit(digit)})
		}
	}
	return needs
}

func (s sheet) meets(needs []need) bool {
	if len(needs) == 0 {
		return true
	}
	for cell := range needs[0].cells.All() {
		for digit := range (s.notes[cell] & needs[0].digits).All() {
			if s.with(cell, digit).meets(needs[1:]) {
				return true
			}
		}
	}
	return false
}

// strongLinks checks that each strong link's ends are all that a cell or a house has left.
func (s sheet) strongLinks(links []logic.Link) (needs []need, err error) {
	for _, link := range links {
		ends := need{puzzle.CellsOf(link.From.Cell, link.To.Cell), puzzle.Digit(link.From.Digit) | puzzle.Digit(link.To.Digit)}
		switch {
		case !link.Strong:
			continue
		case ends.cells.Count() == 1 && s.notes[link.From.Cell]&^ends.digits == 0:
		case ends.digits.Count() == 1 && slices.ContainsFunc(s.p.Houses, func(h puzzle.House) bool {
			return !s.meets([]need{{h.Set.Minus(ends.cells), ends.digits}})
		}):
		default:
			return nil, fmt.Errorf("the link %v is not strong", link)
		}
		needs = append(needs, ends)
	}
	return needs, nil
}

func (s sheet) leftovers(step *logic.Step) error {
	regions := step.Houses &^ step.Base
	inLines, inRegions := s.p.CellsIn(step.Base), s.p.CellsIn(regions)
	if inLines.Count() != step.Base.Count()*s.p.Size || inRegions.Count() != regions.Count()*s.p.Size || inLines.Count() != inRegions.Count() {
		return errors.New("the lines and regions do not hold the same digits")
	}
	for _, note := range step.Removes {
		opposite := inLines.Minus(inRegions)
		if inLines.Has(note.Cell) {
			opposite = inRegions.Minus(inLines)
		}
		if inLines.Has(note.Cell) == inRegions.Has(note.Cell) || s.meets([]need{{opposite, note.Digits}}) {
			return fmt.Errorf("%s could still have one of %s", s.p.CellName(note.Cell), note.Digits)
		}
	}
	return nil
}

// refutes replays a trial, each of its steps as any other.
func (s sheet) refutes(step *logic.Step, r logic.Refutation) error {
	if !slices.Equal(step.Removes, []logic.Note{{Cell: r.Assumed.Cell, Digits: puzzle.Digit(r.Assumed.Digit)}}) {
		return errors.New("strikes other than what it assumed")
	}
	if len(r.Consequences) > logic.MaxContradiction {
		return errors.New("is too long to follow")
	}
	s.beforeTrial = new(s)
	s = s.with(r.Assumed.Cell, r.Assumed.Digit)
	for i := range r.Consequences {
		next := &r.Consequences[i].Step
		if err := s.follows(next); err != nil {
			return fmt.Errorf("consequence %d, %s: %w", i, next.Technique.ID(), err)
		}
		s = s.after(next)
	}
	if !s.broken(r.Fault) {
		return fmt.Errorf("does not end in %+v", r.Fault)
	}
	return nil
}

func (s sheet) broken(f logic.Fault) bool {
	switch f.Kind {
	case logic.EmptyCell:
		return s.notes[f.Cell] == 0
	case logic.HomelessDigit:
		return !s.meets(s.inHouses(1<<f.House, puzzle.Digit(int(f.Digit))))
	case logic.BrokenCage:
		return !s.canFill(s.p.Cages[f.Cage], nil)
	case logic.BrokenSign:
		both := puzzle.CellsOf(int(f.Cell), int(f.Larger))
		return !s.canRise(both, both)
	case logic.BrokenTotal:
		return s.checkTotal(f.Total) == nil && !s.canFill(puzzle.Cage{Cells: f.Total.Cells, Op: f.Total.Op, Target: f.Total.Value}, nil)
	}
	return false
}
