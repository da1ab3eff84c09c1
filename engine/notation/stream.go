package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/engine/kind"
)

// A stream gives lines to readers and passes on the puzzles that they find. It also decides what
// to say of text that no reader takes.
type stream struct {
	*lines
	yield   func(Entry) bool
	stopped bool

	rows    []row      // of a Sudoku grid that is not yet whole
	named   *kind.Kind // what a kind line said of the next puzzle
	run     namedRun
	earlier earlierPuzzles

	recognised bool       // some of the text was in a known format
	doubts     []doubt    // since the last puzzle
	prose      []textLine // titles and commentary since the last puzzle; the first line and the latest
	inRecords  bool       // the last puzzle was JSON, and no blank line or comment has followed it
}

// A doubt is an error that is held back. If the file has a puzzle that we can read, each doubt is
// reported as a damaged one. If it has none, they become one message about its format.
type doubt struct {
	first, last int // lines
	err         error
}

// emit yields a puzzle in a known format. Any prose since the last one was commentary.
func (s *stream) emit(line int, parse parser) {
	s.endRows()
	s.emitGrid(line, parse)
	s.named = nil
}

// emitRecord is emit for JSON. Programs match our answers to their lines, so a line of prose directly
// above or below gets an error too, unless it ends as a sentence does.
func (s *stream) emitRecord(line int, parse parser) {
	s.endRows()
	touching := len(s.prose)
	for touching > 0 && s.prose[touching-1].number == line-1-(len(s.prose)-touching) {
		touching--
	}
	s.prose = s.prose[touching:]
	s.refuseProse()
	s.emit(line, parse)
	s.inRecords = true
}

// emitDoubt reports text that is wrong as a puzzle, but may be part of a file in another format.
func (s *stream) emitDoubt(line int, err error) {
	s.endRows()
	s.addDoubt(doubt{line, line, err})
}

// emitGrid is emit for the reader of rows, which must not have its waiting rows ended.
func (s *stream) emitGrid(line int, parse parser) {
	s.settle()
	s.earlier.add(parse)
	s.send(line, parse)
}

// settle is called for text in a known format: the prose before it was harmless, and the doubts were damage.
func (s *stream) settle() {
	s.recognised, s.inRecords, s.prose = true, false, s.prose[:0]
	s.refuseDoubts()
}

func (s *stream) send(line int, parse parser) {
	s.stopped = s.stopped || !s.yield(Entry{line, parse})
}

func (s *stream) addDoubt(d doubt) {
	const mostDoubts = 1000
	if s.doubts = append(s.doubts, d); s.inRecords {
		s.refuseDoubts()
	}
	if len(s.doubts) == mostDoubts {
		s.endDoubts()
		s.stopped = s.stopped || !s.recognised
	}
}

// doubtRows is addDoubt, but joins neighbouring rows so that a block of them gets one message.
func (s *stream) doubtRows(d doubt) {
	const widestRule = 1
	if last := len(s.doubts) - 1; last >= 0 && d.first <= s.doubts[last].last+1+widestRule {
		s.doubts[last].last = d.last
		s.doubts[last].err = fmt.Errorf("the text from here to line %d is %s", d.last, inNoFormat)
		return
	}
	s.addDoubt(d)
}

// SeeHelp ends an error about a format that is not read. It is of no use away from a terminal.
const SeeHelp = ": 'gridpress solve --help' lists the formats"

const inNoFormat = "in no format that gridpress reads" + SeeHelp

func (s *stream) refuseDoubts() {
	for _, d := range s.doubts {
		s.send(d.first, refuse(d.err))
	}
	s.doubts = nil
}

func (s *stream) endDoubts() {
	if !s.recognised && len(s.doubts) > 1 {
		s.doubts = []doubt{{first: s.doubts[0].first, err: errors.New("the file is " + inNoFormat)}}
	}
	s.refuseDoubts()
}

// addProse passes over a title or a remark, but never over a line that may hold a puzzle.
func (s *stream) addProse(line textLine) {
	const mostKept = 20
	text := strings.TrimSpace(line.text)
	if code := findCode(text); code != "" {
		s.addDoubt(doubt{line.number, line.number, errNotAPuzzle(code)})
		return
	}
	// A date, a time and a rating may be bare numbers. More lines of them are a table.
	const mostNumeric = 4
	if from := len(s.prose) - mostNumeric; from >= 0 && !hasLetter(text) && !slices.ContainsFunc(s.prose[from:], func(l textLine) bool { return hasLetter(l.text) }) {
		s.doubtRows(doubt{s.prose[from].number, line.number, errors.New("the text is " + inNoFormat)})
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
func (s *stream) title() string {
	if len(s.prose) == 0 {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(s.prose[len(s.prose)-1].text))
}

func (s *stream) refuseProse() {
	for _, line := range s.prose {
		if text := strings.TrimSpace(plainText(line.text)); text != "" && (strings.IndexByte(":.!", text[len(text)-1]) < 0 || strings.Contains(text, `":`)) {
			s.refuseDoubts()
			s.send(line.number, refuse(errNotAPuzzle(text)))
		}
	}
	s.prose = s.prose[:0]
}

func errNotAPuzzle(text string) error {
	return fmt.Errorf("%q is not a puzzle in any known format: start a comment with #", clip(text))
}

// end gives the stream's last entries.
func (s *stream) end() {
	if errors.Is(s.err, errNotText) {
		s.send(s.number, refuse(s.err))
		return
	}
	s.endRows()
	if !s.recognised && len(s.doubts) == 0 {
		for _, line := range s.prose {
			s.doubts = append(s.doubts, doubt{first: line.number, err: errNotAPuzzle(line.text)})
		}
	}
	s.endDoubts()
	if s.err != nil {
		s.send(s.number, refuse(s.err))
	}
}
