// Package gridmarks turns a puzzle into lines and text, once, for every back end.
// It sees houses, cages and rises, never a kind. All measures are integers, [Cell] to a cell,
// from the grid's top left corner.
package gridmarks

import (
	"image"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// Cell is the width of a cell.
const Cell = 100

// Margin is the space around the grid, which holds the outer half of its frame.
const Margin = 4

// A Role says what a part of a drawing is for. In SVG it is the part's class.
type Role string

// The roles of a plain puzzle.
const (
	Shade   Role = "shade"   // the tint of a house that no wall shows, such as a diagonal
	Rule    Role = "rule"    // thin lines between cells
	Wall    Role = "wall"    // the frame, boxes, regions, and cages that may repeat a digit
	Outline Role = "outline" // dotted, inside a cage that may not
	Clue    Role = "clue"
	Given   Role = "given"
	Entered Role = "entered"

	Square      Role = "square" // a cell's own outline, where cells stand apart
	Sign        Role = "sign"
	Thermometer Role = "thermometer" // pale, and under all other lines
)

// The roles that a diagram adds. Area, Focus and Target are the tints of a [Highlight].
const (
	Area       Role = "area"
	Focus      Role = "focus"
	Target     Role = "target"
	Note       Role = "note"
	Key        Role = "key"
	Struck     Role = "struck"
	KeyDisc    Role = "key-disc"
	Strike     Role = "strike"
	StrongLink Role = "strong-link"
	WeakLink   Role = "weak-link"
	Label      Role = "label"
)

// A Drawing is painted in order: fills, strokes, lettering.
type Drawing struct {
	Bounds    image.Rectangle
	Fills     []Fill
	Strokes   []Stroke
	Lettering []Lettering
}

// A Fill tints some rectangles.
type Fill struct {
	Role  Role
	Rects []image.Rectangle
}

// A Stroke is some lines that are drawn with one pen. Solid lines have square ends, and
// dashes have none.
type Stroke struct {
	Role      Role
	Tenths    int  // the pen's width, in tenths of a unit
	Dash, Gap int  // 0 for a solid line
	Round     bool // round ends and corners, so that a line of no length is a disc
	Lines     []Line
}

// A Line runs straight from each of its points to the next.
type Line []image.Point

// Lettering is some pieces of text in one style.
type Lettering struct {
	Role    Role
	Centred bool
	Texts   []Text
}

// A Text stands on its baseline.
type Text struct {
	At   image.Point
	Size int
	Text string
}

// A Highlight tints cells with Area, Focus or Target.
type Highlight struct {
	Cells puzzle.Cells
	Tint  Role
}

// Options add to the bare puzzle, which the zero value draws.
type Options struct {
	Entered puzzle.Grid // digits besides the givens, such as the solution

	NoClues  bool                  // for pictures too small to read them in
	ClueSize int                   // 0 for the largest that leaves room for notes
	Measure  func(text string) int // in thousandths of the type size; nil for Helvetica

	Highlights            []Highlight
	Notes, Key, Struck    [puzzle.MaxCells]puzzle.Digits // Struck wins over Key, and Key over Notes
	LoneNote              bool                           // all notes are of the same digit, so each is drawn larger, in its cell's top left corner
	Links                 []logic.Link
	RowLabel, ColumnLabel func(number int) string // nil for no labels
	Crop                  puzzle.Cells            // draw only the rectangle around these cells
}

// New draws a puzzle.
func New(p *puzzle.Puzzle, options Options) *Drawing {
	b := builder{Puzzle: p, Options: &options, Drawing: new(Drawing)}
	b.shown = b.around(p.All)
	if !b.Crop.Empty() {
		b.shown = b.around(b.Crop)
	}
	b.Bounds = b.shown.Inset(-Margin)
	b.tint(Shade, p.CellsIn(p.OfType(puzzle.Diagonal)))
	for _, highlight := range b.Highlights {
		b.tint(highlight.Tint, highlight.Cells)
	}
	if p.HasSigns() {
		b.drawSigns()
		b.drawSquares()
	} else {
		b.drawThermometers()
		b.drawGrid()
	}
	b.drawCages()
	b.drawDigits()
	b.drawNotes()
	b.drawLinks()
	if b.RowLabel != nil {
		b.drawLabels()
	}
	return b.Drawing
}

// A builder adds a puzzle's parts to its drawing.
type builder struct {
	*puzzle.Puzzle
	*Options
	*Drawing
	shown image.Rectangle
}

func (b *builder) corner(cell int) image.Point {
	return image.Pt(cell%b.Size*Cell, cell/b.Size*Cell)
}

func (b *builder) square(cell int) image.Rectangle {
	return image.Rect(0, 0, Cell, Cell).Add(b.corner(cell))
}

// face is the part of a cell that is tinted and written in.
func (b *builder) face(cell int) image.Rectangle { return b.square(cell).Inset(squareInset(b.Puzzle)) }

func (b *builder) centre(cell int) image.Point { return b.corner(cell).Add(image.Pt(Cell/2, Cell/2)) }

func (b *builder) around(cells puzzle.Cells) image.Rectangle {
	var rect image.Rectangle
	for cell := range cells.All() {
		rect = rect.Union(b.square(cell))
	}
	return rect
}

func (b *builder) shows(cell int) bool { return b.corner(cell).In(b.shown) }

func (b *builder) stroke(stroke Stroke) {
	if len(stroke.Lines) > 0 {
		b.Strokes = append(b.Strokes, stroke)
	}
}

func (b *builder) letter(lettering Lettering) {
	if len(lettering.Texts) > 0 {
		b.Lettering = append(b.Lettering, lettering)
	}
}
