package typeset

import (
	"image"

	"gridpress/cmd/internal/render/typeface"
)

// A block is a piece of the opening pages that no page break divides.
type block struct {
	above, height int  // the space above is dropped at the top of a page
	keep          bool // on the same page as the next
	draw          func(p *page, top int)
	listed        *heading // learns the block's page
}

func height(blocks []block) (sum int) {
	for _, b := range blocks {
		sum += b.above + b.height
	}
	return sum
}

// bodySize is that of the area which blocks fill.
func (l *layout) bodySize() image.Point { return l.newLeaf(1).area.Size() }

// flow adds as many pages as the blocks need.
func (l *layout) flow(blocks []block, numbered bool) {
	for room := l.bodySize().Y; len(blocks) > 0; {
		count, used := 1, blocks[0].height
		for count < len(blocks) && used+blocks[count].above+blocks[count].height <= room {
			used += blocks[count].above + blocks[count].height
			count++
		}
		for kept := count; count < len(blocks) && kept > 0; kept-- {
			if !blocks[kept-1].keep {
				count = kept
				break
			}
		}
		some := blocks[:count]
		for _, b := range some {
			if b.listed != nil {
				b.listed.page = l.nextPage()
			}
		}
		l.leaves = append(l.leaves, leaf{numbered: numbered, draw: func(p *page) {
			top := p.area.Min.Y - some[0].above
			for _, b := range some {
				if b.listed != nil {
					p.bookmark(b.listed.name, 0)
				}
				b.draw(p, top+b.above)
				top += b.above + b.height
			}
		}})
		blocks = blocks[count:]
	}
}

// lines makes a block of each line of a passage, and leaves neither end of it alone on a page.
func lines(a passage, above, indent int) []block {
	blocks := make([]block, len(a.lines))
	for i, line := range a.lines {
		blocks[i] = block{height: a.leading() + a.size/10, keep: i+1 < len(a.lines) && (i == 0 || i+2 == len(a.lines)), draw: func(p *page, top int) {
			if line.Leftwards {
				p.line(p.area.Max.X-indent, top+a.size, a.aligned(toRight), line)
			} else {
				p.line(p.area.Min.X+indent, top+a.size, a.style, line)
			}
		}}
	}
	if len(blocks) > 0 {
		blocks[0].above = above
	}
	return blocks
}

// kept holds blocks on one page with what follows them.
func kept(blocks []block) []block {
	for i := range blocks {
		blocks[i].keep = true
	}
	return blocks
}

// ruledHeading opens a part of the book.
func (l *layout) ruledHeading(h *heading, size int) []block {
	blocks := lines(l.fit(image.Pt(l.bodySize().X, 4*size), bold(size), l.least, h.name), 2*l.body, 0)
	blocks = append(blocks, block{height: l.body / 3, listed: h, draw: func(p *page, top int) { p.rule(p.area, top, p.hairline()) }})
	return kept(blocks)
}

// A FrontPage is a part of a book's opening text that starts a new page.
type FrontPage struct {
	Title      string // its main heading, if any
	Paragraphs []Paragraph
	Imprint    bool // a copyright page, which a paperback has on the back of its title
}

// A Paragraph is running text, a heading under the page's title, or an item of a list.
type Paragraph struct {
	Spans   []typeface.Span
	Heading int    // its level, from 2; 0 for text
	Depth   int    // in lists and quotations
	Marker  string // of a list's item
}

func (l *layout) paragraphs(paragraphs []Paragraph, size int) []block {
	var blocks []block
	for _, paragraph := range paragraphs {
		s, indent, above := plain(size), min(paragraph.Depth, 6)*size*7/4, size*2/3
		switch {
		case paragraph.Heading > 0:
			s.size, above = max(size, size*(8-paragraph.Heading)/5+pt), size*4/3
		case paragraph.Marker != "":
			above = size / 3
		}
		width := l.bodySize().X - indent
		some := lines(passage{s, l.face.WrapSpans(paragraph.Spans, s.ems(width)), width}, above, indent)
		if paragraph.Heading > 0 {
			kept(some)
		}
		if paragraph.Marker != "" && len(some) > 0 {
			text := some[0].draw
			some[0].draw = func(p *page, top int) {
				p.text(p.area.Min.X+indent-size/2, top+size, s.aligned(toRight), paragraph.Marker)
				text(p, top)
			}
		}
		blocks = append(blocks, some...)
	}
	return blocks
}

// addFrontPages returns the headings of those that have a title.
func (l *layout) addFrontPages(pages []FrontPage) (headings []*heading) {
	for _, front := range pages {
		var blocks []block
		if front.Title != "" {
			headings = append(headings, &heading{name: front.Title})
			blocks = l.ruledHeading(headings[len(headings)-1], l.display)
		}
		l.flow(append(blocks, l.paragraphs(front.Paragraphs, l.body)...), l.Format != Worksheets)
	}
	return headings
}
