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
	parse Parser
}

// A Parser does the part of reading a puzzle that need not be done in order.
type Parser func() (kind.Board, error)

// Refuse returns the parser of a puzzle that is known to be bad.
func Refuse(err error) Parser { return func() (kind.Board, error) { return kind.Board{}, err } }

// Parse reads the puzzle, ignoring any solution or grade. An error begins with the line.
// Entries share nothing, so they can be parsed on any goroutine.
func (e Entry) Parse() (kind.Board, error) {
	board, err := e.parse()
	if err != nil {
		return board, fmt.Errorf("line %d: %w", e.Line, err)
	}
	return board, nil
}

// A Reader knows one format. If the stream's next line, which it is given, begins that format,
// it takes the format's lines and emits their puzzles. Otherwise it takes nothing and returns false.
type Reader func(s *Stream, next Line) bool

// readers are asked in turn, those with the surest signs first. A line that none of them
// takes is a row of a Sudoku grid or else commentary.
var readers = []Reader{
	readJSON, readOpenSudoku, readFPuzzlesLink, readOverlong, readBareLine, readDrawing, readComment, readKindLine, readCode, readForeign,
	readFields, readCageList, readLetterGrid, readPencilMarks, readGridsAbreast,
}

// Split cuts UTF-8 text, in any mix of formats, into puzzles. It yields each one as soon as
// its end is certain. A failure to read is the last entry's error.
func Split(r io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := &Stream{lines: newLines(r), yield: yield}
		for !s.stopped {
			next, ok := s.Peek(0)
			if !ok {
				s.end()
				return
			}
			if !slices.ContainsFunc(readers, func(read Reader) bool { return read(s, next) }) {
				s.readRow(s.Take())
			}
		}
	}
}
