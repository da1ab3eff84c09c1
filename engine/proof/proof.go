// Package proof takes a puzzle that nobody has vouched for, and finds its solution and its label.
package proof

import (
	"errors"

	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

// Why a puzzle fails. Each text reads on from the puzzle's name, as in "killer has no solution".
var (
	ErrNoSolution = errors.New("has no solution")
	ErrSeveral    = errors.New("has several solutions")
	ErrUndecided  = errors.New("cannot be proved to have one solution")
	ErrNeedsGuess = errors.New("cannot be solved without guessing")
)

// Solve returns the board with its one solution.
func Solve(board kind.Board) (kind.Board, error) {
	return SolveWithin(board, exact.Budget)
}

// SolveWithin is [Solve] for someone who cannot wait for more than this many guesses.
func SolveWithin(board kind.Board, guesses int) (kind.Board, error) {
	var verdict exact.Verdict
	switch verdict, board.Solution = exact.SolveWithin(board.Puzzle, guesses); verdict {
	case exact.Unique:
		return board, nil
	case exact.None:
		return board, ErrNoSolution
	case exact.Several:
		return board, ErrSeveral
	default:
		return board, ErrUndecided
	}
}

// Grade returns the board with its tier, score and label, and whether logic finishes it.
func Grade(board kind.Board) (graded kind.Board, solved bool) {
	result := logic.Grade(board.Puzzle, logic.MaxTier)
	board.Difficulty, board.Tier, board.Score = board.Kind.Label(board.Puzzle, result), result.Tier, result.Score
	return board, result.Solved
}

// Publishable is the one test of whether a board may be published: it has one solution, and logic
// reaches it. It returns the board with that solution and its present grade.
func Publishable(board kind.Board) (kind.Board, error) {
	board, err := Solve(board)
	if err != nil {
		return board, err
	}
	board, solved := Grade(board)
	if !solved {
		return board, ErrNeedsGuess
	}
	return board, nil
}
