package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// The most that one sentence lists.
const (
	maxSetsListed  = 4
	maxCauses      = 3 // digits given as a cause, as in "no room for 1, 4 or 6"
	maxNotesListed = 12
)

func (t *teller) cageLastCell() {
	cage, cell, digit := t.step.Cage, t.Places.Cell, t.Places.Digit
	slots := []any{"cage", t.cage(cage), "cell", t.cell(cell), "digit", digit}
	var filled combo.Set
	for other := range t.p.Cages[cage].Cells.Without(cell).All() {
		filled = filled.With(puzzle.Digit(int(t.grid[other])))
	}
	if filled == 0 {
		t.say("step.cage.single", slots...)
		return
	}
	t.say("step.cage.last", append(slots, "placed", placed(filled), "set", arithmetic(filled.With(puzzle.Digit(digit)), t.p.Cages[cage]))...)
}

func placed(filled combo.Set) phrase.List { return phrase.And(numbers(filled.AppendTo(nil))...) }

func (t *teller) cageFit() { t.fit(t.cageGroup(t.step.Cage)) }

// setsSentences lists the sets that still fit a group, and says why the others do not. It reports
// whether it found a plain cause, such as one cell or digit, or had to appeal to all the notes.
func (t *teller) setsSentences(g *group, live []combo.Set) (sentences []phrase.Phrase, plain bool) {
	key, slots := "step.rest.", []any{"sets", anySet(live, g.Cage)}
	if g.index != derived {
		key, slots = "step.sets.", append(slots, "cage", t.cage(g.index))
	}
	if g.filled != 0 {
		key, slots = "step.placedSets.", append(slots, "placed", placed(g.filled))
	}
	because := func(cause string, more ...any) []phrase.Phrase {
		return append(sentences, phrase.New(key+cause, append(slots, more...)...))
	}
	var dead []puzzle.Digits
	for _, set := range g.sets {
		if !slices.Contains(live, set) {
			dead = append(dead, (set &^ g.filled).Digits())
		}
	}
	if len(dead) == 0 {
		return because("all"), true
	}
	// A digit that every cell sees is easier to check than one that notes have ruled out.
	absent := t.p.Digits() &^ g.offered(g.open)
	inSight := absent &^ g.filled.Digits()
	for cell := range g.open.All() {
		inSight &= t.seen(cell)
	}
	for _, digits := range [...]puzzle.Digits{inSight, absent &^ g.filled.Digits(), absent} {
		if missing := fewestHitting(dead, digits, maxCauses); missing != 0 {
			return because("noRoom", "digits", anyDigit(missing)), true
		}
	}
	crowded := slices.DeleteFunc(slices.Clone(dead), func(digits puzzle.Digits) bool { return digits&absent == 0 })
	dead = slices.DeleteFunc(dead, func(digits puzzle.Digits) bool { return digits&absent != 0 })
	if len(crowded) > 0 {
		missing := fewestHitting(crowded, absent, puzzle.MaxSize)
		sentences = append(sentences, phrase.New("step.sets.absent", "cells", t.cells(g.open), "digits", anyDigit(missing)))
	}
	for cell := range g.open.All() {
		notes, own, wanted := g.notes[cell], g.notes[cell]&^g.offered(g.open.Without(cell)), puzzle.Digits(0)
		lacked := puzzle.Digits(0)
		for _, digits := range dead {
			wanted, lacked = wanted|digits&own, lacked|digits
		}
		switch {
		case len(dead) == 0:
		case !slices.ContainsFunc(dead, func(digits puzzle.Digits) bool { return digits&notes != 0 }):
			if lacked.Count() < notes.Count() {
				return because("byLack", "cell", t.cell(cell), "digits", anyDigit(lacked)), true
			}
			return because("byCell", "cell", t.cell(cell), "digits", anyDigit(notes)), true
		case !slices.ContainsFunc(dead, func(digits puzzle.Digits) bool { return (digits & own).Count() < 2 }):
			return because("oneCell", "cell", t.cell(cell), "digits", anyDigit(wanted)), true
		}
	}
	sentences = nil // the notes show what is absent
	switch lacks := blocks(g.fatalLacks(live, t.p.Digits())); {
	case len(lacks) <= maxCauses:
		return t.lackSentences(g, lacks, live), false
	case g.fewNotes(g.open):
		return because("byNotes", "notes", t.notesOf(g, g.open)), false
	}
	return because("fitting"), false
}

// lackSentences says what some cells cannot take, and the sets that this leaves.
func (t *teller) lackSentences(g *group, lacks []block, live []combo.Set) (sentences []phrase.Phrase) {
	for _, b := range lacks {
		sentences = append(sentences, phrase.New("step.sets.lack", "cells", t.cells(b.cells), "digits", anyDigit(b.digits), "count", b.cells.Count()))
	}
	if g.index == derived {
		return append(sentences, phrase.New("step.rest.left", "sets", anySet(live, g.Cage)))
	}
	return append(sentences, phrase.New("step.cage.then", "cage", t.cage(g.index), "sets", anySet(live, g.Cage)))
}

// fewNotes reports whether the cells' notes are short enough to spell out.
func (g *group) fewNotes(cells puzzle.Cells) bool {
	count := 0
	for cell := range cells.All() {
		count += g.notes[cell].Count()
	}
	return count <= maxNotesListed
}

// notesOf lists cells with their candidates, as in "r1c1 (1/2) and r1c2 (2/4/5)".
func (t *teller) notesOf(g *group, cells puzzle.Cells) phrase.List {
	list := phrase.List{Join: phrase.Conjunction}
	for cell := range cells.All() {
		list.Items = append(list.Items, phrase.New("step.name.notes", "cell", t.cell(cell), "digits", phrase.Joined("/", slices.Collect(g.notes[cell].All())...)))
	}
	return list
}

// sayClue says what a printed cage asks of its empty cells.
func (t *teller) sayClue(g *group) {
	key := map[puzzle.Op]string{puzzle.Add: "sum", puzzle.Multiply: "product", puzzle.Subtract: "difference", puzzle.Divide: "quotient"}[g.Op]
	switch {
	case key == "":
		t.say("step.clue.hidden", "cells", t.cells(g.Cells), "target", g.Target)
	case g.filled == 0:
		t.say("step.clue."+key, "cells", t.cells(g.Cells), "target", g.Target)
	default:
		t.say("step.clue."+key+"Left", "cage", t.cage(g.index), "placed", placed(g.filled), "cells", t.cells(g.open), "target", g.left())
	}
}

func (t *teller) cageMustHold() { t.hold(t.cageGroup(t.step.Cage), t.step.Digits) }

// hold explains strikes of digits that a group must have: one of every set, or all of its only one.
func (t *teller) hold(g *group, digits puzzle.Digits) {
	if digits.Single() {
		t.mustHold(g, digits.Min())
		return
	}
	sentences, _ := t.setsSentences(g, g.live())
	t.Sentences = append(t.Sentences, sentences...)
	own, others := partition(t.untold, inCells(g.open))
	switch {
	case len(others) == 0:
		t.soOutside(g, own, digits)
		return
	case g.index != derived && len(own) > 0:
		t.say("step.hold.only", "cells", t.cells(g.open), "digits", allDigits(digits))
	case g.index != derived:
		t.say("step.hold.all", "cells", t.cells(g.open), "digits", allDigits(digits))
	case len(own) > 0:
		t.say("step.rest.nothingElse", "digits", allDigits(digits))
	}
	t.told(own)
	t.concludeBySight(sightKey(g.open))
}

func (t *teller) mustHold(g *group, digit int) {
	live, places := g.live(), t.places(g.open, digit)
	if len(live) <= maxSetsListed {
		sentences, _ := t.setsSentences(g, live)
		t.Sentences = append(t.Sentences, sentences...)
	} else {
		if g.index != derived {
			t.sayClue(g)
		}
		if g.fewNotes(g.open) {
			t.say("step.hold.needed", "notes", t.notesOf(g, g.open), "digit", digit)
		} else {
			t.say("step.hold.fitting", "digit", digit)
		}
	}
	if victims := cellsOf(t.Told); slices.ContainsFunc(victims.List(), func(cell int) bool { return !places.Within(t.peers[cell]) }) {
		// The digit can repeat in the cage, and some copy always lands in the struck cells' house.
		house := slices.IndexFunc(t.p.Houses, func(h puzzle.House) bool {
			return victims.Within(h.Set) && len(g.without(h.Set, puzzle.Digit(digit)).live()) == 0
		})
		if house >= 0 {
			t.say("step.hold.house", "digit", digit, "house", t.house(house))
		}
		t.conclude()
		return
	}
	key := "step.hold.each"
	if len(live) == 1 || len(live) > maxSetsListed {
		key = "step.hold.places"
	}
	t.say(key, "digit", digit, "cells", t.anyCell(places))
	t.concludeBySight(sightKey(places))
}

func (t *teller) cageClaim() {
	g, house, claimed := t.cageGroup(t.step.Cage), t.Houses.First(), t.step.Digits
	t.say("step.cage.claim", "house", t.house(house), "digits", allDigits(claimed), "cage", t.cage(g.index), "count", claimed.Count())
	narrowed := g.only(func(set combo.Set) bool { return claimed&^(set&^g.filled).Digits() == 0 })
	if g.Distinct {
		outside := g.Cells.Minus(t.p.Houses[house].Set)
		narrowed = narrowed.without(outside, claimed)
		repeats, _ := partition(t.Strikes, func(note logic.Note) puzzle.Digits {
			if outside.Has(note.Cell) {
				return claimed
			}
			return 0
		})
		t.ruleOut("step.strike.noRepeat", repeats)
	}
	t.fitNarrowed(g, narrowed)
}
