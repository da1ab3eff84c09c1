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
		m.laySigns(m.Rises.Count.Max - m.random.IntN((m.Rises.Count.Max-m.Rises.Count.Min)/2+1))
	}
	givens := m.giveWhereStuck()
	m.dropIdleSigns(givens)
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

// laySigns adds signs to the solution until there are so many. They run in chains, and favour small
// steps, which say most about their cells.
func (m *maker) laySigns(wanted int) {
	var signed [puzzle.MaxCells]puzzle.Cells // by cell: the neighbours that it has a sign with
	for smaller, larger := range m.puzzle.Pairs() {
		signed[smaller], signed[larger] = signed[smaller].With(larger), signed[larger].With(smaller)
	}
	for len(m.puzzle.Rises) < wanted {
		start := pick(m.random, m.Shape.All)
		for _, way := range puzzle.Ways {
			for cell := start; len(m.puzzle.Rises) < wanted; {
				next, gap := m.smallestStep(cell, way, &signed)
				// A chain that has begun takes a wide step more readily.
				if gap == 0 || m.random.IntN(gap) > 0 || cell == start && m.random.IntN(gap) > 0 {
					break
				}
				sign := puzzle.Rise{cell, next}
				if way == puzzle.Down {
					slices.Reverse(sign)
				}
				signed[cell], signed[next] = signed[cell].With(next), signed[next].With(cell)
				m.puzzle.Rises, cell = append(m.puzzle.Rises, sign), next
			}
		}
	}
}

// smallestStep returns the neighbour whose digit comes next one way, among those that could get a
// sign, and the gap between the digits. That is 0 if there is none.
func (m *maker) smallestStep(cell int, way puzzle.Way, signed *[puzzle.MaxCells]puzzle.Cells) (next, gap int) {
	digit := int(m.solution[cell])
	for other := range m.Shape.Neighbours[cell].Minus(signed[cell]).All() {
		theirs := int(m.solution[other])
		step := max(theirs-digit, digit-theirs)
		if way.Past(digit).Has(theirs) && (gap == 0 || step < gap) && max(signed[cell].Count(), signed[other].Count()) < mostSignsAtCell {
			next, gap = other, step
		}
	}
	return next, gap
}

// A cell with a sign on every side looks cluttered.
const mostSignsAtCell = 3

// dropIdleSigns takes away each sign that the givens beside it make plain, as in "3 < 5" or "1 <".
func (m *maker) dropIdleSigns(givens puzzle.Cells) {
	if !m.puzzle.HasSigns() {
		return
	}
	m.puzzle.Rises = slices.DeleteFunc(m.puzzle.Rises, func(sign puzzle.Rise) bool {
		return puzzle.CellsOf(sign...).Within(givens) || givens.And(m.holding[1]).Has(sign[0]) || givens.And(m.holding[m.Shape.Size]).Has(sign[1])
	})
}

// hasIdleRises reports whether the givens alone have just one solution.
func (m *maker) hasIdleRises() bool {
	if m.Rises == nil {
		return false
	}
	m.plain = puzzle.Puzzle{Shape: m.Shape, Givens: m.puzzle.Givens}
	verdict, _ := exact.Another(&m.plain, &m.solution)
	return verdict != exact.Several
}
