package site

import (
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/prose/markdown"
)

const notFoundFolder = "404/"

// A markdownPage is a built-in page or one of the owner's.
type markdownPage struct {
	folder string // where it is published, such as "rules/killer/"
	key    string
	extra  bool // the owner's, and replacing no built-in Markdown page
	render func() (markdown.Page, error)
}

// inset reports whether the text is only part of a page: the home page or the 404 page.
func (m markdownPage) inset() bool { return m.folder == "" || m.folder == notFoundFolder }

// readPages lists the built-in pages and the owner's, by folder. The owner's are rendered at
// once, for their warnings and for the files that they link to.
func (s *Site) readPages(source fs.FS) error {
	files, err := readPageFiles(source, s.words.Tag())
	if err != nil {
		return err
	}
	links := newLinker(s, files)
	var inEnglish []string
	for _, folder := range slices.Sorted(maps.Keys(files.versions)) {
		versions := files.versions[folder]
		shown, catalogue := versions[0], s.words
		setting := markdown.Setting{Words: catalogue, Title: titleOf(folder)}
		for _, original := range versions[1:] {
			setting.Originals = append(setting.Originals, original.Document)
		}
		fallsBack := !shown.owners && !shown.translated && !files.english
		if fallsBack {
			inEnglish, setting.Words = append(inEnglish, shown.place), words.English()
		}
		if shown.owners {
			setting.Resolve = links.from(shown, folder)
		}
		page := markdownPage{folder: folder, extra: versions[len(versions)-1].owners, render: sync.OnceValues(func() (markdown.Page, error) {
			rendered, err := shown.Render(setting)
			if fallsBack {
				rendered.HTML = `<div lang="en">` + rendered.HTML + template.HTML("</div>")
			}
			return rendered, err
		})}
		if page.key = shown.Name; shown.owners {
			rendered, err := page.render()
			if err != nil {
				return err
			}
			page.key = digest(rendered.Title, rendered.Description, rendered.HTML)
			for _, warning := range rendered.Warnings {
				links.warn(shown.Name, warning.Line, warning.Message)
			}
		}
		s.pages = append(s.pages, page)
	}
	s.static = append(s.static, links.copies(source)...)
	s.warnings = slices.Concat(s.warnings, files.warnings, links.finish())
	if len(inEnglish) > 0 {
		s.warnings = append(s.warnings, fmt.Sprintf("%d of %d built-in pages fell back to English: %s. Translate them in %s/%s/; 'gridpress words --pages --language %[5]s' starts them there",
			len(inEnglish), files.builtIn, strings.Join(inEnglish, ", "), words.Folder, s.words.Tag()))
	}
	return nil
}

// slug gives a file's name as it stands in an address: in lower case, with hyphens for spaces, and
// with accents spelt one way whichever system saved it.
func slug(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(name))), "-")
}

// folderOf gives a Markdown file's address: "Our Club.md" is "our-club/".
func folderOf(name string) string {
	address := slug(strings.TrimSuffix(name, path.Ext(name)))
	if folder, base := path.Split(address); base == "index" || base == "_index" {
		return folder
	}
	return address + "/"
}

// titleOf names a page that has no title: "our-club/" is "Our club".
func titleOf(folder string) string {
	if folder == "" {
		return ""
	}
	name := []rune(strings.ReplaceAll(path.Base(folder), "-", " "))
	name[0] = unicode.ToUpper(name[0])
	return string(name)
}

// navigation lists the built-in sections and then the owner's top-level pages.
func navigation(pages []markdownPage, catalogue *words.Catalogue) ([]link, error) {
	nav := []link{
		{"", "today"}, {archiveFolder, "archive"}, {"rules/", "rules"}, {"techniques/", "techniques"},
		{printFolder, "print"}, {progressFolder, "progress"}, {"about/", "about"},
	}
	for i, item := range nav {
		nav[i].Name = catalogue.Say("menu." + item.Name)
	}
	for _, page := range pages {
		listed := slices.ContainsFunc(nav, func(item link) bool { return item.Path == page.folder })
		if !page.extra || listed || page.inset() || strings.Count(page.folder, "/") > 1 {
			continue
		}
		rendered, err := page.render()
		if err != nil {
			return nil, err
		}
		nav = append(nav, link{escapePath(page.folder), rendered.Title})
	}
	return nav, nil
}

func (s *Site) markdownFile(m markdownPage) File {
	return s.htmlFile(m.folder, m.key, func() (page, error) {
		rendered, err := m.render()
		return page{Layout: "page", Title: rendered.Title, Description: rendered.Description, Data: rendered.HTML}, err
	})
}

// inset returns the owner's text for the home page or the 404 page, which may be nothing.
func (s *Site) inset(folder string) markdownPage {
	for _, page := range s.pages {
		if page.folder == folder {
			return page
		}
	}
	return markdownPage{render: func() (markdown.Page, error) { return markdown.Page{}, nil }}
}

func escapePath(file string) string { return (&url.URL{Path: file}).EscapedPath() }
