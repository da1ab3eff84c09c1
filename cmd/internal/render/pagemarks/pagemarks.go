// Package pagemarks holds a finished page as marks, which packages pdf, png and svg each write out.
// All measures are integers, down and across from the top left corner.
package pagemarks

import (
	"image"
	"image/color"
	"strconv"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/typeface"
)

// Point is a printer's point in the units of a page that is meant for paper.
const Point = 10

// Whole is 1 in the thousandths that scales and pens are given in.
const Whole = 1000

// The usual ink and paper. Every ink is opaque, whatever its alpha.
var (
	Black = color.RGBA{}
	White = color.RGBA{255, 255, 255, 0}
)

// Tint returns an ink thinned to a percentage on the paper.
func Tint(ink, paper color.RGBA, percent int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*percent + int(b)*(100-percent)) / 100) }
	return color.RGBA{R: mix(ink.R, paper.R), G: mix(ink.G, paper.G), B: mix(ink.B, paper.B)}
}

// A Page is painted in the order of its marks.
type Page struct {
	Size     image.Point
	Paper    color.RGBA // a PDF leaves it unprinted
	Marks    []Mark
	Pictures []Picture // over the marks; a PNG leaves them out

	// Only a PDF has these.
	Bleed     int // how much is trimmed off each edge after printing
	Links     []Link
	Bookmarks []Bookmark
}

// New returns an empty white page.
func New(width, height int) *Page { return &Page{Size: image.Pt(width, height), Paper: White} }

// A Mark is a [Fill], [Stroke], [Text], [Group] or [Turned].
type Mark interface{ mark() }

// A Fill is some solid rectangles.
type Fill struct {
	Ink   color.RGBA
	Rects []image.Rectangle
}

// A Stroke is some lines drawn with one pen. Solid lines have square ends, and dashes have none.
type Stroke struct {
	Ink       color.RGBA
	Width     int  // in thousandths of a unit
	Dash, Gap int  // 0 for a solid line
	Round     bool // round ends and corners, so that a line of no length is a disc
	Lines     []gridmarks.Line
}

// A Text is a line that starts at a point of its baseline.
type Text struct {
	Ink  color.RGBA
	At   image.Point
	Size image.Point // of the type; less across than down where it is narrowed
	Line *typeface.Line
}

// A Group is marks, but no other group, in units and from an origin of their own.
type Group struct {
	Origin image.Point
	Scale  int // thousandths of a page's unit to each of the group's
	Marks  []Mark
}

// Turned is marks that are turned clockwise about a point. Only a PDF shows them.
type Turned struct {
	About        image.Point
	Sine, Cosine int // of the angle, in thousandths
	Marks        []Mark
}

func (Turned) mark() {}
func (Fill) mark()   {}
func (Stroke) mark() {}
func (Text) mark()   {}
func (Group) mark()  {}

// A Picture is a raster stretched over an area.
type Picture struct {
	Area   image.Rectangle
	Raster *Raster
	File   []byte // the PNG or JPEG that a logo came from, for an SVG to show
}

// A Raster is pixels as a PDF stores them. Package picture makes one.
type Raster struct {
	Size    image.Point
	Grey    bool   // a colour is one byte, and not three
	Palette []byte // the colours that the pixels count into; nil where each pixel is a colour
	Bits    int    // in each index or byte of colour
	JPEG    bool   // Data is a JPEG file, and not rows of pixels compressed by zlib
	Data    []byte
}

// A Link leads to a URL, or else to a page, counted from 1.
type Link struct {
	Area image.Rectangle
	URL  string
	Page int
}

// A Bookmark names a page in the reader's outline. Levels count from 0.
type Bookmark struct {
	Title string
	Level int
}

// Add paints a mark over those before it.
func (p *Page) Add(mark Mark) { p.Marks = append(p.Marks, mark) }

// Fill adds solid rectangles.
func (p *Page) Fill(ink color.RGBA, rects ...image.Rectangle) { p.Add(Fill{ink, rects}) }

// Text adds a line of type of the given size.
func (p *Page) Text(at image.Point, size int, ink color.RGBA, line *typeface.Line) {
	p.Add(Text{ink, at, image.Pt(size, size), line})
}

// Origin returns where one of the text's glyphs stands, in thousandths of a unit.
func (t Text) Origin(glyph typeface.Placed) image.Point {
	return t.At.Mul(Whole).Add(image.Pt(glyph.At.X*t.Size.X, -glyph.At.Y*t.Size.Y))
}

// AppendThousandths writes a number of thousandths as the shortest decimal, such as -.25.
func AppendThousandths(out []byte, n int) []byte {
	if n < 0 {
		out, n = append(out, '-'), -n
	}
	if n == 0 || n >= Whole {
		out = strconv.AppendInt(out, int64(n/Whole), 10)
	}
	if n %= Whole; n > 0 {
		out = append(out, '.')
		for place := Whole / 10; n > 0; n, place = n%place, place/10 {
			out = append(out, byte('0'+n/place))
		}
	}
	return out
}
