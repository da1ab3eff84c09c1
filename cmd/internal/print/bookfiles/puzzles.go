package bookfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/proof"
)

// ExcludeFile keeps a file's puzzles out of the book, and counts them. A damaged one is an error,
// as skipping it could let that puzzle into the book.
func (j *Job) ExcludeFile(entries iter.Seq[notation.Entry]) (count int, err error) {
	for entry := range entries {
		board, err := entry.Parse()
		if err != nil {
			return count, err
		}
		j.Exclude(board.Puzzle)
		count++
	}
	return count, nil
}

// Collect lists a file's entries, and stops reading once they are too many for a book.
func Collect(entries iter.Seq[notation.Entry]) (all []notation.Entry, err error) {
	for entry := range entries {
		if all = append(all, entry); len(all) > book.MostPuzzles {
			return nil, book.ErrTooLarge
		}
	}
	return all, nil
}

// AddFile proves and grades the entries of a named file, and calls step after each.
func (j *Job) AddFile(name string, entries []notation.Entry, step func()) error {
	const mostFaults = 10
	var faults []error
	for board, err := range parallel.Try(slices.Values(entries), grade) {
		step()
		if err == nil {
			j.Add(typeset.Entry{Board: board})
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

// JSONLines writes the entries in a form that every command reads.
func JSONLines(entries []typeset.Entry) (lines []byte) {
	for i := range entries {
		lines = append(notation.AppendJSON(lines, &entries[i].Board), '\n')
	}
	return lines
}

// CheckSave refuses to write a list of puzzles over a file that holds anything else. That file may
// be the only record of what another volume printed.
func CheckSave(path string, list []byte) error {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	sorted := func(file []byte) []string { return slices.Sorted(strings.FieldsSeq(string(file))) }
	if had := sorted(old); len(had) > 0 && !slices.Equal(had, sorted(list)) {
		return fmt.Errorf("%s exists, and is not the list of this book's puzzles. To set the puzzles that it lists again, start with 'gridpress book %[1]s' and leave out --kind, --size, --difficulty, --count and --save. For new puzzles, give --save another name or delete the file", path)
	}
	return nil
}
