package typeset

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/pagemarks"
)

// A layout says what goes on which page of a book. Pages are drawn only once it is complete, so
// any of them can name any other.
type layout struct {
	*Press
	*Book
	*typography
	geometry

	leaves, apart            []leaf // the book's pages, and those of answers that are separate
	contents                 []*heading
	puzzlePages, answerPages []int // of each entry, counted from 1
	filler                   int
	fault                    error
}

// A leaf is a page that is yet to be drawn. The zero value is a blank one.
type leaf struct {
	draw     func(*page)
	numbered bool
	section  string // for a right-hand page's footer
	puzzles  []Entry
}

// A heading is a line of the contents.
type heading struct {
	name string
	page int
}

// A section is a run of puzzles of one day or difficulty.
type section struct {
	heading
	first, end int
}

// layOut gives a paperback the narrowest gutter that suits the pages which that gutter leads to.
func (p *Press) layOut(b *Book) *layout {
	if b.Format != Paperback {
		return p.layOutOn(b, p.paper.loose())
	}
	var l *layout
	for _, gutter := range gutters {
		if l = p.layOutOn(b, p.paper.bound(gutter.margin)); len(l.leaves) <= gutter.pages {
			return l
		}
	}
	l.fault = fmt.Errorf("the book would have %d pages, but at most %d can be bound", len(l.leaves), MostPages)
	return l
}

func (p *Press) layOutOn(b *Book, g geometry) *layout {
	l := &layout{Press: p, Book: b, typography: b.typography(p.paper), geometry: g}
	l.puzzlePages, l.answerPages = make([]int, len(b.Entries)), make([]int, len(b.Entries))
	sections, answers := l.sections(), &heading{name: l.answersHeading()}
	for _, s := range sections {
		l.contents = append(l.contents, &s.heading)
	}
	if b.Answers == AtTheBack {
		l.contents = append(l.contents, answers)
	}
	switch b.Format {
	case Booklet:
		l.addBookletFront()
		l.addPuzzles(sections, 0, len(b.Entries))
	case Paperback:
		l.addPaperbackFront()
		for i, s := range sections {
			l.turnToRightHand()
			s.page = l.nextPage()
			l.leaves = append(l.leaves, leaf{draw: func(p *page) { l.chapterPage(p, s) }})
			l.addPuzzles(sections[i:i+1], s.first, s.end)
		}
	case Worksheets:
		l.addFrontPages(b.Front)
		l.addPuzzles(sections, 0, len(b.Entries))
	}
	switch b.Answers {
	case AtTheBack:
		l.turnToRightHand()
		answers.page = l.nextPage()
		l.leaves = l.withAnswers(l.leaves)
	case Separate:
		l.apart = l.withAnswers(nil)
	case LeftOut:
	}
	if b.Format == Paperback {
		l.fillOut()
	}
	return l
}

func (l *layout) nextPage() int { return len(l.leaves) + 1 }

func (l *layout) turnToRightHand() {
	if l.isLeftHand(l.nextPage()) {
		l.leaves = append(l.leaves, leaf{})
	}
}

// fillOut ends a paperback on a left-hand page, with pages for notes if it is too thin to bind.
func (l *layout) fillOut() {
	l.filler = max(0, fewestPages-len(l.leaves))
	for range l.filler {
		l.leaves = append(l.leaves, leaf{numbered: true, draw: func(p *page) {
			p.pageHeading(l.words.Say("book.notes"))
			p.ruledLines(p.area)
		}})
	}
	l.turnToRightHand()
	if len(l.apart)%2 == 1 {
		l.apart = append(l.apart, leaf{})
	}
}

// sections returns a single one for puzzles in no order.
func (l *layout) sections() []*section {
	var all []*section
	for i := range l.Entries {
		e, before := &l.Entries[i], &l.Entries[max(0, i-1)]
		switch {
		case l.pack != "" && (i == 0 || !e.Date.Equal(before.Date)):
			name := l.words.Say("book.day", "weekday", l.date(e.Date, words.Weekday), "date", l.date(e.Date, words.DayAndMonth))
			all = append(all, &section{heading: heading{name: name}, first: i})
		case l.pack == "" && e.rank() < before.rank():
			return []*section{{heading{name: l.words.Say("book.puzzles")}, 0, len(l.Entries)}}
		case l.pack == "" && (i == 0 || e.rank() > before.rank()):
			all = append(all, &section{heading: heading{name: l.difficulty(e.Difficulty)}, first: i})
		}
		all[len(all)-1].end = i + 1
	}
	return all
}

// addPuzzles adds pages for the entries from first up to end, which the sections cover.
func (l *layout) addPuzzles(sections []*section, first, end int) {
	for ; first < end; first += l.PerPage {
		from, to := first, min(first+l.PerPage, end)
		for i := from; i < to; i++ {
			l.puzzlePages[i] = l.nextPage()
		}
		l.leaves = append(l.leaves, leaf{numbered: l.Format != Worksheets, section: sections[0].name, puzzles: l.Entries[from:to], draw: func(p *page) {
			panels := make([]panel, 0, l.PerPage)
			for i := from; i < to; i++ {
				if at := slices.IndexFunc(sections, func(s *section) bool { return s.first == i }); at >= 0 {
					p.bookmark(sections[at].name, 0)
				}
				p.bookmark(strconv.Itoa(i+1)+". "+l.describe(&l.Entries[i]), 1)
				panels = append(panels, l.puzzlePanel(i))
			}
			l.puzzlePage(p, panels)
		}})
	}
	for _, s := range sections {
		s.page = cmp.Or(s.page, l.puzzlePages[s.first])
	}
}

func (l *layout) puzzlePanel(i int) panel {
	n, page := panel{Entry: &l.Entries[i], number: i + 1, date: l.date(l.Entries[i].Date, words.Medium)}, l.answerPages[i]
	if l.Format == Booklet && l.PerPage <= 2 {
		n.rules = l.words.Rules(n.Puzzle)
	}
	switch {
	case l.Format == Worksheets:
	case l.Answers == AtTheBack:
		n.references, n.target = []string{l.words.Say("book.answerOnPage", "page", page), l.words.Say("book.answerOnPageShort", "page", page)}, page
	case l.Answers == Separate:
		n.references = []string{l.words.Say("book.answerApart", "page", page), l.words.Say("book.answerOnPageShort", "page", page)}
	}
	return n
}

func (l *layout) puzzlePage(p *page, panels []panel) {
	switch {
	case l.Format == Worksheets:
		l.worksheet(p, panels)
	case l.Format == Paperback && l.PerPage == 1:
		notes := p.area
		if notes.Min.Y = p.alone(p.area, panels[0]) + p.body; notes.Dy() > 5*p.body {
			p.ruledLines(notes)
		}
	default:
		p.panels(p.area, l.PerPage, panels)
	}
}

func (l *layout) answersHeading() string {
	if l.Format == Worksheets {
		return l.words.Say("sheet.answerKey")
	}
	return l.words.Say("sheet.answers")
}

func (l *layout) withAnswers(leaves []leaf) []leaf {
	size := slices.MaxFunc(l.Entries, func(a, b Entry) int { return a.Puzzle.Size - b.Puzzle.Size }).Puzzle.Size
	sample := l.newLeaf(1)
	sample.pageHeading("")
	places := l.answerTable(sample.area, size)
	for first, each := 0, places.columns*places.rows; first < len(l.Entries); first += each {
		from, to := first, min(first+each, len(l.Entries))
		leaves = append(leaves, leaf{numbered: true, section: l.answersHeading(), draw: func(p *page) {
			if from == 0 {
				p.bookmark(l.answersHeading(), 0)
			}
			p.bookmark(l.words.Say("book.fromPuzzle", "number", from+1), 1)
			p.pageHeading(l.answersHeading())
			var panels []panel
			for i := from; i < to; i++ {
				panels = append(panels, l.answerPanel(i))
			}
			p.answers(l.answerTable(p.area, size), panels)
		}})
		for i := from; i < to; i++ {
			l.answerPages[i] = len(leaves)
		}
	}
	return leaves
}

func (l *layout) answerPanel(i int) panel {
	n, page := panel{Entry: &l.Entries[i], number: i + 1}, l.puzzlePages[i]
	n.references = []string{l.words.Say("book.pageShort", "page", page)}
	if l.Format == Worksheets {
		n.references = []string{l.sheetName(i)}
	}
	if l.Answers == AtTheBack {
		n.target = page
	}
	return n
}

// newLeaf returns an empty page whose area stops short of the footer.
func (l *layout) newLeaf(number int) *page {
	p := l.newPage(l.geometry, number, l.typography)
	p.area.Max.Y -= l.small * 11 / 4
	return p
}

func (l *layout) draw(leaves []leaf, i int) *pagemarks.Page {
	p := l.newLeaf(i + 1)
	if leaves[i].draw != nil {
		leaves[i].draw(p)
	}
	if leaves[i].numbered {
		l.footer(p, i+1, leaves[i].section)
	}
	if l.Format == Paperback {
		p.Links, p.Bookmarks = nil, nil // printers refuse them
	}
	if l.fault == nil || isFatal(p.fault) {
		l.fault = p.fault
	}
	return p.Page
}

// footer puts the number at the outer edge. An open paperback shows its title, then the chapter.
func (l *layout) footer(p *page, number int, section string) {
	area, small := l.area(number), plain(l.small)
	y, room, folio := area.Max.Y-l.small*3/10, image.Pt(area.Dx()-4*l.small, 0), strconv.Itoa(number)
	switch {
	case p.leftHand:
		p.text(area.Min.X, y, bold(l.small), folio)
		p.setUpwards(area.Max.X-room.X-l.small, y, l.fit(room, small, l.least, l.title))
	case l.mirrored:
		p.setUpwards(area.Min.X+l.small, y, l.fit(room, small.aligned(toRight), l.least, section))
		p.text(area.Max.X, y, bold(l.small).aligned(toRight), folio)
	default:
		p.setUpwards(area.Min.X, y, l.fit(room, small, l.least, l.title))
		p.text(area.Max.X, y, small.aligned(toRight), folio)
	}
}

// pageHeading heads a page, and takes the heading from its area.
func (p *page) pageHeading(text string) {
	p.setUpwards(p.area.Min.X, p.area.Min.Y+p.heading*4/5, p.fit(image.Pt(p.area.Dx(), 0), bold(p.heading), p.least, text))
	p.rule(p.area, p.area.Min.Y+p.heading+3*pt, p.hairline())
	p.area.Min.Y += p.heading + 12*pt
}
