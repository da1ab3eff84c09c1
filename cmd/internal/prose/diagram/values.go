package diagram

import (
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A mark is one character of a grid. It keeps the word that it was typed in, for error messages.
type mark struct {
	char rune
	in   word
}

// readMarks reads a character for each cell, however the rows are spaced.
func readMarks(shape *puzzle.Shape, f *field, visit func(cell int, m mark) error) error {
	cell := 0
	for w := range f.words() {
		for _, char := range strings.ReplaceAll(w.text, "…", "...") {
			if cell < shape.Area() {
				if err := visit(cell, mark{char, w}); err != nil {
					return err
				}
			}
			cell++
		}
	}
	if cell != shape.Area() {
		return f.errorf(`there are %d cells, but a grid of size %d has %d: write "." for each empty one, or change the size`, cell, shape.Size, shape.Area())
	}
	return nil
}

func readGrid(shape *puzzle.Shape, f *field) (grid puzzle.Grid, err error) {
	err = readMarks(shape, f, func(cell int, m mark) error {
		if digit := int(m.char - '0'); 0 <= digit && digit <= shape.Size {
			grid[cell] = uint8(digit)
		} else if m.char != '.' {
			return m.in.errorf(`%s holds %q: use the digits 1 to %d, and "." for an empty cell`, shape.CellName(cell), m.char, shape.Size)
		}
		return nil
	})
	return grid, err
}

// cellNamed reads a name such as r4c7.
func cellNamed(shape *puzzle.Shape, name string) (cell int, ok bool) {
	if name = strings.ToLower(name); len(name) != 4 || name[0] != 'r' || name[2] != 'c' {
		return 0, false
	}
	row, column := int(name[1]-'1'), int(name[3]-'1')
	return row*shape.Size + column, row < shape.Size && column < shape.Size
}

// readCells reads cells, rectangles and houses, as in "r1c1 r2c1-r3c3 row 4".
func readCells(shape *puzzle.Shape, f *field) (puzzle.Cells, error) {
	var cells puzzle.Cells
	words := slices.Collect(f.words())
	for i := 0; i < len(words); i++ {
		from, to, isRectangle := strings.Cut(strings.Replace(words[i].text, "–", "-", 1), "-")
		if !isRectangle {
			to = from
		}
		first, firstOK := cellNamed(shape, from)
		if last, lastOK := cellNamed(shape, to); firstOK && lastOK {
			cells = cells.Or(rectangle(shape.Size, puzzle.CellsOf(first, last)))
			continue
		}
		h := slices.IndexFunc(shape.Houses, func(house puzzle.House) bool {
			return i+1 < len(words) && strings.EqualFold(words[i].text, house.Type.String()) && words[i+1].text == strconv.Itoa(house.Number)
		})
		if h < 0 {
			return cells, words[i].errorf("%.30q is not in this %d×%d grid: name a cell (r1c2), a rectangle (r1c1-r2c3) or a house (row 1)",
				words[i].text, shape.Size, shape.Size)
		}
		cells = cells.Or(shape.Houses[h].Set)
		i++
	}
	return cells, nil
}

func readDigits(shape *puzzle.Shape, text string) (digits puzzle.Digits, ok bool) {
	for _, char := range text {
		if char < '1' || int(char-'0') > shape.Size {
			return 0, false
		}
		digits |= puzzle.Digit(int(char - '0'))
	}
	return digits, digits != 0
}

// readNotes reads cells with their digits, as in "r1c1=12 r1c2=3".
func readNotes(shape *puzzle.Shape, words []word) ([]logic.Note, error) {
	list := make([]logic.Note, len(words))
	for i, w := range words {
		name, text, _ := strings.Cut(w.text, "=")
		cell, cellOK := cellNamed(shape, name)
		digits, digitsOK := readDigits(shape, text)
		if !cellOK || !digitsOK {
			return nil, w.errorf("%.30q is not a cell and digits of this %d×%d grid: write r1c2=13, with no spaces", w.text, shape.Size, shape.Size)
		}
		list[i] = logic.Note{Cell: cell, Digits: digits}
	}
	return list, nil
}

// readLinks reads the two ends of each link, as in "r1c1=5 r1c7=5, r4c1=5 r4c8=5".
func readLinks(shape *puzzle.Shape, f *field) ([]logic.Link, error) {
	ends, err := readNotes(shape, slices.Collect(f.words()))
	if err != nil {
		return nil, err
	}
	var links []logic.Link
	for pair := range slices.Chunk(ends, 2) {
		if len(pair) < 2 || !pair[0].Digits.Single() || !pair[1].Digits.Single() {
			return nil, f.errorf("each link needs two ends of one digit, as in r1c1=3 r1c4=3")
		}
		links = append(links, logic.Link{
			From:   logic.Candidate{Cell: pair[0].Cell, Digit: pair[0].Digits.Min()},
			To:     logic.Candidate{Cell: pair[1].Cell, Digit: pair[1].Digits.Min()},
			Strong: f.name == "strong",
		})
	}
	return links, nil
}

// readStep reads a technique, a verb and notes, as in "hidden-single places r1c2=4".
func readStep(shape *puzzle.Shape, f *field) (step, error) {
	words := slices.Collect(f.words())
	if len(words) < 3 || !slices.Contains([]string{places, removes, leaves}, strings.ToLower(words[1].text)) {
		return step{}, f.errorf(`write a technique, then places, removes or leaves, then cells, as in "hidden-single places r1c2=4"`)
	}
	var ids []string
	for _, technique := range logic.Techniques() {
		if ids = append(ids, technique.ID()); strings.EqualFold(words[0].text, technique.ID()) {
			list, err := readNotes(shape, words[2:])
			s := step{technique, strings.ToLower(words[1].text), list}
			if err == nil && s.verb == places && (len(list) > 1 || !list[0].Digits.Single()) {
				err = f.errorf("a step places one digit in one cell: write another step for the next")
			}
			return s, err
		}
	}
	return step{}, f.errorf("%.30q is not a technique: choose from %s", words[0].text, strings.Join(ids, ", "))
}
