package typeset

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"gridpress/cmd/internal/render/pagemarks"
)

const pt, inch = pagemarks.Point, pagemarks.Inch

// A Paper is the size of a page as it is trimmed.
type Paper struct{ Width, Height int }

// The papers of home and office printers.
var (
	A4     = Paper{5953, 8419}
	Letter = Paper{6120, 7920}
)

var namedPapers = map[string]Paper{
	"a3": {8419, 11906}, "a4": A4, "a5": {4195, 5953}, "a6": {2976, 4195}, "b5": {4989, 7087},
	"letter": Letter, "legal": {6120, 10080},
}

const shortestSide, longestSide = 4 * inch, 20 * inch

// ParsePaper reads a paper's name, or its width and height, as in 6x9in or 148x210mm.
func ParsePaper(text string) (Paper, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if paper, known := namedPapers[name]; known {
		return paper, nil
	}
	first, second, _ := strings.Cut(strings.ReplaceAll(name, "×", "x"), "x")
	across, acrossUnit := pagemarks.CutUnit(first)
	down, unit := pagemarks.CutUnit(second)
	width, widthOK := pagemarks.Length(across, cmp.Or(acrossUnit, unit))
	height, heightOK := pagemarks.Length(down, unit)
	switch {
	case !widthOK || !heightOK:
		return Paper{}, fmt.Errorf("%q is no paper: choose a4 or letter, a3, a5, a6, b5 or legal, or give a width and height with their unit, such as 6x9in or 148x210mm", text)
	case min(width, height) < shortestSide || max(width, height) > longestSide:
		return Paper{}, fmt.Errorf("the paper %s is out of range: each side must be from 4 to 20 in (102 to 508 mm)", text)
	}
	return Paper{width, height}, nil
}

// A geometry says where on its paper each page is printed.
type geometry struct {
	paper    Paper
	first    image.Rectangle // the type area of the first page, which is a right-hand one
	mirrored bool
}

// loose is for unbound pages, and keeps 12 mm from every edge. An A4 file keeps that margin when it
// is printed on Letter, and the reverse, whether the printer centres it or starts at the top left.
func (p Paper) loose() geometry {
	const margin = 36 * pt
	shared := image.Rect(0, 0, 508*pt, 698*pt)
	switch p {
	case A4:
		return geometry{paper: p, first: shared.Add(image.Pt(436, 595))}
	case Letter:
		return geometry{paper: p, first: shared.Add(image.Pt(520, 470))}
	}
	return geometry{paper: p, first: image.Rect(0, 0, p.Width, p.Height).Inset(margin)}
}

// isLeftHand reports whether a page, counted from 1, has the spine on its right.
func (g geometry) isLeftHand(page int) bool { return g.mirrored && page%2 == 0 }

func (g geometry) area(page int) image.Rectangle {
	if g.isLeftHand(page) {
		return g.first.Add(image.Pt(g.paper.Width-g.first.Max.X-g.first.Min.X, 0))
	}
	return g.first
}
