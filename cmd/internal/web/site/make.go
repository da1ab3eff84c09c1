package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/web/pack"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

const makeFolder = printFolder + "make/"

// An option is one value of a choice on the form.
type option struct{ Value, Name string }

// A givensOption is a number of given digits that suits one size.
type givensOption struct{ Size, Count, Cells int }

type makeView struct {
	Press    typeset.Portable
	Paper    string
	Most     int
	Purposes []pack.Purpose
	Offers   []pack.Offer

	Kinds, Sizes, Difficulties, Operators, Techniques []option

	Givens  []givensOption
	PerPage []int
}

// makeFile is the page that makes a pack in the browser.
func (s *Site) makeFile() File {
	return s.htmlFile(makeFolder, "make", func() (page, error) {
		p := page{Layout: "make", Title: s.words.Say("make.title"), Description: s.words.Say("make.description")}
		if !s.canMakePacks() {
			return p, nil // with no data, it only points to the ready-made booklets
		}
		press, err := s.portablePress()
		p.Script, p.Data = "make.js", s.newMakeView(press)
		return p, err
	})
}

func (s *Site) canMakePacks() bool {
	if s.settings.Font == nil {
		return true
	}
	_, err := s.portablePress()
	return !errors.Is(err, typeset.ErrNotPortable)
}

func (s *Site) newMakeView(press typeset.Portable) makeView {
	view := makeView{
		Press: press, Paper: cmp.Or(s.settings.Paper, "a4"), Most: pack.MostPuzzles,
		Purposes: pack.Purposes(), Offers: pack.Offers(), PerPage: typeset.PerPage(),
		Operators: []option{{"+", "+"}, {"-", "−"}, {"*", "×"}, {"/", "÷"}},
	}
	for _, k := range kind.All() {
		view.Kinds = append(view.Kinds, option{k.ID, s.words.Kind(k)})
	}
	for size := range kind.StandardSize + 1 {
		if !slices.ContainsFunc(view.Offers, func(o pack.Offer) bool { return o.Size == size }) {
			continue
		}
		view.Sizes = append(view.Sizes, option{fmt.Sprint(size), s.words.Say("sheet.size", "size", size)})
		for _, percent := range []int{55, 65, 75} {
			view.Givens = append(view.Givens, givensOption{size, (size*size*percent + 50) / 100, size * size})
		}
	}
	for _, difficulty := range kind.Difficulties() {
		view.Difficulties = append(view.Difficulties, option{difficulty.String(), s.words.Difficulty(difficulty)})
	}
	for _, technique := range logic.Techniques() {
		view.Techniques = append(view.Techniques, option{technique.ID(), s.words.Text(explain.Name(technique))})
	}
	return view
}
