package typeset

import (
	"errors"
	"slices"
	"time"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
	"gridpress/engine/puzzle"
)

// A Format says what a book is for.
type Format int

// The formats.
const (
	Booklet    Format = iota // for a home printer or a screen
	Paperback                // an interior for print on demand
	Worksheets               // loose sheets, each complete in itself
)

// Answers says where a book's answers go.
type Answers int

// The places for answers.
const (
	AtTheBack Answers = iota
	Separate          // in the document that [Press.AnswerBook] returns
	LeftOut
)

// PerPage lists how many puzzles a page of a book can take.
func PerPage() []int { return []int{1, 2, 4, 6} }

// A Book is some puzzles in the order in which they are printed, and all that goes with them.
type Book struct {
	Entries    []Entry
	Format     Format
	Stock      Stock // of a paperback
	PerPage    int   // one of [PerPage]
	LargePrint bool
	Chapters   Chapters // which the entries have been grouped into
	Symbols    pagemarks.Symbols
	NoLabels   bool // no difficulty is printed

	Answers        Answers
	AnswersPerPage int  // 0 for as many as suit the type
	Hints          bool // the entries' hints are printed before the answers

	Subtitle, Author   string
	Front, Guide, Back []Part

	pack string // the name of a site's booklet
}

// ErrAnswersTooSmall is the error for more than [Press.MostAnswersPerPage].
var ErrAnswersTooSmall = errors.New("the answers would be too small to read")

// dates returns the first and last of the days that the puzzles were published on, if they were.
func (b *Book) dates() (first, last time.Time) {
	earlier := func(a, b Entry) int { return a.Date.Compare(b.Date) }
	return slices.MinFunc(b.Entries, earlier).Date, slices.MaxFunc(b.Entries, earlier).Date
}

// An Extent is how long a book is.
type Extent struct {
	Pages  int
	Filler int // how many of them only bring a paperback up to the least that can be bound
}

// Extent counts a book's pages without drawing them.
func (p *Press) Extent(b Book) Extent {
	l := p.layOut(&b)
	return Extent{len(l.leaves), l.filler}
}

// Check says why a book cannot be printed as it is laid out, if it cannot: some type would be too
// small, or a paperback too thick.
func (p *Press) Check(b Book) error {
	l := p.layOut(&b)
	seen := map[*puzzle.Puzzle]bool{} // a trial book repeats a few puzzles, and each need be drawn only once
	for i := 0; i < len(l.leaves) && l.fault == nil; i++ {
		before := len(seen)
		for _, e := range l.leaves[i].puzzles {
			seen[e.Puzzle] = true
		}
		if len(seen) > before {
			l.draw(l.leaves, i)
		}
	}
	return l.fault
}

// Book returns the opening pages, the puzzles, and any answers at the back.
func (p *Press) Book(b Book) ([]byte, error) {
	if len(b.Entries) == 0 {
		return nil, errors.New("there is no puzzle to print")
	}
	l := p.layOut(&b)
	return l.write(l.leaves, b.pack, "")
}

// AnswerBook returns the answers to a book whose answers are [Separate].
func (p *Press) AnswerBook(b Book) ([]byte, error) {
	l := p.layOut(&b)
	return l.write(l.apart, l.answersHeading(), answerBookCreator)
}

const answerBookCreator = "gridpress answer book"

// IsAnswerBook reports whether a file was made by [Press.AnswerBook].
func IsAnswerBook(file []byte) bool { return pdf.Creator(file) == answerBookCreator }

// FirstPage draws the page that a book opens with.
func (p *Press) FirstPage(b Book) *pagemarks.Page {
	l := p.layOut(&b)
	return l.draw(l.leaves, 0)
}

func (l *layout) write(leaves []leaf, part, creator string) ([]byte, error) {
	info := pdf.Info{Title: join(l.title, part), Author: l.Author, Creator: creator, Facing: l.mirrored}
	_, info.Date = l.dates()
	file, err := l.Press.write(info, func(yield func(*pagemarks.Page) bool) {
		for i := 0; i < len(leaves) && yield(l.draw(leaves, i)); {
			i++
		}
	})
	if isFatal(l.fault) || l.fault != nil && l.pack == "" {
		return nil, l.fault
	}
	return file, err
}
