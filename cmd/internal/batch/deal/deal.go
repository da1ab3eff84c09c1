package deal

import (
	"errors"
	"fmt"
	"iter"
	"runtime"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// An order has run out of boards once this many in a row are repeats.
const mostRepeats = 1000

// ErrTooFew is the error for an order that has run out of boards.
var ErrTooFew = errors.New("too few different boards")

// A Board is a fresh board, or why there is none.
type Board struct {
	kind.Board
	Err error
}

// Boards makes count boards on all cores, and yields them in order as they become ready, ending at
// the first error. nth says which order the ith board is of, and its number among that order's.
// No board is a repeat, or one of those in taken, to which each is added.
func (r *Request) Boards(count int, nth func(i int) (kind.Order, int), taken map[puzzle.Identity]bool) iter.Seq[[]Board] {
	return func(yield func([]Board) bool) {
		// Replacements are numbered down from -1 for each order, so a larger count still only adds boards.
		replacements, excluded, i := map[kind.Order]int{}, len(taken), 0
		makeBoard := func(order kind.Order, number int) Board {
			runtime.Gosched() // a browser has one thread, and would show no progress until the last board
			board, err := r.board(order, number)
			return Board{board, err}
		}
		isNew := func(board Board) bool {
			before := len(taken)
			taken[board.Puzzle.Identity()] = true
			return len(taken) > before
		}
		for batch := range parallel.Batches(parallel.Count(count), func(i int) Board { return makeBoard(nth(i)) }) {
			for at := range batch {
				order, number := nth(i)
				for repeats := 0; batch[at].Err == nil && !isNew(batch[at]); repeats++ {
					replacements[order]--
					if batch[at] = makeBoard(order, replacements[order]); repeats == mostRepeats+excluded {
						batch[at].Err = fmt.Errorf("%s has %w, only about %d: lower --count", order, ErrTooFew, number)
					}
				}
				if batch[at].Err != nil {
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
