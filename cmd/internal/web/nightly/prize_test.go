package nightly_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// holders lists the files below a folder that hold a 9×9 answer, however its digits are set out.
func holders(t *testing.T, dir string, board kind.Board) (names []string) {
	t.Helper()
	missing := board.Solution // a picture may draw the givens apart from the rest
	for cell, given := range board.Puzzle.Givens {
		if given != 0 {
			missing[cell] = 0
		}
	}
	answer := regexp.MustCompile(board.Solution.Text(9) + "|" + digitsOf(missing.Text(9)))
	for name, data := range testtool.Tree(t, dir) {
		var readings []string
		switch filepath.Ext(name) {
		case ".pdf":
			for _, page := range testtool.SavePDF(t)([]byte(data), nil).Pages() {
				for _, grid := range page.Grids {
					var cells [81]string
					for _, word := range page.Words.Within(grid) {
						centre := word.Area.Min.Add(word.Area.Max).Div(2).Sub(grid.Min).Mul(9)
						cells[centre.Y/grid.Dy()*9+centre.X/grid.Dx()] += word.Text
					}
					readings = append(readings, strings.Join(cells[:], ""))
				}
			}
		case ".svg":
			readings = append(readings, regexp.MustCompile(`<[^>]*>`).ReplaceAllString(data, ""))
		default:
			readings = append(readings, data)
		}
		if slices.ContainsFunc(readings, func(text string) bool { return answer.MatchString(digitsOf(text)) }) {
			names = append(names, name)
		}
	}
	return slices.Sorted(slices.Values(names))
}

func TestAPrizePuzzlesAnswerIsInNoFileUntilItsDay(t *testing.T) {
	s := newSite(t, "kinds = ['classic']", "sizes = [9]", "difficulties = ['easy']", "ahead = 1", "base_url = '"+baseURL+"'")
	prize, err := generate.Make(kind.Order{Kind: kind.Classic, Size: 9, Difficulty: kind.Easy}, generate.Stream("prize"))
	testtool.Must(t, err)
	s.write("prize.txt", prize.Puzzle.Givens.Text(9))
	run := func(today int, name string, args ...string) string {
		t.Helper()
		out, err := s.command(name, today, args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", name, err, out)
		}
		return string(out)
	}
	onPaper := func(today int) (said string) {
		t.Helper()
		from, to := day(1).String(), day(3).String()
		return run(today, "export", "--from", from, "--to", to, "--board", "classic", "--with-yesterday", "--out", s.path("art")) +
			run(today, "book", "--from", from, "--to", to, "--out", s.path("art/book.pdf"), "--save", s.path(fmt.Sprint("art/book", today, ".jsonl")))
	}
	run(1, "add", s.path("prize.txt"), "--date", day(2).String(), "--replace", "classic", "--reveal", day(4).String())
	folder := day(2).String() + "/classic/"

	for _, today := range []int{1, 3} { // as a day ahead, and as yesterday
		s.build(today)
		if found := holders(t, s.path("public"), prize); found != nil {
			t.Errorf("on day %d the answer is in %v", today, found)
		}
	}
	checkLinks(t, s.tree("public"))
	for _, name := range []string{"index.html", "solution/index.html"} {
		if page := s.read("public/" + folder + name); !strings.Contains(page, "28 February 2028") || strings.Contains(page, "data-s=") || strings.Contains(page, `play/#`) {
			t.Errorf("%s is %s", name, page)
		}
	}
	if said := onPaper(3); strings.Count(said, day(4).String()) != 3 || !s.has("art/"+day(2).String()+"-classic.pdf") {
		t.Errorf("export and book said: %s", said)
	}
	if found := holders(t, s.path("art"), prize); found != nil {
		t.Errorf("the answer is in %v", found)
	}

	// An archive that is restored from the site keeps the answer back until the same day.
	restored := s.clone("content")
	restored.remove(archive.PlannedFolder)
	restored.write(stored(2), s.read(published(2, "puzzles.json")))
	for _, today := range []int{3, 4} {
		s.build(today)
		restored.build(today)
		testtool.SameTree(t, restored.tree("public"), s.tree("public"))
	}

	// This also shows that the search finds an answer in each kind of file.
	want := []string{folder + "index.html", folder + "solution.svg", folder + "solution/index.html", day(2).String() + "/puzzles.json", day(2).String() + "/puzzles.pdf",
		"print/gentle-large-print.pdf", "print/gentle.pdf", "print/large-print.pdf", "print/week.pdf"}
	if found := holders(t, s.path("public"), prize); !slices.Equal(found, want) {
		t.Errorf("on its day the answer is in %v", found)
	}
	onPaper(4)
	want = []string{day(2).String() + "-classic-solution.pdf", day(3).String() + "-classic.pdf", "book.pdf", "book4.jsonl"}
	if found := holders(t, s.path("art"), prize); !slices.Equal(found, want) {
		t.Errorf("on its day the answer is in %v", found)
	}
}
