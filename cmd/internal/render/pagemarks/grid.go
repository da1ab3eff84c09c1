package pagemarks

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/puzzle"
)

// Limits are the finest lines and smallest type that some kind of print can carry. The zero
// value keeps a drawing's own proportions.
type Limits struct {
	Line, Clue, Digit int
	Narrowest         int // a long clue may be squeezed to this percentage of its width; 0 for never
}

// To stay readable in a small grid, type may take more of its cell, up to these sizes in a drawing's units.
const (
	largestClue  = 33
	largestDigit = 78
)

// The least width of an answer's cell that has signs beside it, as a number of the finest lines.
const narrowestWithSigns = 24

// Percentages of the ink. A thermometer is narrower than a cell, so it needs more to be seen.
const fillGrey, thermometerGrey = 14, 24

// A Grid is a drawing at the size that it is shown.
type Grid struct {
	*gridmarks.Drawing
	Side int // to the outer edges of the frame
	Face *typeface.Face
	Ink  color.RGBA
	// Pale is for fills and thermometers. If it is not set, they are tints of the ink.
	Pale   color.RGBA
	Limits Limits

	clue int // the size of a short clue, in the drawing's units
}

// Puzzle returns a grid whose clues are as near to a type size as its cells and the limits allow.
// Small clues in large cells leave room for a pencil.
func (l Limits) Puzzle(face *typeface.Face, p *puzzle.Puzzle, options gridmarks.Options, side, clueSize int) Grid {
	g := Grid{Drawing: gridmarks.New(&puzzle.Puzzle{Shape: p.Shape}, gridmarks.Options{}), Side: side, Face: face, Limits: l}
	g.clue = max(min(max(g.units(clueSize), 20), gridmarks.MaxClueSize), min(g.units(l.Clue), largestClue))
	options.ClueSize, options.Measure = g.clue, face.Width
	g.Drawing = gridmarks.New(p, options)
	if len(p.Cages) > 0 && g.clue > gridmarks.MaxClueSize {
		g.changeDigits(func(text *gridmarks.Text) { text.Size, text.At.Y = text.Size-4, text.At.Y+4 }) // clear of the clues
	}
	return g
}

// Answer returns a solved grid without clues or dotted cages, which would be too small to read. It
// leaves out signs too, where their gaps would be so narrow that the finest lines filled them.
func (l Limits) Answer(face *typeface.Face, p *puzzle.Puzzle, solution puzzle.Grid, side int) Grid {
	bare := *p
	bare.Cages = slices.DeleteFunc(slices.Clone(bare.Cages), func(cage puzzle.Cage) bool { return cage.Distinct })
	if p.HasSigns() && side/p.Size < narrowestWithSigns*l.Line {
		bare.Rises = nil
	}
	g := Grid{Drawing: gridmarks.New(&bare, gridmarks.Options{Entered: solution, NoClues: true}), Side: side, Face: face, Limits: l}
	size := min(g.units(l.Digit), largestDigit)
	g.changeDigits(func(text *gridmarks.Text) {
		growth := max(0, size-text.Size)
		text.Size, text.At.Y = text.Size+growth, text.At.Y+growth*typeface.CapHeight/(2*typeface.Em)
	})
	return g
}

func (g Grid) changeDigits(change func(*gridmarks.Text)) {
	for _, lettering := range g.Lettering {
		for i := 0; i < len(lettering.Texts) && lettering.Role != gridmarks.Clue; i++ {
			change(&lettering.Texts[i])
		}
	}
}

// A TooSmall says what in a grid cannot be read.
type TooSmall struct {
	What        string
	Size, Least int
}

func (e *TooSmall) Error() string {
	return fmt.Sprintf("%s would be %d.%d pt, below the %g pt that can be read", e.What, e.Size/Point, e.Size%Point, float64(e.Least)/Point)
}

// Check returns nil if all of the grid's type is within its limits.
func (g Grid) Check() *TooSmall {
	scale := g.scale()
	for _, lettering := range g.Lettering {
		fault := TooSmall{"digits", g.Limits.Digit, g.Limits.Digit}
		if lettering.Role == gridmarks.Clue {
			fault = TooSmall{"cage clues", g.Limits.Clue, g.Limits.Clue}
		}
		for _, text := range lettering.Texts {
			fault.Size = min(fault.Size, g.height(text, scale)*scale/Whole)
		}
		if fault.Size < fault.Least {
			return &fault
		}
	}
	return nil
}

// height returns how tall a text is set. A long clue has been shrunk to fit its cell, and is
// stretched upwards again until it can be read, unless that would make it too narrow.
func (g Grid) height(text gridmarks.Text, scale int) int {
	least := (g.Limits.Clue*Whole + scale - 1) / scale
	return max(text.Size, min(least, g.clue, text.Size*100/cmp.Or(g.Limits.Narrowest, 100)))
}

func (g Grid) cells() image.Rectangle { return g.Bounds.Inset(gridmarks.Margin) }

// pen returns a stroke's width in thousandths of the page's unit. For print, it keeps walls clearly
// heavier than rules in a small grid, and stops both from growing too heavy in a large one.
func (g Grid) pen(stroke gridmarks.Stroke) int {
	width, finest := stroke.Tenths*g.Side*Whole/(10*g.Bounds.Dx()), g.Limits.Line*Whole
	switch {
	case finest == 0 || stroke.Role == gridmarks.Thermometer:
		return width
	case stroke.Role == gridmarks.Wall:
		twelfthOfCell := g.Side * Whole * gridmarks.Cell / (12 * g.Bounds.Dx())
		return max(min(width, 3*Point*Whole), min(max(finest*11/4, Point*Whole*3/2), twelfthOfCell), 2*finest)
	case stroke.Role == gridmarks.Sign:
		return max(min(width, Point*Whole*22/10), finest*3/2)
	case stroke.Role == gridmarks.Rule:
		return max(min(width, Point*Whole*6/10), finest)
	default:
		return max(min(width, Point*Whole*9/10), finest)
	}
}

// frame returns half the width of the frame, in the page's units.
func (g Grid) frame() int {
	for _, stroke := range g.Strokes {
		if stroke.Role == gridmarks.Wall {
			return (g.pen(stroke) + 2*Whole - 1) / (2 * Whole)
		}
	}
	return 0
}

func (g Grid) scale() int { return max(1, (g.Side-2*g.frame())*Whole/g.cells().Dx()) }

// units converts a size on the page to the drawing's units, rounding up.
func (g Grid) units(size int) int { return (size*Whole + g.scale() - 1) / g.scale() }

// Grid adds a puzzle's drawing, with all its fills in one tint.
func (p *Page) Grid(corner image.Point, g Grid) {
	pale := func(percent int) color.RGBA { return cmp.Or(g.Pale, Tint(g.Ink, p.Paper, percent)) }
	marks := make([]Mark, 0, 96)
	for _, fill := range g.Fills {
		marks = append(marks, Fill{pale(fillGrey), fill.Rects})
	}
	for _, stroke := range g.Strokes {
		mark := g.stroke(stroke)
		if stroke.Role == gridmarks.Thermometer {
			mark.Ink = pale(thermometerGrey)
		}
		marks = append(marks, mark)
	}
	p.Add(g.group(corner, marks))
}

// penInUnits is [Grid.pen] in thousandths of the drawing's unit.
func (g Grid) penInUnits(stroke gridmarks.Stroke) int { return g.units(g.pen(stroke)) }

func (g Grid) stroke(s gridmarks.Stroke) Stroke {
	return Stroke{Ink: g.Ink, Width: g.penInUnits(s), Dash: s.Dash, Gap: s.Gap, Round: s.Round, Lines: s.Lines}
}

// group puts the grid's lettering over some marks, and places them all on the page.
func (g Grid) group(corner image.Point, marks []Mark) Group {
	scale := g.scale()
	origin := corner.Add(image.Pt(g.frame(), g.frame())).Sub(g.cells().Min.Mul(scale).Div(Whole))
	for _, lettering := range g.Lettering {
		style := typeface.Regular
		if lettering.Role == gridmarks.Given || lettering.Role == gridmarks.Key {
			style = typeface.Bold
		}
		for _, text := range lettering.Texts {
			line := g.Face.Line(text.Text, style)
			if lettering.Centred {
				text.At.X -= (line.Width*text.Size + typeface.Em) / (2 * typeface.Em)
			}
			marks = append(marks, Text{g.Ink, text.At, image.Pt(text.Size, g.height(text, scale)), line})
		}
	}
	return Group{origin, scale, marks}
}
