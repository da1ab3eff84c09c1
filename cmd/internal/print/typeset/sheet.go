package typeset

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
)

// Sheet returns one board on a page of its own.
func (p *Press) Sheet(e Entry) ([]byte, error) {
	const codeSide = 66 * pt
	date, url := p.date(e.Date, words.Full), e.URL
	page := p.sheetPage(date)
	area, small := page.area, plain(page.small)
	e.URL = "" // its code goes at the foot
	page.alone(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-codeSide-10*pt), panel{Entry: &e, rules: p.words.Rules(e.Puzzle)})

	y := area.Max.Y - 2*pt
	page.blank(area.Min.X, area.Min.X+170*pt, y, small, p.words.Say("sheet.name"))
	page.blank(area.Min.X+184*pt, area.Min.X+270*pt, y, small, p.words.Say("sheet.time"))
	if url != "" {
		code, left := square(area.Max.X-codeSide, area.Max.Y-codeSide, codeSide), area.Min.X+284*pt
		invitation, _ := p.shrink(image.Pt(code.Min.X-12*pt-left, codeSide), small.aligned(toRight), page.least, p.words.Say("sheet.stuck"), p.words.Say("sheet.scan"))
		page.setUpwards(left, y, invitation)
		page.qrCode(code, url)
	}
	return p.writeSheets(pdf.Info{Title: join(p.title, p.describe(&e), date), Date: e.Date}, page)
}

// Day returns a day's boards, two to a page, and then their answers.
func (p *Press) Day(entries []Entry) ([]byte, error) {
	if len(entries) == 0 {
		return nil, errors.New("there is no board to print")
	}
	entries = byDay(entries)
	date := p.date(entries[0].Date, words.Full)
	panels := make([]panel, len(entries))
	for i := range entries {
		panels[i] = panel{Entry: &entries[i], rules: p.words.Rules(entries[i].Puzzle)}
	}
	var pages []*page
	for _, some := range pairs(panels) {
		page := p.sheetPage(date)
		page.panels(page.area, len(some), some)
		pages = append(pages, page)
	}
	panels = slices.DeleteFunc(slices.Clone(panels), func(p panel) bool { return p.LacksAnswer() })
	const mostOnAPage = 12
	for some := range slices.Chunk(panels, mostOnAPage) {
		page := p.sheetPage(join(p.words.Say("sheet.answers"), date))
		at := page.newPlaces(page.area, 2, 3)
		if len(panels) > 6 {
			at = page.newPlaces(page.area, 3, 4)
		}
		page.answers(at, some)
		pages = append(pages, page)
	}
	return p.writeSheets(pdf.Info{Title: join(p.title, date), Date: entries[0].Date}, pages...)
}

// LacksAnswer reports whether the board is a prize puzzle whose answer is still kept back.
func (e Entry) LacksAnswer() bool { return e.Solution[0] == 0 }

// pairs puts boards two to a page. With an odd number, one has a page to itself: a large one, if
// that parts no board from its mini.
func pairs(panels []panel) [][]panel {
	lone := len(panels)
	if len(panels)%2 == 1 {
		for i := len(panels) - 1; i >= 0; i -= 2 {
			if lone == len(panels) || panels[i].Puzzle.Size >= panels[lone].Puzzle.Size && panels[i].Kind != panels[i+1].Kind {
				lone = i
			}
		}
	}
	var pages [][]panel
	for i := 0; i < len(panels); i += len(pages[len(pages)-1]) {
		if i == lone {
			pages = append(pages, panels[i:i+1])
		} else {
			pages = append(pages, panels[i:i+2])
		}
	}
	return pages
}

// byDay puts each day's boards in order of kind, with each mini after its standard board.
func byDay(entries []Entry) []Entry {
	return slices.SortedStableFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(a.Date.Compare(b.Date), compareKinds(&a, &b), b.Puzzle.Size-a.Puzzle.Size)
	})
}

func (p *Press) sheetPage(label string) *page {
	page := p.newPage(p.paper.loose(), 1, &sheetType)
	page.masthead(plain(page.body), label)
	page.footLine()
	return page
}

// masthead heads a page with the title and a label, and takes them from its area.
func (p *page) masthead(s style, label string) {
	title := bold(max(14*pt, p.least))
	baseline := p.area.Min.Y + title.leading()
	if p.logo != nil {
		baseline += 10 * pt
	}
	box := image.Pt(p.area.Dx()-p.width(s, label)-16*pt, baseline-p.area.Min.Y+pt)
	switch x := p.area.Min.X; {
	case p.logo == nil:
		p.setUpwards(x, baseline, p.fit(box, title, p.least, p.title))
	case p.keepTitle:
		indent := p.logoIn(x, baseline, image.Pt(box.X/3, box.Y-pt)) + title.size
		p.setUpwards(x+indent, baseline, p.fit(image.Pt(box.X-indent, box.Y), title, p.least, p.title))
	default:
		p.logoIn(x, baseline, box.Sub(image.Pt(0, pt)))
	}
	p.text(p.area.Max.X, baseline, s.aligned(toRight), label)
	p.rule(p.area, baseline+6*pt, p.hairline())
	p.area.Min.Y, p.area.Max.Y = baseline+18*pt, p.area.Max.Y-2*pt
}

func (p *Press) writeSheets(info pdf.Info, pages ...*page) ([]byte, error) {
	finished := make([]*pagemarks.Page, len(pages))
	for i, page := range pages {
		if isFatal(page.fault) {
			return nil, page.fault
		}
		finished[i] = page.Page
	}
	return p.write(info, slices.Values(finished))
}

// isFatal is true of every fault but small type. A site prints a very long clue small, rather than
// stop its build.
func isFatal(fault error) bool { return fault != nil && !errors.As(fault, new(*illegible)) }
