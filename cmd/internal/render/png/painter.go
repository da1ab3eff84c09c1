package png

import (
	"image"
	"image/color"

	"gridpress/cmd/internal/render/pagemarks"
)

// shades is how many steps lead from no ink to full ink, at the edge of a shape.
const shades = 15

// A painter adds to its picture's palette each blend of two colours as it is met.
type painter struct {
	picture *image.Paletted
	rows    []byte // the picture's pixels, with the 0 before each row that tells PNG of no filter
	blends  map[color.RGBA]*blends
	shapes  shapes
}

// blends remembers, for one ink, what each shade of it makes on top of each palette colour. It holds
// the result's place in the palette plus 1, or 0 if that is not worked out yet.
type blends [256][shades + 1]uint16

func newPainter(size image.Point, paper color.RGBA) *painter {
	paper.A = 255
	rows := make([]byte, (1+size.X)*size.Y+1)
	picture := &image.Paletted{Pix: rows[1:], Stride: 1 + size.X, Rect: image.Rectangle{Max: size}, Palette: color.Palette{paper}}
	return &painter{picture: picture, rows: rows[:len(rows)-1], blends: map[color.RGBA]*blends{}}
}

// A frame places a page's or a group's units in the picture.
type frame struct {
	origin        image.Point
	scale         int
	pixels, units int // across the page
}

// length converts thousandths of a unit to fractions of a pixel.
func (f frame) length(thousandths int) int {
	return int(int64(thousandths) * int64(f.scale) * int64(f.pixels) * fraction / (int64(f.units) * pagemarks.Whole * pagemarks.Whole))
}

// place converts a point in thousandths of a unit to fractions of a pixel.
func (f frame) place(thousandths image.Point) image.Point {
	origin := f.origin.Mul(f.pixels * fraction).Div(f.units)
	return origin.Add(image.Pt(f.length(thousandths.X), f.length(thousandths.Y)))
}

// pixel returns the corner between pixels that is nearest to a point.
func (f frame) pixel(at image.Point) image.Point {
	return f.place(at.Mul(pagemarks.Whole)).Add(image.Pt(fraction/2, fraction/2)).Div(fraction)
}

func (p *painter) marks(marks []pagemarks.Mark, f frame) {
	for _, mark := range marks {
		switch mark := mark.(type) {
		case pagemarks.Fill:
			for _, r := range mark.Rects {
				p.fill(image.Rectangle{f.pixel(r.Min), f.pixel(r.Max)}, mark.Ink)
			}
		case pagemarks.Stroke:
			p.stroke(mark, f)
		case pagemarks.Text:
			p.text(mark, f)
		case pagemarks.Group:
			p.marks(mark.Marks, frame{mark.Origin, mark.Scale, f.pixels, f.units})
		}
	}
}

func (p *painter) index(c color.RGBA) uint8 {
	c.A = 255
	palette := &p.picture.Palette
	nearest := palette.Index(c)
	if (*palette)[nearest] == c || len(*palette) == 256 {
		return uint8(nearest)
	}
	*palette = append(*palette, c)
	return uint8(len(*palette) - 1)
}

func (p *painter) blendsOf(ink color.RGBA) *blends {
	if p.blends[ink] == nil {
		p.blends[ink] = new(blends)
	}
	return p.blends[ink]
}

func (p *painter) blend(known *blends, ink color.RGBA, under uint8, shade int) uint8 {
	if known[under][shade] == 0 {
		known[under][shade] = 1 + uint16(p.index(pagemarks.Tint(ink, p.picture.Palette[under].(color.RGBA), shade*100/shades)))
	}
	return uint8(known[under][shade] - 1)
}

func (p *painter) fill(r image.Rectangle, ink color.RGBA) {
	r = r.Intersect(p.picture.Rect)
	index := p.blend(p.blendsOf(ink), ink, 0, shades)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.picture.Pix[p.picture.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}

// stamp paints through a mask that is moved by some pixels.
func (p *painter) stamp(mask *image.Alpha, by image.Point, ink color.RGBA) {
	r, known := mask.Rect.Add(by).Intersect(p.picture.Rect), p.blendsOf(ink)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.picture.Pix[p.picture.PixOffset(r.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-by.X, y-by.Y):][:r.Dx()] {
			if shade := (int(cover)*shades + 127) / 255; shade > 0 {
				row[x] = p.blend(known, ink, row[x], shade)
			}
		}
	}
}

func (p *painter) text(text pagemarks.Text, f frame) {
	size := image.Pt(f.length(text.Size.X*pagemarks.Whole), f.length(text.Size.Y*pagemarks.Whole))
	for _, cluster := range text.Line.Clusters {
		for _, glyph := range cluster.Glyphs {
			// Baselines keep to whole pixels, and letters to quarters, so that one mask serves many copies of a letter.
			at := f.place(text.Origin(glyph)).Add(image.Pt(fraction/8, fraction/2))
			mask := p.shapes.glyph(glyphAt{glyph.Glyph, size, at.X % fraction &^ (fraction/4 - 1)})
			p.stamp(mask, at.Div(fraction), text.Ink)
		}
	}
}

func (p *painter) stroke(stroke pagemarks.Stroke, f frame) {
	for _, line := range stroke.Lines {
		if stroke.Round {
			p.roundLine(line, stroke, f)
			continue
		}
		travelled := 0
		for i, to := range line[1:] {
			from := line[i]
			length := distance(to.Sub(from))
			if stroke.Dash == 0 || length == 0 {
				p.segment(from, to, stroke, f)
				continue
			}
			along := func(n int) image.Point { return from.Add(to.Sub(from).Mul(n).Div(length)) }
			period := stroke.Dash + stroke.Gap
			for start := -(travelled % period); start < length; start += period {
				if end := min(start+stroke.Dash, length); end > 0 {
					p.segment(along(max(start, 0)), along(end), stroke, f)
				}
			}
			travelled += length
		}
	}
}

func (p *painter) roundLine(line []image.Point, stroke pagemarks.Stroke, f frame) {
	width := max(fraction, f.length(stroke.Width))
	var polygons [][]image.Point
	place := func(i int) image.Point { return f.place(line[i].Mul(pagemarks.Whole)) }
	for i := range line {
		if i > 0 && line[i] == line[i-1] {
			continue
		}
		// Where a line runs straight on, a disc would only darken its edges.
		if i == 0 || i == len(line)-1 || line[i].Sub(line[i-1]) != line[i+1].Sub(line[i]) {
			polygons = append(polygons, disc(place(i), width/2))
		}
		if i > 0 {
			polygons = append(polygons, bar(place(i-1), place(i), width))
		}
	}
	p.stamp(p.shapes.mask(polygons...), image.Point{}, stroke.Ink)
}

// segment keeps a level or upright line to whole pixels, so that it is sharp and as thick as others from the same pen.
func (p *painter) segment(from, to image.Point, stroke pagemarks.Stroke, f frame) {
	width := max(fraction, f.length(stroke.Width))
	if from.X != to.X && from.Y != to.Y {
		p.stamp(p.shapes.mask(bar(f.place(from.Mul(pagemarks.Whole)), f.place(to.Mul(pagemarks.Whole)), width)), image.Point{}, stroke.Ink)
		return
	}
	r, thickness := image.Rectangle{f.pixel(from), f.pixel(to)}.Canon(), (width+fraction/2)/fraction
	if stroke.Dash == 0 || from.X == to.X {
		r.Min.X, r.Max.X = r.Min.X-thickness/2, r.Max.X+(thickness+1)/2
	}
	if stroke.Dash == 0 || from.Y == to.Y {
		r.Min.Y, r.Max.Y = r.Min.Y-thickness/2, r.Max.Y+(thickness+1)/2
	}
	p.fill(r.Sub(overhang(r, p.picture.Rect)), stroke.Ink)
}

// overhang is how far rounding has pushed the grid's outer wall over the picture's edge.
func overhang(r, picture image.Rectangle) image.Point {
	return image.Pt(
		max(0, r.Max.X-picture.Max.X)+min(0, r.Min.X),
		max(0, r.Max.Y-picture.Max.Y)+min(0, r.Min.Y))
}
