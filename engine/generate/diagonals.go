package generate

import (
	"gridpress/engine/exact"
	"gridpress/engine/puzzle"
)

// hasIdleDiagonals reports whether the puzzle would have just one solution without its diagonals,
// and so is of another kind with shading added.
func (m *maker) hasIdleDiagonals() bool {
	if !m.Shape.Has(puzzle.Diagonal) {
		return false
	}
	m.plain = puzzle.Puzzle{Shape: puzzle.Boxed(m.Shape.Size), Givens: m.puzzle.Givens, Cages: m.puzzle.Cages}
	verdict, _ := exact.Another(&m.plain, &m.solution)
	return verdict != exact.Several
}

// leaveSwapToDiagonal tries to lay the cages so that they miss a swap of four cells which only a
// diagonal forbids. Few layouts need their diagonals by chance, and grading one takes far longer.
func (m *maker) leaveSwapToDiagonal() {
	m.swaps = m.swaps[:0]
	m.findDigitSwaps(puzzle.Boxed(m.Shape.Size), 4)
	m.nearest = append(m.nearest[:0], m.layout...)
	for i := range m.swaps {
		if s := &m.swaps[i]; !m.keepsHouses(s) {
			m.cageTogether(s.cells)
			if s.unseen(m.layout, &m.solution) && m.Cages.faults(takeCensus(m.layout)) == 0 {
				return
			}
			m.layout = append(m.layout[:0], m.nearest...)
		}
	}
}

// cageTogether puts each of the cells in one cage with its neighbour among them, where it can.
func (m *maker) cageTogether(cells puzzle.Cells) {
	for cell := range cells.All() {
		next := m.Shape.Neighbours[cell].And(cells)
		if next.Within(m.cageAt(cell)) {
			continue
		}
		if m.carve(m.cageAt(cell).Or(m.cageAt(next.First()))) || m.carve(next.With(cell)) {
			m.layout, m.edited = m.edited, m.layout
		}
	}
}
