package site

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/prose/markdown"
	"gridpress/content"
)

// A version is one of the files that could be a page: the built-in one, the owner's, or a translation.
type version struct {
	*markdown.Document
	place      string // its path from content/, or from its language's folder
	owners     bool   // and not built in
	translated bool
}

// pageFiles are every Markdown file that a site could publish, and the files that lie beside them.
type pageFiles struct {
	versions map[string][]version // by the page's address: the one to publish, then those that it replaces
	withheld map[string]string    // by the page's address: why it is not published
	today    civil.Date
	beside   []string // the other files, by their paths from content/
	english  bool     // the site's language is English
	builtIn  int      // how many pages are built in
	warnings []string
}

// readPageFiles reads four sets of pages, each replacing those before it: the built-in English ones,
// their built-in translations, the owner's pages, and the owner's translations (for de-AT, those in
// de and then those in de-AT).
func readPageFiles(source fs.FS, tag string, today civil.Date) (*pageFiles, error) {
	base, _, _ := strings.Cut(tag, "-")
	p := &pageFiles{versions: map[string][]version{}, withheld: map[string]string{}, today: today, english: base == "en"}
	if err := p.read(content.Pages, ".", version{}); err != nil {
		return nil, err
	}
	p.builtIn = len(p.versions)
	if err := p.read(content.Languages, path.Join(path.Base(words.Folder), base), version{translated: true}); err != nil {
		return nil, err
	}
	if err := p.read(source, contentFolder, version{owners: true}); err != nil {
		return nil, err
	}
	folders, _ := fs.ReadDir(source, words.Folder) // words.Load has reported any fault
	for _, name := range slices.Compact([]string{base, tag}) {
		for _, folder := range folders {
			if !strings.EqualFold(strings.ReplaceAll(folder.Name(), "_", "-"), name) {
				continue
			}
			if err := p.read(source, path.Join(words.Folder, folder.Name()), version{owners: true, translated: true}); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// read adds the pages under a root. The model says whose they are, and whether they are translations.
func (p *pageFiles) read(files fs.FS, root string, model version) error {
	names := map[string]string{}
	return walk(files, root, []string{staticFolder, archive.Folder, archive.PlannedFolder, words.Folder}, func(name string, _ fs.FileInfo) error {
		if !isPage(name) {
			if root == contentFolder {
				p.beside, p.warnings = append(p.beside, name), append(p.warnings, checkNoteEnding(name)...)
			}
			return nil
		}
		v, folder, file := model, folderOf(name), path.Join(root, name)
		data, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		if !v.owners {
			file = path.Join(contentFolder, file)
		}
		if v.Document, err = markdown.Read(file, data); err != nil {
			return err
		}
		if v.Draft {
			p.withheld[folder] = "that page is a draft"
			return nil
		}
		if folder != "" && !isSafeAddress(strings.TrimSuffix(folder, "/"), name) {
			return fmt.Errorf("%q would be the page /%s, which is not an address: rename it", file, folder)
		}
		if date := noteDate(folder); date != 0 {
			folder = notesFolder + DayFolder(date) // however its numbers are padded
		} else if warning, err := checkNoteName(file, folder); err != nil {
			return err
		} else if warning != "" {
			p.warnings = append(p.warnings, warning)
		}
		if other, taken := names[folder]; taken {
			return fmt.Errorf("%s and %s would both be the page /%s: rename or remove one", other, file, folder)
		}
		names[folder], v.place = file, name
		until, err := v.HeldUntil(p.today)
		if err != nil {
			return err
		}
		if until != 0 {
			return p.hold(folder, v, until)
		}
		p.add(folder, v)
		return nil
	})
}

// hold keeps a dated page back. It is rendered now all the same, so that a fault in it does not
// stop the build on its day.
func (p *pageFiles) hold(folder string, v version, until civil.Date) error {
	p.withheld[folder] = fmt.Sprintf("that page does not appear until %s", until)
	if _, taken := Reserved(folder); taken != "" {
		return fmt.Errorf("%s would be the page /%s, where that day's puzzles go: rename it, or move it into %s/%s", v.Name, folder, contentFolder, notesFolder)
	}
	if noteDate(folder) == 0 {
		p.warnings = append(p.warnings, fmt.Sprintf("%s will appear on %s, the date in its front matter", v.Name, until))
	}
	_, err := v.Render(markdown.Setting{Words: words.English(), Originals: documents(p.versions[folder])})
	return err
}

func documents(versions []version) []*markdown.Document {
	list := make([]*markdown.Document, len(versions))
	for i, v := range versions {
		list[i] = v.Document
	}
	return list
}

// isSafeAddress refuses what dropping a name's spaces can make of it: a way out of the site, as
// " ...md" gives, or a hidden file.
func isSafeAddress(address, name string) bool {
	return fs.ValidPath(address) && (address[0] != '.' || name[0] == '.')
}

// isOldAboutPage recognises the about page as init wrote it in earlier releases, which sites still hold.
func isOldAboutPage(v version) bool {
	_, text := v.Source()
	return slices.Contains([]string{"7b152a8ec92b7f84", "5011636313d42a70"}, digest(string(text)))
}

func (p *pageFiles) add(folder string, v version) {
	below := p.versions[folder]
	switch {
	case v.translated && below == nil:
		if v.owners && p.withheld[folder] == "" {
			p.warnings = append(p.warnings, fmt.Sprintf("%s is not published, as it translates no page. Name it like one, or move it into %s/", v.Name, contentFolder))
		}
	case v.owners && !p.english && slices.ContainsFunc(below, func(other version) bool { return !other.owners && (v.Same(other.Document) || isOldAboutPage(v)) }):
		// An unchanged copy of a built-in page, as init makes, must not hide that page's translation.
	case v.owners && v.translated && !p.english && v.Untranslated(below[len(below)-1].Document):
		// A file that was started for translation but is still in English is passed over.
	default:
		p.versions[folder] = slices.Insert(below, 0, v)
	}
}

// StarterPages returns the built-in pages to translate or reword in a language, by their paths in
// a site. They are in that language where it is built in, and otherwise in English.
func StarterPages(tag string) (map[string][]byte, error) {
	p, err := readPageFiles(embed.FS{}, tag, 0)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, versions := range p.versions {
		v := versions[0]
		if v.translated {
			files[path.Join(words.Folder, tag, v.place)], err = content.Languages.ReadFile(strings.TrimPrefix(v.Name, contentFolder+"/"))
		} else {
			files[path.Join(words.Folder, tag, v.place)], err = v.ForTranslation()
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func isMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown", ".mdown"}, strings.ToLower(path.Ext(name)))
}

// isPage leaves out what tools and repositories keep among pages: a README, and folders such as _drafts.
func isPage(name string) bool {
	folder, base := path.Split(name)
	return isMarkdown(base) && !strings.EqualFold(stem(base), "README") && !strings.Contains("/"+folder, "/_")
}
