package generate_test

import (
	"strconv"
	"testing"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func longestMove(board kind.Board) (steps int) {
	_, moves := logic.Moves(board.Puzzle, logic.MaxTier)
	for _, move := range moves {
		steps = max(steps, len(move.Steps))
	}
	return steps
}

func TestATeachableBoardIsTheFirstWithShortMoves(t *testing.T) {
	most := map[kind.Difficulty]int{kind.Easy: 6, kind.Medium: 6, kind.Hard: 6, kind.Expert: 8, kind.Extreme: 10}
	passedOver := 0
	for _, order := range kind.Offered() {
		for seed := range 2 {
			board, err := generate.MakeTeachable(order, generate.Stream("teachable", strconv.Itoa(seed)))
			if err != nil {
				t.Fatal(err)
			}
			if steps := longestMove(board); steps > most[order.Difficulty] {
				t.Errorf("%s has a move of %d steps", order, steps)
			}
			first, _ := generate.Make(order, generate.Stream("teachable", strconv.Itoa(seed)))
			if first.Solution != board.Solution {
				if passedOver++; longestMove(first) <= most[order.Difficulty] {
					t.Errorf("%s: a board with short moves was passed over", order)
				}
			}
		}
	}
	if passedOver == 0 {
		t.Error("no board was passed over")
	}
}
