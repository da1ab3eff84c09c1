package gridmarks

import (
	"image"
	"math"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// noteInCell returns the centre of a pencil note within a cell, and its type size. Where there are
// cages, notes keep below the clue and inside the outline.
func noteInCell(p *puzzle.Puzzle, digit int) (centre image.Point, size int) {
	room, across, largest := image.Rect(8, 8, 92, 92), 3, 28
	if len(p.Cages) > 0 {
		room = image.Rect(14, 31, 86, 88)
	} else if p.HasSigns() {
		room, largest = room.Inset(7), 24
	}
	if p.Size <= 4 {
		across = 2
	}
	down := (p.Size + across - 1) / across
	column, row := (digit-1)%across, (digit-1)/across
	centre = room.Min.Add(image.Pt((2*column+1)*room.Dx()/(2*across), (2*row+1)*room.Dy()/(2*down)))
	return centre, min(room.Dy()/down+2, largest)
}

func (b *builder) noteAt(c logic.Candidate) (centre image.Point, size int) {
	centre, size = noteInCell(b.Puzzle, c.Digit)
	if b.LoneNote {
		inset := squareInset(b.Puzzle)
		centre, size = image.Pt(27+inset/2, 27+inset/2), 38-2*inset/3
	}
	return b.corner(c.Cell).Add(centre), size
}

func (b *builder) tint(role Role, cells puzzle.Cells) {
	fill := Fill{Role: role}
	for cell := range cells.All() {
		if b.shows(cell) {
			fill.Rects = append(fill.Rects, b.face(cell))
		}
	}
	if len(fill.Rects) > 0 {
		b.Fills = append(b.Fills, fill)
	}
}

// drawNotes marks key and struck notes by shape as well as by role, for print.
func (b *builder) drawNotes() {
	plain := Lettering{Role: Note, Centred: true}
	keys := Lettering{Role: Key, Centred: true}
	struck := Lettering{Role: Struck, Centred: true}
	discs := Stroke{Role: KeyDisc, Round: true}
	strikes := Stroke{Role: Strike, Tenths: 20}
	for cell := range b.Area() {
		if !b.shows(cell) || b.Givens[cell] != 0 || b.Entered[cell] != 0 {
			continue
		}
		for digit := range (b.Notes[cell] | b.Key[cell] | b.Struck[cell]).All() {
			centre, size := b.noteAt(logic.Candidate{Cell: cell, Digit: digit})
			lettering := &plain
			switch {
			case b.Struck[cell].Has(digit):
				lettering = &struck
				reach := image.Pt(size/3, -size/3)
				strikes.Lines = append(strikes.Lines, Line{centre.Sub(reach), centre.Add(reach)})
			case b.Key[cell].Has(digit):
				lettering = &keys
				discs.Tenths = 11 * size
				discs.Lines = append(discs.Lines, Line{centre, centre})
			}
			lettering.Texts = append(lettering.Texts, Text{centre.Add(image.Pt(0, size*36/100)), size, numeral(digit)})
		}
	}
	b.stroke(discs)
	b.stroke(strikes)
	b.letter(plain)
	b.letter(keys)
	b.letter(struck)
}

func (b *builder) drawLinks() {
	strong := Stroke{Role: StrongLink, Tenths: 30, Round: true}
	weak := Stroke{Role: WeakLink, Tenths: 30, Dash: 9, Gap: 6}
	for _, link := range b.Links {
		from, size := b.noteAt(link.From)
		to, _ := b.noteAt(link.To)
		span := to.Sub(from)
		length := int(math.Sqrt(float64(span.X*span.X + span.Y*span.Y)))
		if length <= size || !b.shows(link.From.Cell) || !b.shows(link.To.Cell) {
			continue
		}
		short := span.Mul(size / 2).Div(length) // so that the notes stay readable
		stroke := &weak
		if link.Strong {
			stroke = &strong
		}
		stroke.Lines = append(stroke.Lines, Line{from.Add(short), to.Sub(short)})
	}
	b.stroke(strong)
	b.stroke(weak)
}

func (b *builder) drawLabels() {
	const room, size = 46, 28
	labels := Lettering{Role: Label, Centred: true, Texts: make([]Text, 0, (b.shown.Dx()+b.shown.Dy())/Cell)}
	for x := b.shown.Min.X; x < b.shown.Max.X; x += Cell {
		labels.Texts = append(labels.Texts, Text{image.Pt(x+Cell/2, b.shown.Min.Y-16), size, b.ColumnLabel(x/Cell + 1)})
	}
	for y := b.shown.Min.Y; y < b.shown.Max.Y; y += Cell {
		labels.Texts = append(labels.Texts, Text{image.Pt(b.shown.Min.X-room/2-3, y+Cell/2+10), size, b.RowLabel(y/Cell + 1)})
	}
	b.Bounds.Min = b.shown.Min.Sub(image.Pt(room, room))
	b.letter(labels)
}
