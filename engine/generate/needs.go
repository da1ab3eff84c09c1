package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

// A technique without examples is needed by one board in a few hundred at worst, so the first
// limit is never reached. A choice of operators can rule a technique out, and gets a quicker answer.
const maxBoards, maxBoardsWithOps = 100_000, 1500

// Needed lists the techniques of a graded board's own tier that its moves use. Such a board is for
// learning from, so it lists none if a move is too long to follow.
func Needed(board kind.Board) []logic.Technique {
	moved, teachable := solveByMoves(board)
	return slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool {
		return !teachable || t.Tier() != board.Tier || moved.Uses[t] == 0
	})
}

// Needs reports whether the technique is among the [Needed].
func Needs(board kind.Board, technique logic.Technique) bool {
	return board.Tier == technique.Tier() && slices.Contains(Needed(board), technique)
}

// makeNeeding makes boards until one needs the order's technique. For a rare technique it starts
// from an example instead, and changes that into another board which still needs it.
func makeNeeding(order kind.Order, stream *rand.Rand) (kind.Board, error) {
	technique, err := kind.ParseTechnique(order.Needs)
	if err != nil {
		return kind.Board{}, err
	}
	needs := func(board kind.Board) bool { return Needs(board, technique) }
	boards := maxBoards
	if order.Ops != "" || order.HiddenOps {
		boards = maxBoardsWithOps
	} else if examples := order.Examples(); len(examples) > 0 {
		example, err := order.Kind.ParseCode(order.Size, examples[stream.IntN(len(examples))])
		if err != nil {
			return kind.Board{}, err
		}
		return Vary(order, example, stream, needs)
	}
	for range boards {
		if board, err := makePlain(order, stream); err != nil || needs(board) {
			return board, err
		}
	}
	return kind.Board{}, fmt.Errorf("found no %s among %d boards: allow all the operators and show them, or choose another technique", order, boards)
}
