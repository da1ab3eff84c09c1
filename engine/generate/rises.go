package generate

import (
	"slices"

	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// Rises says what signs or thermometers a board has.
type Rises struct {
	Count  kind.Range
	Length kind.Range // of a thermometer
}

// Up to this tier a stall is found quickly, even in a grid that is nearly empty.
const quickTier = 2

// searchRises gives digits where easy logic stalls, until it finishes. Then it takes clues away one
// at a time, keeping each change that logic can still finish, until the board is hard enough.
func (m *maker) searchRises() bool {
	if !m.Shape.HasBoxes() {
		m.laySigns()
	}
	givens := m.giveWhereStuck()
	outcome := m.judgeRises(givens)
	done := func() bool { return outcome == justRight && givens.Count() <= m.Givens.Max }
	for untried := givens; !untried.Empty() && !done(); {
		holes := m.orbit(pick(m.random, untried))
		untried = untried.Minus(holes)
		if rest := givens.Minus(holes); rest.Count() >= m.Givens.Min {
			if result := m.judgeRises(rest); result >= tooEasy {
				givens, outcome = rest, result
			}
		}
	}
	if givens.Count() > m.Givens.Max || m.Shape.HasBoxes() {
		return done()
	}
	// The last signs to be laid are the ends of chains, and those that stand alone.
	for i := len(m.puzzle.Rises) - 1; i >= 0 && len(m.puzzle.Rises) > m.Rises.Count.Min && !done(); i-- {
		sign := m.puzzle.Rises[i]
		m.puzzle.Rises = slices.Delete(m.puzzle.Rises, i, i+1)
		if outcome = m.judgeRises(givens); outcome < tooEasy {
			m.puzzle.Rises = slices.Insert(m.puzzle.Rises, i, sign)
		}
	}
	return done()
}

func (m *maker) judgeRises(givens puzzle.Cells) outcome {
	m.setGivens(givens)
	m.solver.Begin(&m.puzzle)
	return m.judge()
}

// giveWhereStuck solves the puzzle once, and at each stall gives the most undecided of a few cells.
func (m *maker) giveWhereStuck() (givens puzzle.Cells) {
	const tries = 4
	m.puzzle.Givens = puzzle.Grid{}
	mostBurden := m.solver.MostBurden
	m.solver.MostBurden = 0
	m.solver.Begin(&m.puzzle)
	for !m.solver.Fill(m.Shape.All, min(m.Tiers.Max, quickTier)) {
		best := pick(m.random, m.solver.Open())
		for range tries - 1 {
			if cell := pick(m.random, m.solver.Open()); m.solver.Notes(cell).Count() > m.solver.Notes(best).Count() {
				best = cell
			}
		}
		givens = givens.Or(m.orbit(best))
		for cell := range m.orbit(best).And(m.solver.Open()).All() {
			m.solver.Give(cell, int(m.solution[cell]))
		}
	}
	m.solver.MostBurden = mostBurden
	return givens
}

// laySigns puts signs into the solution in chains, each following the smallest steps that it can.
// Those say most about their cells.
func (m *maker) laySigns() {
	var signed [puzzle.MaxCells]puzzle.Cells // by cell: the neighbours that it has a sign with
	closest := func(cell int, way puzzle.Way) (next, gap int) {
		gap = puzzle.MaxSize
		for other := range m.Shape.Neighbours[cell].Minus(signed[cell]).All() {
			step := int(m.solution[other]) - int(m.solution[cell])
			if way == puzzle.Down {
				step = -step
			}
			if step > 0 && step < gap && signed[other].Count() < mostSignsAtCell {
				next, gap = other, step
			}
		}
		return next, gap
	}
	wanted := m.Rises.Count.Max
	cells := make([]int, 0, 2*wanted)
	m.puzzle.Rises = make([]puzzle.Rise, 0, wanted)
	for widest, starts := 1, m.Shape.All; len(m.puzzle.Rises) < wanted && widest < m.Shape.Size; {
		start := pick(m.random, starts)
		for _, way := range puzzle.Ways {
			for cell := start; len(m.puzzle.Rises) < wanted && signed[cell].Count() < mostSignsAtCell; {
				next, gap := closest(cell, way)
				if gap > widest && (cell == start || gap > widest+1) || gap == puzzle.MaxSize {
					break
				}
				signed[cell], signed[next] = signed[cell].With(next), signed[next].With(cell)
				if cells = append(cells, cell, next); way == puzzle.Down {
					slices.Reverse(cells[len(cells)-2:])
				}
				m.puzzle.Rises, cell = append(m.puzzle.Rises, cells[len(cells)-2:len(cells):len(cells)]), next
			}
		}
		if starts = starts.Without(start); starts.Empty() {
			widest, starts = widest+1, m.Shape.All
		}
	}
}

// A cell with a sign on every side looks cluttered.
const mostSignsAtCell = 3

// hasIdleRises reports whether the givens alone have just one solution.
func (m *maker) hasIdleRises() bool {
	if m.Rises == nil {
		return false
	}
	m.plain = puzzle.Puzzle{Shape: m.Shape, Givens: m.puzzle.Givens}
	verdict, _ := exact.Another(&m.plain, &m.solution)
	return verdict != exact.Several
}
