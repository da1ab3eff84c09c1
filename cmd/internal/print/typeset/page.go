package typeset

import (
	"fmt"
	"image"
	"strconv"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/kind"
)

// A page is being laid out.
type page struct {
	*pagemarks.Page
	*Press
	*typography
	area     image.Rectangle // what is left of the type area for the page's body
	leftHand bool
	fault    error // the first thing on it that cannot be printed well
}

func (p *Press) newPage(g geometry, number int, t *typography) *page {
	return &page{Page: pagemarks.New(g.paper.Width, g.paper.Height), Press: p, typography: t, area: g.area(number), leftHand: g.isLeftHand(number)}
}

func square(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }

// rule draws a line from one side of an area to the other, down from y.
func (p *page) rule(area image.Rectangle, y, weight int) {
	p.Fill(pagemarks.Black, image.Rect(area.Min.X, y, area.Max.X, y+weight))
}

// blank sets a label, and a line to write on that runs to the right edge given.
func (p *page) blank(left, right, y int, s style, label string) {
	text := p.text(left, y, s, label)
	p.Fill(pagemarks.Black, image.Rect(text.Max.X+s.size/2, y, right, y+p.hairline()))
}

// ruledLines fills an area with lines to write on.
func (p *page) ruledLines(area image.Rectangle) {
	pitch := 2*p.body + 2*pt
	for y := area.Min.Y + pitch; y < area.Max.Y; y += pitch {
		p.dots(area.Min.X, area.Max.X, y)
	}
}

func (p *page) dots(left, right, y int) {
	const dot = finestBoundLine
	if left < right {
		p.Add(pagemarks.Stroke{Width: dot * pagemarks.Whole, Dash: dot, Gap: 4 * dot, Lines: []gridmarks.Line{{{right, y}, {left, y}}}})
	}
}

// link makes an area lead to a page, unless that is 0.
func (p *page) link(area image.Rectangle, page int) {
	if page > 0 && !area.Empty() {
		p.Links = append(p.Links, pagemarks.Link{Area: area, Page: page})
	}
}

func (p *page) bookmark(title string, level int) {
	p.Bookmarks = append(p.Bookmarks, pagemarks.Bookmark{Title: title, Level: level})
}

// badge sets a puzzle's number, white on black, and returns where the text after it starts.
func (p *page) badge(x, y int, s style, number int) int {
	if number == 0 {
		return x
	}
	label, pad := strconv.Itoa(number), s.size*22/100
	width := max(p.width(s, label)+2*pad, s.capHeight()+2*pad)
	p.Fill(pagemarks.Black, image.Rect(x, y-s.capHeight()-pad, x+width, y+pad))
	s.white = true
	p.text(x+width/2, y, s.aligned(centred), label)
	return x + width + s.size*2/5
}

func pipsWidth(size int) int { return len(kind.Difficulties())*size*9/10 - size/5 }

// pips shows a difficulty as five squares: one is filled for easy, and all for extreme.
func (p *page) pips(x, y, size int, difficulty kind.Difficulty) {
	if p.noLabels {
		return
	}
	var all, hollows []image.Rectangle
	for i, d := range kind.Difficulties() {
		all = append(all, square(x+i*size*9/10, y-size*7/10, size*7/10))
		if d > difficulty {
			hollows = append(hollows, all[i].Inset(p.hairline()))
		}
	}
	p.Fill(pagemarks.Black, all...)
	if len(hollows) > 0 {
		p.Fill(pagemarks.White, hollows...)
	}
}

func (p *page) puzzleGrid(e *Entry, side int) pagemarks.Grid {
	return p.limits.Puzzle(p.face, e.Puzzle, gridmarks.Options{}, side, p.clue).In(p.symbols)
}

// puzzle draws a board in a square, and notes if it cannot be read there.
func (p *page) puzzle(e *Entry, square image.Rectangle) {
	grid := p.puzzleGrid(e, square.Dx())
	p.Grid(square.Min, grid)
	if fault := grid.Check(); fault != nil && p.fault == nil {
		p.fault = &illegible{e, fault}
	}
}

// largestSide limits a grid's width, so that a 4×4 alone on a page does not get huge cells.
func largestSide(e *Entry) int { return 220*pt + 45*pt*e.Puzzle.Size }

// illegible is the error for a grid whose type would be too small.
type illegible struct {
	entry *Entry
	fault *pagemarks.TooSmall
}

func (e *illegible) Error() string {
	return fmt.Sprintf("in a %d×%[1]d %s the %v", e.entry.Puzzle.Size, e.entry.Kind, e.fault)
}
