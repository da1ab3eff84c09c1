// Package typeset lays boards out as sheets, booklets, paperbacks and worksheets. It decides what
// goes where on which page; package pdf writes the pages.
package typeset

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const maxTitleLength = 500

// Settings are what all of a press's documents share.
type Settings struct {
	Title string
	Paper string           // as [ParsePaper] reads it; empty for A4
	Font  []byte           // a TrueType or OpenType file; nil for the built-in font
	Words *words.Catalogue // nil for English
	Logo  []byte           // a wide PNG or JPEG takes the title's place; any other format gives a warning

	KeepTitle bool   // print the title as well as the logo
	Imprint   string // a line for the foot of sheets and booklets
}

// A Press makes documents. It is safe for concurrent use, and keeps the text that it has shaped,
// so make one for all the work.
type Press struct {
	title string
	paper Paper
	face  *typeface.Face
	words *words.Catalogue

	logo      *logo
	keepTitle bool
	footText  string // the imprint
	warnings  []string

	// A book sets these on its own copy of the press.
	symbols  pagemarks.Symbols
	noLabels bool
}

// New checks that the font can be read, and can print the title and the language.
func New(settings Settings) (*Press, error) {
	p := &Press{words: cmp.Or(settings.Words, words.English()), keepTitle: settings.KeepTitle}
	var err error
	if p.paper, err = ParsePaper(cmp.Or(settings.Paper, "a4")); err != nil {
		return nil, err
	}
	if p.face, err = typeface.New(settings.Font, p.words.Tag()); err != nil {
		return nil, err
	}
	if p.title, err = printable(p.face, settings.Title); err != nil {
		return nil, err
	}
	if _, err := p.face.Printable(p.vocabulary()); err != nil {
		return nil, fmt.Errorf("the language %s cannot be printed in a PDF, as %w", p.words.Tag(), err)
	}
	if p.footText, err = p.face.Printable(settings.Imprint); err != nil {
		return nil, fmt.Errorf("the imprint cannot be printed in a PDF, as %w", err)
	}
	if settings.Logo != nil {
		if p.logo, err = readLogo(settings.Logo); err != nil {
			p.warnings = []string{fmt.Sprintf("PDFs show the title and not the logo, as %v: save it as templates/assets/logo.png, about 1,200 pixels wide", err)}
		}
	}
	return p, nil
}

// Warnings lists what the owner should mend, none of which stops the press.
func (p *Press) Warnings() []string { return p.warnings }

// On returns the press with another paper in it.
func (p *Press) On(paper Paper) *Press {
	other := *p
	other.paper = paper
	return &other
}

// Paper returns the size of the press's pages.
func (p *Press) Paper() Paper { return p.paper }

// Title returns the title as it is printed.
func (p *Press) Title() string { return p.title }

// Words returns the press's language.
func (p *Press) Words() *words.Catalogue { return p.words }

// Face returns the press's font, for other pictures to share.
func (p *Press) Face() *typeface.Face { return p.face }

// CheckTitle says why a board's title could not be printed in a font, if it could not.
func CheckTitle(title string, font []byte, language string) error {
	face, err := typeface.New(font, language)
	if err == nil {
		_, err = printable(face, title)
	}
	return err
}

func printable(face *typeface.Face, title string) (string, error) {
	if length := utf8.RuneCountInString(title); length > maxTitleLength {
		return "", fmt.Errorf("the title has %d characters, but a PDF takes at most %d: shorten it", length, maxTitleLength)
	}
	text, err := face.Printable(title)
	if err != nil {
		return "", fmt.Errorf("the title %q cannot be printed in a PDF, as %w", title, err)
	}
	return text, nil
}

// printedTables are the tables of the catalogue that PDFs use.
var printedTables = []string{"sheet", "book", "example", "pack", "kind", "difficulty", "rule", "house", "child", "letters", "shapes", "hints", "guide", "cover"}

// vocabulary holds every letter that the catalogue could put on a page, on any date.
func (p *Press) vocabulary() string {
	all := fmt.Append(nil, p.words.Excerpt(printedTables...))
	for month := range 12 {
		date := time.Date(2001, time.Month(month+1), 1, 0, 0, 0, 0, time.UTC) // these fall on every weekday
		all = append(all, p.words.Date(date, words.Full)+p.words.Date(date, words.Medium)...)
	}
	return string(all)
}

func (p *Press) write(info pdf.Info, pages iter.Seq[*pagemarks.Page]) ([]byte, error) {
	info.Language = p.words.Tag()
	file, err := pdf.File(info, pages)
	return file, cmp.Or(p.face.Err(), err)
}

// An Entry is a board to print, with its solution.
type Entry struct {
	kind.Board
	Title string    // its editor's, if any
	Date  time.Time // the day that it was published on, if any
	URL   string    // its walkthrough, for a QR code
	Hints []Hint
}

// titleOf leaves out a title that the font cannot print, which is no reason to stop a night's build.
func (p *Press) titleOf(e *Entry) string {
	if e.Title == "" {
		return ""
	}
	title, _ := printable(p.face, e.Title)
	return title
}

func (p *Press) date(date time.Time, style words.DateStyle) string {
	if date.IsZero() {
		return ""
	}
	return p.words.Date(date, style)
}

func (p *Press) difficulty(d kind.Difficulty) string {
	switch {
	case p.noLabels:
		return ""
	case d == kind.Ungraded:
		return p.words.Say("sheet.ungraded")
	}
	return p.words.Difficulty(d)
}

func (p *Press) size(e *Entry) string { return p.words.Say("sheet.size", "size", e.Puzzle.Size) }

func (p *Press) grade(e *Entry) string { return join(p.size(e), p.difficulty(e.Difficulty)) }

func (p *Press) describe(e *Entry) string {
	return join(p.titleOf(e), p.words.Kind(e.Kind), p.grade(e))
}

const separator = " · "

// join lists those of some labels that are not empty.
func join(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), separator)
}

// byKind yields the puzzles of each kind that is among the entries.
func byKind(entries []Entry) iter.Seq2[*kind.Kind, []*puzzle.Puzzle] {
	return func(yield func(*kind.Kind, []*puzzle.Puzzle) bool) {
		for _, k := range kind.All() {
			var puzzles []*puzzle.Puzzle
			for i := range entries {
				if entries[i].Kind == k {
					puzzles = append(puzzles, entries[i].Puzzle)
				}
			}
			if len(puzzles) > 0 && !yield(k, puzzles) {
				return
			}
		}
	}
}

func compareKinds(a, b *Entry) int {
	return slices.Index(kind.All(), a.Kind) - slices.Index(kind.All(), b.Kind)
}
