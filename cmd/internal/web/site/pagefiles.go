package site

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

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
	drafts   map[string]bool      // by the page's address
	beside   []string             // the other files, by their paths from content/
	english  bool                 // the site's language is English
	builtIn  int                  // how many pages are built in
	warnings []string
}

// readPageFiles reads four sets of pages, each replacing those before it: the built-in English ones,
// their built-in translations, the owner's pages, and the owner's translations (for de-AT, those in
// de and then those in de-AT).
func readPageFiles(source fs.FS, tag string) (*pageFiles, error) {
	base, _, _ := strings.Cut(tag, "-")
	p := &pageFiles{versions: map[string][]version{}, drafts: map[string]bool{}, english: base == "en"}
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
				p.beside = append(p.beside, name)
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
			p.drafts[folder] = true
			return nil
		}
		if other, taken := names[folder]; taken {
			return fmt.Errorf("%s and %s would both be the page /%s: rename or remove one", other, file, folder)
		}
		names[folder], v.place = file, name
		p.add(folder, v)
		return nil
	})
}

func (p *pageFiles) add(folder string, v version) {
	below := p.versions[folder]
	switch {
	case v.translated && below == nil:
		if v.owners && !p.drafts[folder] {
			p.warnings = append(p.warnings, fmt.Sprintf("%s is not published, as it translates no page. Name it like one, or move it into %s/", v.Name, contentFolder))
		}
	case v.owners && !p.english && slices.ContainsFunc(below, func(other version) bool { return !other.owners && v.Same(other.Document) }):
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
	p, err := readPageFiles(embed.FS{}, tag)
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

// isPage leaves out what tools and repositories keep among pages: a README, and folders such as _drafts.
func isPage(name string) bool {
	folder, base := path.Split(name)
	return strings.EqualFold(path.Ext(base), ".md") && !strings.EqualFold(base, "README.md") && !strings.Contains("/"+folder, "/_")
}
