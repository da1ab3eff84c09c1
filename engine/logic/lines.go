package logic

import (
	"math/bits"
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// The most lines that a person adds up or multiplies at once, and the most cells left over.
const (
	maxArithmeticLines = 2
	maxArithmeticCells = 3
)

const oddDigits puzzle.Digits = 0b101010101

// A product is kept as its powers of 2, 3, 5 and 7, a byte for each prime. Multiplying is then
// adding, and the code for sums serves for products too.
var (
	primes = [...]int{2, 3, 5, 7}
	powers = [puzzle.MaxSize]int{0, 1, 1 << 8, 2, 1 << 16, 1 | 1<<8, 1 << 24, 3, 2 << 8}
)

func powersOf(set combo.Set) int {
	sum := 0
	for ; set != 0; set &= set - 1 {
		sum += powers[bits.TrailingZeros64(uint64(set))%puzzle.MaxSize]
	}
	return sum
}

// productOf undoes powersOf. It returns 0 for powers that so few cells cannot have.
func productOf(sum int) int {
	product := 1
	for i, prime := range primes {
		power := sum >> (8 * i) & 0xff
		if power > 3*maxArithmeticCells {
			return 0
		}
		for range power {
			product *= prime
		}
	}
	return product
}

func parityOf(set combo.Set) int { return set.Sum() & 1 }

var measures = [...]func(combo.Set) int{LineSum: combo.Set.Sum, LineProduct: powersOf, Parity: parityOf}

// lineArithmetic is innies and outies for cages that are not sums. Where all the sets left
// to a cage have one sum, product or parity, the cage counts as whole.
func (s *scanner) lineArithmetic(technique Technique, todo *change) bool {
	measure := measures[technique]
	var buffer [puzzle.MaxCells]combo.Total
	known := s.measured(buffer[:0], measure)
	// A zone's balance turns on the cages that it touches, so all of a changed cage counts.
	var changed puzzle.Cells
	for cell := range todo.cells.All() {
		changed = changed.Or(s.groups[s.cageOf[cell]].Cells)
	}
	for _, r := range combo.Zones(s.puzzle.Shape) {
		if r.Houses.Count() > maxArithmeticLines {
			break
		}
		if !r.Cells.Meets(changed) {
			continue
		}
		var balance combo.Balance
		balance.Weigh(s.remaining(r, measure), known, s.touching.Zone(r))
		for i, total := range [...]combo.Total{balance.Innies, balance.Outies} {
			if total.Cells.Empty() || total.Cells == r.Cells.And(s.open) || !s.beginLine(technique, r, total, i == 1) {
				continue
			}
			s.relyOnMeasures(r.Cells)
			if s.offer() {
				return true
			}
		}
	}
	todo.cells = puzzle.Cells{}
	return false
}

// measured appends, for each cage, its open part if its sets agree on the measure.
func (s *scanner) measured(known []combo.Total, measure func(combo.Set) int) []combo.Total {
	for c := range s.groups {
		var total combo.Total
		if g, sets := &s.groups[c], s.fits[c].Sets; g.Cells.Meets(s.open) {
			filled, _ := s.contents(g)
			value := measure(sets[0] &^ filled)
			if !slices.ContainsFunc(sets[1:], func(set combo.Set) bool { return measure(set&^filled) != value }) {
				total = combo.Total{Cells: g.Cells.And(s.open), Sum: value}
			}
		}
		known = append(known, total)
	}
	return known
}

func (s *scanner) relyOnMeasures(zone puzzle.Cells) {
	for c := range s.groups {
		if g := &s.groups[c]; g.Cells.Meets(zone) {
			s.relyOnGroup(g)
		}
	}
}

// beginLine puts together the step, if any, that follows from the measure of some cells.
func (s *scanner) beginLine(technique Technique, r combo.Zone, total combo.Total, outside bool) bool {
	if technique == Parity {
		return s.beginParity(r, total, outside)
	}
	if total.Cells.Count() > maxArithmeticCells {
		return false
	}
	cage := puzzle.Cage{Cells: total.Cells, Op: puzzle.Add, Target: total.Sum}
	if technique == LineProduct {
		cage.Op, cage.Target = puzzle.Multiply, productOf(total.Sum)
	}
	g, fit := &s.spare.group, &s.spare.fit
	g.Prepare(cage, s.puzzle.Size, s.peers)
	if !g.FitDigits(g.Sets, &s.notes, fit) || !s.misfits(g, fit) {
		return false
	}
	g.Fit(g.Sets, &s.notes, fit)
	s.begin(technique, total.Cells, r.Houses, anyDigit)
	s.strikeMisfits(g, fit)
	s.tellRemainder(Total{r.Houses, total.Cells, outside, cage.Op, cage.Target}, fit.Sets, 0)
	return true
}

// beginParity looks for one cell or one cage whose parity is all that the total leaves open.
func (s *scanner) beginParity(r combo.Zone, total combo.Total, outside bool) bool {
	unsure, parity := total.Cells, total.Sum&1
	for cell := range total.Cells.All() {
		switch {
		case s.notes[cell]&oddDigits == 0:
			unsure = unsure.Without(cell)
		case s.notes[cell]&^oddDigits == 0:
			unsure, parity = unsure.Without(cell), parity^1
		}
	}
	if unsure.Empty() {
		return false
	}
	cage := int(s.cageOf[unsure.First()])
	g, fit := &s.groups[cage], &s.spare.fit
	step := s.begin(Parity, unsure, r.Houses, anyDigit)
	if s.explaining {
		step.Reason = OddOrEven{total.Cells, outside, parity == 1}
	}
	switch {
	case unsure.Rest().Empty() && parity == 1:
		s.strike(unsure, ^oddDigits)
	case unsure.Rest().Empty():
		s.strike(unsure, oddDigits)
	case unsure == g.Cells.And(s.open):
		filled, _ := s.contents(g)
		sets := s.spare.sets[:0]
		for _, set := range s.fits[cage].Sets {
			if parityOf(set&^filled) == parity {
				sets = append(sets, set)
			}
		}
		if s.spare.sets = sets; g.Fit(sets, &s.notes, fit) {
			s.strikeMisfits(g, fit)
		}
	}
	s.relyOn(total.Cells, anyDigit)
	return len(step.Removes) > 0
}
