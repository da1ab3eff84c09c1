package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readDrawing reads a picture of walls made by [AppendDrawing].
func readDrawing(s *stream, next textLine) bool {
	if !strings.HasPrefix(strings.TrimSpace(next.text), "┏") {
		return false
	}
	var lines []string
	after := 0
	for at := 0; len(lines) <= 2*puzzle.MaxSize && at < 5*puzzle.MaxSize; at++ {
		line, ok := s.peek(at)
		text := strings.TrimSpace(line.text)
		if ok && text == "" {
			continue
		}
		if !ok || !slices.Contains(junctions, []rune(text)[0]) || at > 0 && strings.HasPrefix(text, "┏") {
			break
		}
		if lines, after = append(lines, text), at+1; strings.HasPrefix(text, "┗") {
			break
		}
	}
	// With no clues it is a jigsaw, or else another program's drawing of a plain grid.
	if !strings.ContainsAny(lines[0], "0123456789") {
		if p, err := parseDrawing(lines); err != nil || p.regions == nil {
			return false
		}
	}
	s.skip(after)
	s.endRows()
	var digits []rune
	for y := 1; y < len(lines); y += 2 {
		digits = append(digits, slices.DeleteFunc([]rune(lines[y]), isSeparator)...)
	}
	if named := s.named; !s.passSolution(digits) {
		s.emit(next.number, func() (kind.Board, error) {
			p, err := parseDrawing(lines)
			if err != nil {
				return kind.Board{}, err
			}
			p.kind = cmp.Or(named, p.kind)
			return p.board()
		})
	}
	s.named = nil
	return true
}

// parseDrawing reads a picture of walls. It is a Killer if no clue has a sign, and a jigsaw if
// there are no clues and the heavy walls are not those of boxes.
func parseDrawing(lines []string) (parts, error) {
	picture := make([][]rune, len(lines))
	for y, line := range lines {
		picture[y] = []rune(line)
	}
	size := len(lines) / 2
	shape := puzzle.Latin(size)
	width := len(picture[0])
	if shape == nil || picture[len(lines)-1][0] != '┗' || len(lines)%2 == 0 || width <= 2*size || (width-1)%size != 0 ||
		slices.ContainsFunc(picture, func(line []rune) bool { return len(line) != width }) {
		return parts{}, errors.New("the drawing of cages is cut short or out of line: copy all of it, with its spaces")
	}
	pitch := width / size
	at := func(cell, down int) []rune { return picture[cell/size*2+down][cell%size*pitch:][:pitch] }

	k := kind.Killer
	var givens puzzle.Grid
	clues := map[int]puzzle.Cage{}
	for cell := range shape.Area() {
		mark := []rune(strings.TrimSpace(string(at(cell, 1)[1:])))
		if len(mark) > 0 {
			var ok bool
			if givens[cell], ok = cellDigit(mark[0]); !ok || len(mark) > 1 {
				return parts{}, fmt.Errorf(`%s holds %q: use one digit, or "." for an empty cell`, shape.CellName(cell), clip(string(mark)))
			}
		}
		if text := strings.Trim(string(at(cell, 0)[1:]), string(horizontals)); text != "" {
			sign := strings.TrimLeft(text, "0123456789")
			target, err := strconv.Atoi(strings.TrimSuffix(text, sign))
			op, signed := parseOp(sign)
			if err != nil || !signed && sign != "" {
				return parts{}, fmt.Errorf("the clue at %s is %q: write a number and then any sign", shape.CellName(cell), clip(text))
			}
			if signed {
				k = kind.Keisan
			}
			clues[cell] = puzzle.Cage{Op: op, Target: target}
		}
	}
	joinedBy := func(strokes ...stroke) []puzzle.Cells {
		return regions(shape, func(a, b int) bool {
			return slices.ContainsFunc(strokes, func(s stroke) bool {
				return b == a+1 && at(b, 1)[0] == verticals[s] || b > a+1 && at(b, 0)[1] == horizontals[s]
			})
		})
	}
	if len(clues) == 0 {
		p := parts{size: size, givens: givens, regions: unlessBoxes(size, joinedBy(open, wall))}
		if len(p.regions) != size {
			p.regions = nil
		}
		return p, nil
	}
	cages, err := cagesWithClues(shape, joinedBy(open, dotted), clues)
	if err != nil {
		return parts{}, err
	}
	for i := range cages {
		switch cage := &cages[i]; {
		case k == kind.Killer:
			cage.Op = puzzle.Add
		case cage.Op == 0 && cage.Cells.Count() == 1:
			cage.Op = puzzle.Equal
		case cage.Op == 0:
			cage.Op = puzzle.Hidden
		}
	}
	return parts{kind: k, size: size, givens: givens, cages: cages}, nil
}
