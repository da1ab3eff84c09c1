package cover

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strconv"

	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// lastNumber is a volume's, which must not stand on a line alone.
var lastNumber = regexp.MustCompile(` (\d+)$`)

// drawFront makes the title, the grid and the count large enough to read in a shop's thumbnail.
func (c *cover) drawFront() {
	area := c.front.Inset(max(safeMargin*3/2, c.front.Dx()/14))
	down := func(percent int) int { return c.front.Min.Y + c.front.Dy()*percent/100 }
	band := func(from, to int) image.Rectangle { return image.Rect(area.Min.X, from, area.Max.X, to) }

	head := band(area.Min.Y, down(35))
	subtitle := c.fitEvenly(image.Pt(head.Dx(), head.Dy()*28/100), head.Dy()/8, typeface.Regular, c.Subtitle)
	gap := min(subtitle.height(), head.Dy()/24)
	title := c.fitEvenly(image.Pt(head.Dx(), head.Dy()-subtitle.height()-gap), head.Dy()/2, typeface.Bold, lastNumber.ReplaceAllString(c.title, "\u00a0$1"))
	head.Min.Y += (head.Dy() - title.height() - gap - subtitle.height()) / 2
	head.Min.Y = c.set(head, title, true, c.onSeries) + gap
	c.set(head, subtitle, true, c.onSeries)

	foot := band(down(86), c.front.Max.Y-safeMargin*5/4)
	if c.Author != "" {
		parting := foot.Min.Y + foot.Dy()*55/100
		c.centre(band(parting, foot.Max.Y), foot.Dy()*3/10, onVolume, c.Author)
		foot.Max.Y = parting
	}
	c.centre(foot, c.front.Dy()/28, onVolume, c.strapline())

	side := min(down(83)-down(39), area.Dx()*85/100)
	card := image.Rect(0, 0, side, side).Add(image.Pt(area.Min.X+(area.Dx()-side)/2, down(61)-side/2))
	c.drawCard(card)
	radius := max(side*17/100, 26*pt)
	c.drawCount(image.Pt(min(card.Max.X, area.Max.X+safeMargin/3-radius), card.Min.Y+radius*2/3), radius)
}

// strapline names the range of difficulties, and large print.
func (c *cover) strapline() (text string) {
	if counts := c.difficulties(); len(counts) == 1 {
		text = c.words.Difficulty(counts[0].Difficulty)
	} else if len(counts) > 1 {
		text = c.words.Say("cover.range", "easiest", c.words.Difficulty(counts[0].Difficulty), "hardest", c.words.Difficulty(counts[len(counts)-1].Difficulty))
	}
	if c.LargePrint && text != "" {
		text += " · "
	}
	if c.LargePrint {
		text += c.words.Say("cover.largePrint")
	}
	return text
}

type difficultyCount struct {
	kind.Difficulty
	puzzles int
}

// difficulties counts the book's puzzles by their labels, easiest first.
func (c *cover) difficulties() (counts []difficultyCount) {
	puzzles := map[kind.Difficulty]int{}
	for _, e := range c.Entries {
		puzzles[e.Difficulty]++
	}
	for _, d := range kind.Difficulties() {
		if puzzles[d] > 0 && !c.NoLabels {
			counts = append(counts, difficultyCount{d, puzzles[d]})
		}
	}
	return counts
}

// drawCard shows the first of the book's largest puzzles, a little askew, with some cells in colour.
func (c *cover) drawCard(card image.Rectangle) {
	const sine, cosine = -70, 998 // four degrees
	p := slices.MaxFunc(c.Entries, func(a, b typeset.Entry) int {
		return cmp.Or(a.Puzzle.Size-b.Puzzle.Size, min(len(a.Puzzle.Cages), 1)-min(len(b.Puzzle.Cages), 1))
	}).Puzzle
	inner := card.Inset(card.Dx() / 28)
	sheet := pagemarks.New(0, 0)
	sheet.Fill(pagemarks.Tint(onVolume, c.series, 55), card.Add(image.Pt(card.Dx()/70, card.Dx()/50)))
	sheet.Fill(pagemarks.White, card)
	limits, colour := pagemarks.Limits{Line: pt * 8 / 10, Clue: smallestType}, pagemarks.Tint(c.volume, pagemarks.White, 55)
	options := gridmarks.Options{Highlights: []gridmarks.Highlight{{Cells: pickedOut(p), Tint: gridmarks.Area}}}
	grid := limits.Puzzle(c.face, p, options, inner.Dx(), inner.Dx()).In(c.Symbols)
	grid.Pale = colour
	sheet.Grid(inner.Min, grid)
	c.Add(pagemarks.Turned{About: card.Min.Add(card.Max).Div(2), Sine: sine, Cosine: cosine, Marks: sheet.Marks})
}

// pickedOut returns every fourth cage or sign, or else every other box or region. Diagonals and
// thermometers are in colour already, and would be lost among those.
func pickedOut(p *puzzle.Puzzle) (cells puzzle.Cells) {
	if p.Has(puzzle.Diagonal) || p.HasThermometers() {
		return cells
	}
	for i := 0; i < len(p.Rises); i += 4 {
		cells = cells.With(p.Rises[i][1])
	}
	for i := 0; i < len(p.Cages); i += 4 {
		cells = cells.Or(p.Cages[i].Cells)
	}
	for _, house := range p.Houses {
		if len(p.Cages) == 0 && house.Type.IsBlock() && house.Number%2 == 0 {
			cells = cells.Or(house.Set)
		}
	}
	return cells
}

// drawCount sets the number of puzzles in a disc.
func (c *cover) drawCount(centre image.Point, radius int) {
	dot := []gridmarks.Line{{centre, centre}}
	c.Add(pagemarks.Stroke{Ink: c.series, Width: radius * 2 * pagemarks.Whole, Round: true, Lines: dot})
	c.Add(pagemarks.Stroke{Ink: c.volume, Width: radius * 186 / 100 * pagemarks.Whole, Round: true, Lines: dot})
	within := func(halfWidth, top, bottom int) image.Rectangle { // in hundredths of the radius
		return image.Rect(-halfWidth*radius/100, top*radius/100, halfWidth*radius/100, bottom*radius/100).Add(centre)
	}
	c.centre(within(74, -62, 24), radius*74/100, onVolume, strconv.Itoa(len(c.Entries)))
	word := c.face.Line(c.words.Say("cover.puzzles", "count", len(c.Entries)), typeface.Bold)
	size := min(radius*3/10, radius*140/100*typeface.Em/max(1, word.Width))
	c.set(within(70, 22, 60), passage{[]*typeface.Line{word}, size}, true, onVolume)
}
