// Package pack makes a PDF from the choices on the page print/make/. It runs in the browser, as
// WebAssembly, and gives the build what that page needs.
package pack

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
)

// MostPuzzles is the largest pack.
const MostPuzzles = 200

// A Purpose is a set of choices to start from.
type Purpose struct {
	ID      string // of its lines in the catalogue's table "make.purpose"
	Address string
}

// Purposes lists them as the page does.
func Purposes() []Purpose {
	return []Purpose{
		{"class", "kind=classic&size=6&difficulty=easy&count=60&per-page=2&worksheet=true&no-labels=true&answers=separate"},
		{"first", "kind=classic&size=4&givens=10&symbols=shapes&count=12&per-page=4&worksheet=true&no-labels=true&answers=back"},
		{"gentle", "kind=classic&size=9&givens=45&count=14&large-print=true&answers=back"},
		{"holiday", "kind=classic,killer,keisan&size=9&difficulty=easy,medium,hard&count=36&per-page=2&answers=back"},
	}
}

var answerPlaces = map[string]typeset.Answers{"back": typeset.AtTheBack, "separate": typeset.Separate, "none": typeset.LeftOut}

// parseChoices reads what follows the # in the page's address. Its fields are the book command's flags.
func parseChoices(address string, site typeset.Settings) (book.Choices, error) {
	fields, err := url.ParseQuery(address)
	errs := []error{err}
	list := func(name string) []string {
		return strings.FieldsFunc(fields.Get(name), func(char rune) bool { return char == ',' })
	}
	number := func(text string) int {
		n, err := strconv.Atoi(cmp.Or(text, "0"))
		errs = append(errs, err)
		return n
	}
	c := book.Choices{
		Press: site,
		Fresh: deal.Request{
			Kinds: list("kind"), Difficulties: list("difficulty"), Ops: fields.Get("ops"), Needs: fields.Get("needs"),
			Givens: number(fields.Get("givens")), Count: number(fields.Get("count")), Seed: fields.Get("seed"),
		},
		Layout: typeset.Book{
			PerPage: number(fields.Get("per-page")), Answers: answerPlaces[fields.Get("answers")],
			LargePrint: fields.Has("large-print"), NoLabels: fields.Has("no-labels"),
		},
	}
	for _, size := range list("size") {
		c.Fresh.Sizes = append(c.Fresh.Sizes, number(size))
	}
	if fields.Has("worksheet") {
		c.Layout.Format = typeset.Worksheets
	}
	c.Press.Paper = cmp.Or(fields.Get("paper"), site.Paper)
	if title := strings.TrimSpace(fields.Get("title")); title != "" {
		c.Press.Title, c.Press.KeepTitle = title, true
	}
	if c.Fresh.Count > MostPuzzles || c.Layout.PerPage != 0 && !slices.Contains(typeset.PerPage(), c.Layout.PerPage) {
		errs = append(errs, fmt.Errorf("a pack has at most %d puzzles, and %v to a page", MostPuzzles, typeset.PerPage()))
	}
	return c, errors.Join(append(errs, c.Layout.Symbols.Set(cmp.Or(fields.Get("symbols"), "digits")))...)
}
