package typeset

import "gridpress/cmd/internal/render/pagemarks"

// A typography is a set of type sizes, and the limits that go with them.
type typography struct {
	least, small, body, caption, heading, display int

	clue   int // the size of a cage's clue, where its cell has room
	limits pagemarks.Limits

	answerDigit   int // the least size of an answer's digits
	answerColumns int // the most answers across a page
}

// Finer lines fade in a photocopier. A printer of books asks for 0.75 pt.
const finestLine, finestBoundLine = pt * 4 / 10, pt * 8 / 10

var (
	sheetType = typography{
		least: 7 * pt, small: 9 * pt, body: 11 * pt, caption: 10 * pt, heading: 17 * pt, display: 26 * pt,
		clue: 10 * pt, limits: pagemarks.Limits{Line: finestLine, Clue: 7 * pt, Narrowest: 70},
		answerDigit: 7 * pt, answerColumns: 3,
	}
	bookType = typography{
		least: 7 * pt, small: 85 * pt / 10, body: 11 * pt, caption: 10 * pt, heading: 17 * pt, display: 26 * pt,
		clue: 9 * pt, limits: pagemarks.Limits{Line: finestLine, Clue: 6 * pt, Digit: 10 * pt, Narrowest: 70},
		answerDigit: 7 * pt, answerColumns: 3,
	}
	largeType = typography{
		least: 14 * pt, small: 14 * pt, body: 16 * pt, caption: 14 * pt, heading: 20 * pt, display: 26 * pt,
		clue: 16 * pt, limits: pagemarks.Limits{Line: finestLine, Clue: 14 * pt, Digit: 18 * pt, Narrowest: 70},
		answerDigit: 16 * pt, answerColumns: 2,
	}
)

// typography suits the type to the book's use and to the size of its page.
func (b *Book) typography(paper Paper) *typography {
	t := bookType
	switch {
	case b.LargePrint:
		t = largeType
	case paper.Width < 7*inch:
		t.small, t.body, t.caption, t.heading, t.display = 8*pt, 10*pt, 9*pt, 14*pt, 20*pt
	case b.Format == Worksheets:
		t.body, t.clue, t.answerColumns = 12*pt, 14*pt, 4
	}
	if b.Format == Paperback {
		t.limits.Line, t.limits.Clue = finestBoundLine, max(t.limits.Clue, 7*pt)
		if !b.LargePrint {
			t.limits.Narrowest = 0 // a printer would measure narrowed type as smaller
		}
	}
	return &t
}

// hairline is the weight of the finest rule outside a grid.
func (t *typography) hairline() int { return max(t.limits.Line, pt/2) }

const heavy = 2 * pt
