package cli

import (
	"fmt"
	"iter"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// An order has run out of boards once this many in a row are repeats.
const mostRepeats = 1000

// A dealtBoard is a fresh board, or why there is none.
type dealtBoard struct {
	kind.Board
	err error
}

// deal makes count boards on all cores, and yields them in order as they become ready, ending at
// the first error. nth says which order the ith board is of, and its number among that order's.
// No board is a repeat, or one of those in taken, to which each is added.
func (f *orderFlags) deal(count int, nth func(i int) (kind.Order, int), taken map[puzzle.Identity]bool) iter.Seq[[]dealtBoard] {
	return func(yield func([]dealtBoard) bool) {
		// Replacements are numbered down from -1 for each order, so a larger count still only adds boards.
		replacements, excluded, i := map[kind.Order]int{}, len(taken), 0
		makeBoard := func(order kind.Order, number int) dealtBoard {
			board, err := f.board(order, number)
			return dealtBoard{board, err}
		}
		isNew := func(board dealtBoard) bool {
			before := len(taken)
			taken[board.Puzzle.Identity()] = true
			return len(taken) > before
		}
		for batch := range parallel.Batches(parallel.Count(count), func(i int) dealtBoard { return makeBoard(nth(i)) }) {
			for at := range batch {
				order, number := nth(i)
				for repeats := 0; batch[at].err == nil && !isNew(batch[at]); repeats++ {
					replacements[order]--
					if batch[at] = makeBoard(order, replacements[order]); repeats == mostRepeats+excluded {
						batch[at].err = fmt.Errorf("%s has too few different boards, only about %d: lower --count", order, number)
					}
				}
				if batch[at].err != nil {
					yield(batch[:at+1])
					return
				}
				i++
			}
			if !yield(batch) {
				return
			}
		}
	}
}
