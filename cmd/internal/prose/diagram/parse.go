package diagram

import (
	"slices"
	"strings"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// parse reads a block. One with no puzzle of its own carries on from where the previous diagram,
// which may be nil, left off.
func parse(all fields, previous *Diagram) (*Diagram, error) {
	board, err := readPuzzle(all)
	d := &Diagram{kind: board.Kind, puzzle: board.Puzzle}
	switch {
	case err != nil:
		return nil, err
	case d.puzzle != nil:
		d.before.Digits, d.peers = d.puzzle.Givens, new(combo.Peers)
		combo.FindPeers(d.peers, d.puzzle)
	case previous != nil:
		d.kind, d.puzzle, d.peers, d.before = previous.kind, previous.puzzle, previous.peers, previous.after()
	default:
		return nil, &Error{Message: `the first diagram of a page needs a puzzle: begin it with a line such as "kind: classic"`}
	}
	for i := range all {
		if err := d.read(&all[i]); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *Diagram) read(f *field) (err error) {
	shape := d.puzzle.Shape
	switch f.name {
	case "digits":
		err = d.enter(f)
	case "notes":
		err = fill(&d.before.Notes, shape, f)
	case "key":
		err = fill(&d.key, shape, f)
	case "struck":
		err = fill(&d.struck, shape, f)
	case "pencil":
		var ok bool
		if d.pencil, ok = readDigits(shape, strings.Join(strings.FieldsFunc(f.text(), isSeparator), "")); !ok {
			err = f.errorf("list some of the digits 1 to %d", shape.Size)
		}
	case "step":
		s, err := readStep(shape, f)
		d.steps = append(d.steps, s)
		return err
	case "area":
		d.area, err = readCells(shape, f)
	case "focus":
		d.focus, err = readCells(shape, f)
	case "target":
		d.target, err = readCells(shape, f)
	case "crop":
		d.crop, err = readCells(shape, f)
	case "strong", "weak":
		links, err := readLinks(shape, f)
		d.links = append(d.links, links...)
		return err
	case "name":
		d.name = f.text()
	case "caption":
		d.caption = f.text()
	case "alt":
		d.alt = f.text()
	}
	return err
}

// enter writes digits into the position. They may break the rules, so as to show a mistake.
func (d *Diagram) enter(f *field) error {
	grid, err := readGrid(d.puzzle.Shape, f)
	for cell := range grid.Filled().All() {
		if given := d.puzzle.Givens[cell]; err == nil && given != 0 && given != grid[cell] {
			err = f.errorf(`%s holds %d, but its given is %d: write "." there`, d.puzzle.CellName(cell), grid[cell], given)
		}
		d.before.Digits[cell] = grid[cell]
	}
	return err
}

// fill sets the digits of the cells that a field names.
func fill(to *notes, shape *puzzle.Shape, f *field) error {
	list, err := readNotes(shape, slices.Collect(f.words()))
	for _, note := range list {
		to[note.Cell] = note.Digits
	}
	return err
}
