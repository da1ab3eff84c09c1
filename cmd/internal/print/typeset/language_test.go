package typeset

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"golang.org/x/image/font/gofont/goregular"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
)

// respelt returns the English catalogue with every word outside the slots rewritten.
func respelt(t *testing.T, tag string, respell func(word string) string) *words.Catalogue {
	token := regexp.MustCompile(`\{\w+\}|[A-Za-z]+`)
	var file []byte
	add := func(key string, text any) {
		file = fmt.Appendf(file, "%s = %q\n", key, token.ReplaceAllStringFunc(text.(string), func(word string) string {
			if word[0] == '{' {
				return word
			}
			return respell(word)
		}))
	}
	lines := words.English().Excerpt(printedTables...)["lines"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(lines)) {
		if forms, plural := lines[key].(map[string]string); plural {
			add(key+".other", forms["other"])
		} else {
			add(key, lines[key])
		}
	}
	catalogue, err := words.Load(tag, fstest.MapFS{words.Folder + "/" + tag + ".toml": {Data: file}})
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

// everyLayout makes one of each kind of document.
func everyLayout(t *testing.T, settings Settings) []testtool.PDF {
	press, entries := newPress(t, settings), day(t)
	files := []testtool.PDF{save(t)(press.Sheet(entries[2])), save(t)(press.Day(entries))}
	for _, b := range []Book{
		press.Pack(Packs()[0], entries), press.Pack(Packs()[1], entries),
		{Entries: mixed(t), PerPage: 4}, {Entries: mixed(t), PerPage: 6, Answers: Separate}, {Entries: minis(mixed(t)), PerPage: 4, Format: Worksheets},
	} {
		files = append(files, save(t)(press.Book(b)))
	}
	return append(files, save(t)(press.On(Paper{6 * inch, 9 * inch}).Book(Book{Entries: mixed(t), PerPage: 2, Format: Paperback})))
}

// Greek letters stand for a language whose words are a third longer than English ones.
func TestALongerLanguageFitsAndLeavesNoEnglish(t *testing.T) {
	greek := respelt(t, "el", func(word string) string {
		letters := []rune(strings.Map(func(r rune) rune { return 'α' + unicode.ToLower(r)%17 }, word))
		return string(slices.Concat(letters, letters[:(len(letters)+1)/3]))
	})
	for i, file := range everyLayout(t, Settings{Title: "Γρίφοι", Words: greek}) {
		pages := checkPrint(file)
		for _, page := range pages {
			if english := regexp.MustCompile(`[A-Za-z]+`).FindAllString(page.Words.String(), 5); english != nil {
				t.Errorf("document %d says %q", i, english)
			}
		}
		if i == 5 { // six to a page, where captions have least room
			for _, e := range mixed(t) {
				checkSays(t, testtool.Words{{Text: wholeText(pages)}}, greek.Kind(e.Kind)+" "+greek.Difficulty(e.Difficulty))
			}
		}
		if i < 2 { // a sheet has nowhere else for its rules
			checkSays(t, pages[2*i].Words, greek.Rules(day(t)[2].Puzzle)...)
		}
	}
}

func TestHundredsOfDifferentLetters(t *testing.T) {
	next := '一'
	japanese := respelt(t, "ja", func(string) string {
		next++
		return string([]rune("日本語数独問題解答行列")[next%11]) + string('ぁ'+next%83) + string('ァ'+next%85)
	})
	if _, err := New(Settings{Words: japanese}); err == nil || !strings.Contains(err.Error(), "the language ja cannot be printed") {
		t.Errorf("with the built-in font: %v", err)
	}
	press := newPress(t, Settings{Words: japanese, Font: testtool.SystemFont(t, "opentype/ipafont-gothic/ipag.ttf")})
	entries := mixed(t)
	text := wholeText(checkPrint(save(t)(press.Book(Book{Entries: entries, PerPage: 1}))))
	unspaced := strings.NewReplacer(" ", "").Replace
	letters := slices.Compact(slices.Sorted(slices.Values([]rune(text))))
	if len(letters) < 160 || !strings.Contains(unspaced(text), unspaced(japanese.Rules(entries[0].Puzzle)[0])) {
		t.Errorf("%d letters in: %s", len(letters), text)
	}
}

func TestShapedScriptsCanBeExtracted(t *testing.T) {
	for font, title := range map[string]string{"NotoSansDevanagari": "दैनिक पहेलियाँ क्षत्रिय", "NotoNaskhArabic": "ألغاز سلام اليومية", "NotoSansTamil": "தினசரி புதிர்கள்"} {
		press := newPress(t, Settings{Title: title, Font: testtool.SystemFont(t, "truetype/noto/"+font+"-Regular.ttf")})
		file := save(t)(press.Sheet(generated(t, kind.Classic, 4, kind.Easy)))
		if text := file.Run("pdftotext", file.Path, "-"); !strings.Contains(text, title) {
			t.Errorf("%q is not in: %s", title, text)
		}
	}
}

func TestOwnersFont(t *testing.T) {
	const title = "∑ ≈ √" // not in the built-in font
	if _, err := New(Settings{Title: title}); err == nil || !strings.Contains(err.Error(), title+": set `font`") {
		t.Errorf("got %v", err)
	}
	e := withProducts(60480)
	file := save(t)(newPress(t, Settings{Title: title, Font: goregular.TTF}).Sheet(e))
	page := checkPrint(file)[0]
	checkSays(t, page.Words, title)
	checkPuzzle(t, page, 0, e)
	if fonts := file.Run("pdffonts", file.Path); !strings.Contains(fonts, "+Go ") {
		t.Errorf("%s", fonts)
	}
}

func TestBadSettings(t *testing.T) {
	for _, c := range []struct {
		Settings
		want string
	}{
		{Settings{Font: []byte{}}, "set `font`"},
		{Settings{Font: []byte("<html>Not found</html>")}, "set `font`"},
		{Settings{Font: bytes.Clone(goregular.TTF[:len(goregular.TTF)/2])}, "set `font`"},
		{Settings{Title: strings.Repeat("a", maxTitleLength+1)}, "at most 500"},
	} {
		if _, err := New(c.Settings); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
