package typeset

import (
	"image"
	"slices"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/puzzle"
)

// symbolTables begin the keys of each kind of symbol's lines in the catalogue.
var symbolTables = map[pagemarks.Symbols]string{pagemarks.Letters: "letters.", pagemarks.Shapes: "shapes."}

// rules gives the rules of some puzzles of one kind, in words that suit the book.
func (l *layout) rules(puzzles ...*puzzle.Puzzle) []string {
	switch {
	case l.Symbols != pagemarks.Digits:
		return l.words.RulesReworded(symbolTables[l.Symbols], puzzles...)
	case l.Format == Worksheets:
		return l.words.RulesReworded("child.", puzzles...)
	}
	return l.words.Rules(puzzles...)
}

// key shows the symbols of some puzzles, in a row for each size of grid.
// It starts below y, and returns the last baseline. A book of digits has no key.
func (l *layout) key(p *page, x, y, width int, panels ...panel) int {
	if l.Symbols == pagemarks.Digits {
		return y
	}
	var sizes []int
	for _, n := range panels {
		sizes = append(sizes, n.Puzzle.Size)
	}
	slices.Sort(sizes)
	sizes = slices.Compact(sizes)
	for _, size := range sizes {
		label, s := l.words.Say(symbolTables[l.Symbols]+"key"), bold(p.body)
		if len(sizes) > 1 {
			label = l.words.Say("sheet.size", "size", size)
		}
		symbol, indent := min(p.heading*5/4, width*2/(3*size-1)), l.width(s, label)+p.body
		if indent+pagemarks.KeyWidth(size, symbol) > width {
			y, indent = p.set(x, y+p.body/2, l.wrap(s, width, label)), 0
		} else {
			p.text(x, y+symbol*3/2-(symbol-s.size)/3, s, label)
		}
		y += symbol * 3 / 2
		p.Key(l.face, l.Symbols, size, x+indent, y, symbol)
	}
	return y
}

// sheetName names the worksheet that an entry is on.
func (l *layout) sheetName(i int) string {
	return l.words.Say("sheet.number", "number", i/l.PerPage+1)
}

// worksheet sets a sheet that needs no other: its number, lines for a name and a date, the rules
// of just these puzzles, and the puzzles.
func (l *layout) worksheet(p *page, panels []panel) {
	first := panels[0].number - 1
	p.area = l.area(1) // it has no footer
	p.masthead(bold(max(14*pt, p.least)), l.sheetName(first))
	area, body := p.area, plain(p.body)
	y, parting := area.Min.Y+p.body*3/2, area.Min.X+area.Dx()*5/8
	p.blank(area.Min.X, parting-p.body, y, body, l.words.Say("sheet.name"))
	p.blank(parting, area.Max.X, y, body, l.words.Say("sheet.date"))
	if area.Min.Y = y + 2*p.body; l.PerPage == 2 && l.besideRules(p, area, panels) {
		return
	}
	y += p.body / 2

	var names []string
	var rules [][]string
	for k, puzzles := range byKind(l.Entries[first : first+len(panels)]) {
		names, rules = append(names, l.words.Kind(k)), append(rules, l.rules(puzzles...))
	}
	for i, name := range names {
		text, _ := l.shrink(image.Pt(area.Dx(), area.Dy()/4/len(names)), body, max(p.least, p.body-2*pt), rules[i]...)
		y = p.set(area.Min.X, y+text.size*2/3, l.wrap(bold(text.size+pt), area.Dx(), name))
		y = p.set(area.Min.X, y+pt, text)
	}
	area.Min.Y = l.key(p, area.Min.X, y, area.Dx(), panels...) + p.body*5/4
	p.captioned(area, l.PerPage, panels)
}

// besideRules fills a tall area with two grids, one above the other, each with its rules beside it.
// It draws nothing, and returns false, where the rules do not fit there.
func (l *layout) besideRules(p *page, area image.Rectangle, panels []panel) bool {
	between := p.heading * 3 / 2
	side := (area.Dy() - between) / 2
	width, room := area.Dx()-side-p.heading, side-2*p.heading-3*p.body
	if l.Symbols != pagemarks.Digits {
		room -= 2 * (p.heading + p.body)
	}
	if area.Dx() > area.Dy() || width < 9*p.body {
		return false
	}
	rules := make([]passage, len(panels))
	for i, n := range panels {
		var fits bool
		if rules[i], fits = l.shrink(image.Pt(width, room), plain(p.body+3*pt), max(p.least, p.body-2*pt), l.rules(n.Puzzle)...); !fits {
			return false
		}
	}
	for i, n := range panels {
		x, top := area.Min.X, area.Min.Y+i*(side+between)
		p.rule(image.Rect(x, top, x+width, top), top, heavy)
		y := top + heavy + bold(p.heading).leading()
		left := p.badge(x, y, bold(p.heading), n.number)
		p.setUpwards(left, y, l.fit(image.Pt(x+width-left, 0), bold(p.heading), p.least, l.words.Kind(n.Kind)))
		y = p.set(x, y+p.body/3, l.fit(image.Pt(width, 0), plain(p.body), p.least, l.difficulty(n.Difficulty)))
		l.key(p, x, p.set(x, y+p.body, rules[i]), width, n)
		p.puzzle(n.Entry, square(area.Max.X-side, top, side))
	}
	return true
}
