package pdf

import (
	"encoding/hex"
	"image"
	"image/color"
	"slices"
	"strconv"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

const whole = pagemarks.Whole

// A writer turns marks into PDF's operators, from integers. gofpdf's would format floats, which
// is slow, longer, and may round differently on another processor.
type writer struct {
	fonts    fonts
	pictures pictures
	trimBox  string // of every page
	content  []byte // of the page
	state
	row row
}

// state is the part of PDF's graphics state that is set only when it changes.
type state struct {
	font *font
	ink  color.RGBA
}

// A row is a text operator that is still being written. Glyphs of one baseline and size are added
// to it, which takes fewer bytes than an operator for each.
type row struct {
	open        bool
	start, size image.Point
	pen         int // in thousandths of the type size
}

// page returns a page's operators, which are valid until the next call.
func (w *writer) page(page *pagemarks.Page) []byte {
	const toPoints = whole / pagemarks.Point
	w.content, w.state = w.content[:0], state{}
	w.op("q")
	w.op("cm", toPoints, 0, 0, -toPoints, 0, page.Size.Y*toPoints)
	w.marks(page.Marks)
	for _, picture := range page.Pictures {
		area := picture.Area
		w.op("q")
		w.op("cm", area.Dx()*whole, 0, 0, -area.Dy()*whole, area.Min.X*whole, area.Max.Y*whole)
		w.op(w.pictures.key(picture.Raster) + " Do Q")
	}
	w.op("Q")
	return w.content
}

func (w *writer) marks(marks []pagemarks.Mark) {
	for _, mark := range marks {
		switch mark := mark.(type) {
		case pagemarks.Fill:
			w.setInk(mark.Ink)
			for _, r := range mark.Rects {
				w.op("re", r.Min.X*whole, r.Min.Y*whole, r.Dx()*whole, r.Dy()*whole)
			}
			w.op("f")
		case pagemarks.Stroke:
			w.stroke(mark)
		case pagemarks.Text:
			w.text(mark)
		case pagemarks.Group:
			w.transformed(mark.Marks, mark.Scale, 0, 0, mark.Scale, mark.Origin.X*whole, mark.Origin.Y*whole)
		case pagemarks.Turned:
			x, y, sine, cosine := mark.About.X, mark.About.Y, mark.Sine, mark.Cosine
			w.transformed(mark.Marks, cosine, sine, -sine, cosine, x*(whole-cosine)+y*sine, y*(whole-cosine)-x*sine)
		}
	}
}

func (w *writer) transformed(marks []pagemarks.Mark, matrix ...int) {
	saved := w.state
	w.op("q")
	w.op("cm", matrix...)
	w.marks(marks)
	w.op("Q")
	w.state = saved
}

func (w *writer) setInk(ink color.RGBA) {
	if ink != w.ink {
		w.ink = ink
		w.colour(ink, "g", "rg")
	}
}

// colour keeps greys out of RGB, which a press would print with four inks.
func (w *writer) colour(ink color.RGBA, grey, rgb string) {
	level := func(n uint8) int { return int(n) * whole / 255 }
	if ink.R == ink.G && ink.G == ink.B {
		w.op(grey, level(ink.R))
	} else {
		w.op(rgb, level(ink.R), level(ink.G), level(ink.B))
	}
}

func (w *writer) stroke(stroke pagemarks.Stroke) {
	const roundEnds, squareEnds, roundCorners = 1, 2, 1
	w.op("q")
	if stroke.Ink != pagemarks.Black {
		w.colour(stroke.Ink, "G", "RG")
	}
	w.op("w", stroke.Width)
	switch {
	case stroke.Dash > 0:
		w.content = append(w.content, '[')
		w.op("]0 d", stroke.Dash*whole, stroke.Gap*whole)
	case stroke.Round:
		w.op("J", roundEnds*whole)
		w.op("j", roundCorners*whole)
	default:
		w.op("J", squareEnds*whole)
	}
	for _, line := range stroke.Lines {
		operator := "m"
		for _, point := range line {
			w.op(operator, point.X*whole, point.Y*whole)
			operator = "l"
		}
	}
	w.op("S Q")
}

func (w *writer) text(text pagemarks.Text) {
	w.setInk(text.Ink)
	for _, cluster := range text.Line.Clusters {
		letter := soleLetter(cluster)
		if letter == 0 {
			w.op("/Span<</ActualText<" + hex.EncodeToString(utf16BigEndian(asSeen(cluster))) + ">>>BDC")
		}
		for _, glyph := range cluster.Glyphs {
			w.glyph(use{glyph.Glyph, letter}, text.Origin(glyph), text.Size)
		}
		if letter == 0 {
			w.op("EMC")
		}
	}
}

// asSeen returns a cluster's letters from left to right, as readers expect all text to be.
func asSeen(cluster typeface.Cluster) string {
	letters := []rune(cluster.Text)
	if cluster.Leftwards {
		slices.Reverse(letters)
	}
	return string(letters)
}

func (w *writer) glyph(u use, at, size image.Point) {
	place := w.fonts.find(u)
	if place.font != w.font {
		w.font = place.font
		w.op(place.font.key + " 1 Tf") // each text's matrix scales it
	}
	if !w.row.open || at.Y != w.row.start.Y || size != w.row.size {
		if w.row.open {
			w.content = append(w.content, ")]TJ\n"...)
		} else {
			w.content = append(w.content, "BT\n"...)
		}
		w.operands(size.X*whole, 0, 0, -size.Y*whole, at.X, at.Y)
		w.content, w.row = append(w.content, "Tm[("...), row{open: true, start: at, size: size}
	}
	pen := (at.X - w.row.start.X) / size.X
	if pen != w.row.pen {
		w.content = append(strconv.AppendInt(append(w.content, ')'), int64(w.row.pen-pen), 10), '(')
	}
	if place.code == '(' || place.code == ')' || place.code == '\\' {
		w.content = append(w.content, '\\')
	}
	w.content, w.row.pen = append(w.content, place.code), pen+u.glyph.Advance
}

func (w *writer) endText() {
	if w.row.open {
		w.content, w.row.open = append(w.content, ")]TJ ET\n"...), false
	}
}

// op writes an operator, outside any text, whose operands are given in thousandths.
func (w *writer) op(operator string, operands ...int) {
	w.endText()
	w.operands(operands...)
	w.content = append(append(w.content, operator...), '\n')
}

func (w *writer) operands(thousandths ...int) {
	for _, n := range thousandths {
		w.content = append(pagemarks.AppendThousandths(w.content, n), ' ')
	}
}
