package pack

import (
	"errors"
	"reflect"
	"slices"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/svg"
)

// A Request asks for a pack.
type Request struct {
	Site    typeset.Portable
	Address string // what follows the #
}

// A Pack is ready to download, unless it has a refusal.
type Pack struct {
	PDF       []byte `json:"pdf"`
	Answers   []byte `json:"answers"` // nil unless they are separate
	FirstPage string `json:"firstPage"`
	Pages     int    `json:"pages"`
	PerPage   int    `json:"perPage"` // which differs from the choice if that did not fit
	Fitting   []int  `json:"fitting"` // the numbers to a page that leave the puzzles large enough

	Refusal string `json:"refusal,omitempty"` // the key of a line in the catalogue
}

// A Maker makes packs one at a time. It keeps the last one's puzzles, so that a new title or layout
// needs no new wait.
type Maker struct {
	Progress func(puzzlesMade int)

	dealt   deal.Request
	entries []typeset.Entry
}

// Make returns an error only for a request that the page's form cannot produce.
func (m *Maker) Make(request Request) (Pack, error) {
	site, err := request.Site.Settings()
	if err != nil {
		return Pack{}, err
	}
	choices, err := parseChoices(request.Address, site)
	if err != nil {
		return Pack{}, err
	}
	if printable := typeset.CheckTitle(choices.Press.Title, site.Font, site.Words.Tag()) == nil; !printable {
		return Pack{Refusal: "make.refused.title"}, nil
	}
	perPage := choices.Layout.PerPage
	choices.Layout.PerPage = 0 // what fits is known only once there are puzzles
	draft, err := book.NewDraft(choices)
	if err == nil {
		err = m.deal(draft, choices.Fresh)
	}
	if errors.Is(err, deal.ErrTooFew) {
		return Pack{Refusal: "make.refused.few"}, nil
	} else if err != nil {
		return Pack{}, err
	}
	fitting, err := arrange(draft, perPage)
	if err != nil {
		return Pack{}, err
	}
	printed, err := draft.Print()
	if err != nil {
		return Pack{}, err
	}
	const previewWidth = 210_000
	firstPage := svg.Artwork(printed.FirstPage, "", site.Words.Tag(), previewWidth, "mm")
	return Pack{PDF: printed.PDF, Answers: printed.Answers, FirstPage: string(firstPage), Pages: printed.Pages, PerPage: draft.Book.PerPage, Fitting: fitting}, nil
}

func (m *Maker) deal(draft *book.Draft, fresh deal.Request) error {
	if m.entries != nil && reflect.DeepEqual(m.dealt, fresh) {
		draft.Entries = slices.Clone(m.entries)
		return nil
	}
	made := 0
	if err := draft.Deal(func() { made++; m.Progress(made) }); err != nil {
		return err
	}
	m.dealt, m.entries = fresh, slices.Clone(draft.Entries)
	return nil
}

// arrange lays the draft out with so many puzzles to a page, or with the usual number if those would
// be too small. It returns the numbers that fit.
func arrange(draft *book.Draft, perPage int) ([]int, error) {
	trial := draft.Book
	trial.Entries = draft.Entries
	fitting := slices.DeleteFunc(typeset.PerPage(), func(count int) bool {
		trial.PerPage = count
		return draft.Press.Check(trial) != nil
	})
	if slices.Contains(fitting, perPage) {
		draft.Book.PerPage = perPage
	}
	return fitting, draft.Arrange()
}
