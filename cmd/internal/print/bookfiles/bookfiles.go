// Package bookfiles fills a book from what is on disk: a site's settings and stored days, files of
// puzzles, a font and Markdown pages. Package book does the rest.
package bookfiles

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/cover"
	"gridpress/cmd/internal/print/manuscript"
	"gridpress/cmd/internal/print/typeset"
)

// Inputs name what a book is made from, apart from its puzzles.
type Inputs struct {
	Source      string // a folder, whose site supplies what the choices leave empty
	NeedsSite   bool   // or else the folder may hold none
	Language    string
	Font        string
	Front, Back []string
	Guide       bool
	Blurb       string // for the back of the cover
}

// A Job is a draft that can be filled from files.
type Job struct {
	*book.Draft
	Settings config.Settings // the site's, or else the defaults
	Warnings []string
	Prizes   []string // a notice for each puzzle that was left out to keep its answer back

	guide *manuscript.Guide
	cover cover.Options
}

// Open reads everything but the puzzles.
func Open(c book.Choices, in Inputs) (*Job, error) {
	settings, err := config.Load(in.Source)
	hasSite := err == nil
	if errors.Is(err, config.ErrNoSite) && !in.NeedsSite {
		settings, err = config.Defaults(), nil
	}
	if err != nil {
		return nil, err
	}
	catalogue, err := words.Load(cmp.Or(in.Language, settings.Language), os.DirFS(in.Source))
	if err != nil {
		return nil, err
	}
	if hasSite {
		c.Press.Title = cmp.Or(c.Press.Title, settings.Title, catalogue.Say("site.untitled"))
	}
	c.Press.Paper, c.Press.Font, c.Press.Words = cmp.Or(c.Press.Paper, settings.Paper), settings.Font, catalogue
	if in.Font != "" {
		if c.Press.Font, err = os.ReadFile(in.Font); err != nil {
			return nil, fmt.Errorf("--font: %w", err)
		}
	}
	j := &Job{Settings: settings, Warnings: catalogue.Warnings()}
	if theme := settings.Colours.Theme(); hasSite {
		j.cover.Brand, j.cover.OnBrand = theme.Brand, theme.OnBrand
	}
	if j.Draft, err = book.NewDraft(c); err != nil {
		return nil, err
	}
	return j, j.readText(in)
}

func (j *Job) readText(in Inputs) (err error) {
	setting := manuscript.Setting{Face: j.Press.Face(), Words: j.Press.Words(), BlackAlone: j.Book.Format == typeset.Paperback}
	if j.Book.Front, err = readParts(setting, in.Front); err != nil {
		return fmt.Errorf("--front %w", err)
	}
	if j.Book.Back, err = readParts(setting, in.Back); err != nil {
		return fmt.Errorf("--back %w", err)
	}
	for line := range strings.Lines(in.Blurb) {
		if line, err = setting.Face.Printable(line); err != nil {
			return fmt.Errorf("--blurb: %w", err)
		}
		j.cover.Blurb += line + "\n"
	}
	if !in.Guide {
		return nil
	}
	if j.guide, err = setting.ReadGuide(os.DirFS(in.Source)); err != nil {
		return fmt.Errorf("--guide: %w", err)
	}
	if j.guide.English {
		j.Warnings = append(j.Warnings, fmt.Sprintf("the guide is in English: 'gridpress words --pages --language %s' starts a translation", setting.Words.Tag()))
	}
	return nil
}

// readParts looks for each file's pictures from that file's folder.
func readParts(setting manuscript.Setting, paths []string) (all []typeset.Part, err error) {
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		parts, err := setting.Read(path, file, func(name string) ([]byte, error) {
			if name = filepath.FromSlash(name); !filepath.IsAbs(name) {
				name = filepath.Join(filepath.Dir(path), name)
			}
			return os.ReadFile(name)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, parts...)
	}
	return all, nil
}

// Study works out the hints and the guide, if the book has either, and calls step after each puzzle.
func (j *Job) Study(step func()) {
	if j.guide == nil && !j.Book.Hints {
		return
	}
	if needed := manuscript.Study(j.Entries, step); j.guide != nil {
		j.Book.Guide = []typeset.Part{j.guide.For(needed, j.Entries)}
	}
}

// Cover returns the cover of the book as it was arranged.
func (j *Job) Cover() (cover.Wrap, error) { return cover.Make(j.Press, j.Book, j.cover) }
