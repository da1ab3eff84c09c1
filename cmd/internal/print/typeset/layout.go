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
// each can print the number of any other, as in "Answer on page 90".
type layout struct {
	*Press
	*Book
	*typography
	geometry

	leaves, apart            []leaf // the book's pages, and those of a separate book of answers
	contents                 []*heading
	puzzlePages, answerPages []int // of each entry, counted from 1
	hintPages                []int
	anchors                  map[string]int // the page of each named heading
	filler                   int
	fault                    error
}

// A leaf is a page that is yet to be drawn. The zero value is a blank one.
type leaf struct {
	draw     func(*page)
	numbered bool
	section  string // the name in a right-hand page's footer
	puzzles  []Entry
}

// A heading is a line of the contents.
type heading struct {
	name string
	page int
}

// layOut gives a paperback the narrowest gutter that KDP allows for its length. A wider gutter can
// make the book longer, so each is tried in turn.
func (p *Press) layOut(b *Book) *layout {
	if b.Format != Paperback {
		return p.layOutOn(b, p.paper.loose())
	}
	var l *layout
	for _, gutter := range gutters {
		if l = p.layOutOn(b, p.paper.bound(gutter.margin)); len(l.leaves) <= gutter.pages {
			break
		}
	}
	if most := p.paper.mostPages(b.Stock); len(l.leaves) > most {
		l.fault = fmt.Errorf("the book would have %d pages, but at this size and on %s paper at most %d %w", len(l.leaves), b.Stock, most, ErrTooThick)
	}
	l.fault = cmp.Or(p.paper.CheckTrim(), l.fault)
	return l
}

func (p *Press) layOutOn(b *Book, g geometry) *layout {
	press := *p
	press.symbols, press.noLabels = b.Symbols, b.NoLabels
	l := &layout{Press: &press, Book: b, typography: b.typography(p.paper), geometry: g, anchors: map[string]int{}}
	l.puzzlePages, l.hintPages, l.answerPages = make([]int, len(b.Entries)), make([]int, len(b.Entries)), make([]int, len(b.Entries))

	// The contents come first, so every heading is listed now and learns its page later.
	guide, addGuide := l.textParts(b.Guide...)
	back, addBack := l.textParts(b.Back...)
	chapters, hints, answers := l.chapters(), new(heading), &heading{name: l.answersHeading()}
	l.contents = guide
	for _, c := range chapters {
		l.contents = append(l.contents, &c.heading)
	}
	if b.Hints {
		hints.name, l.contents = l.words.Say("hints.heading"), append(l.contents, hints)
	}
	if b.Answers == AtTheBack {
		l.contents = append(l.contents, answers)
	}
	l.contents = append(l.contents, back...)

	l.addFront()
	addGuide()
	l.addChapters(chapters)
	if b.Hints {
		l.turnToRightHand()
		l.addHints(hints)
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
	addBack()
	if b.Format == Paperback {
		l.fillOut()
	}
	return l
}

func (l *layout) addFront() {
	switch l.Format {
	case Booklet:
		l.addBookletFront()
	case Paperback:
		l.addPaperbackFront()
	case Worksheets:
		_, add := l.textParts(l.Front...)
		add()
	}
}

// addChapters gives each chapter of a paperback an opening page. Elsewhere they run on.
func (l *layout) addChapters(chapters []*chapter) {
	if l.Format != Paperback {
		l.addPuzzles(chapters, 0, len(l.Entries))
		return
	}
	for i, c := range chapters {
		l.turnToRightHand()
		c.page = l.nextPage()
		l.leaves = append(l.leaves, leaf{draw: func(p *page) { l.chapterPage(p, c) }})
		l.addPuzzles(chapters[i:i+1], c.first, c.end)
	}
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

// addPuzzles adds pages for the entries from first up to end, which the chapters cover.
func (l *layout) addPuzzles(chapters []*chapter, first, end int) {
	for ; first < end; first += l.PerPage {
		from, to := first, min(first+l.PerPage, end)
		for i := from; i < to; i++ {
			l.puzzlePages[i] = l.nextPage()
		}
		l.leaves = append(l.leaves, leaf{numbered: l.Format != Worksheets, section: chapters[0].name, puzzles: l.Entries[from:to], draw: func(p *page) {
			panels := make([]panel, 0, l.PerPage)
			for i := from; i < to; i++ {
				if at := slices.IndexFunc(chapters, func(c *chapter) bool { return c.first == i }); at >= 0 {
					p.bookmark(chapters[at].name, 0)
				}
				p.bookmark(strconv.Itoa(i+1)+". "+l.describe(&l.Entries[i]), 1)
				panels = append(panels, l.puzzlePanel(i))
			}
			l.puzzlePage(p, panels)
		}})
	}
	for _, c := range chapters {
		c.page = cmp.Or(c.page, l.puzzlePages[c.first])
	}
}

func (l *layout) puzzlePanel(i int) panel {
	n, page := panel{Entry: &l.Entries[i], number: i + 1, date: l.date(l.Entries[i].Date, words.Medium)}, l.answerPages[i]
	if l.Format == Booklet && l.PerPage <= 2 {
		n.rules = l.rules(n.Puzzle)
	}
	switch {
	case l.Format == Worksheets:
	case l.Answers == AtTheBack:
		n.references, n.target = []string{l.words.Say("book.answerOnPage", "page", page), l.words.Say("book.answerOnPageShort", "page", page)}, page
	case l.Answers == Separate:
		n.references = []string{l.words.Say("book.answerApart", "page", page), l.words.Say("book.answerOnPageShort", "page", page)}
	}
	if l.Hints && l.Format != Worksheets {
		n.references = l.withHintPage(n.references, l.hintPages[i])
	}
	return n
}

// withHintPage puts a puzzle's page of hints before each way of naming its answer's page. The last
// way, for the least room, names only the answer's.
func (l *layout) withHintPage(references []string, page int) []string {
	long, short := l.words.Say("hints.onPage", "page", page), l.words.Say("hints.onPageShort", "page", page)
	if len(references) == 0 {
		return []string{long, short}
	}
	return []string{join(long, references[0]), join(short, references[1]), references[1]}
}

func (l *layout) puzzlePage(p *page, panels []panel) {
	if l.Format != Worksheets && l.Symbols != pagemarks.Digits {
		p.area.Min.Y = l.key(p, p.area.Min.X, p.area.Min.Y-p.body/2, p.area.Dx(), panels...) + p.body*3/2
	}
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

// footer puts the number at the outer edge. A paperback has its title on left-hand pages, and the
// section's name on right-hand ones.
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
		p.setUpwards(area.Min.X, y, l.fit(room, small, l.least, cmp.Or(l.footText, l.title)))
		p.text(area.Max.X, y, small.aligned(toRight), folio)
	}
}

// pageHeading heads a page, and takes the heading from its area.
func (p *page) pageHeading(text string) {
	p.setUpwards(p.area.Min.X, p.area.Min.Y+p.heading*4/5, p.fit(image.Pt(p.area.Dx(), 0), bold(p.heading), p.least, text))
	p.rule(p.area, p.area.Min.Y+p.heading+3*pt, p.hairline())
	p.area.Min.Y += p.heading + 12*pt
}
