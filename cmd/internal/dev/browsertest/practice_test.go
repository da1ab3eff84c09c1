package browsertest

import (
	"strconv"
	"testing"

	"gridpress/cmd/internal/batch/course"
	"gridpress/engine/drill"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func TestADrillExplainsWrongAndRightDigitsAndIsRemembered(t *testing.T) {
	t.Parallel()
	lesson := course.Lesson{Kind: kind.Classic, Technique: logic.XWing}
	d, err := drill.Parse(lesson.Kind, lesson.Technique, lesson.Drills()[0])
	if err != nil {
		t.Fatal(err)
	}
	b := visit(t, serve(t))
	b.open("techniques/")
	b.click(`$('.practise a[href*="/x-wing/"]')`)
	b.await(`$(".cell")`)

	struck := d.KeyStep().Removes[0]
	b.enter(struck.Cell, struck.Digits.Min())
	b.await(`$(".advice p").textContent.startsWith("X-wing") && !$(".cell.digit")`)
	b.press("Try again")
	b.enter(d.Move.Places().Cell, d.Move.Places().Digit)
	b.await(`$(".advice b").textContent.startsWith("Right!") && $(".reasoning .struck")`)
	b.press("Close")
	b.want(`$$(".cell.digit").length`, "1")
	b.press("Next")
	b.await(`$(".board-head .level").textContent === "Drill 2 of 20" && $(".cell") && !$(".cell.digit")`)
	b.openHint()
	b.press("Hint")
	b.wantText(".advice p", "X-wing")

	b.open("practice/")
	b.wantText(`.track:not([hidden]) [data-technique="x-wing"]`, "1 of 20")
	b.wantText(".track:not([hidden]) .up-next", "Next: X-wing")
}

func TestALessonEndsInFreshDrillsOrAWholeBoard(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("practice/killer/innie-outie/#drill=20")
	b.await(`$(".cell")`)
	b.press("Close")
	b.run(`followHints(".onward.primary")`)
	b.await(`$(".advice b").textContent.startsWith("Right!")`)
	b.click(`$(".onward")`)
	b.press("More drills")
	b.await(`$(".board-head .level").textContent === "Drill 21" && $(".cell")`)
	b.press("A whole board")
	b.await(`location.hash.startsWith("#kind=killer&cages=") && $(".timer")`)
	b.wantText(".board-head .level", "Hard")
}

func TestTheFinishOffersDrillsAndAnotherBoardOfflineToo(t *testing.T) {
	t.Parallel()
	b := visit(t, serveOwn(t))
	board, path := boardOn(t, today, "mini-killer")
	b.open(path)
	b.awaitKept("practice/")
	b.followHints(path)
	b.await(`$(".finish .offer a")`)
	drills := eval[string](b, `$(".finish .offer a").href`)
	b.await(`(await (await caches.open((await caches.keys())[0])).keys()).some(({url}) => url.includes(".wasm"))`)
	b.press("Practise:")
	b.await(`$(".drill .cell") && location.pathname.endsWith(%q.split("/").pop() + "/")`, drills)

	b.goOffline()
	b.open(path)
	b.press("Another like this")
	b.await(`location.hash.startsWith("#kind=killer&cages=") && $$(".cell").length === %d && $(".timer")`, board.Puzzle.Area())
	b.want(`$(".board-head .level").dataset.level`, strconv.Itoa(int(board.Difficulty)))
}
