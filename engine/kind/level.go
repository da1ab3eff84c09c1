package kind

import (
	"math"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// StandardSize is the size of a full board. Every kind has all five difficulties at it.
const StandardSize = 9

const unbounded = math.MaxInt32

// A Level is the recipe for one size and difficulty that a kind offers.
type Level struct {
	Size       int
	Difficulty Difficulty
	Scores     Range
	Tiers      Range // the tiers allowed; left out at a size with all five difficulties, where each is its tier

	Givens Range // for a kind without cages

	Rises, Length Range // the number of signs or thermometers, and the cells in a thermometer

	Singles, Largest Range       // the number of one-cell cages, and the cells in the largest
	Sizes            []int       // the odds that a cage is grown to 1, 2, 3... cells
	Giants           int         // the percentage of boards whose largest cage is a [Giant] instead
	Ops              []puzzle.Op // each is listed as often as it should be favoured
	Redrawn          int         // how often in 100 a cage with only one set of digits tries another operator
}

// IsTier reports whether the level's difficulty stands for one tier.
func (l *Level) IsTier() bool { return l.Tiers == Range{} }

// Giant is the number of cells in a cage so large that a solver thinks of the digits it lacks.
var Giant = Range{7, 9}

// A Range is the whole numbers from Min to Max.
type Range struct{ Min, Max int }

// Outside returns how far n is from the range.
func (r Range) Outside(n int) int { return max(r.Min-n, n-r.Max, 0) }

// Label returns the difficulty that a graded puzzle earns, or Ungraded where logic stalled.
// A size with all five difficulties, or one that the kind does not offer, goes by its tier; any
// other by its bands of scores.
func (k *Kind) Label(p *puzzle.Puzzle, result logic.Result) Difficulty {
	if !result.Solved {
		return Ungraded
	}
	label := Difficulty(result.Tier)
	for _, l := range k.Levels {
		if l.Size == p.Size && !l.IsTier() && (l.Difficulty == Easy || result.Score >= l.Scores.Min) {
			label = l.Difficulty
		}
	}
	return label
}

// Band returns the least and the most that an offered board scores.
func (o Order) Band() (least, most int) {
	l, err := o.Level()
	if err != nil {
		return 0, 0
	}
	return l.Scores.Min, l.Scores.Max
}
