package play

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"slices"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// Drawing packs what there is to draw of a step, for hints and walkthroughs alike, and
// assets/steps.js unpacks it. A day's pages hold hundreds, so it is varints in base64, a quarter
// the size of the same in JSON. Each list starts with its length, and zeros at the end are left off.
func Drawing(view *explain.View) string {
	pattern, keys := view.Pattern, view.Keys
	if placed := view.Places; placed.Digit != 0 { // the digit is all that is drawn in its cell
		pattern = pattern.Minus(puzzle.Cell(placed.Cell))
		keys = slices.DeleteFunc(slices.Clone(keys), func(key logic.Note) bool { return key.Cell == placed.Cell })
	}
	p := make(packer, 0, 128)
	p.candidate(view.Places)
	p.number(view.Houses.Count())
	for house := range view.Houses.All() {
		p.number(house)
	}
	p.cells(view.Cages)
	p.cells(pattern)
	p.notes(view.Strikes)
	p.notes(keys)
	p.number(len(view.Links))
	for _, link := range view.Links {
		p.candidate(link.From)
		p.candidate(link.To)
		if link.Strong {
			p.number(1)
		} else {
			p.number(0)
		}
	}
	return base64.RawStdEncoding.EncodeToString(bytes.TrimRight(p, "\x00"))
}

type packer []byte

func (p *packer) number(n int) { *p = binary.AppendUvarint(*p, uint64(n)) }

func (p *packer) candidate(c logic.Candidate) {
	p.number(c.Cell)
	p.number(c.Digit)
}

func (p *packer) cells(cells puzzle.Cells) {
	p.number(cells.Count())
	for cell := range cells.All() {
		p.number(cell)
	}
}

func (p *packer) notes(notes []logic.Note) {
	p.number(len(notes))
	for _, note := range notes {
		p.number(note.Cell)
		p.number(int(note.Digits))
	}
}
