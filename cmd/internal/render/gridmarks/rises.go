package gridmarks

import (
	"image"

	"gridpress/engine/puzzle"
)

// squareInset returns how far a cell's square stands in from its share of the grid. It is 0 unless
// there are signs, which need gaps between the squares.
func squareInset(p *puzzle.Puzzle) int {
	if p.HasSigns() {
		return 12
	}
	return 0
}

// drawSquares draws cells that stand apart, in a frame. Without it, two grids side by side would
// look like one.
func (b *builder) drawSquares() {
	squares := Stroke{Role: Square, Tenths: 10 + b.Size}
	for cell := range b.Area() {
		if b.shows(cell) {
			squares.Lines = append(squares.Lines, loopAround(b.face(cell)))
		}
	}
	b.stroke(squares)
	b.stroke(b.cropped(Stroke{Role: Wall, Tenths: 14 + 3*b.Size, Lines: []Line{loopAround(b.around(b.All))}}))
}

func loopAround(r image.Rectangle) Line {
	return Line{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
}

// drawSigns draws each sign as two arms that meet towards the smaller cell. A font's would be too
// faint in a narrow gap, and few fonts have a pair that points up and down.
func (b *builder) drawSigns() {
	const halfDepth, halfSpread = 7, 13
	signs := Stroke{Role: Sign, Tenths: 26 + 2*b.Size, Round: true}
	for smaller, larger := range b.Pairs() {
		if b.shows(smaller) && b.shows(larger) {
			way := b.centre(larger).Sub(b.centre(smaller)).Div(Cell)
			middle := b.centre(smaller).Add(way.Mul(Cell / 2))
			mouth, spread := middle.Add(way.Mul(halfDepth)), image.Pt(way.Y, way.X).Mul(halfSpread)
			signs.Lines = append(signs.Lines, Line{mouth.Sub(spread), middle.Sub(way.Mul(halfDepth)), mouth.Add(spread)})
		}
	}
	b.stroke(signs)
}

// drawThermometers draws stems and bulbs. A stem that leaves the part shown runs to its edge.
func (b *builder) drawThermometers() {
	const stemWidth, bulbWidth = 30, 78
	stems := Stroke{Role: Thermometer, Tenths: 10 * stemWidth, Round: true}
	bulbs := Stroke{Role: Thermometer, Tenths: 10 * bulbWidth, Round: true}
	for _, rise := range b.Rises {
		for i, cell := range rise {
			if !b.shows(cell) {
				continue
			}
			here := b.centre(cell)
			edge := func(towards int) image.Point {
				return here.Add(b.centre(towards).Sub(here).Div(Cell).Mul((Cell - stemWidth) / 2))
			}
			switch {
			case i == 0:
				bulbs.Lines = append(bulbs.Lines, Line{here, here})
				stems.Lines = append(stems.Lines, nil)
			case !b.shows(rise[i-1]):
				stems.Lines = append(stems.Lines, Line{edge(rise[i-1])})
			}
			stem := &stems.Lines[len(stems.Lines)-1]
			if *stem = append(*stem, here); i+1 < len(rise) && !b.shows(rise[i+1]) {
				*stem = append(*stem, edge(rise[i+1]))
			}
		}
	}
	b.stroke(stems)
	b.stroke(bulbs)
}
