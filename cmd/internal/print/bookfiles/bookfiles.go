// Package bookfiles fills a book from what is on disk: a site's settings and stored days, files of
// puzzles, a font and Markdown pages. Package book does the rest.
package bookfiles

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/manuscript"
)

// Inputs name what a book is made from, apart from its puzzles.
type Inputs struct {
	Source    string // a folder, whose site supplies what the choices leave empty
	NeedsSite bool   // or else the folder may hold none
	Language  string
	Font      string
	Front     []string
}

// A Job is a draft that can be filled from files.
type Job struct {
	*book.Draft
	Settings config.Settings // the site's, or else the defaults
	Warnings []string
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
	if j.Draft, err = book.NewDraft(c); err != nil {
		return nil, err
	}
	for _, path := range in.Front {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("--front: %w", err)
		}
		pages, err := manuscript.Front(path, file, j.Press.Face(), catalogue.Tag())
		if err != nil {
			return nil, fmt.Errorf("--front %w", err)
		}
		j.Book.Front = append(j.Book.Front, pages...)
	}
	return j, nil
}
