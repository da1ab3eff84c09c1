package typeset

import (
	"slices"

	"gridpress/engine/kind"
)

// A Pack is a booklet that a site offers of its latest days, with the answers at the back.
type Pack struct {
	ID string // names its file, and its lines in the catalogue's table "pack"

	gentle, largePrint bool
}

// Packs lists the booklets.
func Packs() []Pack {
	return []Pack{
		{ID: "week"},
		{ID: "large-print", largePrint: true},
		{ID: "gentle", gentle: true},
		{ID: "gentle-large-print", gentle: true, largePrint: true},
	}
}

// Pack returns the book of those entries that belong in a pack, which may be none.
func (p *Press) Pack(k Pack, entries []Entry) Book {
	b := Book{Entries: byDay(entries), PerPage: 2, LargePrint: k.largePrint, Chapters: byDate, pack: p.words.Say("pack." + k.ID + ".name")}
	if k.gentle { // it starts with Sudoku, and has none of the long products of a large Keisan
		b.Entries = slices.DeleteFunc(b.Entries, func(e Entry) bool {
			return e.Difficulty != kind.Easy || e.Kind.HasOperators() && e.Puzzle.Size == kind.StandardSize
		})
		b.Chapters = ByKind
		SortEasiestFirst(b.Entries)
		b.Chapters.Group(b.Entries)
	}
	if k.largePrint {
		b.PerPage = 1
	}
	return b
}
