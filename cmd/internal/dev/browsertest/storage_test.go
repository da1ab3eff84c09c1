package browsertest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/chromedp/chromedp"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/dev/testtool"
)

func TestAllSixBoardsSurviveAReloadAndADeploy(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	b := visit(t, h)
	played, before := map[string][]string{}, map[string][]string{}
	for _, board := range dayOn(t, today).Boards {
		_, path := boardOn(t, today, board.ID)
		b.open(path)
		empty := board.Puzzle.All.Minus(board.Puzzle.Givens.Filled()).List()
		b.enter(empty[0], int(board.Solution[empty[0]]))
		before[path] = b.marks()
		b.click(cell(empty[1]))
		b.key("#", "Digit3", shift)
		played[path] = b.marks()
		b.reload()
		if got := b.marks(); !slices.Equal(got, played[path]) || got[empty[1]] != "(3)" {
			t.Errorf("%s after a reload: %v", path, got)
		}
	}
	h.deploy(t, "Second Edition")
	for path := range played {
		b.open(path)
		if b.want("window.release", "2"); !slices.Equal(b.marks(), played[path]) {
			t.Errorf("%s after a deploy: %v", path, b.marks())
		}
		if b.press("Undo"); !slices.Equal(b.marks(), before[path]) {
			t.Errorf("%s after an undo: %v", path, b.marks())
		}
	}
	b.open(today.String() + "/")
	b.want(`$$(".started .state").filter((state) => state.textContent.endsWith("to go")).length`, "6")
}

func TestTwoTabsShareOneGame(t *testing.T) {
	t.Parallel()
	first := awkward(t)
	second := first.another()
	second.open(awkwardDay.String() + "/keisan/")
	first.enter(0, 1)
	second.await(`marks()[0] === "1"`)
	second.enter(1, 2)
	first.await(`marks()[1] === "2"`)
	first.run("skipTime(60_000)")
	first.open("") // which saves its time
	second.await(`$(".timer").textContent.includes(" 1:")`)
	second.reload()
	second.wantRow("1 2")
	second.press("Undo")
	second.press("Undo")
	second.wantRow(". .")
}

const fillStorage = `for (let n = 1 << 23; n; n >>= 1) try { localStorage.setItem(n, "x".repeat(n)) } catch {}`

func TestFullStorageGivesUpOldHistoryButNoMarks(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.press("Fill notes")
	b.enter(0, 1)
	old := b.marks()
	b.open(today.String() + "/mini-killer/")
	b.run(fillStorage)
	b.enter(0, 1)
	b.reload()
	b.wantRow("1")
	b.open(awkwardDay.String() + "/keisan/")
	if got := b.marks(); !slices.Equal(got, old) {
		t.Errorf("the old board shows %v", got)
	}
}

func TestBlockedOrFullStorageNeverStopsPlay(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": blockStorage,
		"full":    fillStorage,
	} {
		t.Run(name, func(t *testing.T) {
			b := visit(t, serve(t))
			b.onEveryPage(script)
			for _, path := range []string{"", "archive/", "progress/", (awkwardDay + 1).String() + "/mini-killer/"} {
				b.open(path)
			}
			b.run("followHints()")
			b.wantText(".finish", "Solved")
			b.want(`$(".unsaved").checkVisibility()`, "true")
		})
	}
}

func TestUnreadableSavesAreSetAside(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(0, 1)
	key := eval[string](b, "Object.keys(localStorage)[0]")
	for _, test := range []struct {
		save string
		kept bool
	}{{`{"version":1,"marks":"no"}`, false}, {`{"vers`, false}, {`{"version":4}`, true}} {
		b.open("about/")
		b.run("localStorage.setItem(%q, %q)", key, test.save)
		b.open(awkwardDay.String() + "/keisan/")
		b.enter(1, 2)
		b.wantRow(". 2")
		if kept := eval[string](b, "localStorage.getItem(%q)", key) == test.save; kept != test.kept {
			t.Errorf("%s: kept is %t", test.save, kept)
		}
	}
}

// holding fills storage from a sample.
func (b *tab) holding(file string) {
	b.Helper()
	sample, err := os.ReadFile(file)
	testtool.Must(b, err)
	b.open("about/")
	b.run("Object.entries(%s).forEach(([name, value]) => localStorage.setItem(name, JSON.stringify(value)))", sample)
}

// Never change testdata/storage-1.json: it is what players' browsers hold.
func TestVersion1StorageOpens(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.holding("testdata/storage-1.json")

	b.open(awkwardDay.String() + "/keisan/")
	b.wantRow("1 . (34) (34) .")
	b.wantText(".timer", " 1:")
	b.click(cell(2))
	b.want(`$(".sets [aria-pressed=true]").textContent`, "2+5")
	b.want(`$$(".peer").length`, "0")
	b.press("Redo")
	b.wantRow("1 2 (34) (34) .")
	b.press("Undo")
	b.press("Undo")
	b.wantRow("1 . (3) (3) .")

	b.open("progress/")
	b.want(`$$(".figures dd").map((figure) => figure.textContent)`, "6,2,3")
	b.wantText(".best", "Killer Sudoku 4×4 Easy 6 0:42")
}

func TestSolvingTheDayIsCountedSharedAndExported(t *testing.T) {
	t.Parallel()
	h := serve(t)
	b := visit(t, h)
	date := awkwardDay + 1
	for i, board := range dayOn(t, date).Boards {
		if i == 4 {
			b.open(date.String() + "/")
			b.wantText(".tally", "4 of 6")
		}
		b.open(date.String() + "/" + board.ID + "/")
		b.run("followHints()")
	}
	b.press("See the whole day")
	b.await(`$(".day-done")`)
	b.run(`navigator.share = async ({text}) => { window.shared = text }`)
	b.press("Share")
	if lines := strings.Split(eval[string](b, "shared"), "\n"); len(lines) != 8 || lines[0] != "Daily Puzzles "+date.String() ||
		!strings.Contains(lines[2], "Killer Sudoku (Easy)") || lines[7] != h.url+date.String()+"/" {
		t.Errorf("shared %q", lines)
	}
	b.open("archive/")
	b.want(`$$(".calendar .solved").map((day) => day.ariaLabel)`, "22: 6 solved, 0 started")

	b.open("progress/")
	b.run(`HTMLAnchorElement.prototype.click = function () { window.exported = this.href }`)
	b.press("Export")
	exported := eval[string](b, "fetch(exported).then((file) => file.text())")
	asUTF16 := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(exported)) {
		asUTF16 = append(asUTF16, byte(unit), byte(unit>>8))
	}

	other := visit(t, h)
	other.open("progress/")
	for _, test := range []struct{ file, want string }{
		{"a shopping list", "not a progress file"},
		{`{"gridpress":4}`, "newer version"},
		{strings.Replace(exported, `"ms":`, `"ms":-1,"was":`, 1), "damaged at " + date.String()},
		{string(asUTF16), "Imported 6 boards"},
		{"\ufeff" + exported + "\r\n", "already here"},
	} {
		file := filepath.Join(t.TempDir(), "progress.json")
		testtool.Must(t, os.WriteFile(file, []byte(test.file), 0o666))
		other.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
		other.await(`$("[role=status]").textContent.includes(%q)`, test.want)
	}
	other.want(`$$(".figures dd").map((figure) => figure.textContent)`, "6,1,1")
}

// Never change testdata/storage-2.json either.
func TestVersion2StorageOpens(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.holding("testdata/storage-2.json")
	b.open("progress/")
	b.want(`$$(".figures dd").map((figure) => figure.textContent)`, "5,3,3")
	b.wantText(".best", "Sudoku 9×9 Easy 1 – – Sudoku 9×9 Hard 1 9:00 – Sudoku 9×9 Expert 1 – – Sudoku 4×4 Easy 1 0:30 – Killer Sudoku 9×9 Medium 1 20:00")
	b.wantText(".unfinished", "Full, with a mistake to find")
	b.await(`!$(".at-risk").hidden`)

	b.open(awkwardDay.String() + "/keisan/")
	b.press("Resume")
	b.wantRow("1 . (34) (34) .")
	b.click(cell(2))
	b.want(`$$(".sets [aria-pressed=true]").length`, "1")
	b.press("Undo")
	b.want(`$$(".sets [aria-pressed=true]").length`, "0")

	b.open("")
	b.await(`$("aside.at-risk")`)
	b.press("Got it")
	b.reload()
	b.run("frame()")
	b.want(`$$("aside.at-risk").length`, "0")
}

func TestStreaksGoByTheVisitorsClockAndForgiveMidnight(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.call("Emulation.setTimezoneOverride", params{"timezoneId": "Etc/GMT+8"}, nil)
	b.onEveryPage(`navigator.storage.persist = async () => (sessionStorage.asked = true)`)
	openAt := func(day int, clock time.Duration, path string) {
		b.setClock((today + civil.Date(day)).Time().Add(clock + 8*time.Hour))
		b.open(path)
	}
	first := (awkwardDay + 1).String()
	// On the site's calendar, these evenings and nights are only two days.
	openAt(-2, 20*time.Hour, first+"/mini-classic/")
	b.run("followHints()")
	openAt(-1, 23*time.Hour+50*time.Minute, first+"/mini-killer/")
	b.enter(0, 1)
	openAt(0, 10*time.Minute, first+"/mini-killer/")
	b.run("followHints()")
	for day, want := range []string{"2,3,3", "2,3,3", "2,0,3"} {
		openAt(day, 23*time.Hour, "progress/")
		b.want(`$$(".figures dd").map((figure) => figure.textContent)`, want)
	}
	b.want("sessionStorage.asked", "true")
}

func TestAGlanceAddsNoDayToAStreak(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, awkwardDay+1, "mini-killer")
	b.setClock(noon.AddDate(0, 0, -1))
	b.open(path)
	b.click(cell(0))
	b.press("Notes")
	b.press("Notes")
	b.setClock(noon)
	b.open(path)
	b.fillIn(board.Board, board.Puzzle.All)
	b.open("progress/")
	b.want(`$$(".figures dd").map((figure) => figure.textContent)`, "1,1,1")
}

func TestTypicalTimesAndHowTheyChange(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("progress/")
	b.run(importInto)
	boards := params{}
	// In the order of solving, which is not that of the boards' dates. The quickest had a hint.
	for i, seconds := range []int{300, 900, 320, 1, 250, 200, 600} {
		save := savedBoard{Version: 2, Kind: "killer", Size: 9, Level: 3, Solved: true, Result: &savedResult{Ms: 1000 * seconds, At: int64(i)}}
		save.Marks, save.Done, save.Undone, save.Struck, save.Days, save.Played = []int{}, [][][3]int{}, [][][3]int{}, []string{}, []string{}, []string{}
		if seconds == 1 {
			save.Result.Hints = 1
		}
		boards[(today-civil.Date(i)).String()+"/killer/0123abcd"] = save
	}
	b.run("importAll([{gridpress: 2, boards: %s}])", asJSON(t, boards))
	b.wantText(".best", "Hard 7 3:20 4:10 1:10 faster")
}

// Never change testdata/storage-3.json either.
func TestVersion3StorageOpens(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.holding("testdata/storage-3.json")
	b.open(awkwardDay.String() + "/keisan/")
	b.wantRow("1 2 (34)")
	b.want(`[$$(".cell.colour-3").length, $$(".trial").length, named("Notes").ariaPressed]`, "1,1,true")
	b.press("Undo")
	b.press("Undo")
	b.want(`named("Back to checkpoint").ariaDisabled`, "true")
	b.open("progress/")
	b.wantText(".best", "Killer Sudoku 9×9 Medium 1 15:00")
	b.want(`$$(".unfinished a").at(-1).hash`, "#kind=classic&givens=1030000000000000")
}

func TestProgressSurvivesAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	b := visit(t, h)
	b.holding("testdata/storage-1.json")
	b.open((awkwardDay + 1).String() + "/mini-killer/")
	b.run("followHints()")

	testtool.WriteFile(t, filepath.Join(h.job.Source, "content/languages/fi.toml"), "kind.killer = 'Tappaja'\ndifficulty.easy = 'Helppo'")
	h.job.Settings.Language = "fi"
	h.deploy(t, "Pulmat")
	b.open("progress/")
	b.wantText(".best", "Tappaja 4×4 Helppo 7 0:42")
	b.wantText(".unfinished", "21.3.2027")
}
