package explain

import (
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// partition splits notes into the digits that pick returns for each, and the rest.
func partition(notes []logic.Note, pick func(logic.Note) puzzle.Digits) (picked, rest []logic.Note) {
	for _, note := range notes {
		digits := pick(note)
		if in := note.Digits & digits; in != 0 {
			picked = append(picked, logic.Note{Cell: note.Cell, Digits: in})
		}
		if out := note.Digits &^ digits; out != 0 {
			rest = append(rest, logic.Note{Cell: note.Cell, Digits: out})
		}
	}
	return picked, rest
}

// among picks, for partition, the digits that the given notes have in the same cell.
func among(notes []logic.Note) func(logic.Note) puzzle.Digits {
	return func(note logic.Note) puzzle.Digits {
		var digits puzzle.Digits
		for _, other := range notes {
			if other.Cell == note.Cell {
				digits |= other.Digits
			}
		}
		return digits
	}
}

// inCells picks, for partition, every digit of the given cells.
func inCells(cells puzzle.Cells) func(logic.Note) puzzle.Digits {
	return func(note logic.Note) puzzle.Digits {
		if cells.Has(note.Cell) {
			return note.Digits
		}
		return 0
	}
}

func cellsOf(notes []logic.Note) puzzle.Cells {
	var cells puzzle.Cells
	for _, note := range notes {
		cells = cells.With(note.Cell)
	}
	return cells
}

func digitsOf(notes []logic.Note) puzzle.Digits {
	var digits puzzle.Digits
	for _, note := range notes {
		digits |= note.Digits
	}
	return digits
}

// merged gives each cell one note.
func merged(notes []logic.Note) (list []logic.Note) {
	for cell := range cellsOf(notes).All() {
		list = append(list, logic.Note{Cell: cell, Digits: among(notes)(logic.Note{Cell: cell})})
	}
	return list
}

// A block is the same digits in each of some cells.
type block struct {
	cells  puzzle.Cells
	digits puzzle.Digits
}

func blocks(notes []logic.Note) []block {
	var list []block
notes:
	for _, note := range notes {
		for i := range list {
			if list[i].digits == note.Digits {
				list[i].cells = list[i].cells.With(note.Cell)
				continue notes
			}
		}
		list = append(list, block{puzzle.Cell(note.Cell), note.Digits})
	}
	return list
}

func (t *teller) told(strikes []logic.Note) { _, t.untold = partition(t.untold, among(strikes)) }

// conclude says what the step strikes, if any of that is left to say.
func (t *teller) conclude() { t.so(t.untold) }

// so names strikes as a conclusion, or what they leave if that is much shorter.
func (t *teller) so(strikes []logic.Note) {
	list := blocks(strikes)
	if len(list) != 1 {
		t.ruleOut("step.strike.several", strikes)
		return
	}
	t.told(strikes)
	if left := t.leftIn(list[0]); left != 0 && left.Count()+1 < list[0].digits.Count() {
		t.sayBlock("step.strike.leaves", block{list[0].cells, left})
	} else {
		t.sayBlock("step.strike.so", list[0])
	}
}

// leftIn returns what each of a block's cells has besides its digits. It returns nothing unless
// that is the same for all, and the step strikes none of it.
func (t *teller) leftIn(b block) puzzle.Digits {
	left := t.candidates(b.cells.First()) &^ b.digits
	for cell := range b.cells.All() {
		if t.candidates(cell)&^b.digits != left || among(t.Strikes)(logic.Note{Cell: cell})&left != 0 {
			return 0
		}
	}
	return left
}

// concludeBySight ends a step that has shown that one of some cells holds each struck digit.
func (t *teller) concludeBySight(key string) {
	for _, b := range blocks(t.untold) {
		t.sayBlock(key, b)
	}
	t.untold = nil
}

func (t *teller) sayBlock(key string, b block) {
	t.say(key, "cells", t.cells(b.cells), "digits", anyDigit(b.digits), "count", b.cells.Count())
}

func (t *teller) ruleOut(key string, strikes []logic.Note) {
	if len(strikes) == 0 {
		return
	}
	var list []phrase.Phrase
	for _, b := range blocks(strikes) {
		list = append(list, phrase.New("step.name.strike", "digits", allDigits(b.digits), "cells", t.cells(b.cells)))
	}
	t.say(key, "strikes", inTurn(list))
	t.told(strikes)
}
