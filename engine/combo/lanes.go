package combo

import "gridpress/engine/puzzle"

// lanes holds the candidates of up to six cells in one word, in lanes of nine bits and a spare
// one, so that all the cells are fitted at once. A set of lanes is written as a
// 1 in each of them.
type lanes uint64

const (
	// LaneCount is the most open cells that [Group.Fit] fits one by one.
	LaneCount = 6

	laneBits        = 10
	laneMask        = 1<<9 - 1
	everyLane lanes = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50
)

// spread copies the digits into every lane.
func spread(digits puzzle.Digits) lanes { return lanes(digits) * everyLane }

func firstLanes(count uint) lanes { return everyLane & (1<<(count*laneBits) - 1) }

func (l lanes) first() puzzle.Digits { return puzzle.Digits(l & laneMask) }

// occupied returns the set of the lanes that hold a digit.
func (l lanes) occupied() lanes { return (l + laneMask*everyLane) >> 9 & everyLane }

// filled puts every digit in each of a set of lanes.
func (l lanes) filled() lanes { return l * laneMask }

// singles keeps only the lanes with one digit. No lane in use may be empty.
func (l lanes) singles(inUse lanes) lanes { return l &^ (l & (l - inUse)).occupied().filled() }

// tally returns the digits that are in at least one lane and in at least two.
func (l lanes) tally() (once, twice puzzle.Digits) {
	some, both := l|l>>30, l&(l>>30)
	both |= both>>10 | both>>20 | some&(some>>10) | (some|some>>10)&(some>>20)
	return (some | some>>10 | some>>20).first(), both.first()
}

// shareOut plays the naked and hidden singles of cells that hold each digit of a set once,
// as a small house would. It returns 0 where they cannot.
func (l lanes) shareOut(set puzzle.Digits, inUse lanes) lanes {
	for {
		once, twice := l.tally()
		if once != set || l.occupied() != inUse {
			return 0
		}
		singles := l.singles(inUse)
		if singles == 0 && twice == set {
			return l
		}
		taken, clash := singles.tally()
		hidden := l & spread(set&^twice)
		claimed := hidden.occupied()
		if lanes(clash)|hidden&(hidden-claimed) != 0 {
			return 0 // two cells need one digit, or two digits one cell
		}
		next := l&^(spread(taken)|claimed.filled()) | singles | hidden
		if next == l {
			return l
		}
		l = next
	}
}
