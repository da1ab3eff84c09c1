package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gridpress/engine/kind"
)

const maxObjectBytes = 1 << 20 // a JSON puzzle or stored day

// The brackets and commas of a list around objects are passed over.
const listMarks = "[], \t"

// An object is the text of a JSON object, as far as it has been read. A json.Decoder cannot cut
// the stream, because it gives up at the first fault and later puzzles must go on.
type object struct {
	text              []byte
	line, indent      int
	listed            bool // something stands before it on its line
	depth             int  // of braces
	inString, escaped bool
	oversized         bool
}

// readJSON reads the objects that start on a line, or on the line where the last of them ends.
func readJSON(s *stream, line textLine) bool {
	rest := strings.TrimLeft(line.text, listMarks)
	if !strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, `{\rtf`) {
		return false
	}
	for !s.stopped {
		switch rest = strings.TrimLeft(rest, listMarks); {
		case strings.HasPrefix(rest, "{"):
			o := object{line: line.number, indent: indent(line.text), listed: len(rest) < len(line.text)}
			var closed bool
			line, rest, closed = o.read(s, line, rest)
			if o.emit(s); !closed {
				return true
			}
		case rest == "" && line.continued:
			s.take()
			var ok bool
			if line, ok = s.peek(0); !ok {
				return true
			}
			rest = line.text
		default:
			if rest != "" && !isComment(rest) {
				s.emitRecord(line.number, refuse(fmt.Errorf("%q follows the end of a JSON object: check its braces", clip(rest))))
			}
			s.takeWhole()
			return true
		}
	}
	return true
}

// read gathers the object that starts the text, which is the rest of the stream's next line. If
// the object is closed, it returns the line where it ends, not yet taken, and the rest of that.
func (o *object) read(s *stream, line textLine, text string) (last textLine, rest string, closed bool) {
	for {
		length := o.scan(text)
		if o.extend(text[:length]); o.depth == 0 {
			return line, text[length:], true
		}
		ended := !s.take().continued
		if ended {
			o.inString, o.escaped = false, false
			o.extend("\n")
			if line.number == o.line && !o.mayGoOn() {
				return line, "", false
			}
		}
		var ok bool
		if line, ok = s.peek(0); !ok || ended && !o.continuesWith(line.text) {
			return line, "", false
		}
		text = line.text
	}
}

// mayGoOn is false where the text cannot start any JSON, so that it is refused without waiting.
func (o *object) mayGoOn() bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(o.text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// scan returns how much of the text belongs to the object.
func (o *object) scan(text string) int {
	inString, escaped := o.inString, o.escaped
	for i := range len(text) {
		switch char := text[i]; {
		case inString:
			inString = escaped || char != '"'
			escaped = !escaped && char == '\\'
		case char == '"':
			inString = true
		case char == '{':
			o.depth++
		case char == '}':
			if o.depth--; o.depth == 0 {
				return i + 1
			}
		}
	}
	o.inString, o.escaped = inString, escaped
	return len(text)
}

// continuesWith tells the object's next line from a new puzzle after an object that was cut short.
func (o *object) continuesWith(line string) bool {
	depth := indent(line)
	switch {
	case depth == len(line), depth > o.indent:
		return true
	case line[depth] != '{':
		return strings.IndexByte(`"}[],:`, line[depth]) >= 0 || len(line) <= depth+len("80,")
	}
	before := bytes.TrimSpace(o.text)
	inList := bytes.HasSuffix(before, []byte("[")) || bytes.HasSuffix(before, []byte(","))
	return inList && (!strings.Contains(line, `"kind"`) || bytes.Contains(before, []byte(`"boards"`)))
}

func (o *object) extend(text string) {
	if o.oversized = o.oversized || len(o.text)+len(text) > maxObjectBytes; o.oversized {
		o.text = nil
	} else {
		o.text = append(o.text, text...)
	}
}

func (o *object) emit(s *stream) {
	text := bytes.TrimSpace(o.text)
	has := func(name string) bool { return bytes.Contains(text, []byte(name)) }
	var other struct{ Kind, Grid json.RawMessage }
	switch {
	case o.oversized:
		s.emitRecord(o.line, refuse(fmt.Errorf("the JSON object is over the limit of %d MB: give each puzzle an object of its own", maxObjectBytes>>20)))
	case has(`boards"`) && o.emitDay(s, text):
	case has("ipuz.org/v"):
		s.emitRecord(o.line, refuse(errFormat("an ipuz file")))
	case has(`"kind"`), json.Unmarshal(text, &other) != nil, other.Kind != nil:
		s.emitRecord(o.line, func() (kind.Board, error) { return ParseJSON(text) })
	case bytes.HasPrefix(bytes.TrimLeft(other.Grid, "[ \t\n"), []byte("{")):
		s.emitRecord(o.line, func() (kind.Board, error) { return parseFPuzzles(text) })
	case o.listed:
		s.emitDoubt(o.line, errNoKind())
	default:
		s.emitRecord(o.line, refuse(errNoKind()))
	}
}

// emitDay emits the boards of a stored day, and reports whether the text is one.
func (o *object) emitDay(s *stream, text []byte) bool {
	var day struct{ Boards []json.RawMessage }
	if json.Unmarshal(text, &day) != nil || len(day.Boards) == 0 {
		return false
	}
	line := o.line
	for _, board := range day.Boards {
		start := max(0, bytes.Index(text, board))
		line += bytes.Count(text[:start], []byte("\n"))
		s.emitRecord(line, func() (kind.Board, error) { return ParseJSON(board) })
		line += bytes.Count(board, []byte("\n"))
		text = text[min(len(text), start+len(board)):]
	}
	return true
}
