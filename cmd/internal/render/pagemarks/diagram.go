package pagemarks

import (
	"image"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/puzzle"
)

// greys are the tints of a drawing's fills, as percentages of the ink. A diagram's diagonals are
// fainter than a puzzle's, so that its highlights stand out from them.
var greys = map[gridmarks.Role]int{gridmarks.Shade: 5, gridmarks.Area: 13, gridmarks.Focus: 32}

// A Diagram is a part of a grid with notes and highlights, drawn so as to read in black alone.
type Diagram struct{ Grid }

// Diagram returns one whose cells have the size given, or less if it would not fit in a box.
func (l Limits) Diagram(face *typeface.Face, p *puzzle.Puzzle, options gridmarks.Options, cell int, box image.Point) Diagram {
	const smallestNote = 25 // in the drawing's units; notes in cages are smaller on a screen
	options.Measure = face.Width
	g := Grid{Drawing: gridmarks.New(p, options), Face: face, Limits: l, clue: gridmarks.MaxClueSize}
	size := g.cells().Size()
	g.Side = min(cell*size.X/gridmarks.Cell, box.X, box.Y*size.X/size.Y)
	g.changeDigits(func(text *gridmarks.Text) { text.Size = max(text.Size, smallestNote) })
	return Diagram{g}
}

// Height is to the outer edge of the frame, as the side is.
func (d Diagram) Height() int { return d.Side * d.cells().Dy() / d.cells().Dx() }

// Diagram adds a diagram. A cell whose digit has just been found gets a ring, and a key note a
// white disc with a rim.
func (p *Page) Diagram(corner image.Point, d Diagram) {
	fine := d.penInUnits(gridmarks.Stroke{Role: gridmarks.Outline, Tenths: 15})
	ring := func(centres []gridmarks.Line, width, rim int) []Mark {
		return []Mark{Stroke{Ink: d.Ink, Width: width, Round: true, Lines: centres}, Stroke{Ink: White, Width: width - 2*rim, Round: true, Lines: centres}}
	}
	var marks []Mark
	for _, fill := range d.Fills {
		if fill.Role != gridmarks.Target {
			marks = append(marks, Fill{Tint(d.Ink, White, greys[fill.Role]), fill.Rects})
			continue
		}
		for _, cell := range fill.Rects {
			centre := cell.Min.Add(image.Pt(gridmarks.Cell/2, gridmarks.Cell*55/100))
			marks = append(marks, ring([]gridmarks.Line{{centre, centre}}, 68*Whole, fine*3/2)...)
		}
	}
	for _, stroke := range d.Strokes {
		mark := d.stroke(stroke)
		switch stroke.Role {
		case gridmarks.KeyDisc:
			marks = append(marks, ring(stroke.Lines, max(stroke.Tenths*Whole/10, 26*Whole)+2*fine, fine)...)
			continue
		case gridmarks.StrongLink, gridmarks.WeakLink:
			mark.Width = 2 * fine
		}
		marks = append(marks, mark)
	}
	p.Add(d.group(corner, marks))
}
