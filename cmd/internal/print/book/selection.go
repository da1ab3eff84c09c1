package book

import (
	"fmt"

	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/puzzle"
)

// MostPuzzles is the most that a book takes.
const MostPuzzles = 20_000

// ErrTooLarge is the error for more than [MostPuzzles].
var ErrTooLarge = fmt.Errorf("a book takes at most %d puzzles: make several", MostPuzzles)

// A Selection is the puzzles of a book, each only once.
type Selection struct {
	Entries           []typeset.Entry
	Repeats, Excluded int // how many puzzles were offered and left out, for each reason

	taken    map[puzzle.Identity]bool // those that it has, and those that are excluded
	excluded map[puzzle.Identity]bool
}

func newSelection() Selection {
	return Selection{taken: map[puzzle.Identity]bool{}, excluded: map[puzzle.Identity]bool{}}
}

// Add takes a puzzle, unless it has it already or it is excluded.
func (s *Selection) Add(entry typeset.Entry) {
	switch identity := entry.Puzzle.Identity(); {
	case s.excluded[identity]:
		s.Excluded++
	case s.taken[identity]:
		s.Repeats++
	default:
		s.taken[identity], s.Entries = true, append(s.Entries, entry)
	}
}

// Exclude keeps a puzzle out of the book.
func (s *Selection) Exclude(p *puzzle.Puzzle) {
	identity := p.Identity()
	s.taken[identity], s.excluded[identity] = true, true
}

// Puzzles lists the entries' puzzles.
func (s *Selection) Puzzles() []*puzzle.Puzzle {
	puzzles := make([]*puzzle.Puzzle, len(s.Entries))
	for i := range s.Entries {
		puzzles[i] = s.Entries[i].Puzzle
	}
	return puzzles
}
