package typeset

import (
	"image"
	"slices"
)

// A block is a line of text, a figure or anything else that no page break may divide.
type block struct {
	above, height int  // the space above is dropped at the top of a page
	keep          bool // on the same page as the next, unless together they overfill a page
	mayPart       bool // gives up keep rather than leave over a third of a page empty
	draw          func(p *page, top int)
	placed        func(page int) // if not nil, is told the block's page
	listed        *heading       // the part of the book that starts here
	ifFirst       []block        // to go above it if it starts a page, as a table's head does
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
	section := ""
	for room := l.bodySize().Y; len(blocks) > 0; {
		head := blocks[0].ifFirst
		if height(head) > room/4 {
			head = nil
		}
		count := fitting(blocks, room-height(head))
		some := slices.Concat(head, blocks[:count])
		for _, b := range some {
			if b.placed != nil {
				b.placed(l.nextPage())
			}
			if b.listed != nil {
				b.listed.page, section = l.nextPage(), b.listed.name
			}
		}
		l.leaves = append(l.leaves, leaf{numbered: numbered, section: section, draw: func(p *page) {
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

// fitting returns how many blocks go on a page: at least one, and not the first few of a run that
// is to be kept together.
func fitting(blocks []block, room int) int {
	count, used := 1, blocks[0].height
	for count < len(blocks) && used+blocks[count].above+blocks[count].height <= room {
		used += blocks[count].above + blocks[count].height
		count++
	}
	for end := count; count < len(blocks) && end > 0; end-- {
		if !blocks[end-1].keep || blocks[end-1].mayPart && wouldWaste(blocks[:end], room) {
			return end
		}
	}
	return count
}

// wouldWaste reports whether moving the last run of kept blocks to the next page would leave over a
// third of this one empty.
func wouldWaste(blocks []block, room int) bool {
	for len(blocks) > 0 && blocks[len(blocks)-1].keep {
		blocks = blocks[:len(blocks)-1]
	}
	return height(blocks) < room*2/3
}

// lines makes a block of each line of a passage. Its first line and its last are each kept with
// their neighbour, so that neither is alone on a page.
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

// whole holds blocks on one page with each other.
func whole(blocks []block) []block {
	kept(blocks[:max(0, len(blocks)-1)])
	return blocks
}

// ruledHeading opens a part of the book.
func (l *layout) ruledHeading(h *heading, size int) []block {
	blocks := lines(l.fit(image.Pt(l.bodySize().X, 4*size), bold(size), l.least, h.name), 2*l.body, 0)
	blocks = append(blocks, block{height: l.body / 3, listed: h, draw: func(p *page, top int) { p.rule(p.area, top, p.hairline()) }})
	return kept(blocks)
}
