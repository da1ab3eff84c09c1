package logic

import (
	"iter"
	"math/bits"

	"gridpress/engine/puzzle"
)

// A stepSet is a set of eliminations, by index. There can be no more of them than candidates. Most
// solves have far fewer, so for speed the caller says how many 64-bit words are in use.
type stepSet [puzzle.MaxCells*puzzle.MaxSize/64 + 1]uint64

func (s *stepSet) insert(step int) { s[step/64] |= 1 << (step % 64) }

func (s *stepSet) add(other *stepSet, words int) {
	for w := range words {
		s[w] |= other[w]
	}
}

// countBeyond counts the steps that are not in the other set.
func (s *stepSet) countBeyond(other *stepSet, words int) (count int) {
	for w := range words {
		count += bits.OnesCount64(s[w] &^ other[w])
	}
	return count
}

func (s *stepSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
