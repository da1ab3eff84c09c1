package typeset

import (
	"errors"
	"fmt"
	"image"
)

// This file holds what Amazon KDP asks of a paperback.

// A Stock is the paper that a paperback is printed on.
type Stock int

// The stocks.
const (
	White Stock = iota
	Cream
)

func (s Stock) String() string { return [...]string{"white", "cream"}[s] }

// Spine returns the thickness of a book, in millionths of an inch.
func (s Stock) Spine(pages int) int { return pages * [...]int{2252, 2500}[s] }

const fewestPages = 24

// ErrTooThick is wrapped by the error for a paperback of more pages than can be bound.
var ErrTooThick = errors.New("can be bound")

// mostPages gives a limit for each stock. KDP lists them for its standard trims, and any other trim
// is held to the limit of the next wider one.
func (p Paper) mostPages(stock Stock) int {
	switch {
	case p.Width <= 8*inch:
		return [...]int{828, 776}[stock]
	case p.Width <= inch*825/100:
		return [...]int{800, 750}[stock]
	case p.Width <= inch*827/100:
		return [...]int{780, 730}[stock]
	}
	return [...]int{590, 550}[stock]
}

// CheckTrim says why KDP would not print a paperback of this size, if it would not.
func (p Paper) CheckTrim() error {
	if p.Width < 4*inch || p.Width > inch*85/10 || p.Height < 6*inch || p.Height > A4.Height {
		return fmt.Errorf("a paperback's pages are 4 to 8.5 in wide and 6 to 11.69 in high, not %.3g by %.4g", float64(p.Width)/inch, float64(p.Height*100/inch)/100)
	}
	return nil
}

// gutters gives the least inner margin for books of up to so many pages.
var gutters = []struct{ pages, margin int }{
	{150, inch * 3 / 8}, {300, inch / 2}, {500, inch * 5 / 8}, {700, inch * 3 / 4}, {828, inch * 7 / 8},
}

// bound adds a quarter of an inch to the printer's least margins, for a thumb and a pencil.
func (p Paper) bound(gutter int) geometry {
	const outer = inch / 2
	return geometry{paper: p, first: image.Rect(gutter+inch/4, outer+inch/20, p.Width-outer, p.Height-outer), mirrored: true}
}
