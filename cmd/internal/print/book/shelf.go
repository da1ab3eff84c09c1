// Package book assembles a book for the press: it gathers the puzzles, reads the opening pages,
// and finds a layout that can be printed.
package book

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/proof"
	"gridpress/engine/puzzle"
)

// Largest is the most puzzles that a book takes.
const Largest = 20_000

// ErrTooLarge is the error for more than [Largest].
var ErrTooLarge = fmt.Errorf("a book takes at most %d puzzles: make several", Largest)

// A Shelf gathers the puzzles of a book, each only once.
type Shelf struct {
	Entries           []typeset.Entry
	Repeats, Excluded int // how many it has turned away

	// Taken holds the puzzles that it would turn away: true for those that it has, or was told to exclude.
	Taken    map[puzzle.Identity]bool
	excluded map[puzzle.Identity]bool
}

// NewShelf returns an empty shelf.
func NewShelf() *Shelf {
	return &Shelf{Taken: map[puzzle.Identity]bool{}, excluded: map[puzzle.Identity]bool{}}
}

func (s *Shelf) add(entry typeset.Entry) {
	switch identity := entry.Puzzle.Identity(); {
	case s.excluded[identity]:
		s.Excluded++
	case s.Taken[identity]:
		s.Repeats++
	default:
		s.Taken[identity], s.Entries = true, append(s.Entries, entry)
	}
}

// Exclude keeps a file's puzzles off the shelf, and counts them. A damaged one is an error, or it
// might come again.
func (s *Shelf) Exclude(entries iter.Seq[notation.Entry]) (count int, err error) {
	for entry := range entries {
		board, err := entry.Parse()
		if err != nil {
			return count, err
		}
		identity := board.Puzzle.Identity()
		s.Taken[identity], s.excluded[identity] = true, true
		count++
	}
	return count, nil
}

// AddFile proves and grades the entries of a named file, and calls step after each.
func (s *Shelf) AddFile(name string, entries []notation.Entry, step func()) error {
	const mostFaults = 10
	var faults []error
	for board, err := range parallel.Try(slices.Values(entries), grade) {
		step()
		if err == nil {
			s.add(typeset.Entry{Board: board})
		} else if faults = append(faults, fmt.Errorf("%s, %w", name, err)); len(faults) == mostFaults {
			break
		}
	}
	return errors.Join(faults...)
}

func grade(entry notation.Entry) (kind.Board, error) {
	board, err := Prove(entry)
	if err != nil {
		return board, err
	}
	if board.Puzzle.IsFull() {
		return board, fmt.Errorf("line %d: the grid is already full, so it is an answer and no puzzle: remove it", entry.Line)
	}
	board, _ = proof.Grade(board)
	return board, nil
}

// Prove returns a puzzle with its one solution, so that nothing unsolvable is printed.
func Prove(entry notation.Entry) (kind.Board, error) {
	board, err := entry.Parse()
	if err != nil {
		return board, err
	}
	if board, err = proof.Solve(board); err != nil {
		return board, fmt.Errorf("line %d: the puzzle %w: %s", entry.Line, err, advice[err])
	}
	return board, nil
}

var advice = map[error]string{
	proof.ErrNoSolution: "check that it was copied correctly",
	proof.ErrSeveral:    "a clue may be missing",
	proof.ErrUndecided:  "the search reached its limit",
}

// AddDays takes the wanted boards of some stored days, and calls step after each day.
func (s *Shelf) AddDays(store archive.Store, dates []civil.Date, wanted func(kind.Board) bool, step func()) error {
	for day, err := range parallel.Try(slices.Values(dates), store.Read) {
		if err != nil {
			return err
		}
		step()
		for _, board := range day.Boards {
			if wanted(board.Board) {
				s.add(typeset.Entry{Board: board.Board, Title: board.Title, Date: day.Date.Time()})
			}
		}
		if len(s.Entries) > Largest {
			return ErrTooLarge
		}
	}
	return nil
}

// JSONLines writes the entries in a form that every command reads.
func JSONLines(entries []typeset.Entry) (lines []byte) {
	for i := range entries {
		lines = append(notation.AppendJSON(lines, &entries[i].Board), '\n')
	}
	return lines
}
