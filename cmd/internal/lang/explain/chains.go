package explain

import (
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

func (t *teller) places(cells puzzle.Cells, digit int) puzzle.Cells {
	for cell := range cells.All() {
		if !t.candidates(cell).Has(digit) {
			cells = cells.Without(cell)
		}
	}
	return cells
}

// houseOf returns a house in which a strong link's cells are the only places for its digit.
func (t *teller) houseOf(link logic.Link) int {
	shared := t.p.HousesOf[link.From.Cell] & t.p.HousesOf[link.To.Cell]
	for _, houses := range [...]puzzle.Houses{shared & t.Houses, shared} {
		for h := range houses.All() {
			if t.places(t.p.Houses[h].Set, link.From.Digit).Count() == 2 {
				return h
			}
		}
	}
	return shared.First()
}

func ends(link logic.Link) puzzle.Cells { return puzzle.CellsOf(link.From.Cell, link.To.Cell) }

func (t *teller) sayConjugate(link logic.Link) {
	t.say("step.link.places", "house", t.house(t.houseOf(link)), "digit", link.From.Digit, "cells", t.anyCell(ends(link)))
}

func (t *teller) twoLinks() {
	first, near, last := t.Links[0], t.Links[1], t.Links[2]
	t.sayConjugate(first)
	t.sayConjugate(last)
	t.say("step.link.notBoth", "near", t.cells(ends(near)), "digit", near.From.Digit, "far", t.anyCell(puzzle.CellsOf(first.From.Cell, last.To.Cell)))
	t.concludeBySight("step.strike.seesBoth")
}

func (t *teller) wing() {
	a, b, pivot := t.Links[0], t.Links[2], t.Links[1].To.Cell
	t.say("step.link.cell", "cell", t.cell(pivot), "digits", anyDigit(t.candidates(pivot)))
	for _, tip := range [...]logic.Link{a, b} {
		t.say("step.link.tip", "pivot", t.cell(pivot), "taken", tip.To.Digit, "cell", t.cell(tip.From.Cell), "digit", tip.From.Digit)
	}
	if t.Technique == logic.XYWing {
		t.sayOneOf(puzzle.CellsOf(a.From.Cell, b.From.Cell), a.From.Digit)
	} else {
		t.sayOneOf(t.Pattern, a.From.Digit)
	}
}

// sayOneOf ends a step whose strikes see all the cells, one of which holds the digit.
func (t *teller) sayOneOf(cells puzzle.Cells, digit int) {
	t.say("step.link.oneOf", "cells", t.anyCell(cells), "digit", digit)
	t.concludeBySight(sightKey(cells))
}

func sightKey(cells puzzle.Cells) string {
	switch cells.Count() {
	case 1:
		return "step.strike.so"
	case 2:
		return "step.strike.seesBoth"
	}
	return "step.strike.seesAll"
}

func (t *teller) wWing() {
	a, b := t.Links[0].From, t.Links[4].To
	pair := puzzle.CellsOf(a.Cell, b.Cell)
	t.say("step.link.twins", "cells", t.cells(pair), "digits", anyDigit(t.candidates(a.Cell)))
	t.sayConjugate(t.Links[2])
	t.say("step.link.bridge", "cells", t.cells(pair), "taken", t.Links[2].From.Digit, "digit", a.Digit)
	t.concludeBySight("step.strike.seesBoth")
}

func (t *teller) chain() {
	first, last := t.Links[0].From, t.Links[len(t.Links)-1].To
	for i := 0; i < len(t.Links); i += 2 {
		link, inCell, inHouse := t.Links[i], "step.chain.thenCell", "step.chain.thenHouse"
		if i == 0 {
			inCell, inHouse = "step.chain.ifCell", "step.chain.ifHouse"
		}
		if link.From.Cell == link.To.Cell {
			t.say(inCell, "cell", t.cell(link.From.Cell), "lost", link.From.Digit, "digit", link.To.Digit)
		} else {
			t.say(inHouse, "cell", t.cell(link.From.Cell), "digit", link.To.Digit, "house", t.house(t.houseOf(link)), "place", t.cell(link.To.Cell))
		}
	}
	if first.Digit == last.Digit {
		t.sayOneOf(puzzle.CellsOf(first.Cell, last.Cell), first.Digit)
	} else {
		t.say("step.chain.either", "first", t.cell(first.Cell), "firstDigit", first.Digit, "last", t.cell(last.Cell), "lastDigit", last.Digit)
		t.conclude()
	}
}

func (t *teller) colouring(r logic.Colours) {
	t.say("step.colour.groups", "digit", t.step.Digits.Min(), "first", t.cells(r.Groups[0]), "second", t.cells(r.Groups[1]))
	if !r.Clash {
		t.concludeBySight("step.strike.seesGroups")
		return
	}
	for cell := range r.Groups[0].All() {
		if rivals := t.peers[cell].And(r.Groups[0]); !rivals.Empty() {
			t.say("step.colour.clash", "cells", t.cells(puzzle.CellsOf(cell, rivals.First())))
			break
		}
	}
	t.conclude()
}

func (t *teller) lockedSets(r logic.LockedSets) {
	for _, cells := range r.Groups {
		if digits := t.offered(cells); cells.Count() == 1 {
			t.say("step.link.cell", "cell", t.cells(cells), "digits", anyDigit(digits))
		} else {
			t.say("step.almost.set", "cells", t.cells(cells), "digits", allDigits(digits))
		}
	}
	digit := digitsOf(t.step.Removes).Min()
	t.say("step.almost.link", "digit", r.Link, "first", t.anyCell(t.places(r.Groups[0], r.Link)), "second", t.anyCell(t.places(r.Groups[1], r.Link)))
	t.sayOneOf(t.places(t.Pattern, digit), digit)
}

// offered returns the candidates that the cells have between them.
func (t *teller) offered(cells puzzle.Cells) puzzle.Digits {
	var digits puzzle.Digits
	for cell := range cells.All() {
		digits |= t.candidates(cell)
	}
	return digits
}
