// Package exact counts a puzzle's solutions by search.
//
// Houses are kept by digit, as planes of bits, and cages by cell, as the sets of digits that
// still fit. Rows, columns and boxes are narrowed three rows at a time by table look-ups: the
// band-wise bitboard technique of Zhou's solver and JCZSolve. Any other house, such as a
// diagonal or a region, is narrowed on its own over the same planes.
//
// If a few guesses do not decide a puzzle, the search adds the totals that follow from its houses.
// If many do not, it also lists every way to set out each digit: see [pattern].
package exact

import (
	"sync"

	"gridpress/engine/puzzle"
)

// A Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts. The first three are also the "solutions" number that users see.
const (
	None Verdict = iota
	Unique
	Several
	Undecided // the search ran out of budget
)

// Budget is the number of guesses after which [Solve] gives up. It does so sooner where guesses
// are costly, by a count that comes to a few seconds.
const Budget = 20_000_000

// Solve decides a valid puzzle. The grid is a solution where the verdict is Unique or Several.
// It is safe for concurrent use, and its result depends only on the puzzle.
func Solve(p *puzzle.Puzzle) (Verdict, puzzle.Grid) { return SolveWithin(p, Budget) }

// SolveWithin is [Solve] with another budget of guesses.
func SolveWithin(p *puzzle.Puzzle, budget int) (Verdict, puzzle.Grid) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.solution = puzzle.Grid{}
	verdict := s.run(p, budget, usualStages)
	if verdict == None || verdict == Undecided {
		return verdict, puzzle.Grid{}
	}
	return verdict, s.solution
}

// Another looks for a solution other than a known one. The grid is that other solution where
// the verdict is Several.
func Another(p *puzzle.Puzzle, known *puzzle.Grid) (Verdict, puzzle.Grid) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.solution = *known
	return s.run(p, Budget, usualStages), s.second
}

var searches = sync.Pool{New: func() any { return new(search) }}
