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

// usesEquations marks the techniques that work on one equation.
var usesEquations = [techniqueCount]bool{
	HouseTotal: true, InnieOutie: true, InnieOutiePair: true, CageSplit: true, HiddenCage: true, InnieOutieDifference: true,
}

// totals holds what follows from setting the cages against the totals of whole houses. It goes by
// the placed digits alone, so each part is worked out again only after a new one.
type totals struct {
	zones     []zone
	sums      [puzzle.MaxCells]combo.Total // by cage: its open cells and what they add up to, if it is a sum
	equations [techniqueCount][]*equation

	// The cells that were open when:
	summedFor puzzle.Cells // sums was last brought up to date
	listedFor puzzle.Cells // equations was
	spentFor  puzzle.Cells // the ladder last found no house total
}

// A zone is one or more houses, with the innies and outies that its cages leave.
type zone struct {
	combo.Zone
	combo.Balance
	weighed, sorted bool        // whether the balance is up to date, and whether the equations are
	equations       [3]equation // of the innies, of the outies, and of their difference
}

// An equation says that the digits in cells, less those in minus, come to sum.
type equation struct {
	technique    Technique
	usable       bool // it has few enough cells for a person, and says something
	zone         *zone
	cells, minus puzzle.Cells
	sum          int
	outies       bool

	unchecked bool // the ladder has not looked at it since its cells changed
	prepared  bool // group is up to date
	group     combo.Group
}

func (t *totals) reset() {
	t.zones, t.listedFor, t.spentFor = t.zones[:0], puzzle.Cells{}, puzzle.Cells{}
}

// zones returns the first count zones, and brings the cages' sums up to date for them.
func (s *scanner) zones(count int) []zone {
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
		// Equations point at their zones, so the list must never move.
		t.zones = slices.Grow(t.zones, len(all)-known)[:count]
		for i := known; i < count; i++ {
			t.zones[i].Zone, t.zones[i].weighed = all[i], false
		}
	}
	return t.zones[:count]
}

// weigh brings a zone's balance up to date.
func (s *scanner) weigh(z *zone) {
	switch {
	case !z.weighed:
		z.Weigh(s.remaining(z.Zone, combo.Set.Sum), s.totals.sums[:], s.touching.Zone(z.Zone))
	case z.Rests.Within(s.open):
		return
	default: // only the cages that cross the zone's edge can have changed the balance
		z.Weigh(z.Innies.OpenPart(s.open, &s.notes), s.totals.sums[:], z.Crossing)
	}
	z.weighed, z.sorted = true, false
}

// remaining returns a zone's open cells, with the sum (or other measure) of the digits that they
// have yet to take.
func (s *scanner) remaining(z combo.Zone, measure func(combo.Set) int) combo.Total {
	total := combo.Total{Cells: z.Cells.And(s.open)}
	for h := range z.Houses.All() {
		total.Sum += measure(combo.Set(s.missing[h]))
	}
	return total
}

// sortEquations sorts a zone's three equations by the technique that it takes to use each.
func (s *scanner) sortEquations(z *zone) {
	if z.sorted {
		return
	}
	z.sorted = true
	z.equations[0].set(z, z.Innies.Cells, puzzle.Cells{}, z.Innies.Sum)
	z.equations[1].set(z, z.Outies.Cells, puzzle.Cells{}, z.Outies.Sum)
	z.equations[2].set(z, z.Plus, z.Minus, z.Difference)
	z.equations[1].outies = true
	for i := range z.equations[:2] {
		e := &z.equations[i]
		switch count := e.cells.Count(); {
		case count == 0, count > s.puzzle.Size, e.cells == z.Cells.And(s.open):
			e.usable = false
		case count == 1 && z.Houses.Count() == 1:
			e.technique = HouseTotal
		case count == 1:
			e.technique = InnieOutie
		case count == 2:
			e.technique = InnieOutiePair
		case e.cells.Within(s.groups[s.cageOf[e.cells.First()]].Cells):
			e.technique = CageSplit
		default:
			e.technique = HiddenCage
			e.usable = count <= maxLooseTotal || combo.Apart(e.cells, s.peers)
		}
	}
	e := &z.equations[2]
	e.technique = InnieOutieDifference
	e.usable = !z.Plus.Empty() && !z.Minus.Empty() && z.Plus.Or(z.Minus).Count() <= maxDifference
}

func (e *equation) set(z *zone, cells, minus puzzle.Cells, sum int) {
	e.zone, e.cells, e.minus, e.sum = z, cells, minus, sum
	e.usable, e.unchecked, e.prepared = true, true, false
}

func (e *equation) allCells() puzzle.Cells { return e.cells.Or(e.minus) }

func (e *equation) total() Total {
	return Total{Houses: e.zone.Houses, Cells: e.cells, Outside: e.outies, Op: puzzle.Add, Value: e.sum}
}

// equationsOf lists a technique's equations, those from the fewest houses first.
func (s *scanner) equationsOf(technique Technique) []*equation {
	t := &s.totals
	if t.listedFor == s.open {
		return t.equations[technique]
	}
	t.listedFor = s.open
	for i := range t.equations {
		t.equations[i] = t.equations[i][:0]
	}
	zones := s.zones(len(combo.Zones(s.puzzle.Shape)))
	for z := range zones {
		s.weigh(&zones[z])
		s.sortEquations(&zones[z])
		for i := range zones[z].equations {
			next := &zones[z].equations[i]
			if !next.usable {
				continue
			}
			list := &t.equations[next.technique]
			if slices.ContainsFunc(*list, func(old *equation) bool { return old.cells == next.cells && old.minus == next.minus }) {
				next.unchecked = true
			} else {
				*list = append(*list, next)
			}
		}
	}
	return t.equations[technique]
}
