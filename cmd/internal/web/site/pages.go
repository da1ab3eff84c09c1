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

	"gridpress/cmd/internal/base/civil"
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

// readPages lists the pages by folder, the days' notes and the navigation. The owner's
// pages are rendered at once, for their warnings and for the files that they link to.
func (s *Site) readPages(source fs.FS, today civil.Date) error {
	files, err := readPageFiles(source, s.words.Tag(), today)
	if err != nil {
		return err
	}
	links := newLinker(s, files)
	var inEnglish []string
	for _, folder := range slices.Sorted(maps.Keys(files.versions)) {
		versions := files.versions[folder]
		shown, catalogue := versions[0], s.words
		setting := markdown.Setting{Words: catalogue, Title: titleOf(folder), Originals: documents(versions[1:])}
		if date := noteDate(folder); date != 0 {
			if err := s.readNote(date, today, shown, setting, links); err != nil {
				return err
			}
			continue
		}
		fallsBack := !shown.owners && !shown.translated && !files.english
		if fallsBack {
			inEnglish, setting.Words = append(inEnglish, shown.place), words.English()
		}
		if shown.owners {
			way := func(address string) string { return relative(folder, address) }
			if folder == notFoundFolder {
				way = s.fromHostRoot // a host shows that page at any depth
			}
			setting.Resolve = links.from(shown, folder, way)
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
			links.warnAll(shown.Name, rendered.Warnings)
		}
		s.pages = append(s.pages, page)
	}
	s.static = append(s.static, links.copies(source)...)
	s.warnings = slices.Concat(s.warnings, files.warnings, links.finish())
	if len(inEnglish) > 0 {
		s.warnings = append(s.warnings, fmt.Sprintf("%d of %d built-in pages fell back to English: %s. Translate them in %s/%s/; 'gridpress words --pages --language %[5]s' starts them there",
			len(inEnglish), files.builtIn, strings.Join(inEnglish, ", "), words.Folder, s.words.Tag()))
	}
	s.nav, err = s.navigation(files)
	return err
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

func (s *Site) markdownFile(m markdownPage) File {
	return s.htmlFile(m.folder, m.key+spaced(s.publishedKinds()), func() (page, error) {
		rendered, err := m.render()
		return page{Layout: "page", Title: rendered.Title, Description: rendered.Description, Data: s.withPracticeLinks(m.folder, rendered.HTML)}, err
	})
}

func (s *Site) page(folder string) (page markdownPage, found bool) {
	i, found := slices.BinarySearchFunc(s.pages, folder, func(page markdownPage, folder string) int { return strings.Compare(page.folder, folder) })
	if found {
		page = s.pages[i]
	}
	return page, found
}

// inset returns the owner's text for the home page or the 404 page, which may be nothing.
func (s *Site) inset(folder string) markdownPage {
	if page, ok := s.page(folder); ok {
		return page
	}
	return markdownPage{render: func() (markdown.Page, error) { return markdown.Page{}, nil }}
}

func escapePath(file string) string { return (&url.URL{Path: file}).EscapedPath() }
