package png

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"gridpress/cmd/internal/render/typeface"
)

// Shapes are placed to this fraction of a pixel.
const fraction = 64

// shapes makes masks, and keeps those of glyphs.
type shapes struct {
	rasterizer vector.Rasterizer
	glyphs     map[glyphAt]*image.Alpha
}

// A glyphAt is what a glyph's mask depends on: the glyph, its size, and its offset within a pixel.
type glyphAt struct {
	*typeface.Glyph
	size   image.Point
	indent int
}

func (s *shapes) glyph(g glyphAt) *image.Alpha {
	if mask := s.glyphs[g]; mask != nil {
		return mask
	}
	place := func(p typeface.Point) image.Point {
		return image.Pt(g.indent+p.X*g.size.X/typeface.Em, -p.Y*g.size.Y/typeface.Em)
	}
	polygons := make([][]image.Point, len(g.Contours))
	for c, contour := range g.Contours {
		for i, p := range contour {
			switch {
			case i > 0 && contour[i-1].Control:
				polygons[c] = appendCurve(polygons[c], place(contour[i-1]), place(p))
			case !p.Control:
				polygons[c] = append(polygons[c], place(p))
			}
		}
	}
	if s.glyphs == nil {
		s.glyphs = map[glyphAt]*image.Alpha{}
	}
	s.glyphs[g] = s.mask(polygons...)
	return s.glyphs[g]
}

// appendCurve follows a quadratic curve in integers. The rasterizer's own way is in floats, which
// some processors fuse and so round differently.
func appendCurve(polygon []image.Point, control, to image.Point) []image.Point {
	from := polygon[len(polygon)-1]
	bend := distance(from.Add(to).Sub(control.Mul(2)))
	steps := 1 + int(math.Sqrt(float64(bend/8)))
	for i := 1; i <= steps; i++ {
		rest := steps - i
		polygon = append(polygon, from.Mul(rest*rest).Add(control.Mul(2*rest*i)).Add(to.Mul(i*i)).Div(steps*steps))
	}
	return polygon
}

func distance(p image.Point) int { return int(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// bar is the outline of a line with no ends.
func bar(from, to image.Point, width int) []image.Point {
	along := to.Sub(from)
	across := image.Pt(-along.Y, along.X).Mul(width).Div(2 * max(1, distance(along)))
	return []image.Point{from.Add(across), to.Add(across), to.Sub(across), from.Sub(across)}
}

// disc is a circle of eight curves. It runs the same way round as a bar, or the two would cancel
// out where they overlap.
func disc(centre image.Point, radius int) []image.Point {
	quarter := [...]image.Point{{1000, -414}, {707, -707}, {414, -1000}, {0, -1000}} // in thousandths of the radius
	at := func(i int) image.Point { return centre.Add(quarter[i].Mul(radius).Div(1000)) }
	polygon := []image.Point{centre.Add(image.Pt(radius, 0))}
	for range 4 {
		polygon = appendCurve(appendCurve(polygon, at(0), at(1)), at(2), at(3))
		for i, p := range quarter {
			quarter[i] = image.Pt(p.Y, -p.X)
		}
	}
	return polygon
}

func (s *shapes) mask(polygons ...[]image.Point) *image.Alpha {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			bounds = bounds.Union(image.Rect(-1, -1, 2, 2).Add(p.Div(fraction)))
		}
	}
	mask, r := image.NewAlpha(bounds), &s.rasterizer
	r.Reset(bounds.Dx(), bounds.Dy())
	r.DrawOp = draw.Src
	for _, polygon := range polygons {
		pen := r.MoveTo
		for _, p := range polygon {
			p = p.Sub(bounds.Min.Mul(fraction))
			pen(float32(p.X)/fraction, float32(p.Y)/fraction)
			pen = r.LineTo
		}
		r.ClosePath()
	}
	if !bounds.Empty() {
		r.Draw(mask, bounds, image.Opaque, image.Point{})
	}
	return mask
}
