package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// The most cells that a person keeps in view: a digit's places, or one group of leftovers.
const maxCrossoverPlaces, maxLeftovers = 4, 5

// crossover finds cells that see every place of a digit in a house, by way of different houses.
// With only rows, columns and boxes there are none: one house would do, as in pointing.
func (s *scanner) crossover(_ Technique, todo *change) bool {
	return s.crossoverBy(&s.puzzle.Peers, todo)
}

// crossoverBy is crossover with a choice of who sees whom: by houses alone, or by cages too.
func (s *scanner) crossoverBy(peers *combo.Peers, todo *change) bool {
	p := s.puzzle
	return todo.eachHouse(func(h int) bool {
		house := p.Houses[h].Set
		for digit := range s.missing[h].All() {
			if count := s.room[h].count(digit); count < 2 || count > maxCrossoverPlaces {
				continue
			}
			places := s.places[digit].And(house)
			victims, shared := s.places[digit], ^puzzle.Houses(0)
			for cell := range places.All() {
				victims, shared = victims.And(peers[cell]), shared&p.HousesOf[cell]
			}
			if victims.Empty() || victims.Within(p.CellsIn(shared)) {
				continue
			}
			s.begin(Crossover, places, 1<<h, puzzle.Digit(digit)).Size = places.Count()
			s.strike(victims, puzzle.Digit(digit))
			s.relyOn(house.Minus(places), puzzle.Digit(digit))
			if s.offer() {
				return true
			}
		}
		return false
	})
}

// A cut is the lines on one side of a straight cut through a jigsaw, and as many regions.
type cut struct {
	lines, regions puzzle.Houses
	LeftOver
}

// listCuts returns the cuts whose lines and regions differ in only a few cells, fewest first.
func listCuts(shape *puzzle.Shape) *[]cut {
	var cuts []cut
	regions := slices.Collect(shape.OfType(puzzle.Region).All())
	for _, direction := range []puzzle.HouseType{puzzle.Row, puzzle.Column} {
		for before := 1; before < shape.Size; before++ {
			all := shape.OfType(direction)
			c := cut{lines: (1<<before - 1) << all.First()}
			if 2*before > shape.Size {
				c.lines ^= all // the other side leaves the same cells over
			}
			inLines := shape.CellsIn(c.lines)
			inside := func(h int) int { return shape.Houses[h].Set.And(inLines).Count() }
			slices.SortFunc(regions, func(a, b int) int { return (inside(b)-inside(a))*puzzle.MaxHouses + a - b })
			for _, h := range regions[:c.lines.Count()] {
				c.regions |= 1 << h
			}
			inRegions := shape.CellsIn(c.regions)
			c.Innies, c.Outies = inLines.Minus(inRegions), inRegions.Minus(inLines)
			if c.lines.Count() > 1 && !c.Innies.Empty() && c.Innies.Count() <= maxLeftovers { // one line is pointing or claiming
				cuts = append(cuts, c)
			}
		}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return a.Innies.Count() - b.Innies.Count() })
	return &cuts
}

// leftovers uses that a cut's lines and its regions hold the same digits, and so do the cells
// that they do not share. A digit that one group cannot have is struck from the other.
func (s *scanner) leftovers(_ Technique, todo *change) bool {
	for _, c := range *puzzle.Derived(s.puzzle.Shape, listCuts) {
		for _, groups := range [...][2]puzzle.Cells{{c.Innies, c.Outies}, {c.Outies, c.Innies}} {
			from, to := groups[0], groups[1]
			if !from.Meets(todo.cells) {
				continue
			}
			lacking := s.offered(to.And(s.open)) &^ s.offered(from)
			if lacking == 0 {
				continue
			}
			step := s.begin(Leftovers, from, c.lines|c.regions, lacking)
			if step.Base, step.Size = c.lines, from.Count(); s.explaining {
				step.Reason = c.LeftOver
			}
			s.strike(to, lacking)
			s.relyOn(from, lacking)
			if s.offer() {
				return true
			}
		}
	}
	todo.cells = puzzle.Cells{}
	return false
}
