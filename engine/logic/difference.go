package logic

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// A difference searches for ways to fill a few cells so that their digits, some added and some
// subtracted, come to a given sum.
type difference struct {
	peers  [maxDifference]uint8 // by cell: the later cells that it sees
	signs  [maxDifference]int
	count  int
	wanted [maxDifference]puzzle.Digits // the candidates that no filling has used yet
}

// useDifference removes the candidates of an equation's cells that no filling uses.
func (s *scanner) useDifference(e *equation) bool {
	var d difference
	var buffer [maxDifference]int
	cells := e.allCells().AppendTo(buffer[:0])
	d.count = len(cells)
	for i, cell := range cells {
		d.wanted[i], d.signs[i] = s.notes[cell], 1
		if e.minus.Has(cell) {
			d.signs[i] = -1
		}
		for j := i + 1; j < len(cells); j++ {
			if s.peers[cell].Has(cells[j]) {
				d.peers[i] |= 1 << j
			}
		}
	}
	if d.fill(0, e.sum, d.wanted); d.wanted == [maxDifference]puzzle.Digits{} {
		return false
	}
	s.beginEquation(e, anyDigit).Size = d.count
	if s.explaining {
		s.step.Reason = Difference{e.cells, e.minus, e.sum}
	}
	for i, cell := range cells {
		s.strike(puzzle.Cell(cell), d.wanted[i])
	}
	s.relyOn(s.step.Pattern, anyDigit)
	return s.offer()
}

// fill reports whether the cells from the i-th on can make the sum, and crosses off the
// candidates with which they do.
func (d *difference) fill(i, sum int, notes [maxDifference]puzzle.Digits) bool {
	if i == d.count-2 {
		return d.fillLastTwo(i, sum, notes[i], notes[i+1])
	}
	found := false
	for digit := range notes[i].All() {
		var later puzzle.Digits
		rest := notes
		for j := i + 1; j < d.count; j++ {
			later |= d.wanted[j]
			if d.peers[i]>>j&1 != 0 {
				rest[j] &^= puzzle.Digit(digit)
			}
		}
		if found && later == 0 && !d.wanted[i].Has(digit) {
			continue
		}
		if d.fill(i+1, sum-digit*d.signs[i], rest) {
			found = true
			d.wanted[i] &^= puzzle.Digit(digit)
		}
	}
	return found
}

// fillLastTwo is fill for all the digits of two cells at once.
func (d *difference) fillLastTwo(i, sum int, first, second puzzle.Digits) bool {
	sum *= d.signs[i]
	var clash puzzle.Digits // the first's digits with which the second would be the same
	if d.signs[i] == d.signs[i+1] {
		if d.peers[i] != 0 && sum%2 == 0 {
			clash = puzzle.Digit(sum / 2)
		}
		first &= subtractedFrom(sum, second) &^ clash
		second = subtractedFrom(sum, first)
	} else {
		if d.peers[i] != 0 && sum == 0 {
			clash = anyDigit
		}
		first &= raised(second, sum) &^ clash
		second = raised(first, -sum)
	}
	d.wanted[i] &^= first
	d.wanted[i+1] &^= second
	return first != 0
}

// raised returns the digits that are so much more than one of the given ones.
func raised(digits puzzle.Digits, by int) puzzle.Digits {
	return digits << max(by, 0) >> max(-by, 0) & anyDigit
}

// subtractedFrom returns the digits that make the sum with one of the given ones.
func subtractedFrom(sum int, digits puzzle.Digits) puzzle.Digits {
	return raised(puzzle.Digits(bits.Reverse16(uint16(digits))>>7), sum-10) // reversed, each digit is 10 less itself
}
