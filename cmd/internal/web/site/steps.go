package site

import (
	"encoding/base64"
	"encoding/binary"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// appendStep packs what there is to draw of a step for assets/steps.js: varints in base64, a
// quarter the size of the same in JSON. Lists that are empty at the end are left off.
func appendStep(out []byte, technique int, view *explain.View) []byte {
	p := make(packer, 0, 128)
	p.number(technique)
	p.candidate(view.Places)
	p.number(view.Houses.Count())
	for house := range view.Houses.All() {
		p.number(house)
	}
	p.cells(view.Cages)
	if view.Places.Digit == 0 || view.Pattern.Count() > 1 { // a placed digit marks its own cell
		p.cells(view.Pattern)
	}
	if view.Places.Digit == 0 {
		p.notes(view.Strikes)
		p.notes(view.Keys)
	}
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
	for len(p) > 1 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return base64.RawStdEncoding.AppendEncode(out, p)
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
