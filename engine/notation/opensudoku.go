package notation

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readOpenSudoku reads an <opensudoku> element: a puzzle in the data or cells_data of each <game>.
func readOpenSudoku(s *stream, next textLine) bool {
	const root = "<opensudoku"
	_, rest, found := strings.Cut(next.text, root)
	if !found || isComment(next.text) {
		return false
	}
	text := &lineReader{stream: s, rest: root + rest, line: s.take()}
	decoder := xml.NewDecoder(text)
	decoder.Strict = false // names are often typed with a bare &
	for games := 0; !s.stopped; {
		token, err := decoder.Token()
		switch element := token.(type) {
		case xml.StartElement:
			if element.Name.Local == "game" {
				games++
				s.emit(text.line.number, func() (kind.Board, error) { return parseGame(element.Attr) })
			}
		case xml.EndElement:
			if "<"+element.Name.Local == root {
				if games == 0 {
					s.emit(next.number, refuse(errors.New("the OpenSudoku file has no <game>")))
				}
				return true
			}
		}
		if broken, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = errors.New(clip(broken.Msg))
		}
		if err != nil {
			s.emit(text.line.number, refuse(fmt.Errorf("the OpenSudoku file is broken or cut short: %w", err)))
			break
		}
	}
	return true
}

// A lineReader takes lines from a stream only as their bytes are wanted.
type lineReader struct {
	stream *stream
	line   textLine
	rest   string
}

func (r *lineReader) Read(into []byte) (int, error) {
	if r.rest == "" {
		if _, ok := r.stream.peek(0); !ok {
			return 0, io.EOF
		}
		if !r.line.continued {
			r.rest = "\n"
		}
		r.line = r.stream.take()
		r.rest += r.line.text
	}
	n := copy(into, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// parseGame reads 81 digits, or a saved game: a version and then, for each cell, its digit, its
// notes and 1 if a player may change it, between bars.
func parseGame(attributes []xml.Attr) (kind.Board, error) {
	i := slices.IndexFunc(attributes, func(a xml.Attr) bool { return a.Name.Local == "data" || a.Name.Local == "cells_data" })
	if i < 0 {
		return kind.Board{}, errors.New(`the <game> has no "data"`)
	}
	data := strings.TrimSpace(attributes[i].Value)
	if saved, ok := strings.CutPrefix(data, "version: "); ok {
		fields := strings.FieldsFunc(saved, func(char rune) bool { return char == '|' || char == '\n' || char == ' ' })
		// Later versions add fields between the digit and the flag.
		if len(fields) <= 3*puzzle.MaxCells || len(fields)%puzzle.MaxCells != 1 || fields[0] > "5" {
			return kind.Board{}, errors.New("the saved game is cut short, or of a later version than 5")
		}
		data = ""
		for cell := range slices.Chunk(fields[1:], len(fields)/puzzle.MaxCells) {
			if cell[len(cell)-1] == "1" {
				cell[0] = "0"
			}
			data += cell[0]
		}
	}
	if data == "" {
		return kind.Board{}, errors.New(`the <game> has empty "data"`)
	}
	givens, err := ParseGridField("data", data, puzzle.Latin(puzzle.MaxSize))
	if err != nil {
		return kind.Board{}, err
	}
	return parts{size: puzzle.MaxSize, givens: givens}.board()
}
