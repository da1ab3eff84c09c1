package markdown

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/words"
	"gridpress/content"
)

func readFrom(t *testing.T, files fs.FS, name string) *Document {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := Read(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func englishPages() []string {
	top, _ := fs.Glob(content.Pages, "*.md")
	rules, _ := fs.Glob(content.Pages, "*/*.md")
	return append(top, rules...)
}

func starter(t *testing.T, d *Document) string {
	t.Helper()
	text, err := d.ForTranslation()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAnEnglishPageIsReadyToTranslate(t *testing.T) {
	for _, name := range englishPages() {
		english := readFrom(t, content.Pages, name)
		text := starter(t, english)
		for _, heading := range regexp.MustCompile(`(?m)^##+ .*[^}\n]$`).FindAllString(text, -1) {
			t.Errorf("%s: %q needs an anchor, which translations keep", name, heading)
		}
		if blocks, named := strings.Count(text, "```diagram\n"), strings.Count(text, "```diagram\nshow: "); named != blocks {
			t.Errorf("%s: %d of %d diagrams have a name", name, named, blocks)
		}
		same, _ := Read(name, []byte(text))
		got, err := same.Render(Setting{Words: words.English(), Originals: []*Document{english}})
		if want, _ := english.Render(Setting{Words: words.English()}); err != nil || got.HTML != want.HTML {
			t.Errorf("%s changes when it is cut down for translation: %v", name, err)
		}
	}
}

var (
	structure = regexp.MustCompile("(?m)^#+ |\\{#.*\\}$|^show: .*|^```(?:bands|combinations)\n.*|^```.*")
	addressed = regexp.MustCompile(`\]\([^)]*\)`)
	captioned = regexp.MustCompile("(?s)```diagram\n(show: [^\n]*)\n(.*?)```")
	// A cell's name is two numbers in any language.
	numbers = regexp.MustCompile(`\d+`)
)

func set(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

// The English captions are proved, so a translation that keeps their numbers says the same of the grid.
func TestTranslationsKeepToTheEnglish(t *testing.T) {
	for _, tag := range slices.DeleteFunc(words.BuiltIn(), func(tag string) bool { return tag == "en" }) {
		catalogue, err := words.Load(tag, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range englishPages() {
			t.Run(tag+"/"+name, func(t *testing.T) {
				english, translated := readFrom(t, content.Pages, name), readFrom(t, content.Languages, path.Join("languages", tag, name))
				if page, err := translated.Render(Setting{Words: catalogue, Originals: []*Document{english}}); err != nil || page.Warnings != nil {
					t.Fatal(err, page.Warnings)
				}
				want, got := starter(t, english), string(translated.body)
				if got, want := structure.FindAllString(got, -1), structure.FindAllString(want, -1); !slices.Equal(got, want) {
					t.Fatalf("its headings and blocks are\n%q\nbut the English are\n%q", got, want)
				}
				if got, want := set(addressed.FindAllString(got, -1)), set(addressed.FindAllString(want, -1)); !slices.Equal(got, want) {
					t.Errorf("it links to\n%q\nbut the English to\n%q", got, want)
				}
				originals := captioned.FindAllStringSubmatch(want, -1)
				for i, block := range captioned.FindAllStringSubmatch(got, -1) {
					original := originals[i][2]
					if block[2] == original && original != "" || strings.Contains(block[2], "caption:") != strings.Contains(original, "caption:") ||
						!slices.Equal(set(numbers.FindAllString(block[2], -1)), set(numbers.FindAllString(original, -1))) {
						t.Errorf("%s needs a translated caption with the same numbers:\n%s%s", block[1], block[2], original)
					}
				}
			})
		}
	}
}
