package typeset

import (
	"image"
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A Hint points to one of a puzzle's hardest moves, and names no digit of its answer.
type Hint struct {
	Filled    int           // how many cells a solver has filled in by then
	Where     phrase.Phrase // a sentence that says where to look
	Technique logic.Technique
}

// addHints lists every puzzle's hints under a heading. It comes after the guide, whose pages it names.
func (l *layout) addHints(h *heading) {
	width, s := l.bodySize().X, plain(max(l.small, l.body-pt))
	names := l.words.Say("hints.names")
	if slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Puzzle.Has(puzzle.Box) }) {
		names += " " + l.words.Say("walkthrough.boxes")
	}
	blocks := append(l.ruledHeading(h, l.display), lines(l.wrap(s, width, l.words.Say("hints.about"), names), l.body/3, 0)...)
	indent := s.size*(len(l.words.Text(len(l.Entries)))+2)*6/10 + s.size/3 // the widest number, in its badge
	for i := range l.Entries {
		var texts []string
		for _, hint := range l.Entries[i].Hints {
			texts = append(texts, l.hintText(hint))
		}
		if texts == nil {
			texts = []string{l.words.Say("hints.none")}
		}
		some := whole(lines(l.wrap(s, width-indent, texts...), s.size*3/4, indent))
		text := some[0].draw
		some[0].placed = func(page int) { l.hintPages[i] = page }
		some[0].draw = func(p *page, top int) {
			right := p.badge(p.area.Min.X, top+s.size, bold(s.size), i+1)
			p.link(image.Rect(p.area.Min.X, top, right, top+s.leading()), l.puzzlePages[i])
			text(p, top)
		}
		blocks = append(blocks, some...)
	}
	l.flow(blocks, true)
}

func (l *layout) hintText(hint Hint) string {
	id := hint.Technique.ID()
	technique := phrase.New("technique." + id)
	if page := l.anchors[id]; l.Guide != nil && page > 0 {
		technique = phrase.New("hints.taught", "technique", technique, "page", page)
	}
	if hint.Filled == 0 {
		return l.words.Say("hints.atStart", "where", hint.Where, "technique", technique)
	}
	return l.words.Say("hints.after", "count", hint.Filled, "where", hint.Where, "technique", technique)
}
