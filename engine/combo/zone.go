package combo

import (
	"math/bits"
	"slices"

	"gridpress/engine/puzzle"
)

// A Zone is some houses that do not overlap, so that its total is known.
type Zone struct {
	Houses puzzle.Houses
	Cells  puzzle.Cells
}

// Zones lists the zones that a person would add up, fewest houses first: runs of rows,
// runs of columns, clumps of touching boxes, and so on. It leaves out a zone whose outside is a
// smaller one, since that gives the same totals. It starts with each house in order.
// Never change the list.
func Zones(shape *puzzle.Shape) []Zone { return *puzzle.Derived(shape, listZones) }

func listZones(shape *puzzle.Shape) *[]Zone {
	var zones []Zone
	// Each zone of n houses is one of n-1 houses and a neighbour of the same type.
	smaller := []Zone{{}}
	for range shape.Size / 2 {
		start := len(zones)
		for _, base := range smaller {
			for h, house := range shape.Houses {
				grown := Zone{base.Houses | 1<<h, base.Cells.Or(house.Set)}
				if house.Set.Meets(base.Cells) || !adjoins(shape, base, house) {
					continue
				}
				if base.Houses == 0 || !slices.ContainsFunc(zones[start:], func(r Zone) bool { return r.Cells == grown.Cells }) {
					zones = append(zones, grown)
				}
			}
		}
		smaller = zones[start:]
	}
	return &zones
}

func adjoins(shape *puzzle.Shape, base Zone, house puzzle.House) bool {
	if base.Houses == 0 {
		return true
	}
	return shape.Houses[bits.TrailingZeros32(uint32(base.Houses))].Type == house.Type &&
		slices.ContainsFunc(house.Cells, func(cell int) bool { return shape.Neighbours[cell].Meets(base.Cells) })
}

// Touching holds, for each house, the indexes of the cages that have a cell in it.
type Touching [puzzle.MaxHouses]puzzle.Cells

// Find fills the table for a puzzle.
func (t *Touching) Find(p *puzzle.Puzzle) {
	clear(t[:])
	for i, cage := range p.Cages {
		var houses puzzle.Houses
		for cell := range cage.Cells.All() {
			houses |= p.HousesOf[cell]
		}
		for h := range houses.All() {
			t[h] = t[h].With(i)
		}
	}
}

// Zone returns the indexes of the cages that have a cell in the zone.
func (t *Touching) Zone(zone Zone) (cages puzzle.Cells) {
	for h := range zone.Houses.All() {
		cages = cages.Or(t[h])
	}
	return cages
}

// A Total is some cells and what they add up to.
type Total struct {
	Cells puzzle.Cells
	Sum   int
}

// SumOf returns a cage's total, or one of no cells if it is not a sum.
func SumOf(cage puzzle.Cage) Total {
	if !IsSum(cage) {
		return Total{}
	}
	return Total{cage.Cells, cage.Target}
}

// OpenPart takes the cells that are not open, and their digits, out of the total.
func (t Total) OpenPart(open puzzle.Cells, candidates *Candidates) Total {
	for cell := range t.Cells.Minus(open).All() {
		t.Sum -= candidates[cell].Max()
	}
	return Total{t.Cells.And(open), t.Sum}
}

// A Balance is what a zone's total says of the cells that its whole cages leave over.
type Balance struct {
	Innies Total // the zone's cells in no whole cage
	Outies Total // the cells by which its cages stick out; none if a cell of it has no sum

	// Plus adds up to Difference more than Minus. Of each cage that crosses the zone's
	// edge, they take whichever side has fewer cells.
	Plus, Minus puzzle.Cells
	Difference  int

	// Rests holds the open cells that the balance depends on. It stays true until one is filled.
	Rests puzzle.Cells
	// Crossing holds the indexes of the cages that cross the zone's edge.
	Crossing puzzle.Cells
}

// Weigh works out the balance of a zone. Both the zone and the sum cages are given by their open
// cells and what those still add up to. Only the cages whose indexes are in among can touch it.
func (b *Balance) Weigh(zone Total, cages []Total, among puzzle.Cells) {
	innies := zone
	var crossing, flipped Total
	b.Crossing = puzzle.Cells{}
	for i := range among.All() {
		cage := cages[i]
		if !cage.Cells.Meets(zone.Cells) {
			continue
		}
		outside := cage.Cells.Minus(zone.Cells)
		if outside.Empty() {
			innies = Total{innies.Cells.Minus(cage.Cells), innies.Sum - cage.Sum}
			continue
		}
		b.Crossing = b.Crossing.With(i)
		crossing = Total{crossing.Cells.Or(cage.Cells), crossing.Sum + cage.Sum}
		if 2*outside.Count() < cage.Cells.Count() {
			flipped = Total{flipped.Cells.Or(cage.Cells), flipped.Sum + cage.Sum}
		}
	}
	b.Innies, b.Outies, b.Rests = innies, Total{}, innies.Cells.Or(crossing.Cells)
	if innies.Cells.Within(crossing.Cells) {
		b.Outies = Total{crossing.Cells.Minus(zone.Cells), crossing.Sum - innies.Sum}
	}
	b.Plus, b.Minus, b.Difference = innies.Cells.Minus(flipped.Cells), flipped.Cells.Minus(zone.Cells), innies.Sum-flipped.Sum
}
