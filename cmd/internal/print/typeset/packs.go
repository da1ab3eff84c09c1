package typeset

import (
	"slices"

	"gridpress/engine/kind"
)

// A Pack is a booklet that a site offers of its latest days, with the answers at the back.
type Pack struct {
	ID string // names its file, and its lines in the catalogue's table "pack"

	easyOnly, largePrint bool
}

// Packs lists the booklets.
func Packs() []Pack {
	return []Pack{
		{ID: "week"},
		{ID: "large-print", largePrint: true},
		{ID: "gentle", easyOnly: true},
		{ID: "gentle-large-print", easyOnly: true, largePrint: true},
	}
}

// Pack returns the book of those entries that belong in a pack, which may be none.
func (p *Press) Pack(k Pack, entries []Entry) Book {
	chosen := slices.DeleteFunc(byDay(entries), func(e Entry) bool { return k.easyOnly && e.Difficulty != kind.Easy })
	b := Book{Entries: chosen, PerPage: 2, LargePrint: k.largePrint, pack: p.words.Say("pack." + k.ID + ".name")}
	if k.largePrint {
		b.PerPage = 1
	}
	return b
}
