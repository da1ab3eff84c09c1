package explain

import (
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A single names at most this many of the struck notes that it follows from.
const maxStrikesRecalled = 4

func (t *teller) hiddenSingle() {
	cell, digit, house := t.Places.Cell, t.Places.Digit, t.Houses.First()
	others := t.empty(t.p.Houses[house].Set).Without(cell)
	struck := t.lightBlockers(others, digit)
	slots := []any{"house", t.house(house), "digit", digit, "cell", t.cell(cell)}
	switch {
	case others.Empty():
		t.say("step.single.last", slots...)
	case struck.Empty():
		t.say("step.single.hidden", slots...)
	case struck.Count() <= maxStrikesRecalled:
		t.say("step.single.hiddenAfter", append(slots, "cells", t.cells(struck))...)
	default:
		t.say("step.single.hiddenInNotes", slots...)
	}
}

// lightBlockers lights a few placed digits that keep this digit out of the cells. It returns the
// cells that none reaches, which lost the digit to an earlier step.
func (t *teller) lightBlockers(cells puzzle.Cells, digit int) puzzle.Cells {
	for !cells.Empty() {
		best, most := 0, 0
		for cell, placed := range t.grid {
			if int(placed) == digit && t.peers[cell].And(cells).Count() > most {
				best, most = cell, t.peers[cell].And(cells).Count()
			}
		}
		if most == 0 {
			break
		}
		t.Cages, cells = t.Cages.With(best), cells.Minus(t.peers[best])
	}
	return cells
}

func (t *teller) nakedSingle() {
	cell, digit := t.Places.Cell, t.Places.Digit
	struck := t.p.Digits() &^ t.seen(cell) &^ puzzle.Digit(digit)
	slots := []any{"cell", t.cell(cell), "digit", digit}
	switch {
	case struck == 0:
		t.say("step.single.seen", slots...)
		t.Cages = t.peers[cell].And(t.grid.Filled())
	case struck.Count() <= maxStrikesRecalled:
		t.say("step.single.nakedAfter", append(slots, "digits", allDigits(struck))...)
	default:
		t.say("step.single.naked", slots...)
	}
}

func (t *teller) lockedCandidates() {
	base, digit := t.step.Base, t.step.Digits.Min()
	t.lightBlockers(t.empty(t.p.CellsIn(base)).Minus(t.Pattern), digit)
	t.say("step.pattern.locked", "house", t.house(base.First()), "digit", digit, "cells", t.anyCell(t.Pattern),
		"crossing", t.house((t.Houses &^ base).First()))
	t.conclude()
}

func (t *teller) crossover() {
	t.say("step.link.places", "house", t.house(t.Houses.First()), "digit", t.step.Digits.Min(), "cells", t.anyCell(t.Pattern))
	t.concludeBySight(sightKey(t.Pattern))
}

func (t *teller) leftovers(r logic.LeftOver) {
	t.say("step.leftovers.houses", "lines", t.houses(t.step.Base), "regions", t.houses(t.Houses&^t.step.Base))
	t.say("step.leftovers.cells", "innies", t.cells(r.Innies), "outies", t.cells(r.Outies), "count", r.Innies.Count())
	t.sayBlock("step.leftovers.lack", block{t.Pattern, t.step.Digits})
	t.Cages = r.Innies.Or(r.Outies)
	t.conclude()
}

func (t *teller) nakedSubset() { t.subset("step.pattern.naked") }

func (t *teller) hiddenSubset() { t.subset("step.pattern.hidden") }

func (t *teller) subset(key string) {
	t.say(key, "house", t.house(t.Houses.First()), "cells", t.cells(t.Pattern), "digits", allDigits(t.step.Digits))
	t.conclude()
}

func (t *teller) fish() {
	t.say("step.pattern.fish", "houses", t.houses(t.step.Base), "digit", t.step.Digits.Min(), "crossing", t.houses(t.Houses&^t.step.Base))
	t.conclude()
}
