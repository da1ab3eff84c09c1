// Package book goes from plain choices to a book's PDF. It reads no file and no clock, so the book
// command and the browser make the same book with it.
package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/kind"
)

// Choices say what book to make.
type Choices struct {
	Fresh     deal.Request     // the puzzles; its count is shared evenly between its combinations
	Press     typeset.Settings // with no title, the book takes a plain one from the catalogue
	Layout    typeset.Book     // with no entries; 0 puzzles a page leaves that number to this package
	KeepOrder bool             // or else the easiest puzzle comes first
}

// A ChoiceError says that some choices cannot be printed together, and what would work.
type ChoiceError struct{ error }

// Printed is a finished book.
type Printed struct {
	PDF       []byte
	Answers   []byte // nil unless the answers are separate
	FirstPage *pagemarks.Page
	typeset.Extent
}

// Make makes a book of fresh boards. It calls step after each board.
func Make(c Choices, step func()) (Printed, error) {
	d, err := NewDraft(c)
	if err == nil {
		err = d.Deal(step)
	}
	if err == nil {
		err = d.Arrange()
	}
	if err != nil {
		return Printed{}, err
	}
	return d.Print()
}

// Check returns the error that [Make] would give for choices that cannot be printed. It makes only
// one board of each combination.
func Check(c Choices) error {
	d, err := NewDraft(c)
	if err != nil {
		return err
	}
	return d.deal(func() {}, true)
}

// A Draft is a book in the making. Fill its selection, arrange it, and then print it.
type Draft struct {
	Selection
	Press      *typeset.Press
	Book       typeset.Book
	NotOffered []kind.Order // the combinations that [Draft.Deal] had to leave out

	// AtLongest, if set, returns a book with the most that its guide and hints could add. They are
	// written last, and a refusal that comes before them must name a layout that has room for them.
	AtLongest func(typeset.Book) typeset.Book

	fresh     deal.Request
	keepOrder bool
}

// NewDraft returns a book with no puzzles yet, once it knows that its words can be printed.
func NewDraft(c Choices) (*Draft, error) {
	if c.Press.Title == "" {
		untitled := "book.untitled"
		if c.Layout.Format == typeset.Worksheets {
			untitled = "book.untitledSheets"
		}
		c.Press.Title = cmp.Or(c.Press.Words, words.English()).Say(untitled)
	}
	press, err := typeset.New(c.Press)
	if err != nil {
		return nil, fmt.Errorf("%w (--title and --font stand in for a site's settings)", err)
	}
	d := &Draft{Selection: newSelection(), Press: press, Book: c.Layout, fresh: c.Fresh, keepOrder: c.KeepOrder}
	d.fresh.Teachable = true
	if d.Book.Subtitle, err = press.Face().Printable(d.Book.Subtitle); err != nil {
		return nil, fmt.Errorf("--subtitle: %w", err)
	}
	if d.Book.Author, err = press.Face().Printable(d.Book.Author); err != nil {
		return nil, fmt.Errorf("--author: %w", err)
	}
	return d, nil
}

// Deal adds the fresh boards, and calls step after each.
func (d *Draft) Deal(step func()) error { return d.deal(step, false) }

// deal takes a board of each combination in turn. The first round stands in for the whole book, so
// that a layout is refused before the long wait.
func (d *Draft) deal(step func(), onlyFirstRound bool) error {
	count := d.fresh.Count
	if count > MostPuzzles {
		return ChoiceError{ErrTooLarge}
	}
	orders, notOffered, err := d.fresh.Orders()
	if err != nil {
		return ChoiceError{err}
	}
	d.NotOffered = notOffered
	slices.SortStableFunc(orders, func(a, b kind.Order) int {
		return cmp.Or(a.Size-b.Size, slices.Index(kind.All(), a.Kind)-slices.Index(kind.All(), b.Kind))
	})
	round, wanted := min(len(orders), count), count
	if onlyFirstRound {
		wanted = round
	}
	nth := func(i int) (kind.Order, int) { return orders[i%len(orders)], i / len(orders) }
	for batch := range d.fresh.Boards(wanted, nth, d.taken) {
		for _, board := range batch {
			if board.Err != nil {
				return board.Err
			}
			step()
			if d.Entries = append(d.Entries, typeset.Entry{Board: board.Board}); len(d.Entries) == round {
				if _, err := d.arranged(slices.Repeat(d.Entries, count/round+1)[:count], d.AtLongest); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Arrange puts the selection into the book in order, and settles its layout.
func (d *Draft) Arrange() (err error) {
	if len(d.Entries) == 0 {
		return errors.New("--exclude leaves no puzzle to print")
	}
	d.Book, err = d.arranged(d.Entries, nil)
	return err
}

func (d *Draft) arranged(entries []typeset.Entry, atLongest func(typeset.Book) typeset.Book) (typeset.Book, error) {
	b := d.Book
	if b.Entries = entries; !d.keepOrder {
		typeset.SortEasiestFirst(entries)
	}
	b.Chapters.Group(entries)
	b, err := fit(d.Press, b, atLongest)
	if err != nil {
		return b, ChoiceError{err}
	}
	return b, nil
}

// Print returns the book as it was arranged.
func (d *Draft) Print() (printed Printed, err error) {
	if printed.PDF, err = d.Press.Book(d.Book); err != nil {
		return printed, err
	}
	if d.Book.Answers == typeset.Separate {
		printed.Answers, err = d.Press.AnswerBook(d.Book)
	}
	printed.Extent, printed.FirstPage = d.Press.Extent(d.Book), d.Press.FirstPage(d.Book)
	return printed, err
}
