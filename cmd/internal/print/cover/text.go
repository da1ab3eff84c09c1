package cover

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"gridpress/cmd/internal/render/typeface"
)

// A passage is text in lines, at the size that was found for it.
type passage struct {
	lines []*typeface.Line // nil between paragraphs
	size  int
}

// leading is tighter for large type.
func (a passage) leading() int { return a.size + min(a.size*35/100, 4*pt+a.size/30) }

func (a passage) height() int { return len(a.lines) * a.leading() }

// fit returns the largest setting, up to a size, that fits a box and breaks no word. A cover cannot
// cut its text short, so one that would be too small to read is an error.
func (c *cover) fit(box image.Point, size int, style typeface.Style, paragraphs ...string) passage {
	paragraphs = slices.DeleteFunc(slices.Clone(paragraphs), func(text string) bool { return text == "" })
	for size = max(size, smallestType); size >= smallestType; size -= max(pt/2, size/40) {
		a, width, whole := passage{size: size}, box.X*typeface.Em/size, true
		for i, text := range paragraphs {
			if i > 0 {
				a.lines = append(a.lines, nil)
			}
			a.lines, whole = append(a.lines, c.face.Wrap(text, style, width)...), whole && c.face.WidestWord(text, style) <= width
		}
		if whole && a.height() <= box.Y {
			return a
		}
	}
	c.err = fmt.Errorf("the cover has no room for %.40q: shorten that text", paragraphs[0])
	return passage{}
}

// fitEvenly is [cover.fit] for a heading, whose last line should not be a stray word.
func (c *cover) fitEvenly(box image.Point, size int, style typeface.Style, text string) passage {
	a := c.fit(box, size, style, text)
	if len(a.lines) < 2 {
		return a
	}
	for width := box.X * typeface.Em / a.size; width >= max(typeface.Em, c.face.WidestWord(text, style)); width -= typeface.Em / 2 {
		narrower := c.face.Wrap(text, style, width)
		if len(narrower) > len(a.lines) {
			break
		}
		a.lines = narrower
	}
	return a
}

// set puts a passage in an area, from its top, and returns where it ends.
func (c *cover) set(area image.Rectangle, a passage, centred bool, ink color.RGBA) int {
	for i, line := range a.lines {
		if line == nil {
			continue
		}
		x, spare := area.Min.X, area.Dx()-line.Width*a.size/typeface.Em
		if centred {
			x += spare / 2
		} else if line.Leftwards {
			x += spare
		}
		c.Text(image.Pt(x, area.Min.Y+i*a.leading()+a.size*85/100), a.size, ink, line)
	}
	return area.Min.Y + a.height()
}

// centre sets text in the middle of an area, as large as fits up to a size.
func (c *cover) centre(area image.Rectangle, size int, ink color.RGBA, text string) {
	a := c.fit(area.Size(), size, typeface.Bold, text)
	area.Min.Y += (area.Dy() - a.height() + a.leading() - a.size) / 2
	c.set(area, a, true, ink)
}
