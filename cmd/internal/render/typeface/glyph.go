package typeface

import (
	"image"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A Glyph is one shape of a font, with y rising from the baseline.
type Glyph struct {
	Font     string // the name of its font and style
	Advance  int
	Contours []Contour
	Bounds   image.Rectangle

	packed []byte // as in a TrueType glyf table
}

// A Contour is a closed path of straight lines and quadratic curves. It starts on the path,
// and no control point follows another.
type Contour []Point

// A Point is on its contour, or controls a curve.
type Point struct {
	image.Point
	Control bool
}

type glyphKey struct {
	face   *font.Face
	id     font.GID
	style  Style
	raised bool // small and high, as a power is
}

// glyph reads a glyph, once. There is no file for italics or for the owner's bold, so those are
// made by slanting and thickening.
func (f *Face) glyph(key glyphKey) *Glyph {
	if known := f.glyphs[key]; known != nil {
		return known
	}
	scaled := func(n float32) int { return int(math.Round(float64(n) * Em / float64(key.face.Upem()))) }
	outline, _ := key.face.GlyphDataOutline(key.id) // a space has none
	g := &Glyph{Font: "FiraSans", Advance: scaled(key.face.HorizontalAdvance(key.id)), Contours: contours(outline.Segments, scaled)}
	if key.face == f.owners {
		if g.Font = f.ownersName; key.style&Bold != 0 {
			g.embolden()
		}
	}
	if key.raised {
		g.raise()
	}
	if key.style&Italic != 0 {
		g.slant()
	}
	g.Font += [...]string{"", "-Bold", "-Italic", "-BoldItalic"}[key.style]
	g.pack()
	f.glyphs[key] = g
	return g
}

func contours(segments []opentype.Segment, scaled func(float32) int) []Contour {
	var all []Contour
	for _, segment := range segments {
		var p [3]image.Point
		for i, arg := range segment.ArgsSlice() {
			p[i] = image.Pt(scaled(arg.X), scaled(arg.Y))
		}
		if segment.Op == opentype.SegmentOpMoveTo || all == nil {
			all = append(all, make(Contour, 0, 32))
		}
		contour := &all[len(all)-1]
		switch {
		case segment.Op == opentype.SegmentOpQuadTo:
			*contour = append(*contour, Point{p[0], true}, Point{p[1], false})
		case segment.Op == opentype.SegmentOpCubeTo && len(*contour) > 0:
			// Two quadratic curves follow a cubic one closely.
			first := (*contour)[len(*contour)-1].Add(p[0].Mul(3)).Div(4)
			second := p[2].Add(p[1].Mul(3)).Div(4)
			*contour = append(*contour, Point{first, true}, Point{first.Add(second).Div(2), false}, Point{second, true}, Point{p[2], false})
		default:
			*contour = append(*contour, Point{p[0], false})
		}
	}
	return all
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// plainDigit returns the digit of a superscript, and any other letter as it is. Few fonts have all
// ten, so each is made from its digit.
func plainDigit(r rune) rune {
	if r > '~' {
		if digit := slices.Index([]rune(superscripts), r); digit >= 0 {
			return '0' + rune(digit)
		}
	}
	return r
}

func (g *Glyph) raise() {
	const percent, rise = 66, 330
	g.Advance = g.Advance * percent / 100
	for _, contour := range g.Contours {
		for i, p := range contour {
			contour[i].Point = p.Mul(percent).Div(100).Add(image.Pt(0, rise))
		}
	}
}

func (g *Glyph) slant() {
	for _, contour := range g.Contours {
		for i := range contour {
			contour[i].X += contour[i].Y / 6
		}
	}
}

// embolden moves every edge outwards.
func (g *Glyph) embolden() {
	const growth = 14
	area := 0 // positive where outer contours run anticlockwise, as in OpenType fonts
	for _, contour := range g.Contours {
		for i, p := range contour {
			next := contour[(i+1)%len(contour)]
			area += p.X*next.Y - next.X*p.Y
		}
	}
	for i, contour := range g.Contours {
		g.Contours[i] = contour.grown(growth * min(max(area, -1), 1))
	}
}

// grown moves each edge some way to its right, which is outwards on a contour that runs anticlockwise.
func (c Contour) grown(growth int) Contour {
	const unit = 1024
	// normal is at right angles to the edge from a point to the next different one, and unit long.
	normal := func(i, step int) image.Point {
		for n := 1; n < len(c); n++ {
			if edge := c[(i+n*step+len(c))%len(c)].Sub(c[i].Point).Mul(step); edge != (image.Point{}) {
				length := int(math.Sqrt(float64(edge.X*edge.X+edge.Y*edge.Y)) * unit)
				return image.Pt(edge.Y, -edge.X).Mul(unit * unit).Div(length)
			}
		}
		return image.Point{}
	}
	grown := make(Contour, len(c))
	for i, p := range c {
		in, out := normal(i, -1), normal(i, 1)
		mitre := max(unit+(in.X*out.X+in.Y*out.Y)/unit, unit/2) // so that a sharp corner grows no spike
		grown[i] = Point{p.Add(in.Add(out).Mul(growth).Div(mitre)), p.Control}
	}
	return grown
}
