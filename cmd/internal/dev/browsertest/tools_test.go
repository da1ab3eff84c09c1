package browsertest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const spoken = `$(".board [role=status]").textContent`

func (b *tab) letter(letter string) {
	b.Helper()
	b.key(letter, "", 0)
}

// selectCells selects as a player does with Ctrl held.
func (b *tab) selectCells(cells ...int) {
	b.Helper()
	b.run(`%s.click(); for (const cell of %s) for (const type of ["pointerdown", "pointerup", "click"]) {
		hesitate();
		$$(".cell")[cell].dispatchEvent(new PointerEvent(type, {isPrimary: true, ctrlKey: true, bubbles: true}));
	}`,
		cell(cells[0]), asJSON(b, cells[1:]))
}

// fillIn enters a board's answer in some cells.
func (b *tab) fillIn(board kind.Board, cells puzzle.Cells) {
	b.Helper()
	b.run(`for (const cell of %s) $$(".cell")[cell].click(), $$(".digits button")[%q[cell] - 1].click()`,
		asJSON(b, cells.List()), board.Solution.Text(board.Puzzle.Size))
}

func TestOnePanelAtATime(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	const panels = `$$(".menu, .advice").filter((panel) => !panel.hidden).map((panel) => panel.className)`
	b.enter(0, 1)
	b.press("Settings")
	b.letter("c")
	b.want(panels, "advice")
	b.letter("m")
	b.want(panels, "menu")
	b.key("ArrowDown", "ArrowDown", 0)
	b.want("document.activeElement.textContent", "Colours")
	b.letter("Escape")
	b.want(panels, "")
	b.want(`document.activeElement.matches(".selected")`, "true")
	b.press("More")
	b.click(`$("[data-tool=rules]")`)
	b.wantText(".menu", "cage")
	b.click(cell(0))
	b.want(panels, "")
}

func TestTheSecondOfADoubleTapStrikesNoSet(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.resize(320, 450, 1)
	b.enter(0, 2)
	b.click(cell(2))
	b.press("Check")
	x, y := b.centreOf(`named("Go back")`)
	b.run(`stopTime(); addEventListener("click", () => document.getAnimations().forEach((animation) => animation.finish()))`)
	for range 2 {
		b.do(chromedp.MouseClickXY(x, y))
	}
	b.want(fmt.Sprintf(`!!document.elementFromPoint(%f, %f).closest(".sets button")`, x, y), "true")
	b.want(struckSets, "")
	b.press("Redo")
	b.wantRow("2")
}

func TestANewcomerSeesTheRulesOnce(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, awkwardDay+1, "mini-killer")
	wantShown := func(height int, want string) {
		t.Helper()
		b.resize(375, height, 1)
		b.open(today.String() + "/killer/")
		b.want(`$(".strip").textContent.includes("dotted cage")`, want)
	}
	wantShown(1000, "false") // the small print is in view
	wantShown(553, "true")
	b.open(path)
	b.fillIn(board.Board, board.Puzzle.All)
	wantShown(553, "false")
}

func TestColoursAreMovesAndAreSpoken(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	const colours = `$$(".cell").slice(0, 3).map((cell) => /colour-(\d)/.exec(cell.className)?.[1] ?? 0)`
	b.enter(0, 1)
	b.selectCells(0, 1)
	b.press("Colours")
	b.press("Green")
	b.click(cell(2))
	b.typeDigit(5)
	b.press("Done")
	b.press("Fill notes")
	b.reload()
	b.want(colours, "3,3,5")
	b.wantRow("1 (23456789)")
	b.want(cell(0)+`.ariaLabel.startsWith("1, Green, row 1")`, "true")

	b.click(cell(0))
	b.letter("k")
	b.press("Erase")
	b.want(colours, "0,3,5")
	b.wantRow("1")
	b.want(`new Set($$(".palette [class^=colour]").map((key) => getComputedStyle(key).backgroundImage.replace(/rgba?\(.*?\)/g, ""))).size`, "6")
	b.press("Undo")
	b.want(colours, "3,3,5")
}

func TestACheckpointOutlastsAReloadAndIsUndone(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.enter(0, 1)
	b.press("Set checkpoint")
	b.enter(2, 2)
	b.press("2+5")
	b.reload()
	b.want(`$$(".trial").map((cell) => cell.ariaLabel.slice(0, 11))`, "2, on trial")
	b.click(cell(2))
	b.press("Back to checkpoint")
	b.wantRow("1 . .")
	b.want(struckSets, "")
	b.press("Undo that")
	b.wantRow("1 . 2")
	b.press("Set checkpoint")
	b.press("Undo that")
	b.press("Back to checkpoint")
	b.wantRow("1 . .")
}

func TestLoneNotesBecomeDigitsAndADigitsNotesLightUp(t *testing.T) {
	t.Parallel()
	b := awkward(t)
	b.press("Notes")
	b.enter(0, 1)
	b.enter(1, 1)
	b.enter(1, 2)
	b.letter("l")
	b.typeDigit(1)
	b.want(spoken, "1 is noted in r1c1 and r1c2.")
	b.want(`$(".picked").getAttribute("d").match(/M/g).length`, "2")
	b.press("Enter lone notes")
	b.wantRow("1 (2)")
	b.press("Undo that")
	b.wantRow("(1) (12)")
}

func TestFinishFillsOnlySinglesAndIsHonestAboutIt(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open(today.String() + "/killer/")
	b.press("Finish")
	b.wantText(".advice", "Singles alone do not finish")

	board, path := boardOn(t, awkwardDay+1, "classic")
	b.open(path)
	b.press("Finish")
	b.wantText(".advice", "counts as a hint")
	b.click(`$(".advice .primary")`)
	b.wantText(".finish", "with 1 hint")
	b.click(`$(".finish button")`) // Undo
	b.want(`$$(".digit").length`, "0")
	b.open("progress/")
	b.want(`$$(".figures dd").map((figure) => figure.textContent)`, "0,0,0")

	b.run("localStorage.clear()")
	b.open(path)
	empty := board.Puzzle.All.Minus(board.Puzzle.Givens.Filled()).List()
	b.fillIn(board.Board, puzzle.CellsOf(empty[5:]...))
	b.press("Finish")
	b.wantText(".finish", "with no hints")
}

func TestASelectionsTotalGivesInniesAndOuties(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path)
	answer := func(cells puzzle.Cells) (sum int) {
		for cell := range cells.All() {
			sum += int(board.Solution[cell])
		}
		return sum
	}
	wantRest := func(selected, rest puzzle.Cells) {
		t.Helper()
		if !rest.Empty() {
			b.selectCells(selected.List()...)
			b.want(`/= (\d+)$/.exec($(".strip").textContent)?.[1]`, fmt.Sprint(answer(rest)))
			b.want(spoken+`.startsWith("Total")`, "true")
		}
	}
	for _, house := range slices.Concat(board.Puzzle.Houses[:2], board.Puzzle.Houses[20:23]) {
		innies, around := house.Set, house.Set
		for _, cage := range board.Puzzle.Cages {
			if outside := cage.Cells.Minus(house.Set); outside.Empty() {
				innies = innies.Minus(cage.Cells)
			} else if outside != cage.Cells {
				around = puzzle.CellsOf(append(around.List(), outside.List()...)...)
			}
		}
		wantRest(house.Set, innies)
		if around.Count() < 18 { // or it may hold another house
			wantRest(around, around.Minus(house.Set))
		}
	}
}

func TestTheScreenStaysAwakeWhileTheClockRuns(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.onEveryPage(`window.locks = 0; navigator.wakeLock.request = async () => (locks++, {release: () => locks--})`)
	b.open(awkwardDay.String() + "/keisan/")
	for _, step := range [][2]string{{"Pause", "0"}, {"Resume", "1"}, {"Settings", "1"}, {"Keep the screen on", "0"}} {
		b.press(step[0])
		b.want("locks", step[1])
	}
}

func TestABoardWithNoAnswerIsSolvedByTheRules(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.onEveryPage(`const parse = JSON.parse; JSON.parse = (text) => parse(text, (name, value) => (name === "solution" ? "" : value))`)
	board, path := boardOn(t, awkwardDay+1, "mini-killer")
	b.open(path)
	b.letter("h")
	b.wantText(".advice", "no hints until")
	b.want(`[named("Check"), named("Copy this")]`, ",")
	b.press("Finish")
	b.wantText(".advice", "only the last third")
	b.fillIn(board.Board, board.Puzzle.All.Minus(puzzle.CellsOf(0, 1)))
	b.press("Finish")
	b.reload()
	b.wantText(".finish", "with no hints")
	b.want(`marks().join("")`, board.Solution.Text(4))
}
