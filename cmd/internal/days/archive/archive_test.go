package archive_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
)

var date = civil.New(2027, 1, 2)

// format1 returns a day as the first release stored it. Never change that file: owners have
// years of them, and every release must open them whole.
func format1(t testtool.Failer) string {
	data, err := os.ReadFile("testdata/format1.json")
	testtool.Must(t, err)
	return string(data)
}

func storeWith(t *testing.T, file string) archive.Store {
	store := archive.Open(t.TempDir())
	testtool.WriteFile(t, store.Path(date), file)
	return store
}

func prove(store archive.Store) (archive.Findings, error) {
	file, err := store.File(date)
	if err != nil {
		return archive.Findings{}, err
	}
	return file.Prove()
}

// Stored days name the boards that were withdrawn from them, so no release may hash them otherwise.
func TestIdentitiesNeverChange(t *testing.T) {
	day, err := storeWith(t, format1(t)).Read(date)
	if got, _ := json.Marshal(day.Identities()); err != nil || string(got) != `["f42ef1566679efd1","31641e950a6d583d","4556667b5d14d754","bc3ad057696769ad","18c88b6b32afcbd1","3c1c20df2d08c9e1"]` {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	type cage struct {
		Cells  []int
		Op     string
		Target int
	}
	type board struct {
		ID, Kind, Givens, Solution, Difficulty string
		Size, Tier, Score                      int
		Cages                                  []cage
	}
	var want struct{ Boards []board }
	testtool.Must(t, json.Unmarshal([]byte(format1(t)), &want))

	store := storeWith(t, format1(t))
	day, err := store.Read(date)
	testtool.Must(t, err)
	var got []board
	for _, b := range day.Boards {
		size := b.Puzzle.Size
		read := board{ID: b.ID, Kind: b.Kind.ID, Solution: b.Solution.Text(size), Difficulty: b.Difficulty.String(), Size: size, Tier: b.Tier, Score: b.Score}
		if !b.Puzzle.Givens.Filled().Empty() {
			read.Givens = b.Puzzle.Givens.Text(size)
		}
		for _, c := range b.Puzzle.Cages {
			read.Cages = append(read.Cages, cage{c.Cells.List(), string(rune(c.Op)), c.Target})
		}
		got = append(got, read)
	}
	if len(got) != 6 || !reflect.DeepEqual(got, want.Boards) {
		t.Errorf("got %+v\nwant %+v", got, want.Boards)
	}
	if verdict, err := prove(store); err != nil || len(verdict.Boards) != 6 {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestAnEditedDayIsReadBackAsItWasStored(t *testing.T) {
	day, err := storeWith(t, format1(t)).Read(date)
	testtool.Must(t, err)
	day.Withdrawn, day.Boards = day.Identities()[:2], day.Boards[2:]
	day.Boards[0].ID, day.Boards[0].Origin = "keisan-2", archive.Origin{Added: true, Title: `"Ünï" <b>`, InsteadOf: "killer"}
	store := archive.Open(t.TempDir())
	file, err := store.Encode(day)
	testtool.Must(t, err)
	testtool.Must(t, file.Write())
	if back, err := store.Read(date); err != nil || !reflect.DeepEqual(back, day) {
		t.Errorf("read back %+v, %v", back, err)
	}
	if _, err := store.Read(date + 1); !strings.Contains(fmt.Sprint(err), "2027-01-03 is not in the archive") {
		t.Errorf("a day past the end gave %v", err)
	}
}

func TestADayAsEditorsAndGitSaveIt(t *testing.T) {
	clean := format1(t)
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, raw := range map[string]string{"BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16": utf16} {
		file := archive.File{Date: date, Raw: []byte(raw)}
		text, _ := file.Text()
		if _, err := file.Day(); err != nil || string(text) != clean {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDamageIsNamedWithItsRemedy(t *testing.T) {
	clean := format1(t)
	swap := func(pattern, with string) string {
		at := regexp.MustCompile(pattern).FindStringIndex(clean)
		return clean[:at[0]] + with + clean[at[1]:]
	}
	for want, file := range map[string]string{
		"it is empty":                 "",
		"broken JSON on line 1":       "\x00\x00\x00",
		"broken JSON on line 3":       swap(`\n\{"id":"killer"`, "\n<<<<<<< HEAD\n"),
		"unexpected end":              clean[:len(clean)-3],
		"not an object":               "[]",
		`no "format"`:                 swap(`"format":1,`, ""),
		"format 2, which is newer":    `{"format":2,"date":20270102,"boards":{}}`,
		"format 3, which is newer":    `{"date":20270102,"boards":{},"format":3}`,
		`"date" is "2027-01-03"`:      swap("2027-01-02", "2027-01-03"),
		`no "boards"`:                 `{"format":1,"date":"2027-01-02","boards":[]}`,
		`board 1 has the "id" "../x"`: swap(`"id":"classic"`, `"id":"../x"`),
		"two classic boards":          swap(`"id":"mini-classic"`, `"id":"classic"`),
		`the "id" "classic-1"`:        swap(`"id":"classic"`, `"id":"classic-1"`),
		`and "title" and`:             swap(`"id":"classic"`, `"id":"classic","title":7`),
		"board 2: ":                   swap(`"target":\d+`, `"target":1000`),
		"does not solve":              swap(`"solution":"\d\d`, `"solution":"11`),
		"unknown difficulty":          swap(`"difficulty":"`, `"difficulty":"very `),
		"classic has several sol":     swap(`"givens":"[\d.]{27}`, `"givens":"`+strings.Repeat(".", 27)),
	} {
		store := storeWith(t, file)
		_, err := prove(store)
		for _, words := range []string{want, store.Path(date), "git", "2027-01-02/puzzles.json"} {
			if err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("got %v, want %q", err, words)
			}
		}
	}
}

func TestAnotherLabelIsNotedButIsNotDamage(t *testing.T) {
	relabelled := regexp.MustCompile(`"difficulty":"\w+"`).ReplaceAllString(format1(t), `"difficulty":"extreme"`)
	verdict, err := prove(storeWith(t, relabelled))
	if err != nil || !strings.Contains(fmt.Sprint(verdict.Notes), "mini-killer is stored as extreme") {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestDatesSkipLitterButNotAMisplacedDay(t *testing.T) {
	source := t.TempDir()
	store, dir := archive.Open(source), filepath.Join(source, archive.Folder)
	for name := range strings.FieldsSeq("2027/2027-01-02.json 2026/2026-12-31.json README 2027/.DS_Store 2027/2027-01-03.json.bak 2027/.tmp-2027-01-04.json123") {
		testtool.WriteFile(t, filepath.Join(dir, name), "")
	}
	dates, err := store.Dates()
	if err != nil || !slices.Equal(dates, []civil.Date{date - 2, date}) || !slices.Equal(archive.Missing(dates, date-2, date+1), []civil.Date{date - 1, date + 1}) {
		t.Errorf("got %v, %v", dates, err)
	}
	want := testtool.Tree(t, dir)
	delete(want, "2027/.tmp-2027-01-04.json123")
	testtool.Must(t, store.Tidy())
	testtool.SameTree(t, testtool.Tree(t, dir), want)

	for name := range strings.FieldsSeq("2027-01-05.json 2026/2027-01-05.json 2027/2027-1-5.json 2027/2027-01-05.JSON") {
		testtool.WriteFile(t, filepath.Join(dir, name), "")
		if _, err := store.Dates(); err == nil || !strings.Contains(err.Error(), "move it to "+store.Path(date+3)) {
			t.Errorf("%s: got %v", name, err)
		}
		testtool.Must(t, os.Remove(filepath.Join(dir, name)))
	}
}

func FuzzDay(f *testing.F) {
	f.Add([]byte(format1(f)))
	f.Add([]byte(`{"format":1,"date":"2027-01-02","boards":[null]}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		day, err := archive.File{Date: date, Path: "the-file", Raw: raw}.Day()
		if err != nil && !strings.HasPrefix(err.Error(), "the-file") {
			t.Errorf("the file is not named: %v", err)
		}
		for _, board := range day.Boards {
			if !board.Puzzle.Solves(&board.Solution) || !regexp.MustCompile(`^(mini-)?`+board.Kind.ID+`(-\d+)?$`).MatchString(board.ID) {
				t.Errorf("accepted %+v", board)
			}
		}
	})
}

// Records are kept for good, so this hash must never change.
func TestADaysHashIsTheSameInEveryRelease(t *testing.T) {
	raw, err := os.ReadFile("testdata/format1.json")
	testtool.Must(t, err)
	day, err := archive.File{Date: civil.New(2027, 1, 2), Raw: raw}.Day()
	if testtool.Must(t, err); day.Hash() != 0xd934abf12a29d3af {
		t.Errorf("got %#x", day.Hash())
	}
}

func FuzzARecordIsRefusedOrReadBackTheSame(f *testing.F) {
	f.Add("# heading\r\n\r\n2027-01-02 9f86d081884c7d65\n2027-1-3  0")
	f.Fuzz(func(t *testing.T, text string) {
		if record, err := archive.ParseRecord([]byte(text)); err == nil {
			if again, err := archive.ParseRecord(record.Text()); err != nil || !maps.Equal(again, record) {
				t.Errorf("%v came back as %v, %v", record, again, err)
			}
		}
	})
}
