// Package generate makes a board to order. It repairs a near miss rather than starting again,
// and bounds its work by counts, so a board depends only on its recipe and its stream.
package generate

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"

	"gridpress/engine/combo"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A Recipe says what board to make.
type Recipe struct {
	Shape     *puzzle.Shape
	Jigsaw    bool // each solution gets new regions, added to Shape
	Tiers     kind.Range
	Scores    kind.Range
	Symmetric bool       // the givens, cages and regions look the same after a half turn
	Givens    kind.Range // for a board without cages
	Cages     *Cages     // nil for none
	Rises     *Rises     // nil for none
	Giants    int        // the percentage of boards whose largest cage is a giant
}

// No offered recipe comes near this many fresh solutions for one board.
const maxSolutions = 20000

// mostBurden holds, by tier, the most eliminations that one step may depend on while a board is
// graded. It is a quick stand-in for the length of the longest move, which is slow to find.
var mostBurden = [logic.MaxTier + 1]int{2: 18, 3: 18, 4: 36, 5: 48}

// A maker is the memory for making one board.
type maker struct {
	Recipe
	random   *rand.Rand
	solution puzzle.Grid
	holding  [puzzle.MaxSize + 1]puzzle.Cells // by digit: its cells in the solution
	puzzle   puzzle.Puzzle
	plain    puzzle.Puzzle // the same without diagonals or rises
	stalled  puzzle.Puzzle // the same, with the digits that logic found as givens
	solver   logic.Solver
	grade    logic.Result

	layout, edited []puzzle.Cage
	nearest        []puzzle.Cage // the layout that has come nearest to the recipe; edits start from it
	tried          []uint64      // the fingerprints of this solution's layouts
	rises          []puzzle.Rise // those of the board being varied
	group          combo.Group
	swaps          []swap
}

var makers = sync.Pool{New: func() any { return new(maker) }}

// maker returns a maker for the recipe, to be put back in makers.
func (r Recipe) maker(random *rand.Rand) *maker {
	m := makers.Get().(*maker)
	m.Recipe, m.random, m.solver.Impatient = r, random, true
	m.solver.MostBurden = mostBurden[r.Tiers.Max]
	return m
}

// make returns a board that meets the recipe in full, or an error: it never settles for less.
func (r Recipe) make(random *rand.Rand) (kind.Board, error) {
	m := r.maker(random)
	defer makers.Put(m)
	search := m.searchGivens
	if r.Cages != nil {
		search = m.searchCages
	} else if r.Rises != nil {
		search = m.searchRises
	}
	for range maxSolutions {
		if !m.fill(r.Shape) || !search() {
			continue
		}
		if board, err := confirm(m.board()); !errors.Is(err, errUndecided) {
			return board, err
		}
	}
	return kind.Board{}, errors.New("no board meets this recipe")
}

// fill starts again from a fresh solution of the shape, with fresh regions if it is a jigsaw.
// It reports false where it finds none soon.
func (m *maker) fill(shape *puzzle.Shape) (filled bool) {
	if m.Shape = shape; m.Jigsaw {
		var err error
		if m.Shape, err = shape.With(puzzle.Region, m.drawRegions()...); err != nil {
			panic(err) // trades keep the regions whole
		}
	}
	if m.Rises != nil && m.Shape.HasBoxes() {
		return m.fillAroundThermometers()
	}
	if m.solution, filled = exact.Fill(m.Shape, m.random); !filled {
		return false
	}
	m.takeSolution()
	return true
}

// takeSolution clears the puzzle, and prepares what follows from a new solution.
func (m *maker) takeSolution() {
	m.puzzle, m.solver.Solution = puzzle.Puzzle{Shape: m.Shape}, m.solution
	clear(m.holding[:])
	for cell, digit := range m.solution[:m.Shape.Area()] {
		m.holding[digit] = m.holding[digit].With(cell)
	}
}

// board returns a copy of the puzzle that was last graded.
func (m *maker) board() kind.Board {
	p := m.puzzle
	p.Cages = puzzle.InReadingOrder(p.Cages)
	p.Rises = slices.SortedFunc(slices.Values(p.Rises), slices.Compare)
	return kind.Board{Puzzle: &p, Solution: m.solution, Tier: m.grade.Tier, Score: m.grade.Score}
}

// errUndecided marks a sound board that no site could publish, as each one proves its boards again.
var errUndecided = errors.New("the exact solver gives up on the board")

// confirm has the exact solver check what the logical solve has already proved.
func confirm(board kind.Board) (kind.Board, error) {
	if verdict, solution := exact.Solve(board.Puzzle); verdict == exact.Undecided {
		return kind.Board{}, errUndecided
	} else if verdict != exact.Unique || solution != board.Solution {
		return kind.Board{}, errors.New("the exact solver does not confirm the board: please report this, with the seed")
	}
	return board, nil
}

// An outcome says how a puzzle compares with the recipe.
type outcome uint8

const (
	stalls outcome = iota // logic cannot finish it within the recipe's tiers
	tooHard
	tooEasy
	justRight
)

// judge finishes the solver's grading of the puzzle, using no technique above the recipe's tiers.
func (m *maker) judge() outcome {
	if !m.solver.Fill(m.Shape.All, m.Tiers.Max) {
		return stalls
	}
	if m.solver.Tier() < m.Tiers.Min {
		return tooEasy
	}
	switch m.grade = m.solver.Result(); {
	case m.grade.Score > m.Scores.Max:
		return tooHard
	case m.grade.Score < m.Scores.Min, m.hasIdleDiagonals(), m.hasIdleRises():
		return tooEasy
	}
	return justRight
}

// mirror returns where the cells land after a half turn, or the same cells if the board need
// not be symmetric.
func (m *maker) mirror(cells puzzle.Cells) puzzle.Cells {
	if !m.Symmetric {
		return cells
	}
	return m.Shape.Turned(cells)
}

// pick returns a random cell of a set that is not empty.
func pick(random *rand.Rand, cells puzzle.Cells) int {
	return cells.Nth(random.IntN(cells.Count()))
}
