package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// The most open cells in a derived total that a person would work with.
const (
	maxLooseTotal = 5 // where digits may repeat; cells that all see each other have no limit
	maxDifference = 4
)

// totals keeps the zones' balances, and the derived totals in them, up to date.
type totals struct {
	zones []zone
	sums  [puzzle.MaxCells]combo.Total // by cage: its open part, if it is a sum
	terms [techniqueCount][]*term

	// The open cells when the sums were made, the terms were listed, and no house gave a digit.
	summedFor, listedFor, spentFor puzzle.Cells
}

type zone struct {
	combo.Zone
	combo.Balance
	weighed, drawn bool // the balance is up to date, and so are the terms
	terms          [3]term
}

// A term is an equation from a zone's balance: cells add up to sum more than minus does.
type term struct {
	technique    Technique
	usable       bool
	zone         *zone
	cells, minus puzzle.Cells
	sum          int
	outies       bool

	stale    bool // its cells have changed since it was last looked at
	prepared bool
	group    combo.Group
}

func (t *totals) reset() {
	t.zones, t.listedFor, t.spentFor = t.zones[:0], puzzle.Cells{}, puzzle.Cells{}
}

// zones returns the first count zones, and brings the cages' sums up to date for them.
func (s *Solver) zones(count int) []zone {
	t := &s.totals
	if len(t.zones) == 0 {
		t.summedFor = s.puzzle.All
		for c, cage := range s.puzzle.Cages {
			t.sums[c] = combo.SumOf(cage)
		}
	}
	for cell := range t.summedFor.Minus(s.open).All() {
		sum := &t.sums[s.cageOf[cell]]
		*sum = sum.OpenPart(s.open, &s.notes)
	}
	t.summedFor = s.open
	if known := len(t.zones); known < count {
		all := combo.Zones(s.puzzle.Shape)
		// Terms point at their zones, so the list must never move.
		t.zones = slices.Grow(t.zones, len(all)-known)[:count]
		for i := known; i < count; i++ {
			t.zones[i].Zone, t.zones[i].weighed = all[i], false
		}
	}
	return t.zones[:count]
}

// weigh brings a zone's balance up to date.
func (s *Solver) weigh(r *zone) {
	switch {
	case !r.weighed:
		r.Weigh(s.remaining(r.Zone, combo.Set.Sum), s.totals.sums[:], s.touching.Zone(r.Zone))
	case r.Rests.Within(s.open):
		return
	default: // a cage that was whole stays so
		r.Weigh(r.Innies.OpenPart(s.open, &s.notes), s.totals.sums[:], r.Crossing)
	}
	r.weighed, r.drawn = true, false
}

// remaining returns a zone's open cells and the measure of the digits that they lack.
func (s *Solver) remaining(r combo.Zone, measure func(combo.Set) int) combo.Total {
	total := combo.Total{Cells: r.Cells.And(s.open)}
	for h := range r.Houses.All() {
		total.Sum += measure(combo.Set(s.missing[h]))
	}
	return total
}

// draw sorts a balance's three equations by the technique that it takes to use each.
func (s *Solver) draw(r *zone) {
	if r.drawn {
		return
	}
	r.drawn = true
	r.terms[0].set(r, r.Innies.Cells, puzzle.Cells{}, r.Innies.Sum)
	r.terms[1].set(r, r.Outies.Cells, puzzle.Cells{}, r.Outies.Sum)
	r.terms[2].set(r, r.Plus, r.Minus, r.Difference)
	r.terms[1].outies = true
	for i := range r.terms[:2] {
		t := &r.terms[i]
		switch count := t.cells.Count(); {
		case count == 0, count > s.puzzle.Size, t.cells == r.Cells.And(s.open):
			t.usable = false
		case count == 1 && r.Houses.Count() == 1:
			t.technique = HouseTotal
		case count == 1:
			t.technique = InnieOutie
		case count == 2:
			t.technique = InnieOutiePair
		case t.cells.Within(s.groups[s.cageOf[t.cells.First()]].Cells):
			t.technique = CageSplit
		default:
			t.technique = HiddenCage
			t.usable = count <= maxLooseTotal || combo.Apart(t.cells, s.peers)
		}
	}
	t := &r.terms[2]
	t.technique = InnieOutieDifference
	t.usable = !r.Plus.Empty() && !r.Minus.Empty() && r.Plus.Or(r.Minus).Count() <= maxDifference
}

func (t *term) set(r *zone, cells, minus puzzle.Cells, sum int) {
	t.zone, t.cells, t.minus, t.sum = r, cells, minus, sum
	t.usable, t.stale, t.prepared = true, true, false
}

func (t *term) total() Total {
	return Total{Houses: t.zone.Houses, Cells: t.cells, Outside: t.outies, Op: puzzle.Add, Value: t.sum}
}

// termsOf lists a technique's terms, those from the fewest houses first. A trial keeps the
// terms that it began with.
func (s *Solver) termsOf(technique Technique) []*term {
	t := &s.totals
	if t.listedFor == s.open || s.mode == trying {
		return t.terms[technique]
	}
	t.listedFor = s.open
	for i := range t.terms {
		t.terms[i] = t.terms[i][:0]
	}
	zones := s.zones(len(combo.Zones(s.puzzle.Shape)))
	for r := range zones {
		s.weigh(&zones[r])
		s.draw(&zones[r])
		for i := range zones[r].terms {
			next := &zones[r].terms[i]
			if !next.usable {
				continue
			}
			list := &t.terms[next.technique]
			if slices.ContainsFunc(*list, func(old *term) bool { return old.cells == next.cells && old.minus == next.minus }) {
				next.stale = true
			} else {
				*list = append(*list, next)
			}
		}
	}
	return t.terms[technique]
}

// houseTotal goes by the placed digits alone, so the ladder looks again only when there is a new one.
func (s *Solver) houseTotal(_ Technique, todo *change) bool {
	if s.mode == solving && s.totals.spentFor == s.open {
		return false
	}
	if s.houseSums(1, todo) {
		return true
	}
	s.totals.spentFor = s.open
	return false
}

// houseSums uses the sums of at most so many cells that single houses leave over. An easy puzzle
// so never pays for larger zones.
func (s *Solver) houseSums(most int, todo *change) bool {
	zones, changed := s.zones(len(s.puzzle.Houses)), todo.cells
	todo.cells = puzzle.Cells{}
	few := func(cells puzzle.Cells) bool { return !cells.Empty() && cells.Count() <= most }
	for r := range zones {
		if s.weigh(&zones[r]); !few(zones[r].Innies.Cells) && !few(zones[r].Outies.Cells) {
			continue
		}
		s.draw(&zones[r])
		for i := range zones[r].terms[:2] {
			t := &zones[r].terms[i]
			if t.usable && few(t.cells) && (t.technique == HouseTotal || !t.prepared || t.cells.Meets(changed)) && s.useTerm(t) {
				return true
			}
		}
	}
	return false
}

func (s *Solver) derivedTotals(technique Technique, todo *change) bool {
	terms := s.termsOf(technique)
	for _, t := range terms {
		// A trial or a listing starts afresh, so that it runs the same way when it is run again.
		cells := t.cells.Or(t.minus)
		t.stale = t.stale && s.mode == solving || cells.Meets(todo.cells)
		if s.mode == listing && s.focus != nil {
			t.stale = cells == s.focus.where.cells
		}
	}
	todo.cells = puzzle.Cells{}
	for _, t := range terms {
		if t.stale && s.useTerm(t) {
			return true
		}
		t.stale = false
	}
	return false
}

func (s *Solver) beginTerm(t *term, digits puzzle.Digits) *Step {
	step := s.begin(t.technique, t.cells.Or(t.minus), t.zone.Houses, digits)
	s.relyOnBalance(t.zone.Cells)
	return step
}

func (s *Solver) tellRemainder(total Total, sets []combo.Set, mustHold puzzle.Digits) {
	s.step.Size = len(sets)
	if s.explaining() {
		s.step.Reason = Remainder{total, slices.Clone(sets), mustHold}
	}
}

// relyOnBalance notes that the step needs the filled cells of the cages that are in the
// zone but are not whole sums within it.
func (s *Solver) relyOnBalance(zone puzzle.Cells) {
	if s.journal == nil || s.mode == trying {
		return
	}
	for c := range s.groups {
		if g := &s.groups[c]; g.Cells.Meets(zone) && (!g.Cells.Within(zone) || !combo.IsSum(g.Cage)) {
			s.relyOn(g.Cells.Minus(s.open), anyDigit)
		}
	}
}

func (s *Solver) useTerm(t *term) bool {
	switch {
	case t.technique == InnieOutieDifference:
		return s.useDifference(t)
	case t.cells.Rest().Empty():
		cell := t.cells.First()
		if t.sum < 1 || t.sum > s.puzzle.Size || !s.notes[cell].Has(t.sum) {
			return s.giveUp(Fault{Kind: BrokenTotal, Total: t.total()})
		}
		s.beginTerm(t, 0).Places = Candidate{cell, t.sum}
		s.tellRemainder(t.total(), nil, 0)
		return s.play()
	}
	g, fit := &t.group, &s.spare.termFit
	if !t.prepared {
		t.prepared = true
		g.Prepare(puzzle.Cage{Cells: t.cells, Op: puzzle.Add, Target: t.sum}, s.puzzle.Size, s.peers)
	}
	if !g.FitDigits(g.Sets, &s.notes, fit) {
		return s.giveUp(Fault{Kind: BrokenTotal, Total: t.total()})
	}
	misfits := s.misfits(g, fit)
	if !misfits && (fit.Must == 0 || g.Distinct && !s.threatens(g, fit.Must)) {
		return false
	}
	g.Fit(g.Sets, &s.notes, fit)
	if misfits {
		s.beginTerm(t, anyDigit)
		s.strikeMisfits(g, fit)
		s.tellRemainder(t.total(), fit.Sets, 0)
		if s.play() {
			return true
		}
	}
	return s.mode != trying && s.shutOut(g, fit, func(digits puzzle.Digits, _ puzzle.Houses) {
		s.beginTerm(t, digits)
		s.tellRemainder(t.total(), fit.Sets, digits)
	})
}

// threatens reports whether a cell outside the group has one of the digits and sees all its places.
func (s *Solver) threatens(g *combo.Group, digits puzzle.Digits) bool {
	for digit := range digits.All() {
		if s.seenByAll(s.places[digit].And(g.Cells)).Meets(s.places[digit]) {
			return true
		}
	}
	return false
}
