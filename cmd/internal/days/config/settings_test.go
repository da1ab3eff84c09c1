package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/colornames"
	"golang.org/x/text/encoding/unicode"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/render/palette"
	"gridpress/engine/kind"
	"gridpress/engine/roller"
)

const required = "start = 2027-01-02\nseed = \"s\"\n"

func load(t *testing.T, file string) (Settings, error) {
	t.Helper()
	source := t.TempDir()
	if err := os.Mkdir(filepath.Join(source, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string]string{File: file, "content/font.ttf": "font"} {
		if err := os.WriteFile(filepath.Join(source, name), []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	settings, err := Load(source)
	settings.FontPath = strings.TrimPrefix(settings.FontPath, source)
	return settings, err
}

func TestDefaults(t *testing.T) {
	got, err := load(t, required)
	want := Settings{
		Language: "en", Start: civil.New(2027, 1, 2), Seed: "s", Timezone: time.UTC, Ahead: 2, Paper: "a4", Colours: palette.Default(),
		Rules: roller.DefaultRules(),
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEverySettingHoweverItIsTyped(t *testing.T) {
	const clean = `title = "Café"
language = "pt-BR"
start = 2027-01-02
seed = "42"
timezone = "America/New_York"
base_url = "https://example.org/p/"
ahead = 0
keep_days = 30
paper = "letter"
font = "content/font.ttf"
accent = "#000080"
background = "#ffffff"
imprint = "Elm Mill"
menu = ["print", "archive"]
kinds = ["classic", "keisan"]
difficulties = ["easy", "hard"]
sizes = [6, 9]

[week]
monday = ["killer 9 easy/hard", "keisan"]
`
	const loose = `Title = 'Café'
Language = "PT_br"
START = "2027-1-2"
seed = 42

TimeZone = "america/new york"
base-url = "https://example.org/p"
ahead = "0"
Keep_Days = "30" # a month
paper = "Letter"
font = "content/font.ttf"
Accent = "Navy"
background = "FFF"
imprint = " Elm  Mill "
menu = "Print, archive,"
kinds = ["Keisan", "classic", "keisan"]
difficulties = "hard, Easy"
sizes = "9x9, 6×6"
Week = {Mon = "Easy / hard  9X9 Killer, keisan"}`
	newYork, _ := time.LoadLocation("America/New_York")
	want := Settings{
		Title: "Café", Language: "pt-BR", Start: civil.New(2027, 1, 2), Seed: "42", Timezone: newYork, BaseURL: "https://example.org/p/",
		KeepDays: 30, Paper: "letter", FontPath: filepath.FromSlash("/content/font.ttf"), Font: []byte("font"),
		Colours: palette.Choice{Accent: colornames.Navy, Background: colornames.White}, Imprint: "Elm Mill", Menu: []string{"print", "archive"},
	}
	want.Choice = roller.Choice{Kinds: []*kind.Kind{kind.Classic, kind.Keisan}, Sizes: []int{6, 9}, Difficulties: []kind.Difficulty{kind.Easy, kind.Hard}}
	want.Week[time.Monday] = []roller.Choice{{Kinds: []*kind.Kind{kind.Killer}, Sizes: []int{9}, Difficulties: want.Difficulties}, {Kinds: []*kind.Kind{kind.Keisan}}}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, file := range map[string]string{"clean": clean, "loose": loose, "BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16": utf16} {
		if got, err := load(t, file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsNameTheLineAndTheChoices(t *testing.T) {
	for line, want := range map[string]string{
		`titel = "x"`:                          `unknown setting "titel": choose from title, language, start, seed, timezone, base_url, ahead, keep_days, paper, font, accent, background, imprint, menu, kinds, sizes, difficulties`,
		`accent = #003b71`:                     `like accent = "#003b71"`,
		`background = "#ffff"`:                 "is not a colour",
		`menu = [1]`:                           "write it like menu = ",
		`title = ""`:                           "title: it is empty",
		`title = My Puzzles`:                   `like title = "Daily Puzzles"`,
		`title = “My Puzzles”`:                 "curly quotes",
		`paper = letter`:                       "has no quotes",
		`paper =`:                              "the value is missing",
		"title = \"Caf\xe9\"":                  "save the file as UTF-8",
		"ahead =\u00a02":                       "no-break space",
		`timezone: "UTC"`:                      `like timezone = "Europe/London"`,
		`timezone = "Europe/Lundon"`:           "such as Europe/London",
		`timezone = "Sydney"`:                  "such as Australia/Sydney",
		`timezone = "Local"`:                   "give an IANA name",
		`timezone = "GMT+2"`:                   "such as Europe/London, America/New_York",
		`timezone = ""`:                        "give an IANA name",
		`language = "German"`:                  "not a language tag",
		`language = "und"`:                     "not a language tag",
		`language = ""`:                        "not a language tag",
		`paper = "a5"`:                         "choose from a4, letter",
		`kinds = ["sudoku"]`:                   "choose from classic, killer, keisan",
		`kinds = []`:                           "choose from classic, killer, keisan",
		`difficulties = [1]`:                   "choose from easy, medium, hard, expert, extreme",
		`ahead = -1`:                           "from 0 to 366",
		`ahead = 1.5`:                          "like ahead = 2",
		`keep_days = 0`:                        `1 or more, or "all"`,
		`base_url = "example.org"`:             "starting with https://",
		`base_url = "https://a:b@c.d"`:         "no password",
		`font = "missing.ttf"`:                 "path of a TTF",
		`SEED = "again"`:                       "already set on line 2",
		`seed = "again"`:                       "each setting once",
		`[site]`:                               "the only section is [week]",
		`sizes = [5]`:                          "choose from 4, 6, 9",
		`monday = ["classic"]`:                 "put a line with [week] above it",
		`week = ["classic"]`:                   "a line a day",
		`[[week]]`:                             "a line a day",
		`[week.monday]`:                        "a line a day",
		`week.funday = ["classic"]`:            "choose from monday, tuesday",
		`week.monday = []`:                     "from 1 to 12",
		`week.monday = [9]`:                    `like monday = ["classic 9 easy"`,
		`week.monday = ["sudoku 9"]`:           `"sudoku" in "sudoku 9" is no kind`,
		`week.monday = ["killer 4 easy/hard"]`: "not offered",
		`title.text = "x"`:                     `like title = "Daily Puzzles"`,
	} {
		_, err := load(t, required+line+"\n")
		if err == nil || !strings.Contains(err.Error(), "site.toml:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant line 3 and %q", line, err, want)
		}
	}
	for file, want := range map[string]string{
		"": "start is missing",
		required + "[week]\nmonday = [\n'classic',\n'killer 4 hard']": `site.toml:6: monday: "killer 4 hard" names a board that is not offered. These boards are:`,
		required + "[week]\nmon = 'classic'\nMonday = 'killer'":       "site.toml:5: Monday is already set on line 4",
		required + "[week]\nmonday = 'classic'\nahead = 3":            "site.toml:5: ahead is not a weekday: move it above [week]",
		required + "sizes = [4]\ndifficulties = ['expert']":           "site.toml:4: no board has",
		"start = 2027-01-02":               "seed is missing",
		"seed = 1\nstart = 2027-02-30":     "site.toml:2: ",
		"seed = 1\nstart = \"01/02/2027\"": "site.toml:2: start: ",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestStarterIsValidWithEverySettingSwitchedOn(t *testing.T) {
	now := time.Date(2028, 2, 29, 23, 30, 0, 0, time.FixedZone("", -2*3600))
	first, err := load(t, string(Starter(Defaults(), now)))
	if err != nil || first.Start.String() != "2028-03-01" {
		t.Fatalf("got %+v, %v", first, err)
	}
	all := regexp.MustCompile(`(?m)^# (\w+ = |\[week)`).ReplaceAllString(string(Starter(Defaults(), now)), "$1")
	second, err := load(t, all)
	if err != nil || second.Seed == first.Seed {
		t.Errorf("got %+v, %v", second, err)
	}
	if second.Week[time.Saturday] == nil {
		t.Error("the starter shows no weekly plan")
	}
	if got, want := len(entries([]byte(all))), len(keys(&first, ""))+1; got != want {
		t.Errorf("the starter shows %d of the %d settings", got, want)
	}
}

func TestTheDayTurnsAtMidnightInTheZone(t *testing.T) {
	for _, c := range []struct{ zone, instant, before, after string }{
		{"Etc/GMT+12", "2027-01-02T12:00:00Z", "2027-01-01", "2027-01-02"},
		{"Pacific/Kiritimati", "2027-01-01T10:00:00Z", "2027-01-01", "2027-01-02"},
		{"Asia/Kathmandu", "2028-02-28T18:15:00Z", "2028-02-28", "2028-02-29"},
		{"UTC", "2028-03-01T00:00:00Z", "2028-02-29", "2028-03-01"},
		{"Europe/London", "2027-03-28T00:00:00Z", "2027-03-27", "2027-03-28"},
		{"Europe/London", "2027-03-28T23:00:00Z", "2027-03-28", "2027-03-29"}, // a day of 23 hours
		{"Europe/London", "2027-10-30T23:00:00Z", "2027-10-30", "2027-10-31"},
		{"Europe/London", "2027-11-01T00:00:00Z", "2027-10-31", "2027-11-01"},    // a day of 25 hours
		{"America/Santiago", "2023-09-03T04:00:00Z", "2023-09-02", "2023-09-03"}, // a day with no midnight
		{"Pacific/Apia", "2011-12-30T10:00:00Z", "2011-12-29", "2011-12-31"},     // a day that never was
	} {
		settings, err := load(t, required+`timezone = "`+c.zone+`"`)
		if err != nil {
			t.Fatal(err)
		}
		instant, _ := time.Parse(time.RFC3339, c.instant)
		for machine := -12; machine <= 14; machine++ {
			now := instant.In(time.FixedZone("", machine*3600))
			if before, after := settings.Today(now.Add(-time.Second)), settings.Today(now); before.String() != c.before || after.String() != c.after {
				t.Errorf("%s at %s: went from %s to %s", c.zone, now, before, after)
			}
		}
	}
}

func TestEveryListedZoneLoads(t *testing.T) {
	for name := range strings.FieldsSeq(zoneNames) {
		if zone, err := ParseZone(strings.ToLower(name)); err != nil || zone.String() != name {
			t.Errorf("%s: got %v, %v", name, zone, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(required + "kinds = ['killer']\n[x]\ny = 1")
	f.Add(required + "timezone = \"Asia/Tokio\"\nahead = 3\nbase_url = 'http://a/b'")
	f.Fuzz(func(t *testing.T, file string) {
		if strings.Contains(strings.ToLower(file), "font") {
			t.Skip("would read a file")
		}
		s, err := parse("", "site.toml", []byte(file))
		if err == nil && (s.Start == 0 || s.Seed == "" || s.Timezone == nil || len(s.Kinds) == 0 || len(s.Difficulties) == 0) {
			t.Errorf("accepted %+v", s)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "site.toml") {
			t.Errorf("the file is not named: %v", err)
		}
	})
}
