package typeset

import (
	"cmp"
	"image"
	"slices"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
)

// Chapters say how a book's puzzles are grouped.
type Chapters int

// The ways to group puzzles.
const (
	WhereInOrder Chapters = iota // by difficulty if the puzzles come easiest first, and otherwise not at all
	ByDifficulty
	ByKind
	byDate
)

// SortEasiestFirst orders entries by difficulty, size, kind and score. Ungraded ones, which
// logic cannot finish, come last.
func SortEasiestFirst(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(a.rank()-b.rank(), a.Puzzle.Size-b.Puzzle.Size, compareKinds(&a, &b), a.Score-b.Score)
	})
}

// Group brings each chapter's entries together, and keeps their order within it.
func (c Chapters) Group(entries []Entry) {
	if c != WhereInOrder {
		slices.SortStableFunc(entries, func(a, b Entry) int { return c.compare(&a, &b) })
	}
}

func (c Chapters) compare(a, b *Entry) int {
	switch c {
	case ByKind:
		return compareKinds(a, b)
	case byDate:
		return a.Date.Compare(b.Date)
	default:
		return a.rank() - b.rank()
	}
}

func (e *Entry) rank() int {
	if e.Difficulty == kind.Ungraded {
		return len(kind.Difficulties()) + 1
	}
	return int(e.Difficulty)
}

// A chapter is a run of puzzles of one difficulty, kind or day.
type chapter struct {
	heading
	first, end int
	difficulty kind.Difficulty // if that is what it is named for
}

// chapters returns a single one for puzzles in no order, and where their names would be labels
// that the book leaves out.
func (l *layout) chapters() []*chapter {
	var all []*chapter
	for i := range l.Entries {
		e := &l.Entries[i]
		order := l.Chapters.compare(e, &l.Entries[max(0, i-1)])
		if order < 0 || l.NoLabels && l.Chapters != ByKind {
			return []*chapter{{heading: heading{name: l.words.Say("book.puzzles")}, end: len(l.Entries)}}
		}
		if i == 0 || order > 0 {
			c := &chapter{first: i}
			switch l.Chapters {
			case ByKind:
				c.name = l.words.Kind(e.Kind)
			case byDate:
				c.name = l.words.Say("book.day", "weekday", l.date(e.Date, words.Weekday), "date", l.date(e.Date, words.DayAndMonth))
			default:
				c.name, c.difficulty = l.difficulty(e.Difficulty), e.Difficulty
			}
			all = append(all, c)
		}
		all[len(all)-1].end = i + 1
	}
	return all
}

// chapterPage opens a chapter of a paperback, and lists where each sort of puzzle in it starts.
func (l *layout) chapterPage(p *page, c *chapter) {
	const mostListed = 10
	area, entries := p.area, l.Entries[c.first:c.end]
	y := area.Min.Y + area.Dy()*3/10
	name := l.fit(image.Pt(area.Dx(), 0), bold(min(46*pt, area.Dx()/9)), l.least, c.name)
	p.setUpwards(area.Min.X, y, name)
	if c.difficulty != kind.Ungraded {
		p.pips(area.Min.X, y-name.size*5/4, l.display, c.difficulty)
	}
	y += name.size * 2 / 5
	p.rule(area, y, 3*heavy)
	numbers := l.words.Say("book.range", "first", c.first+1, "last", c.end)
	if len(entries) == 1 {
		numbers = l.words.Say("book.puzzle", "number", c.end)
	}
	y = p.set(area.Min.X, y+3*heavy+l.body*2/3, l.wrap(plain(l.body+3*pt), area.Dx(), numbers)) + l.body

	var runs []heading
	for i := range entries {
		label := join(l.words.Kind(entries[i].Kind), l.size(&entries[i]))
		if l.Chapters == ByKind {
			label = l.grade(&entries[i])
		}
		if i == 0 || label != runs[len(runs)-1].name {
			runs = append(runs, heading{label, l.puzzlePages[c.first+i]})
		}
	}
	if pitch := 2 * l.body; len(runs) > 1 && len(runs) <= min(mostListed, (area.Max.Y-y)/pitch) {
		for _, run := range runs {
			y += pitch
			p.leader(area.Min.X, y, area.Dx(), run.name, l.words.Say("book.page", "page", run.page))
		}
	}
}
