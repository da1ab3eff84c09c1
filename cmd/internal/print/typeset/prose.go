package typeset

import (
	"fmt"
	"image"
	"slices"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A Part is some of a book's text that starts on a new page, such as a preface or the guide.
type Part struct {
	Title      string // its main heading, if any
	Paragraphs []Paragraph
	Copyright  bool // a paperback that opens with such a part has it on the back of its title page
}

// A Paragraph is running text, a heading under its part's title, an item of a list, a figure with
// its caption, or a table.
type Paragraph struct {
	Spans   []typeface.Span
	Heading int    // its level, from 2; 0 for text
	Anchor  string // a heading's name; in the guide, a technique's ID
	Depth   int    // in lists and quotations
	Marker  string // of a list's item

	Diagram *Diagram
	Picture *pagemarks.Raster
	Table   *Table
}

// A Diagram is a position in a puzzle, with what to point out in it.
type Diagram struct {
	Kind    *kind.Kind
	Puzzle  *puzzle.Puzzle
	Options gridmarks.Options
}

// textParts returns the headings of those parts that have a title, and what adds the parts' pages.
// The two are apart because the contents list pages that come after them.
func (l *layout) textParts(parts ...Part) (headings []*heading, add func()) {
	all := make([]heading, len(parts))
	for i, part := range parts {
		if all[i].name = part.Title; part.Title != "" {
			headings = append(headings, &all[i])
		}
	}
	return headings, func() {
		for i, part := range parts {
			var blocks []block
			if part.Title != "" {
				blocks = l.ruledHeading(&all[i], l.display)
			}
			l.flow(append(blocks, l.paragraphs(part.Paragraphs, l.body)...), l.Format != Worksheets || l.Guide != nil)
		}
	}
}

func (l *layout) paragraphs(paragraphs []Paragraph, size int) []block {
	var blocks []block
	for i, paragraph := range paragraphs {
		var some []block
		switch {
		case paragraph.Diagram != nil:
			some = l.diagram(paragraph)
		case paragraph.Picture != nil:
			some = l.picture(paragraph)
		case paragraph.Table != nil:
			some = l.table(paragraph.Table, size)
		default:
			some = l.paragraph(paragraph, size)
			if i > 0 && i+1 < len(paragraphs) && introduces(paragraphs[i-1], paragraphs[i+1]) && len(some) > 0 {
				kept(some)[len(some)-1].mayPart = paragraphs[i+1].Diagram != nil
			}
		}
		blocks = append(blocks, some...)
	}
	return blocks
}

// introduces reports whether the paragraph between two others belongs on a page with both: it
// leads to a table, or follows a heading and leads to a diagram or to a lesser heading.
func introduces(before, after Paragraph) bool {
	return after.Table != nil || before.Heading > 0 && (after.Diagram != nil || after.Heading > before.Heading)
}

func (l *layout) wrapSpans(s style, width int, spans []typeface.Span) passage {
	return passage{s, l.face.WrapSpans(spans, s.ems(width)), width}
}

func (l *layout) paragraph(paragraph Paragraph, size int) []block {
	s, indent, above := plain(size), min(paragraph.Depth, 6)*size*7/4, size*2/3
	switch {
	case paragraph.Heading > 0:
		s.size, above = max(size, size*(8-paragraph.Heading)/5+pt), size*4/3
	case paragraph.Marker != "":
		above = size / 3
	}
	blocks := lines(l.wrapSpans(s, l.bodySize().X-indent, paragraph.Spans), above, indent)
	if len(blocks) == 0 {
		return nil
	}
	if paragraph.Heading > 0 {
		kept(blocks)[0].placed = func(page int) { l.anchors[paragraph.Anchor] = page }
	}
	if text := blocks[0].draw; paragraph.Marker != "" {
		blocks[0].draw = func(p *page, top int) {
			p.text(p.area.Min.X+indent-size/2, top+size, s.aligned(toRight), paragraph.Marker)
			text(p, top)
		}
	}
	return blocks
}

// diagramCell is the size of cell at which a diagram's notes have the book's least type, or larger
// where it shows only a few cells.
func (l *layout) diagramCell(d *Diagram) int {
	cell := l.least * 37 / 10
	if len(d.Puzzle.Cages) > 0 || d.Puzzle.HasSigns() { // whose clues and gaps leave notes less room
		cell = l.least * 46 / 10
	}
	if shown := gridmarks.New(d.Puzzle, d.Options).Bounds.Size(); max(shown.X, shown.Y) < 5*gridmarks.Cell {
		cell += 9 * pt
	}
	return cell
}

// diagram has its caption beside it where there is room, and otherwise under it.
func (l *layout) diagram(paragraph Paragraph) []block {
	room, limits := l.bodySize(), l.limits
	limits.Digit, limits.Clue = 5*pt, 5*pt
	if l.Format == Paperback {
		limits.Digit, limits.Clue = 7*pt, 7*pt
	}
	cell := l.diagramCell(paragraph.Diagram)
	d := limits.Diagram(l.face, paragraph.Diagram.Puzzle, paragraph.Diagram.Options, cell, image.Pt(room.X, room.Y*4/5))
	if fault := d.Check(); fault != nil && l.fault == nil {
		l.fault = fmt.Errorf("in a diagram the %w", fault)
	}
	figure := block{above: l.body * 2 / 3, height: d.Height(), draw: func(p *page, top int) { p.Diagram(image.Pt(p.area.Min.X, top), d) }}
	caption, indent := plain(max(l.small, l.body-pt)), d.Side+l.body*3/2
	if column := room.X - indent; column >= 11*caption.size {
		if text := l.wrapSpans(caption, column, paragraph.Spans); text.height() <= d.Height()+3*caption.leading() {
			labels, draw := cell*4/10-caption.size/2, figure.draw // the caption starts level with the cells
			figure.height = max(figure.height, labels+text.height()+caption.size/3)
			figure.draw = func(p *page, top int) {
				draw(p, top)
				p.set(p.area.Min.X+indent, top+labels, text)
			}
			return []block{figure}
		}
	}
	return l.withCaption(figure, caption, paragraph.Spans)
}

func (l *layout) withCaption(figure block, caption style, spans []typeface.Span) []block {
	return whole(slices.Insert(lines(l.wrapSpans(caption, l.bodySize().X, spans), l.body/2, 0), 0, figure))
}

// picture prints at 300 dots an inch, which printers ask for, or finer where that is too large.
func (l *layout) picture(paragraph Paragraph) []block {
	room, pixels := l.bodySize(), paragraph.Picture.Size
	width := max(1, min(pixels.X*inch/300, room.X, room.Y*3/4*pixels.X/pixels.Y))
	height := max(1, width*pixels.Y/pixels.X)
	return l.withCaption(block{above: l.body, height: height, draw: func(p *page, top int) {
		p.Pictures = append(p.Pictures, pagemarks.Picture{Area: image.Rect(0, 0, width, height).Add(image.Pt(p.area.Min.X, top)), Raster: paragraph.Picture})
	}}, plain(l.small), paragraph.Spans)
}
