// Package cover makes the one-page wrap of a paperback: its back, spine and front.
package cover

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
	"gridpress/cmd/internal/render/typeface"
)

const pt, inch = pagemarks.Point, pagemarks.Inch

// What Amazon KDP asks of a cover.
const (
	bleed                       = inch / 8  // printed all round, and trimmed off
	safeMargin                  = inch / 4  // between text and a cut edge
	foldMargin                  = inch / 16 // between the spine's text and a fold
	barcodeWidth, barcodeHeight = 2 * inch, inch * 12 / 10
	fewestPagesForSpineText     = 80
	smallestType                = 7 * pt
)

// Options add to what the book itself says.
type Options struct {
	Blurb          string     // for the back, with a line for each paragraph; empty for one from the catalogue
	Brand, OnBrand color.RGBA // a site's colour and one for text on it; zero to go by the title
}

// A Wrap is a finished cover.
type Wrap struct {
	PDF   []byte
	size  image.Point // with the bleed
	spine int         // in millionths of an inch
}

// Dimensions gives what someone needs to draw a cover of their own.
func (w Wrap) Dimensions() string {
	const mm = 25.4
	width, height, spine := float64(w.size.X)/inch, float64(w.size.Y)/inch, float64(w.spine)/1e6
	return fmt.Sprintf("%.3f × %.3f in (%.1f × %.1f mm), with 0.125 in of bleed all round and a spine of %.3f in (%.1f mm)",
		width, height, width*mm, height*mm, spine, spine*mm)
}

// A cover is being drawn.
type cover struct {
	*pagemarks.Page
	typeset.Book
	colours
	face               *typeface.Face
	words              *words.Catalogue
	title              string
	back, spine, front image.Rectangle // as trimmed
	err                error
}

// Make returns the cover that fits a paperback.
func Make(press *typeset.Press, b typeset.Book, options Options) (Wrap, error) {
	paper, pages := press.Paper(), press.Extent(b).Pages
	thickness := b.Stock.Spine(pages)
	c := &cover{Book: b, face: press.Face(), words: press.Words(), title: cmp.Or(press.Title(), press.Words().Say("book.puzzles"))}
	c.colours = chooseColours(c.title, b.Subtitle, options)
	c.back = image.Rect(bleed, bleed, bleed+paper.Width, bleed+paper.Height)
	c.spine = image.Rect(c.back.Max.X, bleed, c.back.Max.X+(thickness/100*inch+5000)/10000, c.back.Max.Y)
	c.front = c.back.Add(image.Pt(c.spine.Max.X-bleed, 0))
	c.Page = pagemarks.New(c.front.Max.X+bleed, c.front.Max.Y+bleed)
	c.Bleed = bleed

	c.drawGround()
	c.drawFront()
	c.drawBack(options.Blurb)
	if pages >= fewestPagesForSpineText {
		c.drawSpine()
	}
	file, err := pdf.File(pdf.Info{Title: c.title, Author: b.Author, Language: c.words.Tag()}, slices.Values([]*pagemarks.Page{c.Page}))
	return Wrap{file, c.Size, thickness}, cmp.Or(c.err, c.face.Err(), err)
}

// horizon is where the series' colour ends and the volume's begins.
func (c *cover) horizon() int { return c.front.Min.Y + c.front.Dy()*64/100 }

// drawGround runs both colours across the whole wrap, so that it does not matter if a fold is a
// little off. Squares in a slightly different shade make the upper one look like a grid.
func (c *cover) drawGround() {
	side := c.front.Dx() / 9
	c.Fill(c.series, image.Rect(0, 0, c.Size.X, c.horizon()))
	c.Fill(c.volume, image.Rect(0, c.horizon(), c.Size.X, c.Size.Y))
	var faint []image.Rectangle
	for x, column := (c.front.Min.X+side/2)%side-side, 0; x < c.Size.X; x, column = x+side, column+1 {
		for y, row := c.horizon(), 0; y > 0; y, row = y-side, row+1 {
			if hash(c.title, column, row)%100 < 30 {
				faint = append(faint, image.Rect(x, y-side, x+side, y))
			}
		}
	}
	c.Fill(pagemarks.Tint(c.onSeries, c.series, 6), faint...)
}

// drawSpine sets the title and the author from top to bottom, if there is room for type that can be read.
func (c *cover) drawSpine() {
	// A line of type is up to a fifth taller than its size, with its accents and tails.
	size := min((c.spine.Dx()-2*foldMargin)*5/6, 26*pt)
	if size < smallestType {
		return
	}
	set := func(text string, top, bottom, size int, ink color.RGBA) {
		line := c.face.Line(text, typeface.Bold)
		if size = min(size, (bottom-top)*typeface.Em/max(1, line.Width)); size >= smallestType {
			at := image.Pt((c.spine.Min.X+c.spine.Max.X)/2-size*3/10, top)
			c.Add(pagemarks.Turned{About: at, Sine: pagemarks.Whole, Marks: []pagemarks.Mark{pagemarks.Text{Ink: ink, At: at, Size: image.Pt(size, size), Line: line}}})
		}
	}
	const longestVolumeName = 12 // in bytes, as in "Volume 12"
	title := c.title
	if c.Subtitle != "" && len(c.Subtitle) <= longestVolumeName {
		title += " · " + c.Subtitle
	}
	set(title, c.spine.Min.Y+2*safeMargin, c.horizon()-safeMargin, size, c.onSeries)
	set(c.Author, c.horizon()+safeMargin, c.spine.Max.Y-2*safeMargin, max(smallestType, size*3/4), onVolume)
}
