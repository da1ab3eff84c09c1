package generate

import (
	"gridpress/engine/exact"
	"gridpress/engine/puzzle"
)

// To dig is to take givens away. Before each new dig, this many holes (with their mirror images)
// get their givens back.
const refills = 3

// Of two puzzles that are too hard, the newer is dug next unless the solver stalls on it with over
// this many fewer candidates left. An early stall has more ways to be eased by just enough.
const mostEased = 20

// searchGivens digs as deep as the recipe allows. If that is too hard it puts givens back
// where the solver stalls. Failing that it puts a few back anywhere and digs elsewhere,
// going on from the last puzzle that was too hard, since its neighbours tend to be hard too.
func (m *maker) searchGivens() bool {
	if m.swaps = m.swaps[:0]; m.Tiers.Max > 1 { // at tier 1, singles settle a dig sooner than swaps are listed
		m.findSwaps(m.Shape.Area())
	}
	base, baseIsHard, baseUndecided := m.Shape.All, false, 0
	var refilled puzzle.Cells
	// A small grid has few ways to be dug, so it is sooner given up for another.
	area := m.Shape.Area()
	for range area * area * area / 1024 {
		givens := m.dig(base.Or(refilled), refilled)
		outcome := m.judgeGivens(givens)
		isHard, undecided := outcome == stalls || outcome == tooHard, m.solver.Undecided()
		if outcome == justRight || isHard && m.relieve(givens) {
			return true
		}
		if isHard && undecided >= baseUndecided-mostEased || !baseIsHard {
			base, baseIsHard, baseUndecided = givens, isHard, undecided
		}
		refilled = puzzle.Cells{}
		for range refills {
			refilled = refilled.Or(m.orbit(pick(m.random, m.Shape.All.Minus(base))))
		}
	}
	return false
}

// orbit returns the cell with its mirror image.
func (m *maker) orbit(cell int) puzzle.Cells { return m.mirror(puzzle.Cell(cell)).With(cell) }

func (m *maker) setGivens(givens puzzle.Cells) {
	m.puzzle.Givens = puzzle.Grid{}
	for cell := range givens.All() {
		m.puzzle.Givens[cell] = m.solution[cell]
	}
}

func (m *maker) judgeGivens(givens puzzle.Cells) outcome {
	if givens.Count() > m.Givens.Max || m.Tiers.Min == 2 && m.bySingles(givens, m.Shape.All) {
		return tooEasy
	}
	m.setGivens(givens)
	// Most near misses fall to singles and locked candidates, which the exact solver shows
	// sooner: it needs no guess.
	if m.Tiers.Min > 2 {
		if verdict, _ := exact.SolveWithin(&m.puzzle, 0); verdict == exact.Unique {
			return tooEasy
		}
	}
	m.solver.Begin(&m.puzzle)
	return m.judge()
}

// dig removes givens other than keep, in random order, while the solution stays the only one.
func (m *maker) dig(givens, keep puzzle.Cells) puzzle.Cells {
	floor := m.Givens.Min + m.random.IntN((m.Givens.Max-m.Givens.Min)/3+1)
	for untried := givens.Minus(keep); !untried.Empty() && givens.Count() > floor; {
		holes := m.orbit(pick(m.random, untried))
		untried = untried.Minus(holes)
		if rest := givens.Minus(holes); rest.Count() >= m.Givens.Min && m.pinsDown(rest, holes) {
			givens = rest
		}
	}
	return givens
}

// pinsDown reports whether the givens have one solution, as they did before the holes were dug.
func (m *maker) pinsDown(givens, holes puzzle.Cells) bool {
	for i := range m.swaps {
		if !m.swaps[i].cells.Meets(givens) {
			return false
		}
	}
	if found := m.bySingles(givens, holes); found || m.Tiers.Max == 1 {
		return found
	}
	m.setGivens(givens)
	return m.learnSwap(&m.puzzle) == exact.Unique
}

// bySingles reports whether naked and hidden singles lead from the known cells to the wanted
// ones. It asks only which cells could still take a wrong digit, and so needs no solver.
func (m *maker) bySingles(known, wanted puzzle.Cells) bool {
	shape := m.Shape
	var wrong [puzzle.MaxSize + 1]puzzle.Cells // by digit: where it is not ruled out, but does not belong
	for digit := 1; digit <= shape.Size; digit++ {
		wrong[digit] = shape.All.Minus(m.holding[digit])
	}
	for found := known; !found.Empty(); known = known.Or(found) {
		if wanted.Within(known) {
			return true
		}
		for cell := range found.All() {
			digit := m.solution[cell]
			wrong[digit] = wrong[digit].Minus(shape.Peers[cell])
		}
		var doubtful puzzle.Cells
		for digit := range wrong {
			wrong[digit] = wrong[digit].Minus(known)
			doubtful = doubtful.Or(wrong[digit])
		}
		if found = shape.All.Minus(known).Minus(doubtful); wanted.Within(known.Or(found)) {
			return true
		}
		for cell := range doubtful.All() {
			rivals := wrong[m.solution[cell]]
			for h := shape.HousesOf[cell]; h != 0; h &= h - 1 {
				if !shape.Houses[h.First()].Set.Meets(rivals) {
					found = found.With(cell)
					break
				}
			}
		}
	}
	return false
}

// relieve adds givens to the puzzle just found too hard, until it is just right. A given that
// would make it too easy is taken back.
func (m *maker) relieve(givens puzzle.Cells) bool {
	untried := m.solver.Open()
	if untried.Empty() {
		untried = m.Shape.All.Minus(givens)
	}
	for !untried.Empty() {
		added := m.orbit(pick(m.random, untried))
		untried = untried.Minus(added)
		switch more := givens.Or(added); m.judgeGivens(more) {
		case justRight:
			return true
		case stalls, tooHard:
			if more.Count()+added.Count() <= m.Givens.Max {
				givens = more
			}
		}
	}
	return false
}
