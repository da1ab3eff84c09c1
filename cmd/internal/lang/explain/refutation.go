package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// refutation first works out the totals that it will use, then follows the assumption.
func (t *teller) refutation(r logic.Refutation) {
	t.sayTotalsUsed(r)
	t.say("step.trial.suppose", "cell", t.cell(r.Assumed.Cell), "digit", r.Assumed.Digit)
	position := logic.Position{Digits: *t.grid, Notes: *t.notes}
	position.Apply(t.p, logic.Step{Places: r.Assumed})
	t.Keys = nil
	for i, c := range r.Consequences {
		before := position.Notes
		position.Apply(t.p, c.Step)
		if c.Places.Digit != 0 {
			t.sayPlaced(&c.Step)
			t.Keys = append(t.Keys, logic.Note{Cell: c.Places.Cell, Digits: puzzle.Digit(c.Places.Digit)})
			continue
		}
		chain, isChain := c.Reason.(logic.Chain)
		if isChain { // it takes no account of its cells' other losses, which may go untold
			c.Leaves = nil
			for _, note := range c.Removes {
				c.Leaves = append(c.Leaves, logic.Note{Cell: note.Cell, Digits: position.Notes[note.Cell]})
			}
		}
		for _, note := range c.Leaves {
			position.Notes[note.Cell] &= note.Digits
		}
		leaves := t.leaves(c, &before, t.usedAfter(r, i))
		switch {
		case isChain:
			chain.Fixed = position.Digits[chain.Cells[0]] != 0 // the single that filled it may go untold
			t.sayChain(chain, cellsOf(c.Leaves))
			t.say("step.trial.chain", "leaves", leaves)
		case c.Technique == logic.CageFit:
			t.say("step.trial.cage", "cage", t.cage(c.Cage), "leaves", leaves)
		default:
			t.say("step.trial.total", "cells", t.cells(c.Pattern), "leaves", leaves)
		}
	}
	t.sayFault(r.Fault, newTeller(t.p, &position))
	t.conclude()
}

func (t *teller) sayTotalsUsed(r logic.Refutation) {
	var totals []logic.Total
	var differences []logic.Difference
	sayOnce := func(total logic.Total) {
		if !slices.Contains(totals, total) {
			totals = append(totals, total)
			key, slots := t.sayTotal(total)
			t.say(key, slots...)
		}
	}
	for _, c := range r.Consequences {
		switch reason := c.Reason.(type) {
		case logic.Remainder:
			sayOnce(reason.Total)
		case logic.Difference:
			if !slices.Contains(differences, reason) {
				differences = append(differences, reason)
				t.sayDifference(c.Houses, reason)
			}
		}
	}
	if r.Fault.Kind == logic.BrokenTotal {
		sayOnce(r.Fault.Total)
	}
}

func (t *teller) sayPlaced(step *logic.Step) {
	slots := []any{"cell", t.cell(step.Places.Cell), "digit", step.Places.Digit}
	switch step.Technique {
	case logic.HiddenSingle:
		t.say("step.trial.hidden", append(slots, "house", t.house(step.Houses.First()))...)
	case logic.CageLastCell:
		t.say("step.trial.last", append(slots, "cage", t.cage(step.Cage))...)
	default:
		t.say("step.trial.naked", slots...)
	}
}

// usedAfter returns the cells that the argument looks at after its i-th consequence.
func (t *teller) usedAfter(r logic.Refutation, i int) puzzle.Cells {
	var cells puzzle.Cells
	for _, later := range r.Consequences[i+1:] {
		if cells = cells.Or(later.Pattern); later.Technique == logic.HiddenSingle {
			cells = cells.Or(t.p.CellsIn(later.Houses))
		}
	}
	switch f := r.Fault; f.Kind {
	case logic.EmptyCell:
		return cells.With(int(f.Cell))
	case logic.HomelessDigit:
		return cells.Or(t.p.Houses[f.House].Set)
	case logic.BrokenCage:
		return cells.Or(t.p.Cages[f.Cage].Cells)
	case logic.BrokenSign:
		return cells.With(int(f.Cell)).With(int(f.Larger))
	default:
		return cells.Or(f.Total.Cells)
	}
}

// leaves says what a consequence does to the cells that the argument goes on to use. For each it
// takes the shorter form: "1 or 2 for r1c2", or "no 9 for r2c3".
func (t *teller) leaves(c logic.Consequence, before *combo.Candidates, used puzzle.Cells) phrase.Phrase {
	var left, lost []logic.Note
	for _, note := range c.Leaves {
		switch taken := before[note.Cell] &^ note.Digits; {
		case !used.Has(note.Cell) && cellsOf(c.Leaves).Meets(used):
		case note.Digits != 0 && note.Digits.Count() <= max(2, taken.Count()), taken == 0:
			left = append(left, note)
		default:
			lost = append(lost, logic.Note{Cell: note.Cell, Digits: taken})
		}
	}
	var list []phrase.Phrase
	for i, notes := range [...][]logic.Note{left, lost} {
		for _, b := range blocks(notes) {
			list = append(list, phrase.New([...]string{"step.name.left", "step.name.lost"}[i], "digits", anyDigit(b.digits), "cells", t.cells(b.cells)))
		}
	}
	return inTurn(list)
}

// sayFault names the rule that is broken at the end of the trial, whose position end holds.
func (t *teller) sayFault(f logic.Fault, end *teller) {
	notes := func(cells puzzle.Cells) phrase.List {
		g := &group{}
		for cell := range cells.All() {
			if g.notes[cell] = end.candidates(cell); end.grid[cell] != 0 {
				g.notes[cell] = puzzle.Digit(int(end.grid[cell]))
			}
		}
		return t.notesOf(g, cells)
	}
	switch f.Kind {
	case logic.EmptyCell:
		t.say("step.trial.emptyCell", "cell", t.cell(int(f.Cell)))
	case logic.HomelessDigit:
		t.say("step.trial.homeless", "house", t.house(int(f.House)), "digit", int(f.Digit))
	case logic.BrokenCage:
		t.say("step.trial.brokenCage", "cage", t.cage(int(f.Cage)), "notes", notes(t.p.Cages[f.Cage].Cells))
	case logic.BrokenSign:
		smaller, larger := int(f.Cell), int(f.Larger)
		t.say("step.trial.brokenSign", "smaller", t.cell(smaller), "larger", t.cell(larger), "notes", notes(puzzle.CellsOf(smaller, larger)))
	default:
		t.say("step.trial.brokenTotal", "total", f.Total.Value, "notes", notes(f.Total.Cells))
	}
}
