package explain

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

const (
	maxBoundCells   = 4  // "make at least" is said of no more cells than this
	mostWordsTrying = 24 // spent on trying candidates one by one
)

// A misfit is some candidates that no way of filling their group can use, with the one reason for that.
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
	bound       combo.Set // the digits with which the other cells add up to the least or the most
}

// The causes, which are also their sentences' keys.
const (
	partnerGone = "step.misfit.partner"     // the one other cell lacks the digit that goes with it
	partnerSame = "step.misfit.twin"        // it would need the same digit
	notAFactor  = "step.misfit.factor"      // the digit does not divide the product
	inNoSet     = "step.misfit.inNoSet"     // no set has the digit
	inNoSum     = "step.misfit.noSum"       // the same, for different digits that add up
	outOfReach  = "step.misfit.outOfReach"  // the same, for any digits that add up
	noRoom      = "step.misfit.noRoom"      // its sets need digits that no cell has
	onlyPlace   = "step.misfit.only"        // every set needs a digit that only this cell has
	copyHere    = "step.misfit.copyHere"    // every set repeats a digit, and one copy must go in this cell
	copyAway    = "step.misfit.copyAway"    // every set repeats this digit, and no copy can go here
	othersLeast = "step.misfit.tooMuch"     // the other cells add up to too much
	othersMost  = "step.misfit.tooLittle"   // or to too little
	othersLack  = "step.misfit.restLacks"   // its sets need digits that no other cell has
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

// needsTrying reports whether a cause supposes the digit, and then fails to fill the other cells.
func (c cause) needsTrying() bool {
	switch c.key {
	case othersLack, oneLacks, restRepeats, restMisses, restCrowds, restFails, othersSum, othersTimes, othersFail:
		return true
	}
	return false
}

// fit explains strikes from a group's own cells: by its sets, or candidate by candidate where
// that is shorter.
func (t *teller) fit(g *group) {
	byCandidates := func(t *teller) {
		if g.index != derived {
			t.sayClue(g)
		}
		t.sayMisfits(g, g)
	}
	live := g.live()
	if len(live) > maxSetsListed && g.open.Count() > 1 {
		byCandidates(t)
		return
	}
	sentences, plain := t.setsSentences(g, live)
	bySets := func(t *teller) {
		t.Sentences = append(t.Sentences, sentences...)
		t.fitListed(g, g, live)
	}
	switch {
	case t.Technique == logic.CageSets || g.open.Count() == 1:
		bySets(t)
	case !plain && g.open.Count() == 2: // the notes of two cells are plainer than sets drawn from them
		byCandidates(t)
	default:
		t.shorter(bySets, byCandidates)
	}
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
		t.sayMisfits(whole, g)
	}
}

// fitListed goes on from a list of the live sets. A digit that is in none needs no further reason.
func (t *teller) fitListed(whole, g *group, live []combo.Set) {
	g = g.only(func(set combo.Set) bool { return slices.Contains(live, set) })
	t.sayPinned(g)
	unused, _ := partition(t.untold, func(logic.Note) puzzle.Digits { return ^g.unplaced(live) })
	t.soOutside(g, unused, g.unplaced(live))
	t.sayMisfits(whole, g)
}

// soOutside concludes against digits that are in none of the sets just listed.
func (t *teller) soOutside(g *group, strikes []logic.Note, inSets puzzle.Digits) {
	cells := cellsOf(strikes)
	keepsOthers := func(cell int) bool { return g.notes[cell]&^inSets&^among(t.Strikes)(logic.Note{Cell: cell}) != 0 }
	if len(blocks(strikes)) < 2 || slices.ContainsFunc(cells.List(), keepsOthers) {
		t.so(strikes)
		return
	}
	t.say("step.strike.outside", "cells", t.cells(cells))
	t.told(strikes)
}

// sayPinned settles a cell at a stroke, if it alone can take a digit that every set has.
func (t *teller) sayPinned(g *group) {
	for _, note := range t.untold {
		if digit := g.pinned(note.Cell); digit != 0 && among(t.Strikes)(note) == t.candidates(note.Cell)&^puzzle.Digit(digit) {
			t.say("step.misfit.pinned", "cell", t.cell(note.Cell), "digit", digit, "count", len(g.sets))
			t.told([]logic.Note{note})
		}
	}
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

// usingUp looks among the cells that this one sees for a naked pair, triple or quad with the digit.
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

// sayMisfits gives the reasons for the strikes that are left. Where many fail only on trying the
// other cells, it works the shortest as an example and leaves the others to the asides.
func (t *teller) sayMisfits(whole, g *group) {
	var tried []misfit
	for _, m := range g.misfits(whole, t.untold) {
		if m.needsTrying() {
			tried = append(tried, m)
		} else {
			t.sayMisfit(g, m)
		}
	}
	before, alike := t.Sentences, []logic.Note(nil)
	t.Sentences = nil
	for _, m := range tried {
		t.sayMisfit(g, m)
	}
	worked := t.Sentences
	if len(worked) < 2 || length(worked) <= mostWordsTrying {
		t.Sentences = slices.Concat(before, worked)
		return
	}
	first := 0
	for i := range worked {
		if length(worked[i:i+1]) < length(worked[first:first+1]) {
			first = i
		}
	}
	for _, m := range slices.Delete(tried, first, first+1) {
		alike = append(alike, m.strikes...)
	}
	t.Sentences = slices.Concat(before, worked[first:first+1])
	t.Asides = slices.Concat(t.Asides, worked[:first], worked[first+1:])
	t.ruleOut("step.misfit.likewise", merged(alike))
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
	if c := g.whyByCopies(cell, digit); c.key != "" {
		return c, 0
	}
	if c := g.outOfBounds(others, digit); c.key != "" {
		return c, 0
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
	case g.Op == puzzle.Add && (g.left()-digit < others.Count() || g.left()-digit > others.Count()*g.size):
		return cause{key: outOfReach}
	}
	return cause{key: inNoSet}
}

// mustRepeat reports whether, with the digit in the cell, the rest of a set cannot be kept apart.
func (g *group) mustRepeat(rest combo.Set, cell, digit int) bool {
	others := g.open.Without(cell)
	return rest.Times(digit) > 0 && others.Within(g.peers[cell]) || rest.Digits().Count() < others.Count() && combo.Apart(others, g.peers)
}

// outOfBounds argues against a digit from the least or the most that the other cells add up to.
func (g *group) outOfBounds(others puzzle.Cells, digit int) cause {
	if g.Op != puzzle.Add || others.Count() < 2 || others.Count() > maxBoundCells {
		return cause{}
	}
	if least := g.extreme(others, 1); least != nil && digit+sum(least) > g.left() {
		return cause{key: othersLeast, bound: setOf(least)}
	}
	if most := g.extreme(others, -1); most != nil && digit+sum(most) < g.left() {
		return cause{key: othersMost, bound: setOf(most)}
	}
	return cause{}
}

func setOf(digits []int) (set combo.Set) {
	for _, digit := range digits {
		set = set.With(puzzle.Digit(digit))
	}
	return set
}

func (t *teller) sayMisfit(g *group, m misfit) {
	struck, others := digitsOf(m.strikes), g.open.Without(m.cell)
	slots := []any{"digits", anyDigit(struck)}
	switch m.key {
	case notAFactor, inNoSet, inNoSum, outOfReach, noRoom, partnerSame:
		t.say(m.key, append(slots, "target", g.left(), "count", g.open.Count(), "cells", t.cells(g.open), "needed", anyDigit(m.digits))...)
		t.so(m.strikes)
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
	case copyHere:
		slots = append(slots, "needed", m.digit, "times", g.copiesNeeded(m.digit))
	case copyAway:
		slots = append(slots, "cells", t.cells(cellsOf(m.strikes)), "times", g.copiesNeeded(m.digit))
	case onlyPlace:
		slots = append(slots, "needed", m.digit)
	case othersLeast, othersMost:
		for _, b := range blocks(m.strikes) {
			t.say(m.key, "cells", t.cells(b.cells), "count", b.cells.Count(), "digits", anyDigit(b.digits), "sum", m.bound.Sum(), "set", arithmetic(m.bound, g.Cage))
		}
		t.told(m.strikes)
		return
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
