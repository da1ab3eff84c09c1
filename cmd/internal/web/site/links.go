package site

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
)

// A linker finds where the links and pictures of the owner's pages lead. Its maps are keyed by
// [slug], so that a link works whichever system saved it or its file.
type linker struct {
	site      *Site
	files     *pageFiles
	published map[string]string // the address of each page and static file
	beside    map[string]string // the name under content/ of each file that could be copied
	wanted    map[string]string // by address, the names of those that are linked to
	anchored  []anchoredLink
	warnings  []pageWarning
}

// An anchoredLink is checked once every page is rendered.
type anchoredLink struct {
	pageWarning
	folder, anchor string
}

type pageWarning struct {
	file    string
	line    int
	message string
}

func newLinker(s *Site, files *pageFiles) *linker {
	l := &linker{site: s, files: files, published: map[string]string{}, beside: map[string]string{}, wanted: map[string]string{}}
	for folder := range files.versions {
		l.published[strings.TrimSuffix(folder, "/")] = folder
	}
	for _, file := range slices.Concat(s.assets.files, s.static) {
		if folder, base := path.Split(file.Path); base == indexFile {
			l.published[slug(strings.TrimSuffix(folder, "/"))] = folder
		}
		l.published[slug(file.Path)] = file.Path
	}
	for _, name := range files.beside {
		// The settings hold the seed. A Markdown file that is no page, such as a README, is private too.
		if path.Join(contentFolder, name) != config.File && !strings.EqualFold(path.Ext(name), ".md") {
			l.beside[slug(name)] = name
		}
	}
	return l
}

func (l *linker) warn(file string, line int, message string) {
	l.warnings = append(l.warnings, pageWarning{file, line, message})
}

// from returns the function that resolves the links of a page.
func (l *linker) from(page version, folder string) func(line int, target string) string {
	return func(line int, target string) string {
		written := strings.ReplaceAll(target, `\`, "/")
		link, err := url.Parse(written)
		if err != nil { // as in "100% cotton.png"
			link, err = url.Parse(strings.ReplaceAll(written, "%", "%25"))
		}
		if err != nil || len(link.Scheme) > 1 || link.Host != "" {
			return target
		}
		address, found := folder, link.Scheme == "" // a scheme of one letter is a Windows drive
		if found && link.Path != "" {
			address, found = l.find(link.Path, folder, path.Dir(page.place))
		}
		if !found {
			l.warn(page.Name, line, fmt.Sprintf("%.100q leads nowhere: %s", target, l.advice(link.Path, path.Dir(page.place))))
			return target
		}
		link.Fragment, link.RawFragment = norm.NFC.String(link.Fragment), ""
		if link.Fragment != "" && link.Fragment != "top" {
			missing := fmt.Sprintf("%.100q leads to no heading: check the part after #", target)
			l.anchored = append(l.anchored, anchoredLink{pageWarning{page.Name, line, missing}, address, link.Fragment})
		}
		if link.Path != "" {
			link.Path, link.RawPath = relative(folder, address), ""
		}
		// A host shows the 404 page at any depth.
		if base, err := url.Parse(cmp.Or(l.site.settings.BaseURL, "/")); folder == notFoundFolder && link.Path != "" && err == nil {
			link.Path = base.Path + address
		}
		return link.String()
	}
}

// find returns the address that a path means. It may start from the page's address, as in a
// browser or Hugo; from the page's file, as in a Markdown preview; or from the site's root.
func (l *linker) find(target, folder, sourceFolder string) (address string, found bool) {
	// The paths to try include content/, so that a link such as ../content/club.md works.
	starts := []string{path.Join(contentFolder, folder, target), path.Join(contentFolder, sourceFolder, target)}
	if strings.HasPrefix(target, "/") {
		starts = []string{path.Join(contentFolder, target), path.Join(".", target)}
		if base, err := url.Parse(l.site.settings.BaseURL); err == nil && len(base.Path) > 1 && strings.HasPrefix(target+"/", base.Path) {
			starts = slices.Insert(starts, 0, path.Join(contentFolder, strings.TrimPrefix(target+"/", base.Path)))
		}
	} else if strings.EqualFold(path.Ext(target), ".md") {
		// A link to a Markdown file starts from the page's file or, as Hugo allows, from the root.
		starts = []string{starts[1], path.Join(contentFolder, target), starts[0]}
	}
	for _, look := range []func(string) (string, bool){l.findPublished, l.findBeside, l.findBuilt} {
		for _, start := range starts {
			if name, inside := strings.CutPrefix(start+"/", contentFolder+"/"); inside {
				if address, found = look(strings.TrimSuffix(name, "/")); found {
					return address, true
				}
			}
		}
	}
	return "", false
}

func (l *linker) findPublished(name string) (string, bool) {
	if strings.EqualFold(path.Ext(name), ".md") && l.published[slug(name)] == "" {
		_, found := l.files.versions[folderOf(name)]
		return folderOf(name), found && isPage(name)
	}
	key := slug(name)
	for _, key := range []string{key, strings.TrimSuffix(key, "/"+indexFile), strings.TrimPrefix(key, path.Base(staticFolder)+"/")} {
		if address, found := l.published[key]; found {
			return address, true
		}
	}
	return "", false
}

// findBeside publishes a file of content/ because a page links to it.
func (l *linker) findBeside(name string) (string, bool) {
	file, found := l.beside[slug(name)]
	address := slug(file)
	if _, taken := l.findBuilt(address); !found || taken {
		return "", false
	}
	l.wanted[address] = file
	return address, true
}

// findBuilt recognises by their form the addresses that gridpress makes itself, such as a day's.
func (l *linker) findBuilt(name string) (string, bool) {
	if slices.Contains([]string{"", indexFile, "404.html", feedPath, sitemapPath, "robots.txt", manifestPath, serviceWorkerPath}, name) {
		return name, true
	}
	first, _, _ := strings.Cut(name, "/")
	date, err := civil.Parse(first)
	switch extension := path.Ext(name); {
	case (err != nil || date < l.site.settings.Start) && !slices.Contains([]string{archiveFolder, printFolder, progressFolder, embedFolder, "play/"}, first+"/"):
		return "", false
	case extension == "":
		return name + "/", true
	default:
		return name, err == nil || path.Base(name) == indexFile || extension == ".pdf" && first+"/" == printFolder
	}
}

func (l *linker) advice(target, sourceFolder string) string {
	name := path.Join(sourceFolder, target)
	switch {
	case l.files.drafts[folderOf(name)]:
		return "that page is a draft"
	case path.Join(contentFolder, name) == config.File:
		return "the settings are never published"
	case slices.Contains(l.files.beside, name):
		return "that file is not published under its name, so rename it"
	case strings.HasPrefix(target, "www."):
		return "start it with https://"
	}
	return "check its spelling, and that the page or file is in " + contentFolder + "/"
}

// relative returns the way from a folder to an address.
func relative(folder, address string) string {
	up := 0
	for !strings.HasPrefix(address, folder) {
		folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
		up++
	}
	return cmp.Or(strings.Repeat("../", up)+strings.TrimPrefix(address, folder), "./")
}

// copies lists the files of content/ that pages link to. No other is published.
func (l *linker) copies(source fs.FS) []File {
	var files []File
	for _, address := range slices.Sorted(maps.Keys(l.wanted)) {
		files = append(files, copied(source, path.Join(contentFolder, l.wanted[address]), address))
	}
	return files
}

// finish checks the links to headings, and returns every warning in order.
func (l *linker) finish() []string {
	for _, link := range l.anchored {
		i, found := slices.BinarySearchFunc(l.site.pages, link.folder, func(page markdownPage, folder string) int { return cmp.Compare(page.folder, folder) })
		if !found || l.site.pages[i].inset() {
			continue
		}
		if rendered, err := l.site.pages[i].render(); err == nil && !slices.Contains(rendered.Anchors, link.anchor) {
			l.warnings = append(l.warnings, link.pageWarning)
		}
	}
	slices.SortStableFunc(l.warnings, func(a, b pageWarning) int { return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line) })
	lines := make([]string, len(l.warnings))
	for i, w := range l.warnings {
		lines[i] = fmt.Sprintf("%s: line %d: %s", w.file, w.line, w.message)
	}
	return lines
}
