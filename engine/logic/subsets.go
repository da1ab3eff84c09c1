package logic

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// A matching pairs up to nine items with as many slots: cells with digits, digits with
// cells, or rows with columns. Subsets and fish are all the same search in one.
type matching [puzzle.MaxSize]uint16

// eachLocked visits each choice of size items that have only size slots between them, where
// some other item has one of those slots too. It skips a choice of over half the items,
// since the other items then make a smaller pattern with the same effect.
func (m *matching) eachLocked(size int, visit func(items, slots uint16) bool) bool {
	var small uint16
	live := 0
	for item, slots := range m {
		if slots != 0 {
			live++
			if n := puzzle.Digits(slots).Count(); n >= 2 && n <= size {
				small |= 1 << item
			}
		}
	}
	return 2*size <= live && m.extend(size, size, small, 0, 0, visit)
}

func (m *matching) extend(size, left int, choices, items, slots uint16, visit func(items, slots uint16) bool) bool {
	if left == 0 {
		for item := range m {
			if items>>item&1 == 0 && m[item]&slots != 0 {
				return puzzle.Digits(slots).Count() == size && visit(items, slots)
			}
		}
		return false
	}
	for puzzle.Digits(choices).Count() >= left {
		item := bits.TrailingZeros16(choices)
		choices &= choices - 1
		if with := slots | m[item]; puzzle.Digits(with).Count() <= size && m.extend(size, left-1, choices, items|1<<item, with, visit) {
			return true
		}
	}
	return false
}

// pick returns the cells of a house at the given positions.
func pick(house *puzzle.House, positions uint16) puzzle.Cells {
	var cells puzzle.Cells
	for ; positions != 0; positions &= positions - 1 {
		cells = cells.With(house.Cells[bits.TrailingZeros16(positions)])
	}
	return cells
}

// nakedSubset finds cells of a house with only as many digits as cells between them.
func (s *scanner) nakedSubset(technique Technique, todo *change) bool {
	size := patternSizes[technique]
	return todo.eachHouse(func(h int) bool {
		missing, house := s.missing[h], &s.puzzle.Houses[h]
		if missing.Count() < 2*size {
			return false
		}
		var m matching
		for i, cell := range house.Cells {
			m[i] = uint16(s.notes[cell] & missing)
		}
		return m.eachLocked(size, func(positions, digits uint16) bool {
			cells := pick(house, positions)
			s.begin(technique, cells, 1<<h, puzzle.Digits(digits))
			s.strike(house.Set.Minus(cells), puzzle.Digits(digits))
			s.relyOn(cells, anyDigit)
			return s.offer()
		})
	})
}

// hiddenSubset finds digits with only as many places as digits in a house.
func (s *scanner) hiddenSubset(technique Technique, todo *change) bool {
	size := patternSizes[technique]
	return todo.eachHouse(func(h int) bool {
		missing, house := s.missing[h], &s.puzzle.Houses[h]
		if missing.Count() <= 2*size || bits.OnesCount64(uint64(s.room[h].within(size, missing))) < size {
			return false
		}
		var m matching
		for i, cell := range house.Cells {
			for digit := range (s.notes[cell] & missing).All() {
				m[digit-1] |= 1 << i
			}
		}
		return m.eachLocked(size, func(digits, positions uint16) bool {
			cells := pick(house, positions)
			s.begin(technique, cells, 1<<h, puzzle.Digits(digits))
			s.strike(cells, ^puzzle.Digits(digits))
			s.relyOn(house.Set.Minus(cells), puzzle.Digits(digits))
			return s.offer()
		})
	})
}

// fish finds rows whose places for a digit lie in only as many columns, or the reverse.
func (s *scanner) fish(technique Technique, todo *change) bool {
	size := patternSizes[technique]
	n := s.puzzle.Size
	return todo.eachDigit(func(digit int) bool {
		var lines [2]matching
		for cell := range s.places[digit].All() {
			houses := s.puzzle.HousesOf[cell]
			row, column := houses.First(), (houses >> n).First()
			lines[puzzle.Row][row] |= 1 << column
			lines[puzzle.Column][column] |= 1 << row
		}
		for direction := range lines {
			if lines[direction].eachLocked(size, func(items, slots uint16) bool {
				base, cover := puzzle.Houses(items)<<(n*direction), puzzle.Houses(slots)<<(n-n*direction)
				inBase, inCover := s.puzzle.CellsIn(base), s.puzzle.CellsIn(cover)
				s.begin(technique, inBase.And(s.places[digit]), base|cover, puzzle.Digit(digit)).Base = base
				s.strike(inCover.Minus(inBase), puzzle.Digit(digit))
				s.relyOn(inBase.Minus(inCover), puzzle.Digit(digit))
				return s.offer()
			}) {
				return true
			}
		}
		return false
	})
}
