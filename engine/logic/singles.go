package logic

import "gridpress/engine/puzzle"

const anyDigit puzzle.Digits = 1<<puzzle.MaxSize - 1

// hiddenSingle takes boxes before lines, as people do. A listing has every house that shows it.
func (s *Solver) hiddenSingle(Technique, *change) bool {
	for _, cells := range [...]puzzle.Cells{s.hiddenInBox, s.hiddenInLine.Minus(s.hiddenInBox)} {
		for cell := range cells.And(s.open).All() {
			digit, houses := int(s.hiddenDigit[cell]), puzzle.Houses(1)<<s.hiddenHouse[cell]
			if s.mode == listing {
				houses = s.puzzle.HousesOf[cell]
			}
			for h := range houses.All() {
				if s.mode == listing && s.room[h].count(digit) != 1 {
					continue
				}
				s.begin(HiddenSingle, puzzle.Cell(cell), 1<<h, 0).Places = Candidate{cell, digit}
				s.relyOn(s.puzzle.Houses[h].Set.Without(cell), puzzle.Digit(digit))
				if s.play() {
					return true
				}
			}
		}
	}
	return false
}

func (s *Solver) nakedSingle(Technique, *change) bool {
	for cell := range s.naked.And(s.open).All() {
		s.begin(NakedSingle, puzzle.Cell(cell), 0, 0).Places = Candidate{cell, s.notes[cell].Min()}
		s.relyOn(puzzle.Cell(cell), anyDigit)
		if s.play() {
			return true
		}
	}
	return false
}

// lockedCandidates finds a digit whose places in one house all lie in another, where no
// other cell can then take it. Claiming starts from a row or column, and Pointing from any other
// house.
func (s *Solver) lockedCandidates(technique Technique, todo *change) bool {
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
				if s.play() {
					return true
				}
			}
		}
		return false
	})
}
