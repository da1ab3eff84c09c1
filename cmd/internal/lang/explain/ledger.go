package explain

import (
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A sum names the cells of at most this many placed digits. The grid lights them all.
const maxDigitsLocated = 2

// A ledger sorts what is known of some houses, apart from their innies, into what a player adds
// up. The innies, less any outies, make the houses' total less the cages and the digits inside,
// plus the digits outside.
type ledger struct {
	whole    []int        // the cages that lie inside
	crossing []int        // those that stick out
	inside   puzzle.Cells // the placed digits in none of those cages
	outside  puzzle.Cells // the placed digits that stick out
}

// newLedger sorts the cages and placed digits. plain reports whether a cage's clue can go straight
// into the sum; a finished cage whose clue cannot is counted by its digits.
func (t *teller) newLedger(houses puzzle.Houses, innies puzzle.Cells, plain func(puzzle.Cage) bool) ledger {
	region, filled := t.p.CellsIn(houses), t.grid.Filled()
	var l ledger
	var counted puzzle.Cells
	for c, cage := range t.p.Cages {
		unfinished := cage.Cells.Meets(region.Minus(filled).Minus(innies))
		switch {
		case !cage.Cells.Within(region) && unfinished:
			l.crossing = append(l.crossing, c)
		case unfinished, cage.Cells.Within(region.And(filled)) && plain(cage):
			l.whole = append(l.whole, c)
		default:
			continue
		}
		counted = counted.Or(cage.Cells)
	}
	l.inside, l.outside = region.And(filled).Minus(counted), counted.And(filled).Minus(region)
	t.Cages = t.Cages.Or(counted).Or(l.inside)
	return l
}

// reckon says what the houses make and what is known in them, and lights what it counts.
func (t *teller) reckon(houses puzzle.Houses, innies puzzle.Cells, op puzzle.Op) *reckoning {
	r := &reckoning{op: op, keys: "step.sum."}
	if op == puzzle.Multiply {
		r.keys = "step.product."
	}
	var every []int64
	for n := range houses.Count() * t.p.Size {
		every = append(every, int64(n%t.p.Size+1))
	}
	r.credit = []int64{r.combine(every)}
	t.say(r.keys+"houses", "houses", t.houses(houses), "total", r.figure(r.credit[0]), "count", houses.Count())

	plain := func(cage puzzle.Cage) bool { return cage.Op == op || cage.Cells.Count() == 1 }
	l := t.newLedger(houses, innies, plain)
	var worked []int
	for i, cages := range [...][]int{l.whole, l.crossing} {
		var clues []int64
		var named []phrase.Phrase
		last := 0
		for _, c := range cages {
			if cage := t.p.Cages[c]; plain(cage) {
				clues, named, last = append(clues, int64(cage.Target)), append(named, t.clue(c)), c
			} else {
				worked = append(worked, c)
			}
		}
		switch len(clues) {
		case 0:
			continue
		case 1:
			t.say([...]string{"step.count.wholeOne", "step.count.crossingOne"}[i], "cage", t.cage(last))
		default:
			t.say([...]string{"step.count.whole", "step.count.sticking"}[i], "working", r.gathering(clues), "cages", phrase.And(named...))
		}
		r.owed = append(r.owed, r.combine(clues))
	}
	for _, c := range worked {
		r.owed = append(r.owed, t.sayWorth(r, t.cageGroup(c)))
	}
	r.owed = t.sayDigits(r, "step.count.inside", l.inside, r.owed)
	r.credit = t.sayDigits(r, "step.count.outside", l.outside, r.credit)
	return r
}

// sayWorth gives the sum or product of a cage whose clue is neither, but whose sets agree on it.
func (t *teller) sayWorth(r *reckoning, g *group) int64 {
	live, measure := g.live(), combo.Set.Sum
	if r.op == puzzle.Multiply {
		measure = combo.Set.Product
	}
	worth := 0
	if len(live) > 0 {
		worth = measure(live[0])
	}
	t.say(r.keys+"worth", "cage", t.cage(g.index), "sets", anySet(live, g.Cage), "total", r.figure(int64(worth)))
	return int64(worth)
}

// sayDigits adds up placed digits, if there are any, and appends the result to a side of the reckoning.
func (t *teller) sayDigits(r *reckoning, key string, cells puzzle.Cells, side []int64) []int64 {
	if cells.Empty() {
		return side
	}
	var digits []int64
	for cell := range cells.All() {
		digits = append(digits, int64(t.grid[cell]))
	}
	if len(digits) > maxDigitsLocated {
		key += "Many"
	}
	t.say(key, "cells", t.cells(cells), "working", r.gathering(digits), "count", len(digits))
	return append(side, r.combine(digits))
}

// sayTotal works out a total. It returns the slots of the sentence that gives the result.
func (t *teller) sayTotal(total logic.Total) (key string, slots []any) {
	innies := total.Cells
	if total.Outside {
		innies = puzzle.Cells{}
	}
	r := t.reckon(total.Houses, innies, total.Op)
	slots = []any{"cells", t.cells(total.Cells), "count", total.Cells.Count(), "working"}
	if total.Outside {
		return r.keys + "outies", append(slots, r.working(r.owed, r.credit))
	}
	return r.keys + "innies", append(slots, r.working(r.credit, r.owed))
}
