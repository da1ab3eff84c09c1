package book

import (
	"fmt"
	"slices"

	"gridpress/cmd/internal/print/typeset"
)

// fit checks that a book can be printed, or names a layout that can. It chooses how many puzzles
// go on a page where that is 0: two, unless they would be too small or the print is large.
func fit(p *typeset.Press, b typeset.Book) (typeset.Book, error) {
	if b.PerPage == 0 {
		if b.PerPage = 2; !b.LargePrint && p.Check(b) == nil {
			return b, nil
		}
		if b.PerPage = 1; !b.LargePrint && p.Extent(b).Pages > typeset.MostPages {
			b.PerPage = 2
		}
	}
	fault := p.Check(b)
	if fault == nil {
		return b, nil
	}
	return b, fmt.Errorf("at %d a page, %w: %s", b.PerPage, fault, remedy(p, b))
}

// remedy finds the least change that works: the number on a page, the paper, then the large print.
func remedy(p *typeset.Press, b typeset.Book) string {
	counts := typeset.PerPage()
	slices.SortStableFunc(counts, func(m, n int) int { return max(m-b.PerPage, b.PerPage-m) - max(n-b.PerPage, b.PerPage-n) })
	works := func(p *typeset.Press) bool {
		return slices.ContainsFunc(counts, func(count int) bool { b.PerPage = count; return p.Check(b) == nil })
	}
	if works(p) {
		return fmt.Sprintf("use --per-page %d", b.PerPage)
	}
	for _, name := range []string{"6x9in", "7x10in", "letter"} {
		if paper, _ := typeset.ParsePaper(name); works(p.On(paper)) {
			return fmt.Sprintf("use --paper %s --per-page %d", name, b.PerPage)
		}
	}
	if b.LargePrint {
		if b.LargePrint = false; works(p) {
			return fmt.Sprintf("use --per-page %d without --large-print", b.PerPage)
		}
	}
	return "share the puzzles between several books, or use a larger --paper"
}
