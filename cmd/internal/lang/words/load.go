package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"gridpress/content"
)

// Folder is where a site keeps its own languages and changes of wording.
const Folder = "content/languages"

// English returns the built-in English catalogue, which has every line.
var English = sync.OnceValue(func() *Catalogue {
	const name = "languages/en.toml"
	data, _ := content.Languages.ReadFile(name)
	entries, err := parse(name, data)
	if err != nil {
		panic(err)
	}
	c := newCatalogue(language.English, make(map[string]line, len(entries)))
	plurals := map[string]bool{}
	for _, e := range entries {
		if key, ok := strings.CutSuffix(e.key, ".other"); ok {
			plurals[key] = true
		}
	}
	for _, e := range entries {
		key, form := splitForm(e.key, func(key string) bool { return plurals[key] })
		l := c.lines[key]
		l.forms[form], l.english = e.text, true
		c.lines[key] = l
	}
	return c
})

func newCatalogue(tag language.Tag, lines map[string]line) *Catalogue {
	c := &Catalogue{tag: tag, lines: lines}
	c.localeName, c.locale = localeOf(tag)
	return c
}

func isEnglish(tag language.Tag) bool {
	base, _ := tag.Base()
	return base.String() == "en"
}

// BuiltIn lists the languages that need no file of the owner's.
func BuiltIn() []string {
	names, _ := fs.Glob(content.Languages, "languages/??.toml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".toml")
	}
	return names
}

// File returns the text of a built-in language's catalogue, and for any other language English's.
func File(tagText string) ([]byte, error) {
	tag, err := ParseTag(cmp.Or(tagText, "en"))
	if err != nil {
		return nil, err
	}
	base, _ := tag.Base()
	if !slices.Contains(BuiltIn(), base.String()) {
		base, _ = language.English.Base()
	}
	return content.Languages.ReadFile("languages/" + base.String() + ".toml")
}

// Load makes the catalogue for a BCP 47 tag. For de-AT it starts from English, and replaces lines
// from the built-in de.toml, then from the source folder's de.toml and de-AT.toml.
// The source may be nil, and the tag empty for English.
func Load(tagText string, source fs.FS) (*Catalogue, error) {
	tag, err := ParseTag(cmp.Or(tagText, "en"))
	if err != nil {
		return nil, err
	}
	c := newCatalogue(tag, English().lines)
	base, _ := tag.Base()
	if builtIn, err := content.Languages.ReadFile("languages/" + base.String() + ".toml"); err == nil && !isEnglish(tag) {
		if err := c.overlay(base.String()+".toml", builtIn); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Compact([]string{base.String(), tag.String()}) {
		if err := c.overlayOwners(source, name+".toml"); err != nil {
			return nil, err
		}
	}
	if !isEnglish(tag) {
		c.countFallbacks()
	}
	return c, nil
}

// overlayOwners reads the source's file of that name, in any letter case, if it has one.
func (c *Catalogue) overlayOwners(source fs.FS, name string) error {
	if source == nil {
		return nil
	}
	files, err := fs.ReadDir(source, Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, file := range files {
		if !strings.EqualFold(strings.ReplaceAll(file.Name(), "_", "-"), name) {
			continue
		}
		data, err := fs.ReadFile(source, Folder+"/"+file.Name())
		if err != nil {
			return err
		}
		return c.overlay(Folder+"/"+file.Name(), data)
	}
	return nil
}

func (c *Catalogue) countFallbacks() {
	var lacking []string
	for key, l := range c.lines {
		if l.english {
			lacking = append(lacking, key)
		}
	}
	if len(lacking) == len(c.lines) {
		c.warnings = append(c.warnings, fmt.Sprintf("Everything is in English, as the built-in languages are %s. To add %s, translate what 'gridpress words' prints, as %s/%[2]s.toml",
			strings.Join(BuiltIn(), ", "), c.tag, Folder))
	} else if len(lacking) > 0 {
		c.warnings = append(c.warnings, fmt.Sprintf("%d of %d lines fell back to English, such as %s. Add them to %s/%s.toml; 'gridpress words' prints them all",
			len(lacking), len(c.lines), slices.Min(lacking), Folder, c.tag))
	}
}

// ParseTag reads a BCP 47 tag in any spelling: "pt_br" is "pt-BR".
func ParseTag(typed string) (language.Tag, error) {
	tag, err := language.Parse(strings.TrimSpace(typed))
	if _, confidence := tag.Base(); err != nil || confidence != language.Exact {
		return tag, fmt.Errorf(`%q is not a language tag: give one such as "en", "de" or "pt-BR". Built in are %s`, typed, strings.Join(BuiltIn(), ", "))
	}
	return tag, nil
}
