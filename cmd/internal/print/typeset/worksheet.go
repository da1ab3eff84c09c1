package typeset

import "image"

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
	y += p.body / 2

	var names []string
	var rules [][]string
	for k, puzzles := range byKind(l.Entries[first : first+len(panels)]) {
		names, rules = append(names, l.words.Kind(k)), append(rules, l.words.Rules(puzzles...))
	}
	for i, name := range names {
		text, _ := l.shrink(image.Pt(area.Dx(), area.Dy()/4/len(names)), body, max(p.least, p.small-pt), rules[i]...)
		y = p.set(area.Min.X, y+text.size*2/3, l.wrap(bold(text.size+pt), area.Dx(), name))
		y = p.set(area.Min.X, y+pt, text)
	}
	area.Min.Y = y + p.body*5/4
	p.captioned(area, l.PerPage, panels)
}
