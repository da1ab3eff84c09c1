package browsertest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

const keysAndGrid = `JSON.stringify($$(".board, .digits button, .tools button, .small-print").map((part) => part.getBoundingClientRect()))`

// tapTwice taps one spot twice, whatever has come there by the second time.
func (b *tab) tapTwice(element, settled string) {
	b.Helper()
	x, y := b.centreOf(element)
	before := eval[string](b, keysAndGrid)
	b.run("stopTime()") // so that the taps are a double tap however slow the machine is
	b.do(chromedp.MouseClickXY(x, y))
	b.await("%s", settled)
	marks, address := b.marks(), eval[string](b, "location.href")
	if eval[string](b, keysAndGrid) != before {
		b.Errorf("%s moves the page", element)
	}
	b.do(chromedp.MouseClickXY(x, y))
	b.run("frame()")
	if !slices.Equal(b.marks(), marks) || eval[string](b, "location.href") != address {
		b.Errorf("a second tap on %s changes the grid or leaves the page", element)
	}
}

func TestNothingMovesUnderAFinger(t *testing.T) {
	t.Parallel()
	for _, screen := range [][2]int{{360, 640}, {320, 568}, {667, 375}, {1280, 800}} {
		b := visit(t, serve(t))
		b.resize(screen[0], screen[1], 1)
		board, path := boardOn(t, today, "mini-killer")
		b.open(path)
		b.enter(0, int(board.Solution[0]))
		b.tapTwice(`named("Hint")`, `$(".advice p").textContent.startsWith("Look at")`)
		b.run(`followHints(".placed")`)
		b.tapTwice(`$(".advice .primary")`, `$(".advice").hidden`)
		b.tapTwice(`named("Check")`, `!$(".advice").hidden`)
		b.tapTwice(`named("Settings")`, `$(".settings")`)
		b.want(`holdsForAll(".settings input", (box) => box.checked)`, "true")
		b.press("More")
		b.tapTwice(`named("Restart")`, `!$(".advice").hidden`)
		last := board.Puzzle.Area() - 1
		for index := range last {
			b.run(`%s.click(); $$(".digits button")[%d].click()`, cell(index), board.Solution[index]-1)
		}
		b.click(cell(last))
		b.tapTwice(fmt.Sprintf(`$$(".digits button")[%d]`, board.Solution[last]-1), `$(".finish")`)
		b.want(`!!$(".finish")`, "true")
	}
}

func TestAHintOnASmallScreenGivesWayToTheDigits(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.resize(320, 480, 1)
	b.openHint()
	b.click(cell(1))
	b.click(`$$(".digits button")[1]`)
	b.wantRow(". 2")
}

const struckSets = `$$(".sets [aria-pressed=true]").map((set) => set.textContent)`

func TestStrikesAreMoves(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.click(cell(2))
	b.press("2+5")
	b.press("1+6")
	b.press("Restart")
	b.want(struckSets, "")
	b.reload()
	b.click(cell(2))
	for _, press := range [][2]string{{"Undo", "1+6,2+5"}, {"Undo", "2+5"}, {"Redo", "1+6,2+5"}} {
		b.press(press[0])
		b.want(struckSets, press[1])
	}
}

func TestGoingBackStopsAtTheNamedMistake(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(0, 2)
	for index := 2; index < 7; index++ {
		b.enter(index, index+1)
	}
	b.enter(7, 9)
	b.enter(0, 1)
	b.press("Check")
	b.wantText(".advice", "1 digit is wrong: r1c8")
	b.press("Go back 2 moves")
	b.wantRow("1 . 3 4 5 6 7 . .")
	b.press("Redo")
	b.wantRow("1 . 3 4 5 6 7 9 .")
}

func TestNotesThatWeClearedComeBack(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	const all, no7 = "(123456789)", "(12345689)"
	b.press("Fill notes")
	b.click(cell(1))
	b.key("&", "Digit7", shift) // the player's own doing
	b.enter(0, 7)
	b.wantRow("7 " + no7 + " " + no7)
	b.reload()
	b.click(cell(0))
	b.press("Erase")
	b.wantRow(all + " " + no7 + " " + all)

	b.press("Restart")
	b.enter(0, 7)
	b.enter(11, 7)
	b.press("Fill notes")
	b.enter(0, 1)
	b.wantRow("1 (23456789) (2345689)") // r1c3 still sees the other 7
}

func TestADigitBeforeAnyCellStartsNoHiddenMode(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.click(`$$(".digits button")[4]`)
	b.wantText(".strip", "Choose a cell first")
	b.click(cell(0))
	b.wantRow(".")
	b.want(`$$(".keys [aria-pressed=true]").length`, "0")
}

func TestDigitFirstEntersOnlyOnATap(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.call("Emulation.setTouchEmulationEnabled", params{"enabled": true, "maxTouchPoints": 2}, nil)
	fingers := func(event string, cells ...int) {
		points := []params{}
		for id, index := range cells {
			x, y := b.centreOf(cell(index))
			points = append(points, params{"x": x, "y": y, "id": id})
		}
		b.call("Input.dispatchTouchEvent", params{"type": event, "touchPoints": points}, nil)
		b.run("frame()")
	}
	b.enter(0, 1)
	b.enter(1, 2)
	b.press("Digit first")
	b.click(`$$(".digits button")[8]`)
	fingers("touchStart", 0)
	fingers("touchStart", 0, 40)
	fingers("touchEnd")
	b.wantRow("1 2")

	b.press("Erase")
	b.want(`named("Erase").ariaPressed`, "true")
	b.wantRow("1 2")
	fingers("touchStart", 1)
	fingers("touchEnd")
	b.wantRow("1 .")
	b.want(`getComputedStyle($(".cell")).webkitTapHighlightColor`, "rgba(0, 0, 0, 0)") // or the whole grid flashes
}

func TestADragWithDigitFirstWritesNotes(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.press("Digit first")
	b.click(`$$(".digits button")[4]`)
	for index, phase := range []string{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"} {
		x, y := b.centreOf(cell(min(index, 2)))
		b.call("Input.dispatchMouseEvent", params{"type": phase, "x": x, "y": y, "button": "left", "buttons": 1, "clickCount": 1}, nil)
	}
	b.wantRow("(5) (5) (5) .")
}

func TestADoubleTapOnALinkPressesNothingOnTheNextPage(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, awkwardDay+1, "mini-killer")
	b.open(path)
	b.fillIn(board.Board, board.Puzzle.All)
	b.onEveryPage("performance.now = () => 200")
	x, y := b.centreOf(`$(".finish .primary")`)
	b.do(chromedp.MouseClickXY(x, y))
	b.await(`$(".tools") && !$(".finish")`)
	b.want(fmt.Sprintf(`!!document.elementFromPoint(%f, %f).closest(".tools button")`, x, y), "true")
	b.run(`$(".tools").addEventListener("click", () => (window.pressed = true))`)
	b.do(chromedp.MouseClickXY(x, y))
	b.want("window.pressed", "undefined")
}

func TestAPauseOutlastsAReload(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.press("Pause")
	b.reload()
	b.run("skipTime(3600_000)")
	b.want(`$(".curtain").hidden`, "false")
	b.press("Resume")
	b.want(`$(".timer").textContent.split(":").length`, "2")
}

func TestSpaceAfterAClickSwitchesNotes(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(0, 1)
	b.enter(1, 2)
	for _, noting := range []string{"true", "false"} {
		b.press("Undo")
		b.key(" ", "Space", 0)
		b.want(`named("Notes").ariaPressed`, noting)
		b.wantRow("1 .")
		b.press("Redo")
		b.wantRow("1 2")
		b.want("scrollY", "0")
		b.reload() // the second time, no cell has the focus
		b.want(`named("Notes").ariaPressed`, noting)
	}
}

func TestSeeingTheAnswerCountsAsHelp(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "mini-killer")
	b.open(path + "solution/")
	b.click(`$(".answer summary")`)
	b.await(`$(".answer").open`)
	b.run("frame()")
	b.open(path)
	solve := func() {
		for index := range board.Puzzle.Area() {
			b.run(`%s.click(); $$(".digits button")[%d].click()`, cell(index), board.Solution[index]-1)
		}
	}
	b.run(`navigator.share = async ({text}) => (window.shared = text); skipTime(3600_000)`)
	solve()
	b.wantText(".finish", "after a look at the answer")

	b.press("Play again")
	solve()
	b.wantText(".finish", "Your first solve took 1:00:")
	b.press("Share")
	b.want(`/🟨.* 1:00:\d\d, answer seen \(first solve\)/.test(shared)`, "true")
}

func TestTheCombinationsAreOneTapFromAKiller(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open(today.String() + "/mini-killer/")
	b.press("Combinations")
	b.await(`$(":target")?.textContent.startsWith("6×6")`)
}
