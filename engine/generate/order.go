package generate

import (
	"fmt"
	"math/rand/v2"

	"gridpress/engine/kind"
)

// Make returns a board that has earned the order's label and is proved to have one solution.
// The board depends only on the order and the stream. With more givens, its label is the grader's.
func Make(order kind.Order, stream *rand.Rand) (kind.Board, error) {
	if err := order.Check(); err != nil {
		return kind.Board{}, err
	}
	if order.Needs != "" {
		return makeNeeding(order, stream)
	}
	board, err := makePlain(order, stream)
	if err == nil && order.Givens > 0 {
		board = withGivens(board, order.Givens, stream)
	}
	return board, err
}

// makePlain makes a board of the order's level, whatever techniques it turns out to need.
func makePlain(order kind.Order, stream *rand.Rand) (kind.Board, error) {
	recipe, err := recipeFor(order)
	if err != nil {
		return kind.Board{}, err
	}
	if recipe.Giants > 0 && stream.IntN(100) < recipe.Giants {
		recipe.Cages.Largest = kind.Giant
	}
	board, err := recipe.make(stream)
	if err != nil {
		return kind.Board{}, fmt.Errorf("%s: %w", order, err)
	}
	board.Kind, board.Difficulty = order.Kind, order.Difficulty
	return board, nil
}

func recipeFor(order kind.Order) (Recipe, error) {
	level, err := order.Level()
	if err != nil {
		return Recipe{}, err
	}
	k := order.Kind
	shape, err := k.Shape(order.Size)
	if err != nil {
		return Recipe{}, err
	}
	recipe := Recipe{Shape: shape, Jigsaw: k.Jigsaw, Tiers: level.Tiers, Scores: level.Scores, Givens: level.Givens, Giants: level.Giants}
	if level.IsTier() {
		recipe.Tiers = kind.Range{Min: int(order.Difficulty), Max: int(order.Difficulty)}
	}
	recipe.Symmetric = isSymmetric(k, order.Size)
	if k.Rises {
		recipe.Rises = &Rises{level.Rises, level.Length}
	}
	if len(k.Ops) > 0 {
		recipe.Cages = &Cages{
			Distinct: k.Distinct, Sizes: level.Sizes, Largest: level.Largest, Singles: level.Singles,
			Ops: level.Ops, Redrawn: level.Redrawn, Single: k.Single, Hidden: order.HiddenOps,
		}
	}
	return recipe, nil
}

func isSymmetric(k *kind.Kind, size int) bool { return k.Symmetric && size == kind.StandardSize }
