package explain

import (
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// These sentences speak only of larger and smaller cells, so they suit signs and thermometers alike.

func signKey(way puzzle.Way, name string) string {
	return [...]string{puzzle.Down: "step.down.", puzzle.Up: "step.up."}[way] + name
}

// inOrder lists cells in the order given, not in reading order.
func (n names) inOrder(cells []int) phrase.List {
	list := phrase.List{Join: phrase.Conjunction}
	for _, cell := range cells {
		list.Items = append(list.Items, n.cell(cell))
	}
	return list
}

func (t *teller) signChain(chain logic.Chain) {
	t.sayChain(chain, cellsOf(t.Told))
	if t.Technique == logic.SignNotes {
		t.Keys = []logic.Note{{Cell: chain.Cells[0], Digits: puzzle.Digit(chain.Limit)}}
	}
	t.conclude()
}

// sayChain follows a chain as far as the last of the cells that matter.
func (t *teller) sayChain(chain logic.Chain, matter puzzle.Cells) {
	rest := chain.Cells[1:]
	for len(rest) > 1 && !matter.Has(rest[len(rest)-1]) {
		rest = rest[:len(rest)-1]
	}
	slots := []any{"first", t.cell(chain.Cells[0]), "cells", t.inOrder(rest), "count", len(rest)}
	switch {
	case chain.Fixed:
		t.say(signKey(chain.Way, "fromDigit"), append(slots, "digit", chain.Limit)...)
	case chain.Limit == chain.Way.Back().End(t.p.Digits()):
		t.say(signKey(chain.Way, "fromEnd"), slots...)
	default:
		t.say(signKey(chain.Way, "fromNote"), append(slots, "digit", chain.Limit)...)
	}
}

func (t *teller) toward(way puzzle.Way) {
	var ranking puzzle.Ranking
	t.p.Rank(&ranking)
	if t.Technique == logic.SignExtreme {
		t.signExtreme(way, &ranking)
	} else {
		t.signPlaces(way, &ranking)
	}
	t.conclude()
}

func (t *teller) signExtreme(way puzzle.Way, ranking *puzzle.Ranking) {
	house, digit := t.Houses.First(), t.step.Digits.Min()
	key, rivals := "missing", t.empty(t.p.Houses[house].Set)
	if digit == way.End(t.p.Digits()) {
		key, rivals = "extreme", t.p.All
	}
	for cell := range t.Pattern.All() {
		t.Cages = t.Cages.With(ranking.Next[way][cell].And(rivals).First())
	}
	t.say(signKey(way, key), "house", t.house(house), "digit", digit)
}

func (t *teller) signPlaces(way puzzle.Way, ranking *puzzle.Ranking) {
	cell, digit := t.step.Removes[0].Cell, t.step.Digits.Min()
	t.say("step.link.places", "house", t.house(t.Houses.First()), "digit", digit, "cells", t.anyCell(t.Pattern))
	key, others := "places", t.Pattern.Without(cell)
	if t.Pattern.Has(cell) {
		key = "amongPlaces"
	}
	t.say(signKey(way, key), "cell", t.cell(cell), "cells", t.cells(others), "digit", digit)
	t.lightBetween(ranking, cell, way.Back(), others)
}

func (t *teller) signCrowd(crowd logic.Crowd) {
	others := t.Pattern.Without(crowd.Cell)
	outermost := t.offered(others) &^ crowd.Way.Back().Past(crowd.Limit)
	t.say(signKey(crowd.Way.Back(), "crowd"), "cell", t.cell(crowd.Cell), "cells", t.cells(others), "house", t.house(t.Houses.First()))
	t.say(signKey(crowd.Way.Back(), "crowdNotes"), "digits", allDigits(outermost), "digit", crowd.Limit)
	for cell := range others.All() {
		if digits := t.candidates(cell) & outermost; digits != 0 {
			t.Keys = append(t.Keys, logic.Note{Cell: cell, Digits: digits})
		}
	}
	var ranking puzzle.Ranking
	t.p.Rank(&ranking)
	t.lightBetween(&ranking, crowd.Cell, crowd.Way, others)
	t.conclude()
}

// lightBetween lights the cells by way of which one cell leads to some others.
func (t *teller) lightBetween(ranking *puzzle.Ranking, from int, way puzzle.Way, to puzzle.Cells) {
	for cell := range ranking.Beyond(from, way).Minus(to).All() {
		if ranking.Beyond(cell, way).Meets(to) {
			t.Cages = t.Cages.With(cell)
		}
	}
}
