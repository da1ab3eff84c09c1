package generate

import (
	"math/rand/v2"
	"slices"

	"gridpress/engine/puzzle"
)

// So many edits in a row may be refused, for breaking the style or having been tried before.
const editsPerGrade = 40

// edit makes a change to the layout that keeps the style and is likely to help.
func (m *maker) edit(now standing) bool {
	for range editsPerGrade {
		cell := pick(m.random, now.focus)
		var cells puzzle.Cells
		switch draw := m.random.IntN(10); {
		case now.outcome == tooEasy && draw < 5:
			cells = m.merged(cell)
		case now.outcome != tooEasy && draw < 3:
			cells = m.part(cell)
		case draw == 9 && len(m.Cages.Ops) > 1:
			cells = m.cageAt(cell) // the same cage, with its operator drawn again
		default:
			cells = m.moved(cell)
		}
		if !cells.Empty() && m.carve(cells) && m.Cages.faults(takeCensus(m.edited)) == 0 && m.isNew(m.edited) {
			m.layout, m.edited = m.edited, m.layout
			return true
		}
	}
	return false
}

// isNew reports whether the layout has not been tried with this solution, and notes that it now has.
// Few merges keep a cage's size and digits lawful, so the same ones come up again.
func (m *maker) isNew(layout []puzzle.Cage) bool {
	mark := fingerprint(layout)
	if slices.Contains(m.tried, mark) {
		return false
	}
	m.tried = append(m.tried, mark)
	return true
}

// fingerprint hashes the clues and their places, in any order. Where two layouts share one, an
// edit is passed over and no harm is done.
func fingerprint(layout []puzzle.Cage) (sum uint64) {
	for _, cage := range layout {
		sum += rand.NewPCG(uint64(cage.Cells.First()), uint64(cage.Target)).Uint64()
	}
	return sum
}

// moved returns a neighbouring cage with the cell added, or nothing if the cell has none.
func (m *maker) moved(cell int) puzzle.Cells {
	outside := m.Shape.Neighbours[cell].Minus(m.cageAt(cell))
	if outside.Empty() {
		return outside
	}
	return m.cageAt(pick(m.random, outside)).With(cell)
}

// merged returns the cell's cage joined with a neighbouring one, or nothing.
func (m *maker) merged(cell int) puzzle.Cells {
	cells := m.moved(cell)
	if cells.Empty() {
		return cells
	}
	return cells.Or(m.cageAt(cell))
}

// part returns the cell alone or with one neighbour.
func (m *maker) part(cell int) puzzle.Cells {
	if m.random.IntN(4) == 0 {
		return puzzle.Cell(cell)
	}
	return puzzle.CellsOf(cell, pick(m.random, m.Shape.Neighbours[cell]))
}

// meetStyle edits a fresh layout until it has the style's one-cell cages and largest cage.
func (m *maker) meetStyle() bool {
	style, now := m.Cages, takeCensus(m.layout)
	for range 4 * editsPerGrade {
		var cells puzzle.Cells
		switch singles := now.singles.Count(); {
		case style.faults(now) == 0:
			return true
		case singles > style.Singles.Max && m.random.IntN(4) > 0:
			cells = m.merged(pick(m.random, now.singles))
		case singles > style.Singles.Max:
			cell := pick(m.random, now.singles)
			cells = puzzle.CellsOf(cell, pick(m.random, m.Shape.Neighbours[cell]))
		case singles < style.Singles.Min:
			cells = puzzle.Cell(pick(m.random, m.Shape.All))
		default:
			cells = m.merged(pick(m.random, m.Shape.All))
		}
		if cells.Empty() || !m.carve(cells) {
			continue
		}
		if next := takeCensus(m.edited); style.faults(next) <= style.faults(now) {
			now = next
			m.layout, m.edited = m.edited, m.layout
		}
	}
	return false
}
