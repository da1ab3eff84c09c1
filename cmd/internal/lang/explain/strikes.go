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

// neededFirst splits strikes into those that the move needs and the rest. Where it needs none of
// them, or that is not known, all come first.
func (t *teller) neededFirst(strikes []logic.Note) (first, rest []logic.Note) {
	if first, rest = partition(strikes, among(t.step.Needed)); len(first) == 0 {
		return rest, nil
	}
	return first, rest
}

func (t *teller) told(strikes []logic.Note) { _, t.untold = partition(t.untold, among(strikes)) }

// conclude says what the step strikes, if any of that is left to say.
func (t *teller) conclude() { t.concludeWith(t.untold) }

func (t *teller) concludeWith(strikes []logic.Note) {
	first, rest := t.neededFirst(strikes)
	t.so(first)
	t.ruleOut("step.strike.also", rest)
}

func (t *teller) so(strikes []logic.Note) {
	if list := blocks(strikes); len(list) == 1 {
		t.told(strikes)
		if left := t.leftIn(list[0]); left != 0 && left.Count()+1 < list[0].digits.Count() {
			t.sayBlock("step.strike.leaves", block{list[0].cells, left})
		} else {
			t.sayBlock("step.strike.so", list[0])
		}
	} else {
		t.ruleOut("step.strike.several", strikes)
	}
}

// leftIn returns what each of a block's cells has besides its digits, if that is the same for all.
func (t *teller) leftIn(b block) puzzle.Digits {
	left := t.candidates(b.cells.First()) &^ b.digits
	for cell := range b.cells.All() {
		if t.candidates(cell)&^b.digits != left {
			return 0
		}
	}
	return left
}

// concludeBySight ends a step that has shown that one of some cells holds the struck digit.
func (t *teller) concludeBySight(key string) {
	first, _ := t.neededFirst(t.untold)
	digits := first[0].Digits
	alike, _ := partition(first, func(note logic.Note) puzzle.Digits {
		if note.Digits == digits {
			return digits
		}
		return 0
	})
	t.sayBlock(key, block{cellsOf(alike), digits})
	_, others := partition(t.untold, among(alike))
	t.ruleOut("step.strike.also", others)
}

func (t *teller) sayBlock(key string, b block) {
	t.say(key, "cells", t.cells(b.cells), "digits", anyDigit(b.digits), "count", b.cells.Count())
}

func (t *teller) ruleOut(key string, strikes []logic.Note) {
	if len(strikes) == 0 {
		return
	}
	var list []phrase.Phrase
	needed, _ := partition(strikes, among(t.step.Needed))
	leading, others := partition(strikes, inCells(cellsOf(needed)))
	for _, b := range blocks(append(leading, others...)) {
		list = append(list, phrase.New("step.name.strike", "digits", allDigits(b.digits), "cells", t.cells(b.cells)))
	}
	t.say(key, "strikes", inTurn(list))
	t.told(strikes)
}
