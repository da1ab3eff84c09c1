package typeset

import (
	"errors"
	"image"
	"slices"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

// A Table is rows of text. The first row heads it, and heads it again on each later page.
type Table struct {
	Rows  [][][]typeface.Span // each row has a cell for every column
	Align []int               // for each column: 0 to the left, 1 centred, 2 to the right
	Wide  bool                // the last column reaches the margin, so that tables in a series line up
}

var errWideTable = errors.New("a table is too wide for the page")

// table uses the largest type, up to a size, at which no word has to be broken.
func (l *layout) table(t *Table, size int) []block {
	s := plain(max(l.least, size-pt))
	widths, fits := l.columnWidths(t, s)
	for !fits && s.size > l.least {
		s.size = max(l.least, s.size-pt)
		widths, fits = l.columnWidths(t, s)
	}
	if !fits {
		l.fault = errWideTable
		return nil
	}
	head := l.tableRow(t, 0, s, widths)
	blocks := kept(slices.Clone(head))
	blocks[0].above = size
	for row := 1; row < len(t.Rows); row++ {
		some := l.tableRow(t, row, s, widths)
		some[0].ifFirst = head
		some[len(some)-1].keep = row == 1 || row == len(t.Rows)-2 // so that no row is alone on a page
		blocks = append(blocks, some...)
	}
	blocks[len(blocks)-1].keep = false
	if height(blocks) <= l.bodySize().Y/2 {
		return whole(blocks)
	}
	return blocks
}

// columnWidths gives each column its widest word, and shares what is left in proportion to what
// each would still need to have no second line.
func (l *layout) columnWidths(t *Table, s style) (widths []int, fits bool) {
	widths, wanted := make([]int, len(t.Align)), make([]int, len(t.Align))
	for _, row := range t.Rows {
		for column, cell := range row {
			whole := 0
			for _, span := range cell {
				widths[column] = max(widths[column], l.face.WidestWord(span.Text, span.Style)*s.size/typeface.Em+s.size/4)
				whole += s.width(l.face.Line(span.Text, span.Style)) + s.size/4
			}
			wanted[column] = max(wanted[column], whole)
		}
	}
	spare, short := l.bodySize().X-(len(widths)-1)*s.size, 0
	for column, width := range widths {
		spare, short = spare-width, short+wanted[column]-width
	}
	for column := range widths {
		widths[column] += (wanted[column] - widths[column]) * min(spare, short) / max(1, short)
	}
	if t.Wide {
		widths[len(widths)-1] += max(0, spare-short)
	}
	return widths, spare >= 0
}

// tableRow makes a block of each line, so that a row taller than a page can run on.
func (l *layout) tableRow(t *Table, row int, s style, widths []int) []block {
	cells, count, width := make([]passage, len(widths)), 1, -s.size
	for column, spans := range t.Rows[row] {
		cells[column] = l.wrapSpans(s.aligned(t.Align[column]), widths[column], spans)
		count, width = max(count, len(cells[column].lines)), width+widths[column]+s.size
	}
	blocks := make([]block, count)
	for i := range blocks {
		blocks[i] = block{height: s.leading(), keep: true, draw: func(p *page, top int) {
			x := p.area.Min.X
			for _, cell := range cells {
				if i < len(cell.lines) {
					p.line(x+cell.measure*cell.align/2, top+s.size*11/10, cell.style, cell.lines[i])
				}
				x += cell.measure + s.size
			}
		}}
	}
	return append(blocks, block{height: s.size * 3 / 10, draw: func(p *page, top int) {
		ink, y := pagemarks.Black, top+s.size/5
		if row > 0 {
			ink = pagemarks.Tint(ink, pagemarks.White, 25)
		}
		p.Fill(ink, image.Rect(p.area.Min.X, y, p.area.Min.X+width, y+p.hairline()))
	}})
}
