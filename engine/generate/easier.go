package generate

import (
	"math/rand/v2"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// withGivens gives more of a board's digits until count are given, or one more where symmetry
// adds two at once, and grades it again.
func withGivens(board kind.Board, count int, random *rand.Rand) kind.Board {
	p := *board.Puzzle
	given := p.Givens.Filled()
	for given.Count() < count {
		added := puzzle.Cell(barest(&p, given, random))
		if isSymmetric(board.Kind, p.Size) {
			added = added.Or(p.Turned(added))
		}
		given = given.Or(added)
	}
	for cell := range given.All() {
		p.Givens[cell] = board.Solution[cell]
	}
	result := logic.Grade(&p, logic.MaxTier)
	board.Puzzle, board.Difficulty, board.Tier, board.Score = &p, board.Kind.Label(&p, result), result.Tier, result.Score
	return board
}

// barest picks an empty cell whose houses have the fewest givens, so that the help is spread
// evenly. The last empty cell of a cage comes after all others, as filling it leaves the clue idle.
func barest(p *puzzle.Puzzle, given puzzle.Cells, random *rand.Rand) int {
	empty := p.All.Minus(given)
	choices := empty
	for _, cage := range p.Cages {
		if cage.Cells.And(empty).Count() == 1 {
			choices = choices.Minus(cage.Cells)
		}
	}
	if choices.Empty() {
		choices = empty
	}
	var best puzzle.Cells
	fewest := p.Area()
	for cell := range choices.All() {
		switch seen := p.Peers[cell].And(given).Count(); {
		case seen < fewest:
			best, fewest = puzzle.Cell(cell), seen
		case seen == fewest:
			best = best.With(cell)
		}
	}
	return pick(random, best)
}
