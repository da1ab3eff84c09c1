package browsertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

type hint struct {
	Words  string `json:"words"`
	Link   string `json:"link"`
	Tinted bool   `json:"tinted"`
}

func (b *tab) openHint() string {
	b.Helper()
	return eval[string](b, `openHint().then(() => $(".advice p").textContent)`)
}

func (b *tab) followHints(path string) []hint {
	b.Helper()
	guide := map[string]bool{}
	for _, technique := range logic.Techniques() {
		guide[b.host.url+"techniques/#"+technique.ID()] = true
	}
	hints := eval[[]hint](b, "followHints()")
	for _, h := range hints {
		firstStage := strings.HasPrefix(h.Words, "Look at") && !strings.Contains(h.Words, "technique")
		if !h.Tinted || firstStage != (h.Link == "") || !firstStage && !guide[h.Link] || strings.Contains(h.Words, "undefined") || strings.Contains(h.Words, "at .") {
			b.Fatalf("%s: a hint is %+v", path, h)
		}
	}
	return hints
}

// The engine in the browser must say, word for word, what the same code says in the program.
func TestHintsAloneFinishEachKindAsTheProgramWould(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	for _, board := range dayOn(t, today).Boards {
		_, path := boardOn(t, today, board.ID)
		b.open(path)
		position := logic.Start(board.Puzzle)
		first, _ := logic.NextMove(board.Puzzle, position, board.Tier, logic.AnyCell)
		view := explain.Step(board.Puzzle, &position, &first.Steps[0])
		if said, want := b.followHints(path)[2].Words, words.English().Text(view.Text()); !strings.HasSuffix(strings.ReplaceAll(said, "\u00a0", " "), want) {
			t.Errorf("%s: the first hint is %q, want %q. If the engine has changed, run make engine", path, said, want)
		}
		for index, mark := range b.marks() {
			if board.Puzzle.Givens[index] == 0 && mark[0]-'0' != board.Solution[index] {
				t.Fatalf("%s: cell %d ends as %s", path, index, mark)
			}
		}
	}
}

func TestHintsFollowDigitsFilledInAnyOrder(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	for _, id := range []string{"killer", "mini-keisan"} {
		board, path := boardOn(t, today, id)
		b.open(path)
		area := board.Puzzle.Area()
		for _, index := range rand.New(rand.NewPCG(5, 5)).Perm(area)[:area/2] {
			b.run(`%s.click(); $$(".digits button")[%d].click()`, cell(index), board.Solution[index]-1)
		}
		digits := 0
		for _, h := range b.followHints(path) {
			if strings.HasPrefix(h.Words, "Look at") && h.Link == "" {
				digits++
			}
		}
		if empty := area - area/2; digits != empty {
			t.Errorf("%s: %d hints for %d empty cells", path, digits, empty)
		}
	}
}

func TestAHintPrefersTheSelectedCellAndClosesOnAnyChange(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.click(cell(40))
	b.openHint()
	b.press("Which technique?")
	b.press("Show me")
	b.wantText(".advice", "r5c5 is 9")
	b.click(cell(0))
	b.wantText(".advice", "r5c5 is 9")
	b.key("!", "Digit1", shift)
	b.want(`$(".advice").hidden + " " + $(".reasoning").children.length`, "true 0")
}

// longHint opens today's Killer at the first step of a digit that takes three or more.
func longHint(t *testing.T) *tab {
	t.Helper()
	b := visit(t, serve(t))
	b.resize(320, 568, 1)
	b.open(today.String() + "/killer/")
	b.run(`followHints(".advice:not([hidden]) .skip:not([hidden])")`)
	b.wantText(".advice", "Step 1 of")
	return b
}

const hintHeading = `$(".advice b").textContent`

func TestALongHintCanBeSkippedAndIsNotShownAgain(t *testing.T) {
	t.Parallel()
	b := longHint(t)
	before := b.marks()
	b.press("Skip")
	b.wantText(".advice .primary", "Enter the")
	if slices.Equal(b.marks(), before) {
		t.Error("skipping wrote no notes")
	}
	b.press("Close")
	b.reload()
	b.openHint()
	b.want(hintHeading, "Hint") // one step is left
	b.press("Undo")
	b.openHint()
	b.want(`parseInt(`+hintHeading+`.split(" ").at(-1)) > 1`, "true")
}

func TestNotesAreNeverProof(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path)
	reasoning := func() string {
		b.key("Escape", "Escape", 0)
		b.key("Escape", "Escape", 0)
		b.openHint()
		b.press("Which technique?")
		b.press("Show me")
		return eval[string](b, `$(".advice").innerText`)
	}
	jot := func(index int, digit uint8) {
		b.click(cell(index))
		b.key("Unidentified", "Digit"+strconv.Itoa(int(digit)), shift)
	}
	bare := reasoning()
	for index := 0; index < 81; index += 4 {
		if !strings.Contains(bare, board.Puzzle.CellName(index)) {
			jot(index, board.Solution[index])
		}
	}
	if noted := reasoning(); noted != bare {
		t.Errorf("lone notes change the hint from %q to %q", bare, noted)
	}
	jot(1, board.Solution[1]%9+1)
	if said := b.openHint(); said != "The notes in r1c2 leave out that cell’s answer." {
		t.Errorf("the hint says %q", said)
	}
	b.press("Go on")
	b.await(`$(".advice p").textContent.startsWith("Look at")`)
}

func TestPlayGoesOnWithoutTheEngineAndHintsRecover(t *testing.T) {
	t.Parallel()
	h := serve(t)
	b := visit(t, h)
	b.expectFailedRequests()
	b.open(awkwardDay.String() + "/keisan/")
	const askedForEngine = `performance.getEntriesByType("resource").some(({name}) => name.includes("engine"))`
	b.want(askedForEngine, "false")
	h.down.Store(true)
	b.enter(0, 1)
	b.wantRow("1")
	if said := b.openHint(); !strings.Contains(said, "could not be loaded") {
		t.Errorf("offline, the hint says %q", said)
	}
	h.down.Store(false)
	b.press("Close")
	if said := b.openHint(); !strings.HasPrefix(said, "Look at") {
		t.Errorf("online again, the hint says %q", said)
	}
	b.want(askedForEngine, "true")
}

func TestHintNeverTakesMovesBack(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path)
	wrong := int(board.Solution[0])%9 + 1
	b.click(cell(0))
	b.typeDigit(wrong)
	b.press("Check")
	b.press("Hint")
	b.wantText(".advice", "1 digit is wrong")
	b.want("marks()[0]", strconv.Itoa(wrong))
	b.press("Restart")
	b.press("Hint")
	b.await(`$(".advice p").textContent.startsWith("Look at")`)
	b.want("marks()[0]", ".")
}

// saved is what storage holds of the one board that the test has played.
const saved = `JSON.parse(Object.values(localStorage).find((value) => value.includes('"marks"')))`

func TestAHintStepsBackAndOutlastsTheGuide(t *testing.T) {
	t.Parallel()
	b := longHint(t)
	const said = `$(".advice").innerText + marks() + $(".reasoning").innerHTML`
	first := eval[string](b, said)
	b.press("Note it")
	b.wantText(".advice", "Step 2 of")
	second := eval[string](b, said)
	page := eval[string](b, "location.href")
	b.click(`$(".advice a")`)
	b.await(`location.pathname.endsWith("/techniques/") && $(":target")`)
	b.open(strings.TrimPrefix(page, b.host.url))
	b.want(said, second)
	b.press("Previous step")
	b.want(said, first)
	b.press("Previous step")
	b.wantText(".advice", "The technique is")
	b.press("Close")
	b.reload()
	b.want(`$(".advice").hidden`, "true")
}

func TestAHintOrACheckCountsOnce(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "mini-killer")
	b.open(path)
	for range 2 {
		b.openHint()
		b.press("Which technique?")
		b.want(saved+".helped", eval[string](b, `$(".advice a").hash.slice(1)`))
		b.press("Close")
		b.reload()
	}
	b.want(saved+".hints", "1")
	b.enter(0, int(board.Solution[0])%board.Puzzle.Size+1)
	for range 2 {
		b.press("Check")
		b.press("Close")
	}
	b.want(saved+".hints", "2")
}

func TestAHintsDigitClearsNotesOnlyIfTheSettingSaysSo(t *testing.T) {
	t.Parallel()
	for _, tidy := range []bool{true, false} {
		b := visit(t, serve(t))
		b.onEveryPage(fmt.Sprintf(`localStorage["gridpress:%s:settings"] = '{"version": 1, "tidy": %t}'`, subPath, tidy))
		_, path := boardOn(t, today, "classic")
		b.open(path)
		b.press("Fill notes")
		b.run(`followHints(".placed")`)
		before := b.marks()
		b.click(`$(".advice .primary")`)
		changed := 0
		for index, mark := range b.marks() {
			if mark != before[index] {
				changed++
			}
		}
		if changed > 1 != tidy {
			t.Errorf("with tidy %t, %d cells change", tidy, changed)
		}
	}
}

func TestCheckAndHintNoticeATrueSetThatIsStruckOut(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path)
	cage := board.Puzzle.Cages[slices.IndexFunc(board.Puzzle.Cages, func(cage puzzle.Cage) bool { return cage.Cells.Count() > 1 })]
	var set []string
	for digit := range board.Solution.DigitsIn(cage.Cells).All() {
		set = append(set, strconv.Itoa(digit))
	}
	b.click(cell(cage.Cells.First()))
	b.press(strings.Join(set, "+"))
	want := "The right set is struck out for the cage at " + board.Puzzle.CellName(cage.Cells.First())
	b.press("Check")
	b.wantText(".advice", want)
	b.press("Hint")
	b.wantText(".advice", want)
	b.press("Go on")
	b.await(hintHasCome)
	b.want(saved+".hints", "1")
}

func TestRestartForgetsWhatHintsProved(t *testing.T) {
	t.Parallel()
	b := longHint(t)
	b.press("Note it")
	b.want(saved+".shown.some(Boolean)", "true")
	b.press("Close")
	b.press("Restart")
	b.want("!!"+saved+".shown?.some(Boolean)", "false")
}

func TestANewcomersRulesDoNotCoverAHint(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 450, 1)
	b.open(today.String() + "/killer/")
	b.openHint()
	b.click(`$(".advice .primary")`)
	b.wantText(".advice", "The technique is")
}
