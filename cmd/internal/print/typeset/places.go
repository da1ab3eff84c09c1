package typeset

import (
	"image"
	"strconv"
)

// places are squares in rows and columns, each with room for a caption above.
type places struct {
	area          image.Rectangle
	columns, rows int
	caption       int // its height
	between       int
}

func (t *typography) newPlaces(area image.Rectangle, columns, rows int) places {
	return places{area, columns, rows, t.caption * 17 / 10, min(t.caption*18/10, 18*pt)}
}

func (t places) pitch() int { return (t.area.Dy() + t.between*2/3) / t.rows }

func (t places) spareHeight(side int) int { return t.pitch() - t.between*2/3 - t.caption - side }

func (t places) side() int {
	return min((t.area.Dx()-(t.columns-1)*t.between)/t.columns, t.spareHeight(0))
}

// square returns the ith place in reading order, for a grid no larger than a limit.
func (t places) square(i, limit int) image.Rectangle {
	side := min(t.side(), limit)
	gutter := min((t.area.Dx()-t.columns*side)/max(1, t.columns-1), 3*t.between)
	left := t.area.Min.X + (t.area.Dx()-t.columns*side-(t.columns-1)*gutter)/2
	return square(left+i%t.columns*(side+gutter), t.area.Min.Y+i/t.columns*t.pitch()+t.caption+t.spareHeight(side)/4, side)
}

// largestPlaces chooses the rows and columns that make some squares largest.
func (t *typography) largestPlaces(area image.Rectangle, count int) places {
	best := t.newPlaces(area, 1, count)
	for columns := 2; columns <= min(count, area.Dx()/t.caption); columns++ {
		if other := t.newPlaces(area, columns, (count+columns-1)/columns); other.side() > best.side() {
			best = other
		}
	}
	return best
}

// captioned sets puzzles in rows and columns, each under a caption.
func (p *page) captioned(area image.Rectangle, perPage int, panels []panel) {
	best, limit := p.largestPlaces(area, perPage), 0
	for _, n := range panels {
		limit = max(limit, largestSide(n.Entry))
	}
	second := plain(p.small).leading() + 2*pt
	twoLines := len(panels[0].references) > 0 && best.spareHeight(best.side()) >= second
	if twoLines {
		best.caption += second
	}
	for i, n := range panels {
		grid := best.square(i, limit)
		if y := grid.Min.Y - p.caption/2; twoLines {
			p.name(grid, y-second, grid.Dx()-pipsWidth(p.small)-p.small/2, n)
			p.pips(grid.Max.X-pipsWidth(p.small), y-second, p.small, n.Difficulty)
			room, difficulty := p.reference(grid.Max.X, y, grid.Dx()*2/3, n).Min.X-grid.Min.X-p.small/2, p.difficulty(n.Difficulty)
			p.firstThatFits(grid.Min.X, y, room, plain(p.small), join(difficulty, n.date), difficulty)
		} else {
			p.oneLineCaption(grid, n, p.difficulty(n.Difficulty))
		}
		p.puzzle(n.Entry, grid)
	}
}

// name sets a puzzle's number, and its title or kind if a width has room, and returns where they end.
func (p *page) name(grid image.Rectangle, y, width int, n panel) int {
	caption := bold(p.caption)
	x, names := p.badge(grid.Min.X, y, caption, n.number), []string{p.words.Kind(n.Kind)}
	if title := p.titleOf(n.Entry); title != "" {
		names = []string{title, names[0]}
	}
	for ; caption.size >= p.least; caption.size -= pt / 2 {
		if name := p.firstThatFits(x, y, grid.Min.X+width-x, caption, names...); !name.Empty() {
			return name.Max.X
		}
	}
	return x
}

// oneLineCaption always has the number and the reference. It adds the name if that fits, and then
// the first remark that fits.
func (p *page) oneLineCaption(grid image.Rectangle, n panel, remarks ...string) {
	y, gap, small := grid.Min.Y-p.caption/2, p.small/2, plain(p.small)
	if len(n.references) == 0 {
		end := p.name(grid, y, grid.Dx(), n)
		p.firstThatFits(grid.Max.X, y, grid.Max.X-end-gap, small.aligned(toRight), remarks...)
		return
	}
	reserved := p.width(small, n.references[len(n.references)-1]) + gap
	room := grid.Dx() - reserved
	if len(remarks) > 0 { // a smaller name is better than no remark
		if rest := room - p.width(small, remarks[0]) - gap; rest > p.width(bold(p.least), p.words.Kind(n.Kind))+p.width(bold(p.caption), strconv.Itoa(n.number))+p.caption {
			room = rest
		}
	}
	end := p.name(grid, y, room, n) + gap
	end = p.firstThatFits(end, y, grid.Max.X-reserved-end, small, remarks...).Max.X
	p.reference(grid.Max.X, y, max(grid.Max.X-end-gap, reserved-gap), n)
}
