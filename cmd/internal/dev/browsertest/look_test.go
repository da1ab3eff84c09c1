package browsertest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

// pageTypes has one page of each layout, and each built-in Markdown page.
var pageTypes = []string{
	"", (today - 1).String() + "/", today.String() + "/classic/", today.String() + "/killer/", today.String() + "/mini-keisan/",
	today.String() + "/mini-killer/solution/", "archive/", "archive/2027-03/", "print/", "progress/", "practice/", "practice/killer/cage-must-hold/", "play/", "404.html",
	"about/", "rules/", "rules/classic/", "rules/killer/", "rules/keisan/", "techniques/", "combinations/", "difficulty/",
}

// ink returns the pixels that are darker than a grey level.
func ink(picture image.Image, level uint8) map[image.Point]bool {
	dark := map[image.Point]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < level {
				dark[image.Pt(x, y)] = true
			}
		}
	}
	return dark
}

// blots counts the separate patches of ink.
func blots(dark map[image.Point]bool) (count int) {
	seen := map[image.Point]bool{}
	var spread func(image.Point)
	spread = func(at image.Point) {
		if dark[at] && !seen[at] {
			seen[at] = true
			for i := range 9 {
				spread(at.Add(image.Pt(i%3-1, i/3-1)))
			}
		}
	}
	for at := range dark {
		if !seen[at] {
			count++
			spread(at)
		}
	}
	return count
}

func TestNineNotesClearTheCluesOnTheSmallestPhone(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.setTheme("light")
	b.resize(320, 568, 3)
	for _, path := range []string{awkwardDay.String() + "/keisan/", today.String() + "/killer/", today.String() + "/mini-killer/"} {
		b.open(path)
		grid := b.boxOf(`$(".board")`)
		clues := ink(b.screenshot(grid), 160)
		b.run(`named("Fill notes").click(); $(".board img").style.visibility = "hidden"`)
		for at := range ink(b.screenshot(grid), 160) {
			if clues[at] {
				t.Fatalf("%s: a note touches a clue or a line at %v", path, at)
			}
		}
		size := eval[int](b, `$$("[role=row]").length`)
		if got := blots(ink(b.screenshot(b.boxOf(cell(4))), 160)); got != size {
			t.Errorf("%s: %d notes make %d separate shapes", path, size, got)
		}
	}
}

func TestNotesKeepClearOfTheDivisionSign(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.setTheme("light")
	const scale = 3
	for _, width := range []int{320, 390} {
		b.resize(width, 844, scale)
		b.open(awkwardDay.String() + "/keisan/")
		at := b.boxOf(cell(0))
		inside := box{at.X + 0.1*at.Width, at.Y + 0.1*at.Height, 0.8 * at.Width, 0.8 * at.Height}
		rows := func(script string) (rows []int) {
			b.run("%s", script)
			for at := range ink(b.screenshot(inside), 160) {
				rows = append(rows, at.Y)
			}
			return rows
		}
		clue := slices.Max(rows(`named("Restart").click()`))
		notes := slices.Min(rows(`named("Fill notes").click(); $(".board img").style.visibility = "hidden"`))
		if notes-clue <= scale {
			t.Errorf("at %d px the notes start %d device pixels below the sign", width, notes-clue)
		}
	}
}

func TestGridKeysMenuAndFinishFitOnePhoneScreen(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	fits := func(id string, parts ...string) {
		t.Helper()
		for _, screen := range []image.Point{{320, 450}, {320, 568}, {375, 553}, {390, 664}, {568, 320}, {667, 375}} {
			b.resize(screen.X, screen.Y, 1)
			for _, part := range parts {
				if at := b.boxOf(fmt.Sprintf("$(%q)", part)); at.X < 0 || at.Y < 0 || at.X+at.Width > float64(screen.X) || at.Y+at.Height > float64(screen.Y)+0.5 {
					t.Errorf("%s at %v: %s lies at %v", id, screen, part, at)
				}
			}
			if level := b.boxOf(`$(".board-head .level")`); level.Y+level.Height > b.boxOf(`$(".board")`).Y {
				t.Errorf("%s at %v: the grid covers the difficulty", id, screen)
			}
			b.want("scrollY", "0")
		}
	}
	for _, id := range []string{"killer", "mini-killer"} {
		b.open(today.String() + "/" + id + "/")
		b.click(cell(0))
		b.press("More")
		fits(id, ".board", ".digits", ".tools", ".menu")
	}
	b.run("followHints()")
	fits("the finish", ".finish", ".finish .links")
}

func TestSettingsOpenInView(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 568, 1)
	b.open(today.String() + "/killer/")
	b.press("Settings")
	b.await(`holdsForAll(".settings input", (box) => box.getBoundingClientRect().top >= 0 && box.getBoundingClientRect().bottom <= innerHeight)`)
}

func TestCageSaysHowManySetsItHas(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 568, 1)
	b.open(today.String() + "/killer/")
	b.want(`holdsForAll(".cell", (cell) => {
		cell.click();
		const sets = $(".sets");
		return sets.scrollWidth <= sets.clientWidth || $(".count")?.innerText === sets.children.length + " sets";
	})`, "true")
}

func TestNoPageScrollsSideways(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 568, 1)
	for _, path := range pageTypes {
		b.open(path)
		if width := eval[int](b, "document.documentElement.scrollWidth"); width > 320 {
			t.Errorf("/%s is %d px wide", path, width)
		}
	}
}

func TestDivisionDoesNotLookLikeAddition(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.setTheme("light")
	for _, scale := range []int{1, 2} {
		b.resize(320, 568, scale)
		b.open(awkwardDay.String() + "/keisan/")
		// After a one-digit target, and clear of the cell's walls.
		parts := func(index int) int {
			at := b.boxOf(cell(index))
			return blots(ink(b.screenshot(box{at.X + 0.24*at.Width, at.Y + 0.06*at.Height, 0.5 * at.Width, 0.4 * at.Height}), 160))
		}
		if divide, add := parts(0), parts(2); divide != 3 || add != 1 {
			t.Errorf("at %d device pixels to one, ÷ shows as %d marks and + as %d, want 3 and 1", scale, divide, add)
		}
	}
}

func TestPrintingFromDarkModeGivesOneBlackOnWhiteSheet(t *testing.T) {
	t.Parallel()
	pdftoppm := testtool.Need(t, "pdftoppm")
	b := visit(t, serve(t))
	b.setTheme("dark")
	for _, path := range []string{today.String() + "/killer/", today.String() + "/mini-classic/", ""} {
		b.open(path)
		if path != "" {
			b.click(cell(0))
		}
		for _, paper := range [][2]float64{{8.27, 11.69}, {8.5, 11}} {
			var printed struct{ Data []byte }
			b.call("Page.printToPDF", params{"printBackground": true, "paperWidth": paper[0], "paperHeight": paper[1]}, &printed)
			base := filepath.Join(t.TempDir(), "sheet")
			testtool.Must(t, os.WriteFile(base+".pdf", printed.Data, 0o666))
			testtool.Must(t, exec.Command(pdftoppm, "-png", "-r", "60", base+".pdf", base).Run())
			sheets, err := filepath.Glob(base + "*.png")
			testtool.Must(t, err)
			if len(sheets) != 1 {
				t.Fatalf("/%s prints on %d sheets of %v inches", path, len(sheets), paper)
			}
			checkBlackOnWhite(t, path, sheets[0])
		}
	}
}

func checkBlackOnWhite(t *testing.T, path, file string) {
	t.Helper()
	f, err := os.Open(file)
	testtool.Must(t, err)
	defer f.Close()
	sheet, err := png.Decode(f)
	testtool.Must(t, err)
	area := sheet.Bounds().Dx() * sheet.Bounds().Dy()
	if black, tinted := len(ink(sheet, 40)), len(ink(sheet, 252)); black < area/500 || tinted > area/5 {
		t.Errorf("/%s: of %d pixels %d are black and %d are not white", path, area, black, tinted)
	}
	for at := range ink(sheet, 255) {
		if r, g, b, _ := sheet.At(at.X, at.Y).RGBA(); r != g || g != b {
			t.Fatalf("/%s prints in colour at %v", path, at)
		}
	}
}

func TestPagesWorkWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.call("Emulation.setScriptExecutionDisabled", params{"value": true}, nil)
	b.open(today.String() + "/killer/")
	b.want(`document.querySelectorAll(".cell").length`, "0")
	if grid := b.boxOf(`document.querySelector(".board img")`); grid.Width < 300 || len(ink(b.screenshot(grid), 100)) < 1000 {
		t.Errorf("no grid shows at %v", grid)
	}
	links := eval[[]string](b, `[...document.links].filter((a) => a.checkVisibility()).map((a) => a.getAttribute("href"))`)
	if !slices.Contains(links, "puzzle.pdf") || !slices.Contains(links, "solution/") {
		t.Errorf("the links are %v", links)
	}
	b.open(today.String() + "/killer/solution/")
	const answerShows = `document.querySelector(".answer img").checkVisibility()`
	b.want(answerShows, "false")
	b.click(`document.querySelector(".answer summary")`)
	b.want(answerShows, "true")
	b.want(`document.querySelectorAll(".steps li").length >= 81`, "true")
}
