package diagram

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/engine/puzzle"
)

// describe is the text alternative: the houses, clues, digits, notes and tints in view.
func (d *Diagram) describe(shown *gridmarks.Options) phrase.List {
	p, view := d.puzzle, d.view()
	var sentences []phrase.Phrase
	say := func(key string, slots ...any) { sentences = append(sentences, phrase.New("diagram."+key, slots...)) }
	if name := phrase.New("kind." + d.kind.ID); view == p.All {
		say("whole", "kind", name, "size", p.Size)
	} else {
		say("part", "kind", name, "size", p.Size, "first", phrase.Cell(p.Shape, view.First()), "last", phrase.Cell(p.Shape, view.Nth(view.Count()-1)))
	}
	for h := range p.OfType(puzzle.Region).All() {
		if region := p.Houses[h]; region.Set.Meets(view) {
			say("region", "number", region.Number, "cells", d.names(region.Set))
		}
	}
	for _, cage := range p.Cages {
		if cage.Cells.Meets(view) {
			say("cage", "clue", cage.Clue(), "cells", d.names(cage.Cells))
		}
	}
	var signs []phrase.Phrase
	for _, rise := range p.Rises {
		switch cells := puzzle.CellsOf(rise...); {
		case p.HasSigns() && cells.Within(view):
			signs = append(signs, phrase.New("diagram.sign", "smaller", phrase.Cell(p.Shape, rise[0]), "larger", phrase.Cell(p.Shape, rise[1])))
		case p.HasThermometers() && cells.Meets(view):
			say("thermometer", "cells", d.namesInOrder(rise))
		}
	}
	if len(signs) > 0 {
		say("signs", "signs", phrase.Joined("; ", signs...))
	}
	filled := shown.Entered.Filled()
	for _, row := range p.Houses[:p.Size] {
		if cells := row.Set.And(view); cells.Meets(filled) {
			say("row", "number", row.Number, "digits", contents(&shown.Entered, cells))
		}
	}
	if notes := d.describeNotes(shown, view.Minus(filled)); len(notes) > 0 {
		say("notes", "notes", phrase.Joined("; ", notes...))
	}
	// Captions point to cells by their colour.
	for _, highlight := range shown.Highlights {
		if cells := highlight.Cells.And(view); !cells.Empty() {
			say(string(highlight.Tint), "cells", d.names(cells))
		}
	}
	return phrase.Joined(" ", sentences...)
}

func (d *Diagram) describeNotes(shown *gridmarks.Options, cells puzzle.Cells) (notes []phrase.Phrase) {
	for cell := range cells.All() {
		kept, struck := (shown.Notes[cell]|shown.Key[cell])&^shown.Struck[cell], shown.Struck[cell]
		key := "diagram.noted-and-struck"
		switch {
		case kept|struck == 0:
			continue
		case struck == 0:
			key = "diagram.noted"
		case kept == 0:
			key = "diagram.struck"
		}
		notes = append(notes, phrase.New(key, "cell", phrase.Cell(d.puzzle.Shape, cell), "digits", apart(kept), "struck", apart(struck)))
	}
	return notes
}

func (d *Diagram) names(cells puzzle.Cells) phrase.List { return d.namesInOrder(cells.List()) }

func (d *Diagram) namesInOrder(cells []int) phrase.List {
	list := phrase.List{Join: " "}
	for _, cell := range cells {
		list.Items = append(list.Items, phrase.Cell(d.puzzle.Shape, cell))
	}
	return list
}

func contents(grid *puzzle.Grid, cells puzzle.Cells) phrase.List {
	list := phrase.List{Join: " "}
	for cell := range cells.All() {
		var item any = int(grid[cell])
		if grid[cell] == 0 {
			item = phrase.New("diagram.blank")
		}
		list.Items = append(list.Items, item)
	}
	return list
}

// apart spaces the digits, or a screen reader would say 123 as one number.
func apart(digits puzzle.Digits) phrase.List {
	return phrase.Joined(" ", slices.Collect(digits.All())...)
}
