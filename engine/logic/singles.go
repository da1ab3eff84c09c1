package logic

import "gridpress/engine/puzzle"

const anyDigit puzzle.Digits = 1<<puzzle.MaxSize - 1

// hiddenSingle finds a digit's only place in a house. It takes boxes before lines, as people do.
func (s *scanner) hiddenSingle(Technique, *change) bool {
	for _, cells := range s.hiddenSingles() {
		for cell := range cells.All() {
			if s.offerHiddenSingle(cell, int(s.hiddenHouse[cell])) {
				return true
			}
		}
	}
	return false
}

// everyHiddenSingle offers each hidden single once for every house that shows it.
func (s *scanner) everyHiddenSingle(Technique, *change) bool {
	for _, cells := range s.hiddenSingles() {
		for cell := range cells.All() {
			for h := range s.puzzle.HousesOf[cell].All() {
				if s.room[h].count(int(s.hiddenDigit[cell])) == 1 && s.offerHiddenSingle(cell, h) {
					return true
				}
			}
		}
	}
	return false
}

// hiddenSingles returns those that a box shows, and those that only a line shows.
func (s *state) hiddenSingles() [2]puzzle.Cells {
	return [...]puzzle.Cells{s.hiddenInBox.And(s.open), s.hiddenInLine.Minus(s.hiddenInBox).And(s.open)}
}

func (s *scanner) offerHiddenSingle(cell, house int) bool {
	digit := int(s.hiddenDigit[cell])
	s.begin(HiddenSingle, puzzle.Cell(cell), 1<<house, 0).Places = Candidate{cell, digit}
	s.relyOn(s.puzzle.Houses[house].Set.Without(cell), puzzle.Digit(digit))
	return s.offer()
}

func (s *scanner) nakedSingle(Technique, *change) bool {
	for cell := range s.naked.And(s.open).All() {
		s.begin(NakedSingle, puzzle.Cell(cell), 0, 0).Places = Candidate{cell, s.notes[cell].Min()}
		s.relyOn(puzzle.Cell(cell), anyDigit)
		if s.offer() {
			return true
		}
	}
	return false
}

// lockedCandidates finds a digit whose places in one house all lie in another, where no
// other cell can then take it. Claiming starts from a row or column, and Pointing from any other
// house.
func (s *scanner) lockedCandidates(technique Technique, todo *change) bool {
	p := s.puzzle
	lines := p.OfType(puzzle.Row) | p.OfType(puzzle.Column)
	from, into := lines, ^lines
	if technique == Pointing {
		from, into = ^lines, ^puzzle.Houses(0)
	}
	todo.houses &= from
	return todo.eachHouse(func(h int) bool {
		house := p.Houses[h].Set
		for few := s.room[h].within(p.Overlap, s.missing[h]); few != 0; few &= few - 1 {
			digit := few.firstDigit()
			places := s.places[digit].And(house)
			for other := range (p.HousesOf[places.First()] & into &^ (1 << h)).All() {
				crossing := p.Houses[other].Set
				if !places.Within(crossing) || !s.places[digit].Meets(crossing.Minus(house)) {
					continue
				}
				s.begin(technique, places, 1<<h|1<<other, puzzle.Digit(digit)).Base = 1 << h
				s.strike(crossing.Minus(house), puzzle.Digit(digit))
				s.relyOn(house.Minus(crossing), puzzle.Digit(digit))
				if s.offer() {
					return true
				}
			}
		}
		return false
	})
}
