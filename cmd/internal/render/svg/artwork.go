// The browser's hint engine draws with this package too, and must not carry the fonts.
//go:build !js || fonts

package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

// Artwork returns a page as a picture that needs no font or style sheet: its letters are outlines.
// The width is in thousandths of a CSS unit, such as "mm".
func Artwork(page *pagemarks.Page, title, language string, width int, unit string) []byte {
	w := writer{make([]byte, 0, 32<<10)}
	w.numbers(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="`, 0, 0, page.Size.X, page.Size.Y)
	w.thousandths(`" width="`, width)
	w.thousandths(unit+`" height="`, width*page.Size.Y/page.Size.X)
	w.text(unit, `" xml:lang="`, escape(language), `" role="img"><title>`, escape(title), "</title>\n")
	w.marks([]pagemarks.Mark{pagemarks.Fill{Ink: page.Paper, Rects: []image.Rectangle{{Max: page.Size}}}})
	w.marks(page.Marks)
	for _, picture := range page.Pictures {
		w.text(`<image href="data:`, mediaType(picture.File), ";base64,", base64.StdEncoding.EncodeToString(picture.File), `"`)
		w.attribute("x", picture.Area.Min.X)
		w.attribute("y", picture.Area.Min.Y)
		w.attribute("width", picture.Area.Dx())
		w.attribute("height", picture.Area.Dy())
		w.text("/>\n")
	}
	w.text("</svg>\n")
	return w.bytes
}

func (w *writer) marks(marks []pagemarks.Mark) {
	for _, mark := range marks {
		switch mark := mark.(type) {
		case pagemarks.Fill:
			w.text(`<path fill="`, hex(mark.Ink), `" d="`)
			for _, rect := range mark.Rects {
				w.rectangle(rect)
			}
			w.text("\"/>\n")
		case pagemarks.Stroke:
			w.thousandths(`<path fill="none" stroke="`+hex(mark.Ink)+`" stroke-width="`, mark.Width)
			w.text(`"`)
			w.penShape(mark.Dash, mark.Gap, mark.Round)
			w.text(` d="`)
			w.lines(mark.Lines)
			w.text("\"/>\n")
		case pagemarks.Text:
			w.outlines(mark)
		case pagemarks.Group:
			w.numbers(`<g transform="translate(`, mark.Origin.X, mark.Origin.Y)
			w.thousandths(") scale(", mark.Scale)
			w.text(")\">\n")
			w.marks(mark.Marks)
			w.text("</g>\n")
		}
	}
}

func (w *writer) outlines(text pagemarks.Text) {
	w.text(`<path fill="`, hex(text.Ink), `" transform="matrix(`)
	w.thousandths("", text.Size.X*pagemarks.Whole/typeface.Em, 0, 0, -text.Size.Y*pagemarks.Whole/typeface.Em, text.At.X*pagemarks.Whole, text.At.Y*pagemarks.Whole)
	w.text(`)" d="`, outline(text.Line), "\"/>\n")
}

// outline returns a line's letters as path data, at the size [typeface.Em] and with y rising.
func outline(line *typeface.Line) string {
	var w writer
	for _, cluster := range line.Clusters {
		for _, glyph := range cluster.Glyphs {
			for _, contour := range glyph.Contours {
				for i, p := range contour {
					command := "L"
					switch {
					case i == 0:
						command = "M"
					case p.Control:
						command = "Q"
					case contour[i-1].Control:
						command = " "
					}
					w.numbers(command, glyph.At.X+p.X, glyph.At.Y+p.Y)
				}
				w.text("z")
			}
		}
	}
	return string(w.bytes)
}

func (w *writer) thousandths(prefix string, numbers ...int) {
	for _, n := range numbers {
		w.text(prefix)
		w.bytes, prefix = pagemarks.AppendThousandths(w.bytes, n), " "
	}
}

func mediaType(picture []byte) string {
	if bytes.HasPrefix(picture, []byte("\x89PNG")) {
		return "image/png"
	}
	return "image/jpeg"
}

func hex(ink color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B) }
