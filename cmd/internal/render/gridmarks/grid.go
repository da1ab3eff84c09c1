package gridmarks

import (
	"image"

	"gridpress/engine/puzzle"
)

// drawGrid draws the rules and walls. Small grids are shown with larger cells, so their pens
// are finer.
func (b *builder) drawGrid() {
	type enclosures struct{ block, cage int }
	var of [puzzle.MaxCells]enclosures
	for _, house := range b.Houses {
		if house.Type.IsBlock() {
			for _, cell := range house.Cells {
				of[cell].block = house.Number
			}
		}
	}
	for i, cage := range b.Cages {
		if !cage.Distinct {
			for cell := range cage.Cells.All() {
				of[cell].cage = i + 1
			}
		}
	}
	rules := Stroke{Role: Rule, Tenths: 6 + b.Size, Lines: make([]Line, 0, 2*b.Size)}
	walls := Stroke{Role: Wall, Tenths: 19 + 4*b.Size}
	if b.Has(puzzle.Region) { // irregular walls are harder to follow than a box's, so they are thicker
		walls.Tenths = min(walls.Tenths*3/2, 20*Margin)
	}
	for _, across := range []bool{true, false} {
		point, cell := func(line, i int) image.Point { return image.Pt(i*Cell, line*Cell) }, func(line, i int) int { return line*b.Size + i }
		if !across {
			point, cell = func(line, i int) image.Point { return image.Pt(line*Cell, i*Cell) }, func(line, i int) int { return i*b.Size + line }
		}
		for line := range b.Size + 1 {
			start := 0 // where the present stretch of wall began
			for i := range b.Size + 1 {
				if i < b.Size && (line == 0 || line == b.Size || of[cell(line-1, i)] != of[cell(line, i)]) {
					continue
				}
				if i > start {
					walls.Lines = append(walls.Lines, Line{point(line, start), point(line, i)})
				}
				if i == b.Size && start > 0 {
					rules.Lines = append(rules.Lines, Line{point(line, 0), point(line, b.Size)})
				}
				start = i + 1
			}
		}
	}
	b.stroke(b.cropped(rules))
	b.stroke(b.cropped(walls))
}

// cropped cuts level and upright lines down to the part of the grid that is shown.
func (b *builder) cropped(stroke Stroke) Stroke {
	if b.Crop.Empty() {
		return stroke
	}
	clamp := func(p image.Point) image.Point {
		return image.Pt(min(max(p.X, b.shown.Min.X), b.shown.Max.X), min(max(p.Y, b.shown.Min.Y), b.shown.Max.Y))
	}
	var kept []Line
	for _, line := range stroke.Lines {
		joined := false
		for i := 1; i < len(line); i++ {
			from, to := clamp(line[i-1]), clamp(line[i])
			if from == to || from.X != line[i-1].X && from.X == to.X || from.Y != line[i-1].Y && from.Y == to.Y {
				joined = false
				continue
			}
			if !joined {
				kept = append(kept, Line{from})
			}
			kept[len(kept)-1] = append(kept[len(kept)-1], to)
			joined = to == line[i]
		}
	}
	stroke.Lines = kept
	return stroke
}

func (b *builder) drawDigits() {
	size, baseline := 62, 72
	if len(b.Cages) > 0 && !b.NoClues {
		size, baseline = 56, 77
	} else if b.HasSigns() {
		size, baseline = 56, 70
	}
	givens := Lettering{Role: Given, Centred: true}
	entered := Lettering{Role: Entered, Centred: true}
	for cell := range b.Area() {
		digit, lettering := b.Givens[cell], &givens
		if digit == 0 {
			digit, lettering = b.Entered[cell], &entered
		}
		if digit != 0 && b.shows(cell) {
			lettering.Texts = append(lettering.Texts, Text{b.corner(cell).Add(image.Pt(Cell/2, baseline)), size, numeral(int(digit))})
		}
	}
	b.letter(givens)
	b.letter(entered)
}

func numeral(digit int) string { return "0123456789"[digit : digit+1] }
