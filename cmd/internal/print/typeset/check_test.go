package typeset

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/puzzle"
)

const point, anInch = testtool.Point, 72 * testtool.Point

var save = testtool.SavePDF

func digits(grid puzzle.Grid, size int) []string {
	return strings.Split(strings.ReplaceAll(strings.Join(strings.Split(grid.Text(size), ""), ","), ".", ""), ",")
}

func checkPuzzle(t *testing.T, page testtool.Page, place int, e Entry) {
	t.Helper()
	want := digits(e.Puzzle.Givens, e.Puzzle.Size)
	for _, cage := range e.Puzzle.Cages {
		want[cage.Cells.First()] = cage.Clue()
	}
	if got := page.Cells(t, page.Grids[place], e.Puzzle.Size); !slices.Equal(got, want) {
		t.Errorf("the %s reads %q, want %q", e.Kind, got, want)
	}
}

func checkAnswer(t *testing.T, page testtool.Page, place int, e Entry) {
	t.Helper()
	if got, want := page.Cells(t, page.Grids[place], e.Puzzle.Size), digits(e.Solution, e.Puzzle.Size); !slices.Equal(got, want) {
		t.Errorf("the answer to the %s reads %q, want %q", e.Kind, got, want)
	}
}

func checkSays(t *testing.T, words testtool.Words, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(words.String(), phrase) {
			t.Errorf("%q is not in: %s", phrase, words)
		}
	}
}

func wholeText(pages []testtool.Page) string {
	var all testtool.Words
	for _, page := range pages {
		all = append(all, page.Words...)
	}
	return all.String()
}

// caption returns the line of words above a grid.
func caption(page testtool.Page, place int) testtool.Words {
	grid := page.Grids[place]
	return page.Words.Within(image.Rect(grid.Min.X-2*point, grid.Min.Y-18*point, grid.Max.X+2*point, grid.Min.Y))
}

// checkPrint holds what every document promises: embedded fonts, no text over other text or across
// a frame, and ink that keeps 12 mm from the edges, of both papers where it is for A4 or Letter.
func checkPrint(file testtool.PDF) []testtool.Page {
	file.Helper()
	for _, font := range strings.Split(strings.TrimSpace(file.Run("pdffonts", file.Path)), "\n")[2:] {
		if !strings.Contains(font, " yes yes ") {
			file.Errorf("want an embedded subset, not %q", font)
		}
	}
	pages := file.Pages()
	for n, page := range pages {
		const margin = 34 * point
		safe := image.Rectangle{Max: page.Size}.Inset(margin)
		if both := image.Pt(A4.Width, Letter.Height).Mul(point / pt); page.Size.X == both.X || page.Size.Y == both.Y {
			common := image.Rectangle{Max: both}.Inset(margin)
			safe = common.Intersect(common.Add(page.Size.Sub(both).Div(2)))
		}
		if !page.Ink.In(safe) {
			file.Errorf("page %d has ink over %v, not within %v", n+1, page.Ink, safe)
		}
		for i, w := range page.Words {
			inner := w.Area.Inset(point / 2)
			if j := slices.IndexFunc(page.Words[:i], func(v testtool.Word) bool { return v.Area.Overlaps(inner) }); j >= 0 {
				file.Errorf("on page %d, %v overlaps %v", n+1, w, page.Words[j])
			}
			if slices.ContainsFunc(page.Grids, func(grid image.Rectangle) bool { return inner.Overlaps(grid) && !inner.In(grid) }) {
				file.Errorf("on page %d, %v crosses a frame", n+1, w)
			}
		}
	}
	return pages
}

// A structure is a document's links and bookmarks, as qpdf reports them.
type structure struct {
	Pages    []struct{ Object string }
	Outlines []outline
	Qpdf     []map[string]any
}

type outline struct {
	Title string
	Page  int `json:"destpageposfrom1"`
	Kids  []outline
}

func structureOf(file testtool.PDF) (s structure) {
	if err := json.Unmarshal([]byte(file.Run("qpdf", "--json=2", file.Path)), &s); err != nil {
		file.Fatal(err)
	}
	return s
}

// links returns the pages and addresses that a page's links lead to.
func (s structure) links(page int) (targets []int, urls []string) {
	object := s.Qpdf[1]["obj:"+s.Pages[page-1].Object].(map[string]any)["value"].(map[string]any)
	annotations, _ := object["/Annots"].([]any)
	for _, annotation := range annotations {
		fields := annotation.(map[string]any)
		if action, ok := fields["/A"].(map[string]any); ok {
			urls = append(urls, strings.TrimPrefix(action["/URI"].(string), "u:"))
			continue
		}
		target := fields["/Dest"].([]any)[0]
		targets = append(targets, 1+slices.IndexFunc(s.Pages, func(p struct{ Object string }) bool { return p.Object == target }))
	}
	return targets, urls
}
