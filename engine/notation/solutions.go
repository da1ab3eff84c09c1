package notation

import (
	"slices"

	"gridpress/engine/puzzle"
)

// How many recent puzzles to remember. A full grid that solves one of them is skipped as its answer.
const remembered = 2000

// earlierPuzzles tells a solution from a new puzzle, whether it stands under its own puzzle or
// in a section of answers.
type earlierPuzzles struct {
	ring     []earlierPuzzle
	count    int
	answered int // the last puzzle that got its solution; answers come in order, so the search starts here
}

type earlierPuzzle struct {
	parse  parser         // nil once it has been called
	puzzle *puzzle.Puzzle // nil if it is bad or already full
}

func (e *earlierPuzzles) add(parse parser) {
	if len(e.ring) < remembered {
		e.ring = append(e.ring, earlierPuzzle{})
	}
	e.ring[e.count%remembered] = earlierPuzzle{parse: parse}
	e.count++
}

// at parses a puzzle only when a full grid has turned up, which in most streams is never.
func (e *earlierPuzzles) at(i int) *puzzle.Puzzle {
	p := &e.ring[i]
	if p.parse != nil {
		if board, err := p.parse(); err == nil && board.Puzzle.Givens.Filled() != board.Puzzle.All {
			p.puzzle = board.Puzzle
		}
		p.parse = nil
	}
	return p.puzzle
}

func (e *earlierPuzzles) last() *puzzle.Puzzle {
	if e.count == 0 {
		return nil
	}
	return e.at((e.count - 1) % remembered)
}

// solvedBy reports whether the digits, of which none is 0, solve one of the puzzles.
func (e *earlierPuzzles) solvedBy(digits []uint8) bool {
	var grid puzzle.Grid
	copy(grid[:], digits)
	solves := func(p *puzzle.Puzzle) bool { return p != nil && p.Area() == len(digits) && p.Solves(&grid) }
	if solves(e.last()) {
		return true
	}
	for n := range e.ring {
		if i := (e.answered + n) % len(e.ring); solves(e.at(i)) {
			e.answered = i
			return true
		}
	}
	return false
}

// passSolution reports whether the cells are the solution of an earlier puzzle, and so no puzzle.
func (s *stream) passSolution(cells []rune) bool {
	if slices.ContainsFunc(cells, func(char rune) bool { return char < '1' || char > '9' }) {
		return false
	}
	digits := make([]uint8, len(cells))
	for i, char := range cells {
		digits[i] = uint8(char - '0')
	}
	if !s.earlier.solvedBy(digits) {
		return false
	}
	s.settle()
	return true
}

// continuesLastPuzzle reports whether the digits hold all the givens of the puzzle just before them.
func (s *stream) continuesLastPuzzle(digits *puzzle.Grid) bool {
	p := s.earlier.last()
	if p == nil {
		return false
	}
	for cell := range p.Givens.Filled().All() {
		if digits[cell] != p.Givens[cell] {
			return false
		}
	}
	return true
}
