package generate

import (
	"math"

	"gridpress/engine/exact"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

const (
	gradesPerSolution = 96 // before another solution is tried
	maxSwapCells      = 12 // the cages nearly always rule out a larger swap
	largeSize         = 7  // the least size at which one edit seldom changes the tier

	// Where logic stalls with fewer candidates left than these, for each 100 cells, it has
	// stalled late, or part-way.
	lateStall, partWay = 300, 430
)

// Tier 5 is slow, and is not tried with more candidates left than this, as it would seldom finish.
const mostForChains = 450

// searchCages grows a layout and edits it towards the recipe, keeping the edits that bring
// it no further away.
func (m *maker) searchCages() bool {
	m.grow()
	if !m.meetStyle() {
		return false
	}
	if m.Shape.Has(puzzle.Diagonal) {
		m.leaveSwapToDiagonal()
	}
	m.findSwaps(maxSwapCells)
	m.tried = append(m.tried[:0], fingerprint(m.layout))
	best := standing{distance: math.MaxInt}
	for range gradesPerSolution {
		now := m.judgeLayout()
		switch {
		case now.outcome == justRight:
			return true
		case now.distance <= best.distance:
			best, m.nearest = now, append(m.nearest[:0], m.layout...)
		default:
			m.layout = append(m.layout[:0], m.nearest...)
		}
		for range m.stride(best) {
			if !m.edit(best) {
				return false
			}
		}
	}
	return false
}

// stride returns how many edits to make before grading again. One seldom changes the tier of a
// large board, unless it is mirrored.
func (m *maker) stride(now standing) int {
	switch {
	case m.Symmetric || m.Shape.Size < largeSize || now.distance >= swapDistance:
		return 1
	case now.outcome == tooEasy:
		return 4
	default:
		return 3
	}
}

// A standing is how far a layout is from the recipe, and where to edit it.
type standing struct {
	outcome  outcome
	distance int
	focus    puzzle.Cells
}

// What each way of missing the recipe adds to the distance; a miss by score adds only its points.
// A part-way stall counts as nearer than too low a tier, since an edit more often mends it.
const (
	partWayDistance = 1 << 10
	tierDistance    = 1 << 12
	stallDistance   = 1 << 16
	swapDistance    = 1 << 20
)

func (m *maker) judgeLayout() standing {
	if swapped := m.judgeSwaps(); swapped.distance > 0 {
		return swapped
	}
	m.puzzle.Cages = m.layout
	m.solver.Begin(&m.puzzle)
	now := standing{outcome: stalls, focus: m.Shape.All}
	solved := m.solver.Fill(m.Shape.All, min(m.Tiers.Max, logic.MaxTier-1))
	switch undecided := m.solver.Undecided(); {
	case !solved && undecided < lateStall*m.Shape.Area()/100 && m.stallsOnSwap():
		return m.judgeSwaps()
	case solved || m.Tiers.Max == logic.MaxTier && undecided <= mostForChains:
		now.outcome = m.judge()
	}
	switch undecided := m.solver.Undecided(); {
	case now.outcome == stalls && undecided < partWay*m.Shape.Area()/100:
		now.distance, now.focus = partWayDistance+undecided, m.solver.Open()
	case now.outcome == stalls:
		now.distance, now.focus = stallDistance+undecided, m.solver.Open()
	case m.solver.Tier() < m.Tiers.Min:
		now.distance = tierDistance * (m.Tiers.Min - m.solver.Tier())
	default:
		now.distance = m.Scores.Outside(m.grade.Score)
	}
	return now
}

// judgeSwaps counts the known swaps that the layout's clues fail to rule out.
func (m *maker) judgeSwaps() standing {
	swapped := standing{outcome: stalls}
	for i := range m.swaps {
		if m.swaps[i].unseen(m.layout, &m.solution) {
			swapped.distance += swapDistance
			swapped.focus = m.swaps[i].cells
		}
	}
	return swapped
}

// stallsOnSwap reports whether the cells that the solver left open can be filled in a second way.
// That is the usual cause of a late stall, and the exact solver shows it far sooner than chains fail.
func (m *maker) stallsOnSwap() bool {
	m.stalled = puzzle.Puzzle{Shape: m.Shape, Givens: m.solution, Cages: m.layout}
	for cell := range m.solver.Open().All() {
		m.stalled.Givens[cell] = 0
	}
	return m.learnSwap(&m.stalled) == exact.Several
}
