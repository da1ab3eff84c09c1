package typeset

import (
	"image"
	"slices"
	"strings"
)

// A panel is one puzzle, or its answer, with its labels.
type panel struct {
	*Entry
	number int // 0 for none
	date   string
	rules  []string // those to set with it, where there is room

	references []string // ways to say where its answer or puzzle is, longest first
	target     int      // the page that the reference links to; 0 for none
}

// panels shares an area between some puzzles, which may be fewer than a full page's.
func (p *page) panels(area image.Rectangle, perPage int, panels []panel) {
	switch {
	case perPage == 1:
		p.alone(area, panels[0])
	case perPage == 2 && area.Dy() > area.Dx():
		p.pair(area, panels)
	default:
		p.captioned(area, perPage, panels)
	}
}

// reference sets the longest way of saying where a panel's answer or puzzle is that fits a width.
func (p *page) reference(right, y, width int, n panel) image.Rectangle {
	area := p.firstThatFits(right, y, width, plain(p.small).aligned(toRight), n.references...)
	p.link(area, n.target)
	return area
}

// alone gives a puzzle the whole width, under a heading and its rules, and returns the last baseline.
func (p *page) alone(area image.Rectangle, n panel) int {
	const codeSide, clearance = 56 * pt, 12 * pt
	head, bottom := area, area.Min.Y
	if n.URL != "" {
		head.Max.X, bottom = area.Max.X-codeSide-clearance, area.Min.Y+codeSide
		p.qrCode(square(area.Max.X-codeSide, area.Min.Y, codeSide), n.URL)
	}
	y := p.headline(head, n)
	if n.date != "" || len(n.references) > 0 {
		area.Max.Y -= 2 * p.small
	}
	place := func(y int) image.Rectangle {
		top := max(y, bottom) + clearance + p.body/3
		side := min(area.Dx(), area.Max.Y-top, largestSide(n.Entry))
		return square(area.Min.X+(area.Dx()-side)/2, top, side)
	}
	// A book leaves out rules that would make the grid much smaller, as its first pages have them too.
	rules, _ := p.shrink(image.Pt(head.Dx(), max(area.Max.Y-y-area.Dx()-2*clearance, 3*plain(p.body).leading())), plain(p.body), max(p.small, p.body-pt), n.rules...)
	if crowded := place(y + 7*pt + rules.height()); len(n.rules) > 0 && (n.number == 0 || crowded.Dx() > place(y).Dx()*85/100 && p.puzzleGrid(n.Entry, crowded.Dx()).Check() == nil) {
		y = p.set(area.Min.X, y+7*pt, rules)
	}
	grid := place(y)
	p.puzzle(n.Entry, grid)

	y = grid.Max.Y + p.small*3/2
	reference := p.reference(grid.Max.X, y, grid.Dx(), n)
	p.firstThatFits(grid.Min.X, y, reference.Min.X-grid.Min.X-p.small, plain(p.small), n.date)
	return y
}

// headline sets a puzzle's title, number, kind and grade at the top of an area, and returns the last baseline.
func (p *page) headline(area image.Rectangle, n panel) int {
	heading, y := bold(p.display), area.Min.Y
	if title := p.titleOf(n.Entry); title != "" {
		a := p.fit(image.Pt(area.Dx(), heading.leading()*5/4), heading, p.caption, title)
		y, heading = p.set(area.Min.X, y-a.size*4/10, a)+p.body, bold(p.heading-2*pt)
	}
	y += heading.size * 9 / 10
	x, name := p.badge(area.Min.X, y, heading, n.number), p.words.Kind(n.Kind)
	grade, pips := plain(p.body+2*pt).aligned(toRight), area.Max.X-pipsWidth(p.body)
	room := pips - p.body*2 - p.width(grade, p.grade(n.Entry)) - x
	if p.width(bold(p.heading), name) > room {
		p.setUpwards(x, y, p.fit(image.Pt(area.Max.X-x, 0), heading, p.least, name))
		y += grade.leading() + 3*pt
	} else {
		p.setUpwards(x, y, p.fit(image.Pt(room, 0), heading, p.least, name))
	}
	p.pips(pips, y, p.body, n.Difficulty)
	if p.noLabels {
		pips = area.Max.X + p.body*2/3
	}
	p.text(pips-p.body*2/3, y, grade, p.grade(n.Entry))
	return y
}

// pair sets one puzzle above another, each with its labels in a column on the side of the spine.
func (p *page) pair(area image.Rectangle, panels []panel) {
	between, clearance := p.heading*7/4, p.heading
	room := area.Dy() - between
	heights := [2]int{room / 2, room / 2}
	if len(panels) == 2 && p.least < largeType.least { // a much larger grid takes room from a small one
		for i := range heights {
			if larger := min(room*5/8, area.Dx()*3/4); panels[i].Puzzle.Size >= panels[1-i].Puzzle.Size+3 && larger > room/2 {
				heights[i], heights[1-i] = larger, room-larger
			}
		}
	}
	for i, n := range panels {
		side, top := min(heights[i], area.Dx()-clearance-p.small*15/2), area.Min.Y+i*(heights[0]+between)
		grid, column := square(area.Max.X-side, top, side), image.Rect(area.Min.X, top, area.Max.X-side-clearance, top+side)
		if p.leftHand {
			grid, column = square(area.Min.X, top, side), column.Add(image.Pt(side+clearance, 0))
		}
		p.labelColumn(column, n)
		p.puzzle(n.Entry, grid)
	}
}

// referenceLines says where a panel's hint and answer are, a line for each. It shortens the
// wording rather than part a page's number from its words.
func (p *page) referenceLines(n panel, width int) (lines []string) {
	for _, reference := range n.references[:min(2, len(n.references))] {
		lines = strings.Split(reference, separator)
		if !slices.ContainsFunc(lines, func(line string) bool { return p.width(plain(p.small), line) > width }) {
			break
		}
	}
	return lines
}

func (p *page) labelColumn(column image.Rectangle, n panel) {
	const codeSide, widest = 48 * pt, 190 * pt
	p.rule(column, column.Min.Y, heavy)
	x, width := column.Min.X, min(column.Dx(), widest)
	heading, small := bold(p.heading), plain(p.small)

	name, kindName := p.titleOf(n.Entry), p.words.Kind(n.Kind)
	if name == "" {
		name, kindName = kindName, ""
	}
	y := column.Min.Y + 2*pt
	indent := p.badge(x, y+heading.leading(), heading, n.number) - x
	if indent > 0 && (indent+p.width(heading, name) > width || width < 6*p.heading) {
		indent, y, heading = 0, y+heading.leading()+p.small*2/3, bold(min(p.heading, max(p.body, width/7)))
	}
	y = p.set(x+indent, y, p.fit(image.Pt(width-indent, 3*heading.leading()), heading, p.least, name))
	grade := []string{kindName, p.grade(n.Entry)}
	if width < 8*p.body {
		grade = []string{kindName, p.size(n.Entry), p.difficulty(n.Difficulty)}
	}
	a, _ := p.shrink(image.Pt(width, column.Dy()), plain(min(p.body, max(p.small, width/7))), p.least, grade...)
	y = p.set(x, y+3*pt, a) + a.leading()
	p.pips(x, y, a.size, n.Difficulty)

	foot, _ := p.shrink(image.Pt(width, column.Dy()), small, p.least, append([]string{n.date}, p.referenceLines(n, width)...)...)
	bottom := column.Max.Y - foot.height()
	if n.URL != "" {
		bottom -= codeSide + min(foot.height(), p.small/2)
		p.qrCode(square(x, bottom, codeSide), n.URL)
		if beside := width - codeSide - 8*pt; beside > 5*p.small {
			p.setUpwards(x+width-beside, bottom+codeSide, p.fit(image.Pt(beside, codeSide), plain(p.least), p.least, p.words.Say("sheet.scan")))
		}
	}
	if width > 11*p.small {
		if rules, fits := p.shrink(image.Pt(width, bottom-y-2*p.small), plain(max(p.small, min(10*pt, width/14))), p.least, n.rules...); fits {
			p.set(x, y+p.small*3/4, rules)
		}
	}
	p.setUpwards(x, column.Max.Y, foot)
	p.link(image.Rect(x, column.Max.Y-foot.leading(), x+width, column.Max.Y), n.target)
}
