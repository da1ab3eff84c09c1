package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

const maxBoundCells = 4

// A misfit is one reason why some candidates of a group go with no filling of it.
type misfit struct {
	cause
	strikes []logic.Note
	digits  puzzle.Digits // that other cells would need
}

// A cause is what strikes must have in common to share a sentence.
type cause struct {
	key         string
	cell, other int
	digit       int
	cells       puzzle.Cells
	rests       [maxSetsListed]combo.Set
}

// The causes, which are also their sentences' keys.
const (
	partnerGone = "step.misfit.partner"     // the one other cell lacks the digit that goes with it
	partnerSame = "step.misfit.twin"        // it would need the same digit
	notAFactor  = "step.misfit.factor"      // the digit does not divide the product
	inNoSet     = "step.misfit.noSet"       // no set has the digit
	inNoSum     = "step.misfit.noSum"       // the same, for different digits that add up
	noRoom      = "step.misfit.noRoom"      // its sets need digits that no cell has
	onlyPlace   = "step.misfit.only"        // every set needs a digit that only this cell has
	othersLeast = "step.misfit.least"       // the other cells add up to too much
	othersMost  = "step.misfit.most"        // or to too little
	othersLack  = "step.misfit.lack"        // its sets need digits that no other cell has
	oneLacks    = "step.misfit.oneLacks"    // one other cell has no digit of its sets
	restRepeats = "step.misfit.restRepeats" // its sets would put one digit in cells that see each other
	usedUp      = "step.misfit.usedUp"      // other cells need all of some digits
	restMisses  = "step.misfit.restMisses"  // one other cell has no digit of what its sets leave
	restCrowds  = "step.misfit.restCrowds"  // some digits of that have too few places
	restFails   = "step.misfit.restFails"
	othersSum   = "step.misfit.sum" // none of those: the other cells' notes must be tried
	othersTimes = "step.misfit.product"
	othersFail  = "step.misfit.finish"
)

// direct reports whether a cause can be checked at a glance, with no sets in mind.
func (c cause) direct() bool {
	return c.key == partnerGone || c.key == othersLeast || c.key == othersMost || c.key == onlyPlace
}

// fit explains strikes from a group's own cells: by its sets where that is plainest, or else
// candidate by candidate.
func (t *teller) fit(g *group) {
	live := g.live()
	if len(live) <= maxSetsListed || g.open.Count() == 1 {
		sentences, plain := t.setsSentences(g, live)
		if t.Technique == logic.CageSets || g.open.Count() == 1 || t.setsHelp(g, live, plain) {
			t.Sentences = append(t.Sentences, sentences...)
			t.fitListed(g, g, live)
			return
		}
	}
	if g.index != derived {
		t.sayClue(g)
	}
	t.sayMisfits(g, g, nil)
}

// setsHelp reports whether listing a group's sets is clearer than going straight to its candidates.
func (t *teller) setsHelp(g *group, live []combo.Set, plain bool) bool {
	misfits := g.misfits(g, t.untold)
	direct := !slices.ContainsFunc(misfits, func(m misfit) bool { return !m.direct() })
	switch {
	case direct && len(misfits) <= 2, !plain && g.open.Count() == 2:
		return false
	case len(live) <= 2:
		return true
	}
	first, _ := t.neededFirst(t.untold)
	return digitsOf(first)&^g.unplaced(live) != 0
}

// fitNarrowed explains strikes from a group that the sentences so far have narrowed.
func (t *teller) fitNarrowed(whole, g *group) {
	if len(t.untold) == 0 {
		return
	}
	if live := g.live(); len(live) <= maxSetsListed {
		t.say("step.cage.then", "cage", t.cage(g.index), "sets", anySet(live, g.Cage))
		t.fitListed(whole, g, live)
	} else {
		t.sayMisfits(whole, g, nil)
	}
}

// fitListed goes on from a list of the live sets. A digit that is in none needs no further reason.
func (t *teller) fitListed(whole, g *group, live []combo.Set) {
	g = g.only(func(set combo.Set) bool { return slices.Contains(live, set) })
	usable := g.unplaced(live)
	pinned := t.sayPinned(g)
	unused, others := partition(t.untold, func(logic.Note) puzzle.Digits { return ^usable })
	first, rest := partition(unused, among(t.step.Needed))
	if needed, _ := partition(others, among(t.step.Needed)); len(first) == 0 && len(needed) == 0 && !pinned {
		first, rest = rest, nil
	}
	t.so(first)
	t.sayMisfits(whole, g, rest)
	for cell := range g.open.All() {
		if t.candidates(cell)&^usable&^among(t.Strikes)(logic.Note{Cell: cell}) != 0 {
			t.ruleOut("step.strike.also", rest)
			return
		}
	}
	if len(blocks(rest)) > 1 || digitsOf(rest).Count() > 2 {
		t.say("step.strike.unlisted", "count", len(live))
	} else {
		t.ruleOut("step.strike.also", rest)
	}
}

// sayPinned settles at a stroke a cell that the move needs, if it alone can take a digit of every set.
func (t *teller) sayPinned(g *group) (said bool) {
	first, _ := t.neededFirst(t.untold)
	for _, note := range first {
		strikes, _ := partition(t.untold, inCells(puzzle.Cell(note.Cell)))
		if digit := g.pinned(note.Cell); digit != 0 && digitsOf(strikes) == t.candidates(note.Cell)&^puzzle.Digit(digit) {
			t.say("step.misfit.pinned", "cell", t.cell(note.Cell), "digit", digit, "count", len(g.sets))
			t.told(strikes)
			said = true
		}
	}
	return said
}

// pinned returns a digit that every set needs and only the cell can take, or 0.
func (g *group) pinned(cell int) int {
	digits := g.notes[cell] &^ g.offered(g.open.Without(cell))
	for _, set := range g.sets {
		digits &= (set &^ g.filled).Digits()
	}
	if g.open.Count() == 1 {
		return 0
	}
	return digits.Max()
}

// usingUp returns other cells that the cell sees, which need as many digits as they have between
// them, the given one included.
func (g *group) usingUp(cell, digit int) (cells puzzle.Cells, digits puzzle.Digits) {
	usable := g.unplaced(g.sets)
	within := func(digits puzzle.Digits) (cells puzzle.Cells) {
		for other := range g.open.And(g.peers[cell]).All() {
			if g.notes[other]&usable&^digits == 0 {
				cells = cells.With(other)
			}
		}
		return cells
	}
	digits = fewestOf(usable, maxSetsListed, func(some puzzle.Digits) bool {
		return some.Has(digit) && within(some).Count() == some.Count() && combo.Apart(within(some), g.peers)
	})
	return within(digits), digits
}

// sayMisfits gives the reasons for the strikes that are left, apart from some that need none.
func (t *teller) sayMisfits(whole, g *group, apart []logic.Note) {
	t.told(apart)
	needed, rest := partition(t.untold, among(t.step.Needed))
	// Each reason takes in all the strikes that it explains. Later moves may rest on any of them.
	for _, m := range g.misfits(whole, slices.Concat(needed, rest)) {
		t.sayMisfit(g, m)
	}
}

// misfits gives the reasons for strikes from a group, which may be a narrowed form of whole.
func (g *group) misfits(whole *group, strikes []logic.Note) []misfit {
	var list []misfit
	for _, note := range strikes {
		for digit := range note.Digits.All() {
			c, digits := g.whyNot(whole, note.Cell, digit)
			i := slices.IndexFunc(list, func(m misfit) bool { return m.cause == c })
			if i < 0 {
				i, list = len(list), append(list, misfit{cause: c})
			}
			m := &list[i]
			m.digits |= digits
			if at := slices.IndexFunc(m.strikes, func(n logic.Note) bool { return n.Cell == note.Cell }); at >= 0 {
				m.strikes[at].Digits |= puzzle.Digit(digit)
			} else {
				m.strikes = append(m.strikes, logic.Note{Cell: note.Cell, Digits: puzzle.Digit(digit)})
			}
		}
	}
	return list
}

// whyNot finds the plainest reason against a candidate, and the digits that it would need.
func (g *group) whyNot(whole *group, cell, digit int) (cause, puzzle.Digits) {
	others, used := g.open.Without(cell), g.filled.With(puzzle.Digit(digit))
	var rests []combo.Set
	var needs []puzzle.Digits
	var needed puzzle.Digits
	for _, set := range g.sets {
		if rest := set &^ used; used&^set == 0 {
			rests, needs = append(rests, rest), append(needs, rest.Digits())
			needed |= rest.Digits()
		}
	}
	if len(needs) == 0 {
		inAnySet := slices.ContainsFunc(whole.sets, func(set combo.Set) bool { return used&^set == 0 })
		return g.whyInNoSet(inAnySet, cell, digit), 0
	}
	if others.Count() == 1 && needed&g.offered(others) == 0 {
		return cause{key: partnerGone, cell: cell, other: others.First()}, needed
	}
	if only := g.pinned(cell); only != 0 && only != digit {
		return cause{key: onlyPlace, cell: cell, digit: only}, 0
	}
	if key := g.outOfBounds(others, digit); key != "" {
		return cause{key: key, cell: cell}, 0
	}
	if missing := fewestHitting(needs, needed&^g.offered(g.open), maxCauses); missing != 0 {
		return cause{key: noRoom}, missing
	}
	for other := range others.All() {
		if g.notes[other]&needed == 0 && needed.Count() <= 2*maxCauses {
			return cause{key: oneLacks, other: other, digit: digit}, needed
		}
	}
	if missing := fewestHitting(needs, needed&^g.offered(others), maxCauses); missing != 0 {
		return cause{key: othersLack, cell: cell}, missing
	}
	byRests, digits := g.whyNoRest(cell, digit, rests)
	if byRests.key == restRepeats {
		return byRests, 0
	}
	if cells, digits := g.usingUp(cell, digit); digits != 0 {
		return cause{key: usedUp, cell: cell, cells: cells}, digits
	}
	if byRests.key != "" && (byRests.key != restFails || !g.fewNotes(others)) {
		return byRests, digits
	}
	key, byArithmetic := othersFail, !whole.allows(cell, digit)
	if byArithmetic && others.Count() > 1 && g.Op == puzzle.Add {
		key = othersSum
	} else if byArithmetic && others.Count() > 1 && g.Op == puzzle.Multiply {
		key = othersTimes
	}
	return cause{key: key, cell: cell, digit: digit}, 0
}

func (g *group) whyInNoSet(dropped bool, cell, digit int) cause {
	others := g.open.Without(cell)
	switch {
	case dropped:
	case others.Count() == 1 && g.Op.Makes(g.Target, append(g.filled.AppendTo(nil), uint8(digit), uint8(digit))):
		return cause{key: partnerSame, digit: digit}
	case g.Op == puzzle.Multiply && g.left()%digit != 0:
		return cause{key: notAFactor}
	case g.Op == puzzle.Add && g.Distinct && g.filled == 0:
		return cause{key: inNoSum}
	}
	return cause{key: inNoSet}
}

// mustRepeat reports whether, with the digit in the cell, the rest of a set cannot be kept apart.
func (g *group) mustRepeat(rest combo.Set, cell, digit int) bool {
	others := g.open.Without(cell)
	return rest.Times(digit) > 0 && others.Within(g.peers[cell]) || rest.Digits().Count() < others.Count() && combo.Apart(others, g.peers)
}

func (g *group) outOfBounds(others puzzle.Cells, digit int) string {
	if g.Op != puzzle.Add || others.Count() < 2 || others.Count() > maxBoundCells {
		return ""
	}
	if least := g.extreme(others, 1); least != nil && digit+sum(least) > g.left() {
		return othersLeast
	}
	if most := g.extreme(others, -1); most != nil && digit+sum(most) < g.left() {
		return othersMost
	}
	return ""
}

func (t *teller) sayMisfit(g *group, m misfit) {
	struck, others := digitsOf(m.strikes), g.open.Without(m.cell)
	slots := []any{"digits", anyDigit(struck)}
	switch m.key {
	case notAFactor, inNoSet, inNoSum, noRoom, partnerSame:
		t.say(m.key, append(slots, "target", g.left(), "count", g.open.Count(), "cells", t.cells(g.open), "needed", anyDigit(m.digits))...)
		t.concludeWith(m.strikes)
		return
	case oneLacks:
		cells := cellsOf(m.strikes)
		slots = append(slots, "cells", t.cells(cells), "count", cells.Count(), "other", t.cell(m.other), "needed", anyDigit(m.digits))
	case partnerGone:
		slots = append(slots, "other", t.cell(m.other), "needed", anyDigit(m.digits))
	case restRepeats, restMisses, restCrowds, restFails:
		cells, rests := cellsOf(m.strikes), m.restSets()
		slots = append(slots, "cells", t.cells(cells), "count", cells.Count(), "sets", anySet(rests, g.Cage))
		switch m.key {
		case restMisses:
			slots = append(slots, "other", t.cell(m.other))
		case restCrowds:
			slots = append(slots, "others", t.cells(m.cells), "needed", anyDigit(m.digits))
		case restFails:
			slots = append(slots, "notes", t.notesOf(g.assuming(m.cell, m.digit, rests), others))
		}
	case usedUp:
		slots = append(slots, "others", t.cells(m.cells), "needed", allDigits(m.digits), "count", m.cells.Count())
	case onlyPlace:
		slots = append(slots, "needed", m.digit)
	case othersLeast, othersMost:
		sign := 1
		if m.key == othersMost {
			sign = -1
		}
		digits := g.extreme(others, sign)
		slots = append(slots, "others", t.cells(others), "sum", sum(digits), "set", phrase.Joined("+", digits...))
	case othersLack:
		slots = append(slots, "others", t.anyCell(others), "needed", anyDigit(m.digits))
	default:
		target := g.left() - m.digit
		if m.key == othersTimes {
			target = g.left() / m.digit
		}
		slots = append(slots, "notes", t.notesOf(g.without(g.peers[m.cell], struck), others), "target", target)
	}
	t.say(m.key, append(slots, "cell", t.cell(m.cell))...)
	t.told(m.strikes)
}
