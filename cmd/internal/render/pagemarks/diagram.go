package pagemarks

import (
	"image"
	"slices"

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
	const ringWidth = 62
	fine := d.penInUnits(gridmarks.Stroke{Role: gridmarks.Outline, Tenths: 15})
	ring := func(centres []gridmarks.Line, width, rim int) []Mark {
		return []Mark{Stroke{Ink: d.Ink, Width: width, Round: true, Lines: centres}, Stroke{Ink: White, Width: width - 2*rim, Round: true, Lines: centres}}
	}
	var marks, rings, mercury []Mark
	for _, fill := range d.Fills {
		if fill.Role != gridmarks.Target {
			marks = append(marks, Fill{Tint(d.Ink, White, greys[fill.Role]), fill.Rects})
			continue
		}
		for _, cell := range fill.Rects {
			lower := min(6, (cell.Dy()-ringWidth)/2-3) // to clear a cage's clue, if the cell has room
			centre := cell.Min.Add(image.Pt(cell.Dx()/2, cell.Dy()/2+lower))
			rings = append(rings, ring([]gridmarks.Line{{centre, centre}}, ringWidth*Whole, fine*3/2)...)
		}
	}
	// A thermometer has a rim here, or it would be lost among the greys of the highlights.
	for _, stroke := range d.Strokes {
		if mark := d.stroke(stroke); stroke.Role == gridmarks.Thermometer {
			inside := mark
			mark.Ink, inside.Ink, inside.Width = Tint(d.Ink, White, 55), Tint(d.Ink, White, 18), mark.Width-2*fine
			marks, mercury = append(marks, mark), append(mercury, inside)
		}
	}
	marks = slices.Concat(marks, mercury, rings)
	for _, stroke := range d.Strokes {
		mark := d.stroke(stroke)
		switch stroke.Role {
		case gridmarks.Thermometer:
			continue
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
