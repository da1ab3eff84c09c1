package browsertest

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

const newspaper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func (b *tab) awaitPlayer() {
	b.Helper()
	b.await(`$(".timer")`)
}

// openAfresh loads a page even where only its fragment is new.
func (b *tab) openAfresh(path string) {
	b.Helper()
	b.open("about/")
	b.open(path)
}

func (b *tab) paste(text string) {
	b.Helper()
	b.await(`$(".typing")`)
	b.run(`$("textarea").select()`)
	b.call("Input.insertText", params{"text": text}, nil)
	b.press("Play this text")
}

func TestANewspaperSudokuCanBeTypedOnAPhone(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(360, 640, 1)
	b.open("play/")
	tap := func(cells string) {
		for _, char := range cells {
			b.run(`named(%q).click()`, strings.Replace(string(char), ".", "Blank", 1))
		}
	}
	tap("55")
	b.wantText(".fault", "Row 1 has more than one 5")
	b.press("Erase")
	b.click(cell(1))
	b.press("Erase")
	b.wantRow("5 . .")
	tap(newspaper[1:27])
	b.click(`$(".typing .primary")`)
	b.await(`$(".fault")?.textContent.includes("more than one solution")`)
	b.reload()
	b.click(cell(27))
	tap(newspaper[27:])
	b.want("scrollY", "0")
	b.click(`$(".typing .primary")`)
	b.awaitPlayer()
	b.wantText(".board-head", "Sudoku Easy")
	b.enter(2, 4)
	b.reload()
	b.awaitPlayer()
	b.wantRow(". . 4")
	b.followHints("play/")
	b.wantText(".finish", "Another puzzle")

	b.back()
	b.await(`$(".typing") && marks().join("") === %q`, newspaper)
}

func TestACopiedPositionOpensAsItStood(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	for _, id := range []string{"classic", "killer", "mini-keisan"} {
		board, path := boardOn(t, today, id)
		b.open(path)
		empty := slices.Index(board.Puzzle.Givens[:], 0)
		b.enter(empty, int(board.Solution[empty]))
		b.press("Fill notes")
		marks, heading := b.marks(), eval[string](b, `$("h1").innerText + $(".level").innerText`)
		b.run(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
		b.press("Copy this position")
		link := strings.TrimPrefix(eval[string](b, "copied"), b.host.url)
		b.open(link)
		b.awaitPlayer()
		b.await(`String(marks()) === %q`, strings.Join(marks, ","))
		b.want(`$("h1").innerText + $(".level").innerText`, heading)

		// The link does not undo later moves on a reload, and when it is followed again they are one tap away.
		b.click(cell(empty))
		b.press("Erase")
		later := strings.Join(b.marks(), ",")
		b.reload()
		b.awaitPlayer()
		b.want("marks()", later)
		b.openAfresh("play/")
		b.paste(b.host.url + link)
		b.await(`named("Undo that")`)
		b.press("Undo that")
		b.want("marks()", later)
	}
}

func TestEveryKindPlaysFromPastedJSON(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	spoken := map[string]string{"diagonal": "box 1, the falling diagonal", "jigsaw": "column 1, region 1"}
	for _, k := range kind.All() {
		if slices.Contains(kind.Default(), k) {
			continue
		}
		board, err := generate.Make(kind.Order{Kind: k, Size: k.Levels[0].Size, Difficulty: k.Levels[0].Difficulty}, rand.New(rand.NewPCG(1, 2)))
		testtool.Must(t, err)
		b.openAfresh("play/")
		b.resize(390, 600, 1)
		b.paste(string(notation.AppendJSON(nil, &board)))
		b.awaitPlayer()
		b.want("scrollY", "0")
		b.want(fmt.Sprintf(`$(".cell").ariaLabel.includes(%q)`, spoken[k.ID]), "true")
		b.followHints(k.ID)
	}
}

func TestHiddenOperatorsPlay(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("play/#kind=keisan&cages=1h0.1_3h2.5_8h3.4.6_2h7.8")
	b.awaitPlayer()
	b.click(cell(7))
	b.want(`$$(".sets button").map((set) => set.textContent)`, "1×2,3−1")
	b.followHints("play/")
}

func TestAPuzzleBeyondLogicStillGivesDigits(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("play/?puzzle=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	b.awaitPlayer()
	b.wantText(".level", "Needs trial and error")
	b.openHint()
	b.press("Reveal r1c2")
	b.wantRow(". 1")
}

func TestBadTextIsExplainedAndStaysText(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	const markup = `<img src=x onerror="console.log('ran')">`
	b.open("play/")
	for text, want := range map[string]string{
		markup:                       "could not be read",
		newspaper[1:]:                "the line has 80 cells",
		"55" + newspaper[2:]:         "5 cannot be in both r1c1 and r1c2",
		newspaper + "\n" + newspaper: "holds 2 puzzles",
		`{"kind":"killer","size":[],"cages":[null,{"cells":{"length":1e9}}]}`: `"size" has a JSON array`,
	} {
		b.paste(text)
		b.await(`$(".paste [role=alert]").textContent.includes(%q)`, want)
		b.want(`$("textarea").value`, text)
	}
	for address, want := range map[string]string{
		"#" + url.PathEscape(markup): "could not be read",
		"#%E0%A4%A":                  "could not be read",
		"#kind=classic&givens=" + newspaper + "&digits=123": "position in that link is damaged",
	} {
		b.openAfresh("play/" + address)
		b.await(`$(".fault")?.textContent.includes(%q)`, want)
		b.want(`$$("main img").length`, "1")
	}
	b.openAfresh("play/#kind=keisan&givens=000000000&cages=1s0.1.1_3m2.5_8a3.4.6_2d7.8")
	b.await(`$(".fault [lang=en]")?.textContent.includes("lists cell 1 twice")`)
}
