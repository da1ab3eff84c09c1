package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"gridpress/cmd/internal/days/config"
)

// A link leads to a page, from the site's root.
type link struct{ Path, Name string }

// sections are the built-in entries of the navigation. Each is named as in the menu setting and in
// the catalogue's [menu], and is published in the folder of that name.
var sections = []string{"archive", "rules", "techniques", "practice", "print", "progress", "about"}

// navigation lists Today and then the entries that the menu setting names. Without that setting,
// they are the built-in sections and the owner's top-level pages.
func (s *Site) navigation(files *pageFiles) ([]link, error) {
	everything := slices.Clone(sections)
	for _, page := range s.pages {
		if name := strings.TrimSuffix(page.folder, "/"); page.extra && !page.inset() && !strings.Contains(name, "/") && !slices.Contains(sections, name) {
			everything = append(everything, name)
		}
	}
	names := s.settings.Menu
	if names == nil {
		names = everything
	}
	nav := []link{{"", s.words.Say("menu.today")}}
	for _, typed := range names {
		folder := slug(strings.Trim(typed, "/")) + "/"
		if isMarkdown(typed) {
			folder = folderOf(typed)
		}
		entry, name := link{Path: escapePath(folder)}, strings.TrimSuffix(folder, "/")
		page, isPage := s.page(folder)
		switch {
		case slices.ContainsFunc(nav, func(other link) bool { return other.Path == entry.Path }):
			continue
		case slices.Contains(sections, name):
			entry.Name = s.words.Say("menu." + name)
		case isPage && !page.inset():
			rendered, err := page.render()
			if err != nil {
				return nil, err
			}
			entry.Name = rendered.Title
		case name == "today" || files.withheld[folder] != "":
			continue // Today is always first, and a draft or a dated page joins when it is published
		default:
			return nil, fmt.Errorf("%s: menu: there is no page %q: choose from %s", config.File, typed, strings.Join(everything, ", "))
		}
		nav = append(nav, entry)
	}
	return nav, nil
}

// Menu is the navigation's links, with the current section marked.
func (p *page) Menu() template.HTML {
	var menu strings.Builder
	for _, item := range p.Nav {
		menu.WriteString(`<a href="` + template.HTMLEscapeString(p.Root+item.Path) + `"`)
		if item.Path == p.Path || item.Path != "" && strings.HasPrefix(p.Path, item.Path) {
			menu.WriteString(` aria-current="page"`)
		}
		menu.WriteString(">" + template.HTMLEscapeString(item.Name) + "</a> ")
	}
	return template.HTML(menu.String())
}
