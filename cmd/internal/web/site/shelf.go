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

// A version is one file that could be published at a page's address.
type version struct {
	*markdown.Document
	place      string // its name under content/, or that of the page that it translates
	owners     bool
	translated bool
}

// A shelf is every Markdown file that a site could publish, and the files that lie beside them.
type shelf struct {
	versions map[string][]version // by folder: the one to publish, then those that it stands in for
	drafts   map[string]bool      // by folder
	beside   []string             // names under content/
	english  bool
	builtIn  int
	warnings []string
}

// readShelf lays over the English pages their built-in translations, then the owner's pages, then
// the owner's translations: for de-AT, those in de and then those in de-AT.
func readShelf(source fs.FS, tag string) (*shelf, error) {
	base, _, _ := strings.Cut(tag, "-")
	s := &shelf{versions: map[string][]version{}, drafts: map[string]bool{}, english: base == "en"}
	if err := s.read(content.Pages, ".", version{}); err != nil {
		return nil, err
	}
	s.builtIn = len(s.versions)
	if err := s.read(content.Languages, path.Join(path.Base(words.Folder), base), version{translated: true}); err != nil {
		return nil, err
	}
	if err := s.read(source, contentFolder, version{owners: true}); err != nil {
		return nil, err
	}
	folders, _ := fs.ReadDir(source, words.Folder) // words.Load has reported any fault
	for _, name := range slices.Compact([]string{base, tag}) {
		for _, folder := range folders {
			if !strings.EqualFold(strings.ReplaceAll(folder.Name(), "_", "-"), name) {
				continue
			}
			if err := s.read(source, path.Join(words.Folder, folder.Name()), version{owners: true, translated: true}); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

// read adds a layer of pages, which are all like the model.
func (s *shelf) read(files fs.FS, root string, model version) error {
	names := map[string]string{}
	return walk(files, root, []string{staticFolder, archive.Folder, words.Folder}, func(name string, _ fs.FileInfo) error {
		if !isPage(name) {
			if root == contentFolder {
				s.beside = append(s.beside, name)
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
			s.drafts[folder] = true
			return nil
		}
		if other, taken := names[folder]; taken {
			return fmt.Errorf("%s and %s would both be the page /%s: rename or remove one", other, file, folder)
		}
		names[folder], v.place = file, name
		s.add(folder, v)
		return nil
	})
}

func (s *shelf) add(folder string, v version) {
	below := s.versions[folder]
	switch {
	case v.translated && below == nil:
		if v.owners && !s.drafts[folder] {
			s.warnings = append(s.warnings, fmt.Sprintf("%s is not published, as it translates no page. Name it like one, or move it into %s/", v.Name, contentFolder))
		}
	case v.owners && !s.english && slices.ContainsFunc(below, func(other version) bool { return !other.owners && v.Same(other.Document) }):
		// An unchanged copy, as init makes, has nothing of the owner's to put in place of a translation.
	case v.owners && v.translated && !s.english && v.Untranslated(below[len(below)-1].Document):
		// It is still English, and is counted so.
	default:
		s.versions[folder] = slices.Insert(below, 0, v)
	}
}

// StarterPages returns the built-in pages to translate or reword in a language, by their paths in
// a site. They are in that language where it is built in, and otherwise in English.
func StarterPages(tag string) (map[string][]byte, error) {
	s, err := readShelf(embed.FS{}, tag)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, versions := range s.versions {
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
