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
	"gridpress/cmd/internal/prose/markdown"
)

// A linker finds where the links and pictures of the owner's pages lead.
type linker struct {
	site      *Site
	files     *pageFiles
	published spellings         // the address of each page and static file
	beside    spellings         // the name under content/ of each file that could be copied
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

// spellings finds things by name: as it is spelt, or else loosely, by its [slug].
type spellings struct{ exact, loose map[string]string }

func (s spellings) add(name, value string) {
	s.exact[norm.NFC.String(name)] = value
	if _, taken := s.loose[slug(name)]; !taken || norm.NFC.String(name) == slug(name) {
		s.loose[slug(name)] = value
	}
}

func (s spellings) find(name string, exactly bool) (value string, found bool) {
	if value, found = s.exact[norm.NFC.String(name)]; !found && !exactly {
		value, found = s.loose[slug(name)]
	}
	return value, found
}

func newLinker(s *Site, files *pageFiles) *linker {
	l := &linker{
		site: s, files: files, wanted: map[string]string{},
		published: spellings{map[string]string{}, map[string]string{}}, beside: spellings{map[string]string{}, map[string]string{}},
	}
	for folder := range files.versions {
		if noteDate(folder) == 0 {
			l.published.add(strings.TrimSuffix(folder, "/"), folder)
		}
	}
	for _, file := range slices.Concat(s.assets.files, s.static) {
		if folder, base := path.Split(file.Path); base == indexFile {
			l.published.add(strings.TrimSuffix(folder, "/"), folder)
		}
		l.published.add(file.Path, file.Path)
	}
	for _, name := range files.beside {
		// The settings hold the seed. A Markdown file that is no page, such as a README, is private too.
		if path.Join(contentFolder, name) != config.File && !isMarkdown(name) && isSafeAddress(slug(name), name) {
			l.beside.add(name, name)
		}
	}
	return l
}

func (l *linker) warnAll(file string, warnings []markdown.Warning) {
	for _, warning := range warnings {
		l.warn(file, warning.Line, warning.Message)
	}
}

func (l *linker) warn(file string, line int, message string) {
	l.warnings = append(l.warnings, pageWarning{file, line, message})
}

// from returns the function that resolves the links of a page. way turns an address from the site's
// root into the path to write.
func (l *linker) from(page version, folder string, way func(address string) string) func(line int, target string) string {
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
			link.Path, link.RawPath = way(address), ""
		}
		return link.String()
	}
}

// fromHostRoot returns the path of an address that works from anywhere on the site's host.
func (s *Site) fromHostRoot(address string) string {
	base, _ := url.Parse(cmp.Or(s.settings.BaseURL, "/")) // the settings have checked it
	return base.Path + address
}

// absolute returns a link on a folder's page as a whole address, for use away from the site.
func (s *Site) absolute(folder, target string) string {
	page, _ := url.Parse(s.settings.BaseURL + folder)
	if whole, err := page.Parse(target); err == nil {
		return whole.String()
	}
	return target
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
	} else if isMarkdown(target) {
		// A link to a Markdown file starts from the page's file or, as Hugo allows, from the root.
		starts = []string{starts[1], path.Join(contentFolder, target), starts[0]}
	}
	var names []string
	for _, start := range starts {
		if name, inside := strings.CutPrefix(start+"/", contentFolder+"/"); inside {
			names = append(names, strings.TrimSuffix(name, "/"))
		}
	}
	// Exact spellings go first, as "my pic.png" and "my-pic.png" may both exist.
	for _, exactly := range []bool{true, false} {
		for _, look := range []func(string, bool) (string, bool){l.findPublished, l.findBeside} {
			for _, name := range names {
				if address, found = look(name, exactly); found {
					return address, true
				}
			}
		}
	}
	for _, name := range names {
		if address, found = l.findBuilt(name); found {
			return address, true
		}
	}
	return "", false
}

func (l *linker) findPublished(name string, exactly bool) (string, bool) {
	if _, isStatic := l.published.find(name, false); isMarkdown(name) && !isStatic {
		folder := folderOf(name)
		_, found := l.files.versions[folder]
		if date := noteDate(folder); date != 0 {
			folder = DayFolder(date)
		}
		return folder, found && isPage(name)
	}
	if !exactly {
		name = slug(name)
	}
	for _, key := range []string{name, strings.TrimSuffix(name, "/"+indexFile), strings.TrimPrefix(name, path.Base(staticFolder)+"/")} {
		if address, found := l.published.find(key, exactly); found {
			return address, true
		}
	}
	return "", false
}

// findBeside publishes a file of content/ because a page links to it. Its address is its slug,
// with a hash of its name added if another file has that slug.
func (l *linker) findBeside(name string, exactly bool) (string, bool) {
	file, found := l.beside.find(name, exactly)
	address := slug(file)
	if _, taken := l.findBuilt(address); !found || taken {
		return "", false
	}
	if _, taken := l.published.loose[address]; taken || l.beside.loose[address] != file {
		extension := path.Ext(address)
		address = strings.TrimSuffix(address, extension) + "-" + digest(norm.NFC.String(file))[:8] + extension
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
	case (err != nil || date < l.site.settings.Start) && !slices.Contains([]string{archiveFolder, printFolder, progressFolder, practiceFolder, embedFolder, "play/"}, first+"/"):
		return "", false
	case extension == "":
		return name + "/", true
	case err == nil:
		return name, slices.Contains([]string{indexFile, "puzzles.json", dayPDF, cardName, boardPDF, gridFile, answerFile}, path.Base(name))
	default:
		return name, path.Base(name) == indexFile || extension == ".pdf" && first+"/" == printFolder
	}
}

func (l *linker) advice(target, sourceFolder string) string {
	name := path.Join(sourceFolder, target)
	switch {
	case l.files.withheld[folderOf(name)] != "":
		return l.files.withheld[folderOf(name)]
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
		page, found := l.site.page(link.folder)
		if !found || page.inset() {
			continue
		}
		if rendered, err := page.render(); err == nil && !slices.Contains(rendered.Anchors, link.anchor) {
			l.warnings = append(l.warnings, link.pageWarning)
		}
	}
	seen := map[pageWarning]bool{} // a note's links are resolved more than once
	l.warnings = slices.DeleteFunc(l.warnings, func(w pageWarning) bool {
		repeated := seen[w]
		seen[w] = true
		return repeated
	})
	slices.SortStableFunc(l.warnings, func(a, b pageWarning) int { return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line) })
	lines := make([]string, len(l.warnings))
	for i, w := range l.warnings {
		lines[i] = fmt.Sprintf("%s: line %d: %s", w.file, w.line, w.message)
	}
	return lines
}
