package notation

import (
	"errors"
	"fmt"
	"strings"

	"gridpress/engine/kind"
)

// A Stream is what a [Reader] takes lines from and emits puzzles to. It also judges the text
// that belongs to no format.
type Stream struct {
	*lines
	yield   func(Entry) bool
	stopped bool

	rows    []row      // of Sudoku grids that are not yet whole
	named   *kind.Kind // by a kind line, for the next puzzle
	run     namedRun
	earlier earlierPuzzles

	recognised bool    // some of the text was in a known format
	doubts     []doubt // since the last puzzle
	prose      []Line  // since the last puzzle, or the latest of it
	inRecords  bool    // nothing but prose has come since a record of a program's stream
}

// A doubt is text that may be a damaged puzzle or a format that we do not read. Whether the
// rest of the file is known tells which.
type doubt struct {
	first, last int // lines
	err         error
}

// Emit yields a puzzle in a known format. Any prose since the last one was commentary.
func (s *Stream) Emit(line int, parse Parser) {
	s.endRows()
	s.emit(line, parse)
	s.named = nil
}

// EmitRecord is Emit for a format that programs write a line at a time and expect to be answered
// a line at a time. Prose that touches it is a damaged record, unless it ends as a sentence does.
func (s *Stream) EmitRecord(line int, parse Parser) {
	s.endRows()
	touching := len(s.prose)
	for touching > 0 && s.prose[touching-1].Number == line-1-(len(s.prose)-touching) {
		touching--
	}
	s.prose = s.prose[touching:]
	s.refuseProse()
	s.Emit(line, parse)
	s.inRecords = true
}

// Doubt reports text that is wrong as a puzzle, but may be part of a file in another format.
func (s *Stream) Doubt(line int, err error) {
	s.endRows()
	s.doubt(doubt{line, line, err})
}

// Stopped reports whether no more entries are wanted.
func (s *Stream) Stopped() bool { return s.stopped }

// Stop ends the stream, where the rest of it cannot be read.
func (s *Stream) Stop() { s.stopped = true }

func (s *Stream) emit(line int, parse Parser) {
	s.settle()
	s.earlier.add(parse)
	s.send(line, parse)
}

// settle notes that known text has come.
func (s *Stream) settle() {
	s.recognised, s.inRecords, s.prose = true, false, s.prose[:0]
	s.refuseDoubts()
}

func (s *Stream) send(line int, parse Parser) {
	s.stopped = s.stopped || !s.yield(Entry{line, parse})
}

func (s *Stream) doubt(d doubt) {
	const mostDoubts = 1000
	if s.doubts = append(s.doubts, d); s.inRecords {
		s.refuseDoubts()
	}
	if len(s.doubts) == mostDoubts {
		s.endDoubts()
		s.stopped = s.stopped || !s.recognised
	}
}

// doubtRows is doubt for rows, of which one block gets one message.
func (s *Stream) doubtRows(d doubt) {
	const widestRule = 1
	if last := len(s.doubts) - 1; last >= 0 && d.first <= s.doubts[last].last+1+widestRule {
		s.doubts[last].last = d.last
		s.doubts[last].err = fmt.Errorf("the text from here to line %d is %s", d.last, inNoFormat)
		return
	}
	s.doubt(d)
}

// SeeHelp ends an error about a format that is not read. It is of no use away from a terminal.
const SeeHelp = ": 'gridpress solve --help' lists the formats"

const inNoFormat = "in no format that gridpress reads" + SeeHelp

func (s *Stream) refuseDoubts() {
	for _, d := range s.doubts {
		s.send(d.first, Refuse(d.err))
	}
	s.doubts = nil
}

func (s *Stream) endDoubts() {
	if !s.recognised && len(s.doubts) > 1 {
		s.doubts = []doubt{{first: s.doubts[0].first, err: errors.New("the file is " + inNoFormat)}}
	}
	s.refuseDoubts()
}

func (s *Stream) addProse(line Line) {
	const mostKept, shortestCode = 20, 40
	text := strings.TrimSpace(line.Text)
	if len(text) >= shortestCode && !strings.ContainsAny(text, " \t,;<") && !strings.Contains(text, "://") && strings.ContainsAny(text, "0123456789") {
		s.doubt(doubt{line.Number, line.Number, errNotAPuzzle(text)})
		return
	}
	if len(s.prose) == mostKept {
		s.prose = append(s.prose[:1], s.prose[2:]...)
	}
	if s.prose = append(s.prose, line); s.inRecords || s.recognised && strings.Contains(text, `"kind":`) {
		s.prose = s.prose[len(s.prose)-1:]
		s.refuseProse()
	}
}

// title returns the prose just above the next puzzle, in lower case.
func (s *Stream) title() string {
	if len(s.prose) == 0 {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(s.prose[len(s.prose)-1].Text))
}

func (s *Stream) refuseProse() {
	for _, line := range s.prose {
		if text := strings.TrimSpace(withoutTags(line.Text)); text != "" && (strings.IndexByte(":.!", text[len(text)-1]) < 0 || strings.Contains(text, `":`)) {
			s.refuseDoubts()
			s.send(line.Number, Refuse(errNotAPuzzle(text)))
		}
	}
	s.prose = s.prose[:0]
}

func errNotAPuzzle(text string) error {
	return fmt.Errorf("%q is not a puzzle in any known format: start a comment with #", Clip(text))
}

// end gives the stream's last entries.
func (s *Stream) end() {
	if errors.Is(s.err, errNotText) {
		s.send(s.number, Refuse(s.err))
		return
	}
	s.endRows()
	if !s.recognised && len(s.doubts) == 0 {
		for _, line := range s.prose {
			s.doubts = append(s.doubts, doubt{first: line.Number, err: errNotAPuzzle(line.Text)})
		}
	}
	s.endDoubts()
	if s.err != nil {
		s.send(s.number, Refuse(s.err))
	}
}
