package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const maxLineBytes = 64 << 10

// A textLine is one line of a stream, without its ending. A very long line comes in pieces, so that
// a JSON list on one line is streamed too.
type textLine struct {
	number    int // from 1
	text      string
	continued bool // the next piece is more of this line
}

// lines reads text whose lines end in LF, CRLF or CR. It reads only as far as someone peeks, so a
// program that sends one puzzle down a pipe gets its answer before it sends the next.
type lines struct {
	pieces *bufio.Scanner
	ahead  []textLine
	number int   // of the line that is scanned next
	err    error // why the text ended early

	endsLine, afterCR bool
}

func newLines(r io.Reader) *lines {
	l := &lines{pieces: bufio.NewScanner(r), number: 1}
	l.pieces.Buffer(make([]byte, maxLineBytes), maxLineBytes)
	l.pieces.Split(l.scanPiece)
	return l
}

var errNotText = errors.New("this is not a text file: save it as plain text or CSV, in UTF-8")

// peek returns the line that follows n others, or false if the text ends before it.
func (l *lines) peek(n int) (textLine, bool) {
	for len(l.ahead) <= n {
		switch {
		case l.err != nil:
			return textLine{}, false
		case !l.pieces.Scan():
			l.err = l.pieces.Err()
			return textLine{}, false
		case bytes.IndexByte(l.pieces.Bytes(), 0) >= 0:
			l.err = errNotText
			return textLine{}, false
		}
		l.ahead = append(l.ahead, textLine{l.number, l.pieces.Text(), !l.endsLine})
		if l.endsLine {
			l.number++
		}
	}
	return l.ahead[n], true
}

// take removes the next line, which peek has shown to be there.
func (l *lines) take() textLine {
	line := l.ahead[0]
	l.skip(1)
	return line
}

// takeWhole removes the next line with all its pieces.
func (l *lines) takeWhole() {
	for l.take().continued {
		if _, ok := l.peek(0); !ok {
			return
		}
	}
}

func (l *lines) skip(n int) { l.ahead = slices.Delete(l.ahead, 0, n) }

// peekFilled is peek, but passes over a few gaps. It also returns how many lines lie before the one it found.
func (l *lines) peekFilled(n int) (line textLine, at int, ok bool) {
	const widestGap = 4
	for at = n; at <= n+widestGap; at++ {
		if line, ok = l.peek(at); !ok || line.continued {
			break
		}
		if !isGap(line.text) {
			return line, at, true
		}
	}
	return textLine{}, n, false
}

// isGap reports whether a line holds nothing but blanks or a drawn rule.
func isGap(line string) bool {
	return !strings.ContainsFunc(line, func(char rune) bool { return !isSeparator(char) && char != '-' }) || drawnRule.MatchString(line)
}

func (l *lines) scanPiece(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	start := 0
	if l.afterCR && data[0] == '\n' {
		start = 1
	}
	piece, _, l.endsLine = bytes.Cut(data[start:], []byte("\n"))
	piece, _, hasCR := bytes.Cut(piece, []byte("\r"))
	advance = start + len(piece)
	switch {
	case l.endsLine || hasCR:
		l.endsLine = true
		advance++
	case atEOF:
		l.endsLine = true
	case len(data) < maxLineBytes:
		return 0, nil, nil
	}
	l.afterCR = hasCR
	return advance, piece, nil
}

func readOverlong(s *stream, next textLine) bool {
	if next.continued {
		s.emit(next.number, refuse(fmt.Errorf("the line is over the limit of %d KB: put each puzzle on a line of its own", maxLineBytes>>10)))
		s.takeWhole()
	}
	return next.continued
}
