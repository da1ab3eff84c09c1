package book

import (
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/print/typeset"
)

// fit checks that a book can be printed, or names a layout that can. It chooses how many puzzles
// go on a page where that is 0: two, unless they would be too small or the print is large.
func fit(p *typeset.Press, b typeset.Book, atLongest func(typeset.Book) typeset.Book) (typeset.Book, error) {
	for _, e := range b.Entries {
		if err := b.Symbols.Check(e.Kind); err != nil {
			return b, err
		}
	}
	if b.PerPage == 0 {
		if b.PerPage = 2; !b.LargePrint && p.Check(b) == nil {
			return b, nil
		}
		if b.PerPage = 1; !b.LargePrint && errors.Is(p.Check(b), typeset.ErrTooThick) {
			b.PerPage = 2
		}
	}
	fault := p.Check(b)
	if fault != nil && atLongest != nil {
		if remedy(p, b) != remedy(p, atLongest(b)) {
			return b, nil // only the finished book can tell which layout to name
		}
		if errors.Is(fault, typeset.ErrTooThick) {
			fault = fmt.Errorf("even before its guide or hints are written, %w", fault)
		}
	}
	switch {
	case fault == nil:
		return b, nil
	case errors.Is(fault, typeset.ErrAnswersTooSmall):
		return b, fmt.Errorf("at %d a page, %w: use --answers-per-page %d or fewer", b.AnswersPerPage, fault, p.MostAnswersPerPage(b))
	case b.Format == typeset.Paperback && p.Paper().CheckTrim() != nil:
		return b, fmt.Errorf("%w: %s", fault, remedy(p, b))
	default:
		return b, fmt.Errorf("at %d a page, %w: %s", b.PerPage, fault, remedy(p, b))
	}
}

// remedy finds the least change that works: the number on a page, the paper, then the large print.
func remedy(p *typeset.Press, b typeset.Book) string {
	counts := typeset.PerPage()
	slices.SortStableFunc(counts, func(m, n int) int { return apart(m, b.PerPage) - apart(n, b.PerPage) })
	works := func(p *typeset.Press) bool {
		return slices.ContainsFunc(counts, func(count int) bool { b.PerPage = count; return p.Check(b) == nil })
	}
	if works(p) {
		return fmt.Sprintf("use --per-page %d", b.PerPage)
	}
	on := func(name string) *typeset.Press {
		paper, _ := typeset.ParsePaper(name)
		return p.On(paper)
	}
	papers := []string{"6x9in", "7x10in", "8x10in", "letter"}
	slices.SortStableFunc(papers, func(m, n string) int {
		return apart(on(m).Paper().Width, p.Paper().Width) - apart(on(n).Paper().Width, p.Paper().Width)
	})
	for _, name := range papers {
		if works(on(name)) {
			return fmt.Sprintf("use --paper %s --per-page %d", name, b.PerPage)
		}
	}
	if b.LargePrint {
		if b.LargePrint = false; works(p) {
			return fmt.Sprintf("use --per-page %d without --large-print", b.PerPage)
		}
	}
	if errors.Is(p.Check(b), typeset.ErrTooThick) {
		return "share the puzzles between several books"
	}
	return "no usual paper has room for that, so leave it out"
}

func apart(m, n int) int { return max(m-n, n-m) }
