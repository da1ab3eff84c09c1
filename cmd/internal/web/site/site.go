// Package site turns settings, an owner's folder and days of puzzles into the files of a
// website. It writes nothing, and everything in it is safe to call from many goroutines.
//
// The files come from [Site.Fixed], [Site.Day] for each day, and [Site.Shared]. Write them in that
// order, and no page goes live before the files that it links to.
package site

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/palette"
)

// A File is one file of the site, not yet rendered.
type File struct {
	Path string // from the site's root, with slashes

	// Key lets a build skip the file: its bytes stay the same as long as the key, the site's
	// [Site.Fingerprint] and the gridpress binary do.
	Key string

	Render func() ([]byte, error)

	// Open is set for a copy of one of the owner's files, which may be too large to render. It has
	// no key, as only its bytes can tell whether it has changed.
	Open func() (io.ReadCloser, error)
}

// A Site renders one source folder under one set of settings.
type Site struct {
	settings    config.Settings
	words       *words.Catalogue
	press       *typeset.Press
	theme       palette.Theme
	assets      *assets
	layouts     layouts
	pages       []markdownPage
	notes       map[civil.Date]note
	static      []File
	nav         []link
	warnings    []string // about the owner's scripts and pages
	fingerprint string
}

// New reads a source folder: the one that holds content/ and, if it has one, templates/. Pages
// that are dated after today are left out.
func New(settings config.Settings, source fs.FS, today civil.Date) (*Site, error) {
	templates, err := readTemplates(source)
	if err != nil {
		return nil, err
	}
	s := &Site{settings: settings, notes: map[civil.Date]note{}}
	if s.words, err = words.Load(settings.Language, source); err != nil {
		return nil, err
	}
	s.settings.Title = cmp.Or(settings.Title, s.words.Say("site.untitled"))
	prepareScripts(templates, s.words)
	if s.warnings, err = checkImports(source, templates); err != nil {
		return nil, err
	}
	s.warnings = append(s.warnings, checkFrame(source, templates)...)
	s.theme = applyColours(templates, settings.Colours).Theme()
	s.assets = newAssets(templates, drawIcons(templates, s.theme))
	s.layouts = newLayouts(templates, s.assets, s.words)
	if s.press, err = s.newPress(); err != nil {
		return nil, err
	}
	if s.static, err = staticFiles(source); err != nil {
		return nil, err
	}
	if err = s.readPages(source, today); err != nil {
		return nil, err
	}
	s.fingerprint = digest(settings.Title, settings.BaseURL, settings.Timezone.String(), settings.Paper, settings.Imprint, s.theme,
		string(settings.Font), s.nav, s.hasPractice(), s.assets.paths, s.layouts.digest, s.words.Tag(), s.words.Excerpt())
	return s, nil
}

// Fingerprint changes with any setting or template that a day's files depend on.
func (s *Site) Fingerprint() string { return s.fingerprint }

// Warnings lists what the owner should mend, none of which stops a build.
func (s *Site) Warnings() []string {
	return slices.Concat(s.words.Warnings(), s.press.Warnings(), s.warnings)
}

// Fixed lists the files that depend on no day: assets, the owner's static files and Markdown pages.
func (s *Site) Fixed() []File {
	files := slices.Concat(s.assets.files, []File{s.manifest()})
	for _, page := range s.pages {
		if !page.inset() {
			files = append(files, s.markdownFile(page))
		}
	}
	return slices.Concat(s.static, without(files, s.static))
}

// without drops each file whose path one of the owner's files has.
func without(files, owners []File) []File {
	taken := make(map[string]bool, len(owners))
	for _, file := range owners {
		taken[file.Path] = true
	}
	return slices.DeleteFunc(files, func(file File) bool { return taken[file.Path] })
}

func constant(data []byte) func() ([]byte, error) {
	return func() ([]byte, error) { return data, nil }
}

// digest hashes values that print the same on every run, so none may hold a pointer.
func digest(values ...any) string {
	hash := sha256.New()
	for _, value := range values {
		fmt.Fprintf(hash, "%v\x00", value)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
