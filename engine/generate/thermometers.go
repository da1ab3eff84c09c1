package generate

import (
	"gridpress/engine/exact"
	"gridpress/engine/puzzle"
)

// fillAroundThermometers draws the thermometers first, since few paths rise in a random solution.
func (m *maker) fillAroundThermometers() (filled bool) {
	thermometers := m.drawThermometers()
	if m.puzzle = (puzzle.Puzzle{Shape: m.Shape, Rises: thermometers}); thermometers == nil {
		return false
	}
	if m.solution, filled = exact.FillAround(&m.puzzle, m.random); filled {
		m.takeSolution()
		m.puzzle.Rises = thermometers
	}
	return filled
}

// drawThermometers lays out pairs of thermometers that look the same after a half turn. They go
// along rows and columns and share no cell, so none crosses another. It returns none if the grid
// has no room for them all.
func (m *maker) drawThermometers() (thermometers []puzzle.Rise) {
	const tries = 100
	free, count := m.Shape.All, m.Rises.Count
	wanted := count.Min + 2*m.random.IntN((count.Max-count.Min)/2+1)
	for range tries {
		path := m.drawPath(free)
		if len(path) < m.Rises.Length.Min {
			continue
		}
		turned := make(puzzle.Rise, len(path))
		for i, cell := range path {
			turned[i] = m.Shape.Opposite(cell)
		}
		free = free.Minus(puzzle.CellsOf(path...)).Minus(puzzle.CellsOf(turned...))
		if thermometers = append(thermometers, path, turned); len(thermometers) == wanted {
			return thermometers
		}
	}
	return nil
}

// drawPath walks from a random bulb, mostly straight on. It never runs beside itself, which would
// make its order hard to see.
func (m *maker) drawPath(free puzzle.Cells) (path puzzle.Rise) {
	length := m.Rises.Length.Min + m.random.IntN(m.Rises.Length.Max-m.Rises.Length.Min+1)
	if m.Shape.Size%2 == 1 {
		free = free.Without(m.Shape.Area() / 2) // the middle cell is its own opposite
	}
	for choices := free; len(path) < length && !choices.Empty(); {
		cell := pick(m.random, choices)
		if n := len(path); n >= 2 && m.random.IntN(3) == 0 {
			if ahead := 2*path[n-1] - path[n-2]; ahead >= 0 && ahead < m.Shape.Area() && choices.Has(ahead) {
				cell = ahead
			}
		}
		if len(path) > 0 {
			free = free.Minus(choices)
		}
		path, free = append(path, cell), free.Without(cell).Without(m.Shape.Opposite(cell))
		choices = m.Shape.Neighbours[cell].And(free)
	}
	return path
}
