package generate

import (
	"fmt"
	"math/rand/v2"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

// Of most orders at least every other board is teachable, so this many in a row mean that none is.
const mostUnteachable = 1000

// MostSteps returns how many steps a move may have on a teachable board with this label.
func MostSteps(label kind.Difficulty) int {
	switch label {
	case kind.Extreme:
		return 10
	case kind.Expert:
		return 8
	default:
		return 6
	}
}

// MakeTeachable is [Make] for a board that will be published or printed: it passes over any with a
// move too long to follow. Finding the moves often takes longer than making the board.
func MakeTeachable(order kind.Order, stream *rand.Rand) (kind.Board, error) {
	for range mostUnteachable {
		if board, err := Make(order, stream); err != nil || isTeachable(board) {
			return board, err
		}
	}
	return kind.Board{}, fmt.Errorf("%s: found no board whose moves are all short enough to explain", order)
}

func isTeachable(board kind.Board) bool {
	_, teachable := solveByMoves(board)
	return teachable
}

func solveByMoves(board kind.Board) (_ logic.Result, teachable bool) {
	result, moves := logic.Moves(board.Puzzle, board.Tier)
	for _, move := range moves {
		if len(move.Steps) > MostSteps(board.Difficulty) {
			return result, false
		}
	}
	return result, result.Grid == board.Solution
}
