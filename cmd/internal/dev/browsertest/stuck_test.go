package browsertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	markedCells = `$$(".stuck .cell").flatMap((cell, i) => cell.ariaChecked === "true" ? [i] : [])`
	shownCells  = `$$(".stuck .cell").flatMap((cell, i) => cell.matches(".digit") ? [i] : [])`
)

func (b *tab) askForMove() {
	b.Helper()
	b.press("My next move")
	b.await(`!$(".advice").hidden && !$(".advice progress")`)
}

func TestThePaperSolverGetsTheNextMoveAndNoOtherDigit(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path + "solution/")
	filled := rand.New(rand.NewPCG(3, 3)).Perm(81)[:20]
	for _, index := range filled {
		b.run(`%s.click()`, cell(index))
	}
	b.want(shownCells, "")
	b.want(`Object.values(localStorage).some((value) => value.includes("peeked"))`, "false")
	for range 4 {
		b.askForMove()
		b.wantText(".advice", "Look at")
		for stage := 0; !eval[bool](b, `!!$(".stuck .placed")`); stage++ {
			if shown := eval[[]int](b, shownCells); stage > 40 || slices.ContainsFunc(shown, func(index int) bool { return !slices.Contains(filled, index) }) {
				t.Fatalf("stage %d shows the digits of %v, and the reader has %v", stage, shown, filled)
			}
			b.run(`$(".advice .primary").click()`)
		}
		target := eval[int](b, `$$(".stuck .cell").indexOf($(".stuck .target"))`)
		b.run(`$(".advice .primary").click()`)
		b.want(cell(target)+".textContent", fmt.Sprint(board.Solution[target]))
		filled = append(filled, target)
	}
	b.want(`Object.values(localStorage).some((value) => value.includes("peeked"))`, "true")

	again := b.another()
	again.open(path + "solution/")
	if marked := eval[[]int](again, markedCells); !slices.Equal(marked, slices.Sorted(slices.Values(filled))) {
		t.Errorf("a second visit has %v marked, want %v", marked, filled)
	}
}

func TestCellsAreMarkedByDragHouseOrKeyAndCheckedOneByOne(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path + "solution/")
	for i, event := range []string{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"} {
		x, y := b.centreOf(cell(min(i, 2)))
		b.call("Input.dispatchMouseEvent", params{"type": event, "x": x, "y": y, "button": "left", "buttons": 1, "clickCount": 1}, nil)
	}
	b.want(markedCells, "0,1,2")
	b.press("Box")
	b.click(cell(1))
	b.want(markedCells, "0,1,2,9,10,11,18,19,20")
	b.press("Clear")
	b.want(markedCells, "")
	b.click(`$(".advice .primary")`)
	b.press("Cell")
	b.click(cell(0))
	b.key("ArrowRight", "ArrowRight", 0)
	b.key(" ", "Space", 0)
	b.want(markedCells, "2,9,10,11,18,19,20")

	right := int(board.Solution[2])
	b.press("Check a cell")
	b.click(cell(2))
	b.click(fmt.Sprintf(`$$(".guesses button")[%d]`, right%9))
	b.wantText(".advice", fmt.Sprintf("No, r1c3 is not %d.", right%9+1))
	b.want(markedCells+` + "/" + `+shownCells, "9,10,11,18,19,20/")
	b.typeDigit(right)
	b.wantText(".advice", fmt.Sprintf("Yes, r1c3 is %d.", right))
	b.want(shownCells, "2")
}
