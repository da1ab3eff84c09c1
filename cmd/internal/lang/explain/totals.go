package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

func (t *teller) totalGroup(total logic.Total) *group {
	return t.newGroup(puzzle.Cage{Cells: total.Cells, Op: total.Op, Target: total.Value}, derived)
}

func (t *teller) remainder(r logic.Remainder) {
	key, slots := t.sayTotal(r.Total)
	t.say(key, slots...)
	switch {
	case r.Cells.Count() == 1: // the sum has given its digit
	case r.MustHold != 0:
		t.hold(t.totalGroup(r.Total), r.MustHold)
	default:
		t.fit(t.totalGroup(r.Total))
	}
}

// sayDifference works out a difference, and returns it with the larger side first.
func (t *teller) sayDifference(houses puzzle.Houses, d logic.Difference) (more, less puzzle.Cells, gap int) {
	r := t.reckon(houses, d.Innies, puzzle.Add)
	more, less, gap = d.Innies, d.Outies, d.Excess
	if gap < 0 {
		more, less, gap, r.credit, r.owed = less, more, -gap, r.owed, r.credit
	}
	key := "step.difference.gap"
	if gap == 0 {
		key = "step.difference.equal"
	}
	t.say(key, "more", t.joinCells("+", more), "less", t.joinCells("+", less), "working", r.working(r.credit, r.owed))
	return more, less, gap
}

func (t *teller) difference(d logic.Difference) {
	more, less, gap := t.sayDifference(t.Houses, d)
	g := &group{open: more.Or(less), peers: t.peers}
	for cell := range g.open.All() {
		g.notes[cell] = t.candidates(cell)
	}
	for _, note := range t.untold {
		if more.Has(note.Cell) {
			t.sayUnbalanced(g, note, more, less, gap)
		} else {
			t.sayUnbalanced(g, note, less, more, -gap)
		}
	}
}

// sayUnbalanced explains strikes from a cell of a side that adds up to gap more than the far one.
func (t *teller) sayUnbalanced(g *group, note logic.Note, side, far puzzle.Cells, gap int) {
	beside, left := side.Without(note.Cell), note.Digits
	sayStruck := func(key string, digits puzzle.Digits, slots ...any) {
		if digits != 0 {
			t.say(key, append(slots, "cell", t.cell(note.Cell), "digits", anyDigit(digits), "far", t.joinCells("+", far))...)
		}
		left &^= digits
	}
	for _, sign := range [...]int{1, -1} {
		farBound, besideBound := sum(g.extreme(far, -sign)), sum(g.extreme(beside, sign))
		var beyond puzzle.Digits
		for digit := range left.All() {
			if sign*(digit+besideBound-farBound-gap) > 0 {
				beyond |= puzzle.Digit(digit)
			}
		}
		key := map[int]string{1: "step.difference.high", -1: "step.difference.low"}[sign]
		if !beside.Empty() {
			key += "Beside"
		}
		sayStruck(key, beyond, "farBound", farBound, "beside", t.joinCells("+", beside), "besideBound", besideBound)
	}
	if others := far.Or(beside); others.Count() == 1 {
		var needed, lacking puzzle.Digits
		for digit := range left.All() {
			if !g.notes[far.First()].Has(digit - gap) {
				lacking, needed = lacking|puzzle.Digit(digit), needed|puzzle.Digit(digit-gap)
			}
		}
		sayStruck(partnerGone, lacking, "other", t.cell(far.First()), "needed", anyDigit(needed))
	}
	if left.Count() == 1 {
		g = g.without(g.peers[note.Cell], left)
	}
	sayStruck("step.difference.notes", left, "notes", t.notesOf(g, far.Or(beside)))
}

func (t *teller) parity(r logic.OddOrEven) {
	innies := r.Leftover
	if r.Outside {
		innies = puzzle.Cells{}
	}
	sums := &reckoning{op: puzzle.Add}
	total := t.Houses.Count() * t.p.HouseTotal()
	t.say("step.sum.houses", "houses", t.houses(t.Houses), "total", total, "count", t.Houses.Count())
	l := t.newLedger(t.Houses, innies, combo.IsSum)
	var cages [2][]phrase.Phrase
	for _, c := range slices.Concat(l.whole, l.crossing) {
		if live := t.cageGroup(c).live(); len(live) > 0 {
			cages[live[0].Sum()%2] = append(cages[live[0].Sum()%2], t.clue(c))
		}
	}
	var settled [2]puzzle.Cells
	for cell := range r.Leftover.Minus(t.Pattern).All() {
		odd := t.candidates(cell).Min() % 2
		settled[odd] = settled[odd].With(cell)
	}
	for odd, key := range [...]string{"step.even.", "step.odd."} {
		if len(cages[odd]) > 0 {
			t.say(key+"cages", "cages", phrase.And(cages[odd]...), "count", len(cages[odd]))
		}
		if !settled[odd].Empty() {
			t.say(key+"cells", "cells", t.cells(settled[odd]), "count", settled[odd].Count())
		}
	}
	t.sayDigits(sums, "step.count.inside", l.inside, nil)
	t.sayDigits(sums, "step.count.outside", l.outside, nil)
	t.Cages = t.Cages.Or(r.Leftover)
	key, odd := "step.even.result", 0
	if r.Odd {
		key, odd = "step.odd.result", 1
	}
	t.say(key, "cells", t.cells(t.Pattern), "count", t.Pattern.Count())
	if t.Pattern.Count() == 1 {
		t.conclude()
		return
	}
	g := t.cageGroup(slices.IndexFunc(t.p.Cages, func(cage puzzle.Cage) bool { return cage.Cells.Meets(t.Pattern) }))
	t.fitNarrowed(g, g.only(func(set combo.Set) bool { return (set&^g.filled).Sum()%2 == odd }))
}
