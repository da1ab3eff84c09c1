package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/logic"
)

// written counts the digits that the walkthrough's grid shows beyond the givens.
const written = `$$(".stage :is(.digit, .placed)").length`

func openWalkthrough(t *testing.T) (*tab, archive.Entry, []logic.Move) {
	b := visit(t, serve(t))
	board, path := boardOn(t, today, "killer")
	b.open(path + "solution/")
	b.press("Show the full walkthrough")
	b.await(`$(".stepper").checkVisibility()`)
	_, moves := logic.Moves(board.Puzzle, logic.MaxTier)
	return b, board, moves
}

func longestMove(moves []logic.Move) int {
	longest := 0
	for m, move := range moves {
		if len(move.Steps) > len(moves[longest].Steps) {
			longest = m
		}
	}
	return longest
}

func TestWalkthroughOpensWithKeyMovesAndNoDigit(t *testing.T) {
	t.Parallel()
	b, board, moves := openWalkthrough(t)
	b.want(written, "0")
	if told := regexp.MustCompile(`r\dc\d (is|can only be) \d`).FindString(eval[string](b, "document.body.innerText")); told != "" {
		t.Errorf("the page gives away %q", told)
	}
	b.want(`[2, 3].includes($$(".key-moves li").length)`, "true")
	b.want(`Object.keys(localStorage).some((key) => localStorage[key].includes("peeked"))`, "false")

	hardest := false
	for _, link := range eval[[]string](b, `$$(".key-moves a:nth-child(2)").map((link) => link.hash.slice(1))`) {
		hardest = hardest || slices.ContainsFunc(logic.Techniques(), func(t logic.Technique) bool { return t.ID() == link && t.Tier() == board.Tier })
	}
	if !hardest {
		t.Errorf("no key move is of tier %d", board.Tier)
	}
	var number int
	if _, err := fmt.Sscanf(eval[string](b, `$(".key-moves a").textContent`), "Move %d", &number); err != nil {
		t.Fatal(err)
	}
	b.click(`$(".key-moves a")`)
	b.wantText(".place", fmt.Sprintf("Move %d of %d", number, len(moves)))
	b.want(`$$(".stage .digit").length`, fmt.Sprint(number-1))
	b.want(`Object.keys(localStorage).some((key) => localStorage[key].includes("peeked"))`, "true")
}

func TestWalkthroughGoesByStepAndByDigit(t *testing.T) {
	t.Parallel()
	b, board, moves := openWalkthrough(t)
	m := longestMove(moves)
	place := moves[m].Places()
	name := board.Puzzle.CellName(place.Cell)

	b.click(fmt.Sprintf(`$$(".steps > li > * > summary")[%d]`, m))
	b.press("Show it on the grid")
	b.wantText(".place", fmt.Sprintf("for %s: step 1 of %d", name, len(moves[m].Steps)))
	b.want(written, fmt.Sprint(m))
	b.press("Next")
	b.want("location.hash", "#"+name+"-2")
	b.reload()
	b.wantText(".place", "step 2 of")

	b.click(`$(".place a")`)
	b.await(`location.pathname.endsWith("/techniques/") && $(":target")`)
	b.want("location.hash", "#"+moves[m].Steps[1].Technique.ID())
	b.back()
	b.await(`$(".place")?.textContent.includes("step 2 of")`)

	b.press("Next digit")
	b.want(`$(".placed").textContent`, fmt.Sprint(place.Digit))
	b.key("ArrowRight", "ArrowRight", shift)
	b.want(written, fmt.Sprint(m+2))
	b.press("Previous digit")
	b.press("Back")
	b.wantText(".place", fmt.Sprintf("step %d of", len(moves[m].Steps)-1))

	// The browser's Back undoes the jump, not each step after it.
	b.back()
	b.await(`!location.hash && $(".opening").checkVisibility()`)
	b.want(written, "0")

	b.run(`location.hash = "#r0c0-99"`)
	b.await(`$(".opening").checkVisibility()`)
}

func TestWalkthroughDrawsEachStep(t *testing.T) {
	t.Parallel()
	b, board, moves := openWalkthrough(t)
	type seen struct {
		Sentence     string
		Struck, Lit  int
		Labels, Name string
	}
	shown := eval[[]seen](b, `$$(".steps p").map(() => ($(".stepper .primary").click(), {
		Sentence: $(".sentence").textContent, Struck: $$(".reasoning .struck").length, Lit: $$(".stage .cell.cage").length,
		Labels: $$(".plan .lit").map((label) => label.dataset.n ?? label.textContent).join(), Name: $(".place a").hash,
	}))`)
	i, sums := 0, 0
	for _, move := range moves {
		for _, step := range move.Steps {
			struck := 0
			for _, note := range step.Removes {
				struck += note.Digits.Count()
			}
			var labels []string
			for h := range step.Houses.All() {
				house := board.Puzzle.Houses[h]
				labels = append(labels, fmt.Sprint([]string{"r", "c", ""}[house.Type], house.Number))
			}
			got := shown[i]
			if got.Struck != struck || got.Name != "#"+step.Technique.ID() || got.Labels != strings.Join(labels, ",") {
				t.Errorf("step %d shows %+v, want %d struck by %s in %v", i, got, struck, step.Technique.ID(), labels)
			}
			if strings.Contains(got.Sentence, "The cages inside") {
				if sums++; got.Lit < 2 {
					t.Errorf("no cages are lit for %q", got.Sentence)
				}
			}
			i++
		}
	}
	if sums == 0 {
		t.Error("no step added cages up")
	}
	b.want(`marks().slice(-81).join("").replace(".", $(".placed").textContent)`, board.Solution.Text(board.Puzzle.Size))
	b.want(`$(".stepper .primary").ariaDisabled`, "true")
}

func TestWalkthroughKeepsGridAndSentenceInView(t *testing.T) {
	t.Parallel()
	b, _, _ := openWalkthrough(t)
	for _, window := range []struct {
		name          string
		width, height int
	}{
		{"200% zoom on 1280 px", 640, 310}, {"200% zoom on 1920 px", 960, 470}, {"a laptop", 1366, 650},
		{"a phone held sideways", 844, 340}, {"a small one held sideways", 568, 270}, {"a phone", 390, 700}, {"a small phone", 320, 568},
	} {
		b.resize(window.width, window.height, 1)
		b.run(`location.hash = ""`)
		b.await(`$(".opening").checkVisibility()`)
		b.run(`$(".stage").scrollIntoView({block: "nearest"})`)
		// Only a long explanation may need scrolling, and that within its own panel.
		cut := eval[[]string](b, `$$(".steps p").slice(0, 25).flatMap(() => {
			$(".stepper .primary").click();
			const within = (box) => box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1 && box.right < innerWidth + 1;
			const parts = [".stage .plan", ".stepper", ".telling", ...($(".sentence").textContent.length < 200 ? [".sentence"] : [])];
			return parts.filter((part) => !within($(part).getBoundingClientRect())).map((part) => location.hash + " " + part);
		})`)
		if len(cut) > 0 {
			t.Errorf("%s cuts off %v", window.name, cut)
		}
		if grid := b.boxOf(`$(".stage .board")`); grid.Width < 230 {
			t.Errorf("%s leaves the grid %v px", window.name, grid.Width)
		}
	}
}

func TestWalkthroughIsFoldedWithoutScripts(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.call("Emulation.setScriptExecutionDisabled", params{"value": true}, nil)
	b.open(today.String() + "/killer/solution/")
	const readable = `[...document.querySelectorAll(".steps p, .answer img")].filter((told) => told.checkVisibility()).length`
	b.want(readable, "0")
	b.want(`document.querySelectorAll(".plan i").length`, "27")
	b.click(`document.querySelector(".whole > summary")`)
	b.want(readable, "0")
	b.click(`document.querySelector(".steps summary")`)
	b.want(readable+` > 0`, "true")
	b.want(readable+` === document.querySelectorAll(".steps li:first-child p").length`, "true")
	const keyMoves = `[...document.querySelectorAll(".key-moves a:first-child")]`
	b.want(keyMoves+`.length > 0 && `+keyMoves+`.every((link) => document.querySelector(link.hash))`, "true")
}

func TestWalkthroughKeepsStillUnderAFinger(t *testing.T) {
	t.Parallel()
	b, _, _ := openWalkthrough(t)
	back := b.boxOf(`named("Back")`)
	for _, name := range []string{"Next", "Back", "Back"} {
		if b.press(name); b.boxOf(`$$(".stepper button")[1]`) != back {
			t.Errorf("%s moves the buttons", name)
		}
	}
	b.click(`$$(".stage .cell")[40]`)
	b.want(written, "0")
}

func TestWalkthroughPrintsUnfolded(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open(today.String() + "/mini-killer/solution/")
	b.call("Emulation.setEmulatedMedia", params{"media": "print"}, nil)
	b.want(`holdsForAll(".steps p", (step) => step.checkVisibility()) && !$(".stuck").checkVisibility()`, "true")
}

func TestWalkthroughWorksInAnOwnersCopyOfTheFirstLayout(t *testing.T) {
	t.Parallel()
	needChromium(t)
	layout, err := os.ReadFile("testdata/solution-1.html")
	testtool.Must(t, err)
	source := t.TempDir()
	testtool.WriteFile(t, filepath.Join(source, "templates", "solution.html"), string(layout))
	b := visit(t, serveJob(t, newSite(t, source)))
	b.open(today.String() + "/mini-killer/solution/")
	b.press("Next digit")
	b.want(written, "1")
	b.wantText(".place", "Move 1 of")
	b.want(`$(".sentence").getBoundingClientRect().bottom <= innerHeight && $(".board").getBoundingClientRect().top >= 0`, "true")
}
