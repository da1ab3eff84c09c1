package typeset

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/engine/puzzle"
)

// addBookletFront puts the title, the contents and the rules on one page, if they fit, and then
// adds the owner's opening pages.
func (l *layout) addBookletFront() {
	size := l.bodySize()
	columns := 1
	if size.X >= 28*l.body {
		columns = 2
	}
	rest := append(l.contentsBlocks(columns, l.body*3/2), l.howToPlay(new(heading), l.heading)...)
	space, least := size.Y/7, size.Y/14
	if spare := size.Y - height(l.titleBlocks(least)) - height(rest); spare >= 0 {
		space = min(least+spare, size.Y/4)
	}
	l.flow(append(l.titleBlocks(space), rest...), true)
	l.leaves[0].numbered = false
	_, addFront := l.textParts(l.Front...)
	addFront()
}

// addPaperbackFront adds the title page, the copyright page on its back, the contents, the owner's
// other opening pages and the rules.
func (l *layout) addPaperbackFront() {
	l.flow(append(l.titleBlocks(l.bodySize().Y*3/10), l.emblem()...), false)
	front := l.Front
	if len(front) > 0 && front[0].Copyright {
		l.flow(l.copyrightPage(front[0]), false)
		front = front[1:]
	}
	l.turnToRightHand()

	rules := new(heading)
	titled, addFront := l.textParts(front...)
	l.contents = slices.Concat(titled, []*heading{rules}, l.contents)
	l.flow(append(l.ruledHeading(&heading{name: l.words.Say("book.contents")}, l.display), l.contentsBlocks(1, l.body*22/10)...), false)
	addFront()
	l.flow(l.howToPlay(rules, l.display), true)
}

// titleBlocks sets the title at the foot of a space, and under it what the book holds.
func (l *layout) titleBlocks(space int) []block {
	width, above := l.bodySize().X, 0
	if l.logo != nil && l.keepTitle { // which then stands above it
		above = 40 * pt
	}
	title := l.fit(image.Pt(width, space), bold(min(46*pt, width/9, space)), l.least, cmp.Or(l.title, l.words.Say("book.puzzles")))
	space += above
	drop := title.size*2/5 + 3*heavy
	blocks := []block{{height: space + drop, draw: func(p *page, top int) {
		if p.logo != nil && !p.keepTitle {
			p.logoIn(p.area.Min.X, top+space, image.Pt(width, min(space, 60*pt)))
		} else {
			p.setUpwards(p.area.Min.X, top+space, title)
		}
		if above > 0 {
			p.logoIn(p.area.Min.X, top+above*3/4, image.Pt(width/2, above*3/4))
		}
		p.rule(p.area, top+space+drop-3*heavy, 3*heavy)
	}}}
	count := join(l.pack, l.words.Say("book.count", "count", len(l.Entries)))
	blocks = append(blocks, lines(l.wrap(plain(l.body+5*pt), width, l.Subtitle), l.body, 0)...)
	blocks = append(blocks, lines(l.wrap(bold(l.body+5*pt), width, l.Author), l.body, 0)...)
	blocks = append(blocks, lines(l.wrap(plain(l.body+3*pt), width, count), l.body, 0)...)
	if l.Format == Paperback {
		var kinds []string
		for k := range byKind(l.Entries) {
			kinds = append(kinds, l.words.Kind(k))
		}
		blocks = append(blocks, lines(l.wrap(plain(l.body+3*pt), width, l.words.Text(phrase.And(kinds...))), 0, 0)...)
	}
	first, last := l.dates()
	dates := l.date(first, words.Long)
	if last.After(first) {
		dates = l.words.Say("book.dates", "first", dates, "last", l.date(last, words.Long))
	}
	return append(blocks, lines(l.wrap(plain(l.body+3*pt), width, dates), 0, 0)...)
}

// emblem is a corner of the last puzzle, for the foot of the title page.
func (l *layout) emblem() []block {
	const cells = 3
	p, side := l.Entries[len(l.Entries)-1].Puzzle, cells*l.limits.Clue*9/2
	corner := gridmarks.Options{Crop: puzzle.CellsOf(0, (cells-1)*(p.Size+1))}
	grid := l.limits.Puzzle(l.face, p, corner, side, l.clue).In(l.symbols)
	if grid.Check() != nil || side > l.bodySize().Y/4 {
		return nil
	}
	return []block{{draw: func(p *page, top int) {
		if top+side < p.area.Max.Y {
			p.Grid(image.Pt(p.area.Min.X, p.area.Max.Y-side), grid)
		}
	}}}
}

// copyrightPage sets its text small, at the foot of its page.
func (l *layout) copyrightPage(front Part) []block {
	blocks := slices.Concat(lines(l.wrap(bold(l.small), l.bodySize().X, front.Title), 0, 0), l.paragraphs(front.Paragraphs, l.small))
	return slices.Insert(blocks, 0, block{height: max(0, l.bodySize().Y-height(blocks)), draw: func(*page, int) {}})
}

// contentsBlocks lists the headings down one column and then the next.
func (l *layout) contentsBlocks(columns, pitch int) []block {
	const between = 30 * pt
	width := (l.bodySize().X - (columns-1)*between) / columns
	blocks := make([]block, (len(l.contents)+columns-1)/columns)
	for row := range blocks {
		blocks[row] = block{height: pitch, draw: func(p *page, top int) {
			for i := row; i < len(l.contents); i += len(blocks) {
				h := l.contents[i]
				area := p.leader(p.area.Min.X+i/len(blocks)*(width+between), top+pitch*3/4, width, h.name, strconv.Itoa(h.page))
				p.link(area, h.page)
			}
		}}
	}
	blocks[0].above = l.body
	return blocks
}

// leader sets a name and a page's number at the two ends of a row of dots, and returns the row's area.
func (p *page) leader(x, y, width int, name, figure string) image.Rectangle {
	body := plain(p.body)
	fitted := p.fit(image.Pt(width-p.width(body, figure)-p.body, 0), body, p.least, name)
	left := image.Rect(x, y, x, y)
	for _, line := range fitted.lines {
		left = p.line(x, y, fitted.style, line)
	}
	right := p.text(x+width, y, body.aligned(toRight), figure)
	p.dots(left.Max.X+5*pt, right.Min.X-5*pt, y)
	return left.Union(right)
}
