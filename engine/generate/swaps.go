package generate

import (
	"cmp"

	"gridpress/engine/exact"
	"gridpress/engine/puzzle"
)

// A swap is cells of the solution that can take other digits while every house still holds.
// Unless a clue tells the two grids apart, the puzzle has two solutions, and no solver need be
// run to know it.
type swap struct {
	cells puzzle.Cells
	grid  puzzle.Grid // only the cells are filled in
}

// findSwaps lists the solution's swaps of up to limit cells that are quick to find.
func (m *maker) findSwaps(limit int) {
	m.swaps = m.swaps[:0]
	m.findDigitSwaps(m.Shape, limit)
	m.findLineSwaps(limit)
}

// findDigitSwaps adds the swaps in which two digits trade places, and the shape's houses still hold.
func (m *maker) findDigitSwaps(shape *puzzle.Shape, limit int) {
	for a := 1; a <= shape.Size; a++ {
		for b := a + 1; b <= shape.Size; b++ {
			for rest := m.holding[a].Or(m.holding[b]); !rest.Empty(); {
				s := swap{cells: puzzle.Reach(rest, &shape.Peers)}
				if rest = rest.Minus(s.cells); s.cells.Count() > limit {
					continue
				}
				for cell := range s.cells.All() {
					s.grid[cell] = m.solution[cell] ^ uint8(a^b)
				}
				m.swaps = append(m.swaps, s)
			}
		}
	}
}

// findLineSwaps adds the swaps in which two rows, or two columns, trade some of their digits, as
// 1 2 3 above 2 3 1 can. Those of four cells are digit swaps too, and are left out.
func (m *maker) findLineSwaps(limit int) {
	shape := m.Shape
	n := shape.Size
	for a := range 2 * n { // the houses start with the rows, then the columns
		for b := a + 1; b/n == a/n; b++ {
			line, across := shape.Houses[a].Set, shape.Houses[b].Cells[0]-shape.Houses[a].Cells[0]
			for rest := line; !rest.Empty(); {
				var s swap
				for cell := rest.First(); rest.Has(cell); cell = m.holding[m.solution[cell+across]].And(line).First() {
					rest, s.cells = rest.Without(cell), s.cells.With(cell).With(cell+across)
					s.grid[cell], s.grid[cell+across] = m.solution[cell+across], m.solution[cell]
				}
				if count := s.cells.Count(); count > 4 && count <= limit && m.keepsHouses(&s) {
					m.swaps = append(m.swaps, s)
				}
			}
		}
	}
}

func (m *maker) keepsHouses(s *swap) bool {
	for cell := range s.cells.All() {
		if m.holding[s.grid[cell]].Minus(s.cells).Meets(m.Shape.Peers[cell]) {
			return false
		}
	}
	return true
}

// unseen reports whether the swapped grid satisfies the cages too, so that no clue tells it apart.
func (s *swap) unseen(cages []puzzle.Cage, solution *puzzle.Grid) bool {
	var buffer [puzzle.MaxCageCells]uint8
	for i := range cages {
		cage := &cages[i]
		inside := cage.Cells.And(s.cells)
		if inside.Empty() {
			continue
		}
		if inside.Rest().Empty() && (cage.Op == puzzle.Add || cage.Op == puzzle.Multiply) {
			return false
		}
		digits, seen := buffer[:0], puzzle.Digits(0)
		for cell := range cage.Cells.All() {
			digit := cmp.Or(s.grid[cell], solution[cell])
			digits, seen = append(digits, digit), seen|puzzle.Digit(int(digit))
		}
		if !cage.Op.Makes(cage.Target, digits) || cage.Distinct && seen.Count() < len(digits) {
			return false
		}
	}
	return true
}

// learnSwap asks whether the puzzle has a second solution, and lists that among the swaps, so
// that later puzzles need not ask again.
func (m *maker) learnSwap(p *puzzle.Puzzle) exact.Verdict {
	verdict, other := exact.Another(p, &m.solution)
	if verdict == exact.Several {
		var s swap
		for cell, digit := range other[:m.Shape.Area()] {
			if digit != m.solution[cell] {
				s.cells, s.grid[cell] = s.cells.With(cell), digit
			}
		}
		m.swaps = append(m.swaps, s)
	}
	return verdict
}
