package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"gridpress/engine/kind"
)

const progressFolder = "progress/"

// Shared lists the files that change as days are added.
func (s *Site) Shared(c Calendar) []File {
	loaded := c.load(slices.Concat(c.latest(feedDays), c.ahead()))
	if loaded.err != nil {
		return []File{{Path: indexFile, Render: func() ([]byte, error) { return nil, loaded.err }}}
	}
	files := slices.Concat(
		s.archiveFiles(c),
		s.printFiles(c, loaded),
		s.playFiles(),
		s.practiceFiles(),
		s.discoveryFiles(c, loaded),
		s.embedFiles(c, loaded),
		[]File{s.progressFile(c), s.notFoundFile(), s.homeFile(c, loaded), s.serviceWorker(c, loaded)},
	)
	fixed := s.Fixed()
	return without(files, fixed)
}

func spaced[T fmt.Stringer](items []T) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, " ")
}

type progressView struct {
	First string // the earliest published date
	Kinds string // the IDs in order, with spaces between them
}

func (s *Site) progressFile(c Calendar) File {
	view := progressView{Kinds: spaced(kind.All())}
	if len(c.Dates) > 0 {
		view.First = c.Dates[0].String()
	}
	return s.htmlFile(progressFolder, digest(view), func() (page, error) {
		return page{
			Layout: "progress", Title: s.words.Say("progress.title"), Description: s.words.Say("progress.description"),
			Script: "progress.js", Data: view,
		}, nil
	})
}

// notFoundFile has no frame: a host shows it at any depth, where relative links would break.
func (s *Site) notFoundFile() File {
	inset := s.inset(notFoundFolder)
	return File{Path: "404.html", Key: digest(inset.key), Render: func() ([]byte, error) {
		text, err := inset.render()
		if err != nil {
			return nil, err
		}
		p := page{Layout: "404", Title: s.words.Say("missing.title"), Unlisted: true}
		s.locate(&p, "404.html")
		p.Root = escapePath(s.fromHostRoot(""))
		if p.brand, err = s.layouts.brand(); err == nil {
			err = s.addOwnersParts(&p)
		}
		if err != nil {
			return nil, err
		}
		return s.layouts.execute("404", map[string]any{
			"SiteTitle": s.settings.Title, "BaseURL": s.settings.BaseURL, "Theme": template.CSS(s.layouts.theme), "Data": text.HTML,
			"Language": s.words.Tag(), "Head": p.Head, "Footer": p.Footer,
		})
	}}
}
