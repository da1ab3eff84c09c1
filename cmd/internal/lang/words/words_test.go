package words

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/phrase"
)

func load(tag string, files ...string) (*Catalogue, error) {
	source := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		source[Folder+"/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return Load(tag, source)
}

// Loading checks each line's slots against English's, and warns of keys that are missing or extra.
func TestEveryBuiltInLanguageHasEveryLineWithTheSameSlots(t *testing.T) {
	for _, tag := range BuiltIn() {
		t.Run(tag, func(t *testing.T) {
			c, err := Load(tag, nil)
			testtool.Must(t, err)
			for _, warning := range c.Warnings() {
				t.Error(warning)
			}
			for _, key := range slices.Sorted(maps.Keys(c.lines)) {
				if c.lines[key].english && tag != "en" {
					t.Errorf("%s is missing", key)
				}
			}
		})
	}
}

func TestAnOwnersLinesStayOutOfTheBuiltInEnglish(t *testing.T) {
	c, err := Load("en", fstest.MapFS{Folder + "/en.toml": {Data: []byte("[kind]\nkiller = 'Cages'")}})
	testtool.Must(t, err)
	if owners, builtIn := c.Say("kind.killer"), English().Say("kind.killer"); owners != "Cages" || builtIn != "Killer Sudoku" {
		t.Errorf("got %q and %q", owners, builtIn)
	}
}

// Code may finish a key as it runs, as in "kind."+id, so a string that begins a key counts as its use.
func TestEveryLineIsUsed(t *testing.T) {
	keyOrStem := regexp.MustCompile("[\"`]([a-z][\\w-]*\\.[\\w.-]*)[\"$]")
	written := map[string]bool{}
	for _, folder := range []string{"../..", "../../../../templates"} {
		for name, code := range testtool.Tree(t, folder) {
			if strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata/") || strings.HasPrefix(name, "bundles/") {
				continue
			}
			for _, match := range keyOrStem.FindAllStringSubmatch(code, -1) {
				written[match[1]] = true
			}
		}
	}
	for key := range English().lines {
		stem := key
		for stem != "" && !written[stem] {
			stem = stem[:len(stem)-1]
		}
		if stem == "" {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestListsAndDatesFollowTheLanguage(t *testing.T) {
	date := time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC)
	for tag, want := range map[string]string{
		"en":    "1|1 and 2|1, 2, 3, 4 and 5|6, 7 or 8|Saturday, 2 January 2027|January 2027",
		"en-US": "1|1 and 2|1, 2, 3, 4, and 5|6, 7, or 8|Saturday, January 2, 2027|January 2027",
		"de-AT": "1|1 und 2|1, 2, 3, 4 und 5|6, 7 oder 8|Samstag, 2. Jänner 2027|Jänner 2027",
		"es":    "1|1 y 2|1, 2, 3, 4 y 5|6, 7 u 8|sábado, 2 de enero de 2027|enero de 2027",
		"pl":    "1|1 i 2|1, 2, 3, 4 i 5|6, 7 lub 8|sobota, 2 stycznia 2027|styczeń 2027",
		"ja":    "1|1、2|1、2、3、4、5|6、7、または8|2027年1月2日土曜日|2027年1月",
	} {
		c, err := load(tag)
		testtool.Must(t, err)
		got := c.Text(phrase.Joined[any]("|", phrase.And(1), phrase.And(1, 2), phrase.And(1, 2, 3, 4, 5), phrase.Or(6, 7, 8), c.Date(date, Full), c.Date(date, MonthAndYear)))
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", tag, got, want)
		}
	}
}

// aPlural finds a line whose only slot is its count.
func aPlural(t *testing.T) string {
	for _, key := range slices.Sorted(maps.Keys(English().lines)) {
		if forms := English().lines[key].forms; forms[2] != "" && slices.Equal(slotsOf(forms[0]), []string{countSlot}) {
			return key
		}
	}
	t.Fatal("English has no plural")
	return ""
}

func TestPluralsFollowTheLanguageOfTheLine(t *testing.T) {
	key := aPlural(t)
	russian, err := load("ru", "ru.toml", key+` = { one = "{count} ход", few = "{count} хода", other = "{count} ходов" }`)
	testtool.Must(t, err)
	for count, want := range map[int]string{1: "1 ход", 3: "3 хода", 11: "11 ходов", 21: "21 ход"} {
		if got := russian.Say(key, "count", count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	untranslated, err := load("ru")
	testtool.Must(t, err)
	if got, want := untranslated.Say(key, "count", 21), English().Say(key, "count", 21); got != want {
		t.Errorf("a line that fell back says %q, want %q", got, want)
	}
}

func TestAnOwnerChangesOneWordOrAddsALanguage(t *testing.T) {
	reworded, err := load("en", "EN.toml", "\ufeff[kind]\r\nkeisan = \"Calcudoku\"\r\nkeisen = \"x\"\r\n")
	testtool.Must(t, err)
	if got := reworded.Say("kind.keisan") + reworded.Say("kind.classic"); got != "CalcudokuSudoku" {
		t.Errorf("got %q", got)
	}
	if w := reworded.Warnings(); len(w) != 1 || !strings.Contains(w[0], "EN.toml:3: kind.keisen") {
		t.Errorf("warnings: %q", w)
	}
	if English().Say("kind.keisan") != "Keisan" {
		t.Error("the built-in catalogue changed")
	}

	added, err := load("pt-BR", "pt.toml", "house.row = 'fila {number}'\nhouse.box = 'caixa {number}'", "pt_br.toml", "house.row = 'linha {number}'")
	testtool.Must(t, err)
	if got := added.Say("house.row", "number", 1) + ", " + added.Say("house.box", "number", 2) + ", " + added.Say("house.column", "number", 3); got != "linha 1, caixa 2, column 3" {
		t.Errorf("got %q", got)
	}
	count := English().Text(phrase.Joined(" of ", len(English().lines)-2, len(English().lines)))
	if w := added.Warnings(); len(w) != 1 || !strings.HasPrefix(w[0], count+" lines fell back") {
		t.Errorf("warnings: %q, want %s", w, count)
	}
	unknown, err := load("it")
	testtool.Must(t, err)
	if w := unknown.Warnings(); len(w) != 1 || !strings.Contains(w[0], "de, en, es, fr") {
		t.Errorf("a language with no lines should name the built-in ones: %q", w)
	}
}

func TestAWrongLineIsRefusedWithItsNumber(t *testing.T) {
	for file, want := range map[string]string{
		"[house]\n\nrow = 'riga {numero}'":              "it.toml:3: house.row has no slot {numero}",
		"[house]\nrow = 'riga'":                         "it.toml:2: house.row lacks the slot {number}",
		"[house]\nrow = 'riga {number'":                 "it.toml:2: house.row has a brace",
		"[house]\nrow = 'riga }{number'":                "it.toml:2: house.row has a brace",
		"[house]\nrow.one = 'riga {number}'":            "it.toml:2: house.row.one is a plural form",
		"\n" + aPlural(t) + ".one = 'uno'":              "it.toml:2: add " + aPlural(t) + ".other",
		"[kind]\nkeisan = 'a'\nkeisan = 'b'":            "it.toml:3: kind.keisan is already on line 2",
		"[kind]\nkeisan = 4":                            "it.toml:2: kind.keisan is not text",
		"[kind]\nclassic = 'a'\nkeisan = “Calcudoku”\n": "it.toml:3: this is not TOML",
		"[kind]\nkeisan = 'pi\xf9'":                     "it.toml:2: a letter cannot be read",
	} {
		if _, err := load("it", "it.toml", file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

// Whatever file is accepted can be said.
func FuzzLoad(f *testing.F) {
	f.Add("[house]\nrow = '{Number}. sor'\n[cell]\nname = { other = '{row}{column}' }")
	f.Fuzz(func(t *testing.T, file string) {
		c, err := load("hu", "hu.toml", file)
		if err != nil {
			return
		}
		for key, model := range English().lines {
			slots := []any{countSlot, 1}
			for _, slot := range slotsOf(strings.Join(model.forms[:], "")) {
				slots = append(slots, slot, "x")
			}
			if c.Say(key, slots...) == "" {
				t.Errorf("%s is empty", key)
			}
		}
	})
}
