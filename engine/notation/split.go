package notation

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"gridpress/engine/kind"
)

// An Entry is the text of one puzzle in a stream.
type Entry struct {
	Line  int // where it starts, from 1
	parse parser
}

// A parser turns one puzzle's text into a board. Splitting a stream must go in order, but this can wait for any core.
type parser func() (kind.Board, error)

// refuse returns the parser of a puzzle that is known to be bad.
func refuse(err error) parser { return func() (kind.Board, error) { return kind.Board{}, err } }

// Parse reads the puzzle, ignoring any solution or grade. An error begins with the line.
// Entries share nothing, so they can be parsed on any goroutine.
func (e Entry) Parse() (kind.Board, error) {
	board, err := e.parse()
	if err != nil {
		return board, fmt.Errorf("line %d: %w", e.Line, err)
	}
	return board, nil
}

// A reader knows one format. If the next line begins that format, it takes the format's lines and
// emits their puzzles. Otherwise it takes nothing and returns false.
type reader func(s *stream, next textLine) bool

// readers are asked in turn, those with the surest signs first. A line that none of them
// takes is a row of a Sudoku grid or else commentary.
var readers = []reader{
	readJSON, readOpenSudoku, readFPuzzlesLink, readOverlong, readBareLine, readDrawing, readComment, readKindLine, readExchangeLinks, readCode, readForeign,
	readMarkedGrid, readFields, readCageList, readLetterGrid, readMappedGrid, readCandidates, readGridsAbreast,
}

// Split cuts UTF-8 text, in any mix of formats, into puzzles. It yields each one as soon as
// its end is certain. A failure to read is the last entry's error.
func Split(r io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := &stream{lines: newLines(r), yield: yield}
		for !s.stopped {
			next, ok := s.peek(0)
			if !ok {
				s.end()
				return
			}
			if !slices.ContainsFunc(readers, func(read reader) bool { return read(s, next) }) {
				s.readRow(s.take())
			}
		}
	}
}
