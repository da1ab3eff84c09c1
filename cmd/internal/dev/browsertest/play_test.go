package browsertest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"gridpress/engine/puzzle"
)

// awkward opens the board whose top row is 1 to 9, in the cages 2÷, 7+ and 15120×.
func awkward(t *testing.T) *tab {
	t.Helper()
	b := visit(t, serve(t))
	b.open(awkwardDay.String() + "/keisan/")
	return b
}

func (b *tab) wantRow(want string) {
	b.Helper()
	if got := strings.Join(b.marks()[:len(strings.Fields(want))], " "); got != want {
		b.Errorf("the top row starts %s, want %s", got, want)
	}
}

func (b *tab) enter(index, digit int) {
	b.Helper()
	b.click(cell(index))
	b.typeDigit(digit)
}

func TestKeysEnterWhatThePlayerMeant(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.click(cell(0))
	for _, press := range []struct {
		what, key, code string
		modifiers       int
		want            string
	}{
		{"QWERTY", "1", "Digit1", 0, "1"},
		{"QWERTY with Shift", "@", "Digit2", shift, "(2)"},
		{"AZERTY", "é", "Digit2", 0, "2"},
		{"AZERTY's minus key", "-", "Digit6", 0, "6"},
		{"AZERTY with Shift, as digits are typed there", "3", "Digit3", shift, "3"},
		{"the number pad", "4", "Numpad4", 0, "4"},
		{"the number pad with Shift on Linux", "ArrowLeft", "Numpad4", shift, "(4)"},
		{"the number pad with Shift on a Mac", "7", "Numpad7", shift, "(7)"},
		{"the number pad without Num Lock", "ArrowDown", "Numpad2", 0, "2"},
		{"an on-screen keyboard", "5", "", 0, "5"},
		{"the browser's own shortcut", "1", "Digit1", ctrl, "."},
	} {
		b.key(press.key, press.code, press.modifiers)
		if got := b.marks()[0]; got != press.want {
			t.Errorf("%s enters %s, want %s", press.what, got, press.want)
		}
		b.key("Backspace", "Backspace", 0)
	}
	// Windows hides Shift from the number pad. DevTools cannot set Num Lock, so this press is made up.
	b.run(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "End", code: "Numpad1", modifierNumLock: true, bubbles: true}))`)
	b.wantRow("(1)")
	b.key("z", "KeyW", ctrl) // AZERTY
	b.wantRow(".")
	b.key("н", "KeyY", ctrl) // Russian
	b.wantRow("(1)")
}

func TestNotesSelectionAndHistory(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.click(cell(0))
	b.key("ArrowRight", "ArrowRight", shift)
	x, y := b.centreOf(cell(3))
	b.do(chromedp.MouseClickXY(x, y, chromedp.ButtonModifiers(chromedp.ModifierCtrl)))
	b.typeDigit(1)
	b.click(`$$(".digits button")[1]`)
	b.wantRow("(12) (12) . (12)")
	b.enter(0, 1)
	b.wantRow("1 (2) . (2)")
	b.want(`$$(".peer").length + " " + $$(".cage").length`, "15 1")
	b.press("Undo")
	b.wantRow("(12) (12) . (12)")
	b.press("Redo")
	b.press("Fill notes")
	b.wantRow("1 (2) (23456789) (2)")
	b.press("Restart")
	b.wantRow(". . . .")
	b.press("Undo that")
	b.wantRow("1 (2) (23456789) (2)")
}

func TestTouch(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.call("Emulation.setTouchEmulationEnabled", params{"enabled": true}, nil)
	touch := func(elements ...string) {
		for i, element := range elements {
			x, y := b.centreOf(element)
			b.call("Input.dispatchTouchEvent", params{"type": []string{"touchStart", "touchMove"}[min(i, 1)], "touchPoints": []params{{"x": x, "y": y}}}, nil)
			b.run("frame()")
		}
		b.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []params{}}, nil)
	}
	touch(cell(0), cell(1), cell(2))
	b.await(`$$(".selected").length === 3`)
	b.click(`$$(".digits button")[4]`)
	b.wantRow("(5) (5) (5) .")

	b.press("Digit first")
	b.click(`$$(".digits button")[3]`)
	touch(cell(3))
	touch(cell(11))
	b.await(`marks()[3] + marks()[11] === "44"`)
	b.want(`$$(".same").length`, "1")
	touch(cell(3))
	b.await(`marks()[3] === "."`)
}

func TestCageShowsItsSetsAndWhatRemains(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	const sets = `$$(".sets button").map((set) => set.textContent + (set.ariaPressed === "true" ? "x" : ""))`
	b.click(cell(0))
	b.want(sets, "2÷1,4÷2,6÷3,8÷4")
	b.click(cell(2))
	b.press("2+5")
	b.reload()
	b.click(cell(3))
	b.want(sets, "1+6,2+5x,3+4")
	b.typeDigit(4)
	b.want(sets, "3+4")
	b.wantText(".strip", "3 left in 1 cell")
	b.enter(8, 9)
	b.want(sets, "5×6×7×8×9")
	b.wantText(".strip", "1680× left in 4 cells")
}

// fillings lists a cage's sets by trying every digit in every cell.
func fillings(p *puzzle.Puzzle, cage puzzle.Cage) []string {
	cells, found := cage.Cells.List(), map[string]bool{}
	var fill func(digits []uint8)
	fill = func(digits []uint8) {
		if len(digits) == len(cells) {
			if cage.Op.Makes(cage.Target, digits) {
				set := slices.Sorted(slices.Values(digits))
				for i := range set {
					set[i] += '0'
				}
				found[string(set)] = true
			}
			return
		}
	next:
		for digit := range uint8(p.Size) {
			for i, earlier := range digits {
				if earlier == digit+1 && (cage.Distinct || p.Peers[cells[i]].Has(cells[len(digits)])) {
					continue next
				}
			}
			fill(append(digits, digit+1))
		}
	}
	fill(nil)
	return slices.Sorted(maps.Keys(found))
}

func TestEveryCageListsExactlyItsSets(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	for _, id := range []string{"killer", "keisan", "mini-killer", "mini-keisan"} {
		board, path := boardOn(t, today, id)
		b.open(path)
		shown := eval[[][]string](b, `$$(".cell").map((cell) => (cell.click(), $$(".sets button").map((set) => set.textContent.match(/\d/g).sort().join(""))))`)
		for _, cage := range board.Puzzle.Cages {
			if got, want := shown[cage.Cells.First()], fillings(board.Puzzle, cage); cage.Cells.Count() > 1 && len(want) <= 60 && !slices.Equal(got, want) {
				t.Errorf("%s: %s lists %v, want %v", id, board.Puzzle.CageName(cage), got, want)
			}
		}
	}
}

func TestConflictsNameTheRule(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(0, 3)
	b.enter(2, 3)
	b.wantText(".fault", "Row 1 has more than one 3")
	b.want(`$$("[aria-invalid=true]").length`, "2")
	b.enter(0, 5)
	b.wantText(".fault", "The 2÷ cage at r1c1 cannot make 2 with 5")
	b.enter(3, 6)
	b.wantText(".fault", "The 7+ cage at r1c3 adds up to 9, not 7")
	b.press("Settings")
	b.press("Show broken rules")
	b.want(`$$(".fault, .wrong").length`, "0")
}

func TestCheckAndHintsFindALegalMistakeAndGoBack(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(8, 9)
	b.press("Check")
	b.wantText(".advice", "No mistakes")
	b.enter(0, 2)
	b.enter(2, 3)
	b.want(`$$(".fault, .wrong").length`, "0")
	for _, tool := range []string{"Check", "Hint"} {
		b.press(tool)
		b.wantText(".advice", "1 digit is wrong: r1c1")
		b.press("Go back 2 moves")
		b.wantRow(". . . . . . . . 9")
		b.press("Redo")
		b.press("Redo")
	}
}

func TestFinishingChecksTheCages(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "mini-killer")
	b.open(path)
	fill := func(digit func(uint8) int) {
		for index := range board.Puzzle.Area() {
			b.run("%s.click()", cell(index))
			b.typeDigit(digit(board.Solution[index]))
		}
	}
	// Renaming the digits keeps every house right, and the board has only one solution.
	fill(func(digit uint8) int { return int(digit)%board.Puzzle.Size + 1 })
	b.want(`$(".finish")`, "null")
	b.wantText(".fault", "cage at")
	fill(func(digit uint8) int { return int(digit) })
	b.wantText(".finish", "with no hints. That is 1 of 6")
}

func TestTimerCountsOnlyPlay(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	_, path := boardOn(t, awkwardDay+1, "mini-classic")
	b.open(path)
	// Each skip is an hour, so the hours show which were counted however slow the machine is.
	skip := func() { b.run("skipTime(3600_000)") }
	wantHours := func(hours int) {
		t.Helper()
		b.key("Escape", "Escape", 0) // any command repaints
		b.wantText(".timer", fmt.Sprintf(" %d:0", hours))
	}
	skip()
	wantHours(1)

	var window struct{ WindowID int }
	b.call("Emulation.setFocusEmulationEnabled", params{"enabled": false}, nil)
	b.call("Browser.getWindowForTarget", params{}, &window)
	for _, state := range []string{"minimized", "normal"} {
		b.call("Browser.setWindowBounds", params{"windowId": window.WindowID, "bounds": params{"windowState": state}}, nil)
		b.await("document.hidden === %t", state == "minimized")
		skip()
	}
	b.call("Emulation.setFocusEmulationEnabled", params{"enabled": true}, nil)
	wantHours(2)

	b.press("Pause")
	b.want(`document.elementFromPoint(100, 100).className`, "curtain")
	skip()
	b.press("Resume")
	b.run("setDate(0)")
	wantHours(2)
	b.reload()
	wantHours(2)

	b.run("followHints()")
	solvedIn := eval[string](b, `$(".timer").textContent`)
	skip()
	b.key("Escape", "Escape", 0)
	b.want(`$(".timer").textContent`, solvedIn)
	b.reload()
	b.want(`$(".timer").textContent`, solvedIn)
}
