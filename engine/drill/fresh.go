package drill

import (
	"fmt"
	"math/rand/v2"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

// Fresh makes a new drill of a technique on a board of the kind and size, or gives up after
// looking through so many boards.
func Fresh(k *kind.Kind, size int, technique logic.Technique, random *rand.Rand, boards int) (Drill, error) {
	order := kind.Order{Kind: k, Size: size, Needs: technique.ID()}.WithDifficulty()
	for range boards {
		board, err := generate.Make(order, random)
		if err != nil {
			return Drill{}, err
		}
		if d, found := pick(board, technique, random); found {
			return d, nil
		}
	}
	return Drill{}, fmt.Errorf("found no drill in %d tries at a %s", boards, order)
}

// pick returns one of the board's drills at random. It leaves out the end of the solve, where so
// few cells are empty that a digit can be guessed.
func pick(board kind.Board, technique logic.Technique, random *rand.Rand) (picked Drill, found bool) {
	seen, area := 0, board.Puzzle.Area()
	for d := range In(board, technique) {
		if d.Position.Digits.Filled().Count() > area*7/10 {
			break
		}
		if seen++; random.IntN(seen) == 0 {
			picked = d
		}
	}
	return picked, seen > 0
}
