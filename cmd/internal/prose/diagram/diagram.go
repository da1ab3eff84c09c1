// Package diagram reads the text of a diagram block and draws it as a figure for a page.
// It draws what the block says and never solves; the tests prove the built-in pages' blocks.
package diagram

import (
	"gridpress/engine/combo"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// notes holds some digits for each cell.
type notes = [puzzle.MaxCells]puzzle.Digits

// A Diagram is a puzzle, a position in it, the steps taken from there and what to point out.
type Diagram struct {
	kind   *kind.Kind
	puzzle *puzzle.Puzzle // its cages need not cover the grid
	peers  *combo.Peers
	before logic.Position // unlike the solver's, a cell with no notes may hold any digit
	steps  []step

	pencil              puzzle.Digits // shown wherever no placed digit rules them out
	key, struck         notes
	links               []logic.Link
	area, focus, target puzzle.Cells
	crop                puzzle.Cells
	name, caption, alt  string
}

// A step is a deduction that a diagram claims.
type step struct {
	technique logic.Technique
	verb      string
	notes     []logic.Note
}

// What a step does with its notes.
const (
	places  = "places"
	removes = "removes"
	leaves  = "leaves"
)

// after returns the position once all the steps are played.
func (d *Diagram) after() logic.Position {
	pos := d.before
	for _, step := range d.steps {
		step.play(d.puzzle, &pos)
	}
	return pos
}

func (s step) play(p *puzzle.Puzzle, pos *logic.Position) {
	switch s.verb {
	case places:
		pos.Apply(p, logic.Step{Places: logic.Candidate{Cell: s.notes[0].Cell, Digit: s.notes[0].Digits.Min()}})
	case removes:
		pos.Apply(p, logic.Step{Removes: s.notes})
	case leaves:
		for _, note := range s.notes {
			pos.Notes[note.Cell] = note.Digits
		}
	}
}

// visible returns the notes that a position shows: its own, and the pencilled digits elsewhere.
func (d *Diagram) visible(pos *logic.Position) notes {
	shown := pos.Notes
	if d.pencil != 0 {
		for cell := range d.puzzle.All.Minus(pos.Digits.Filled()).All() {
			if shown[cell] == 0 {
				shown[cell] = d.pencil &^ pos.Digits.DigitsIn(d.peers[cell])
			}
		}
	}
	return shown
}

// view returns the cells that are drawn: the rectangle around the crop, or the whole grid.
func (d *Diagram) view() puzzle.Cells {
	if d.crop.Empty() {
		return d.puzzle.All
	}
	return rectangle(d.puzzle.Size, d.crop)
}

func rectangle(size int, cells puzzle.Cells) puzzle.Cells {
	top, left, bottom, right := size, size, 0, 0
	for cell := range cells.All() {
		top, bottom = min(top, cell/size), max(bottom, cell/size)
		left, right = min(left, cell%size), max(right, cell%size)
	}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			cells = cells.With(row*size + column)
		}
	}
	return cells
}
