package svg_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"os/exec"
	"slices"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
	"gridpress/cmd/internal/render/png"
	"gridpress/cmd/internal/render/svg"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A greyAt gives the lightness, up to 255, at a point in a drawing's units.
type greyAt func(image.Point) int

// renderings shows a puzzle as a page does, and as artwork 60 mm wide in each format.
func renderings(t *testing.T, p *puzzle.Puzzle) map[string]greyAt {
	const side, pixels = 1700, 1800
	face, _ := typeface.New(nil, "en")
	grid := pagemarks.Limits{Line: pagemarks.Point / 2}.Puzzle(face, p, gridmarks.Options{}, side, 0)
	page := pagemarks.New(side, side)
	page.Grid(image.Point{}, grid)
	placed := page.Marks[0].(pagemarks.Group)
	onPaper := func(file []byte, err error) greyAt {
		picture := decode(t, file, err)
		return func(at image.Point) int {
			return grey(picture, at.Mul(placed.Scale).Div(pagemarks.Whole).Add(placed.Origin).Mul(pixels).Div(side))
		}
	}
	file := testtool.SavePDF(t)(pdf.File(pdf.Info{Language: "en"}, slices.Values([]*pagemarks.Page{page})))
	file.Run("pdftoppm", "-png", "-singlefile", "-scale-to", "1800", file.Path, file.Path)
	convert := exec.Command(testtool.Need(t, "rsvg-convert"), "--width", "1800")
	convert.Stdin = bytes.NewReader(svg.Artwork(page, "", "en", 60*pagemarks.Whole, "mm"))
	drawing := gridmarks.New(p, gridmarks.Options{})
	onScreen := rsvg(t, drawing, "1816")
	return map[string]greyAt{
		"PDF":         onPaper(os.ReadFile(file.Path + ".png")),
		"PNG":         onPaper(png.File(page, png.Options{Width: pixels}), nil),
		"SVG artwork": onPaper(convert.Output()),
		"SVG":         func(at image.Point) int { return grey(onScreen, at.Sub(drawing.Bounds.Min).Mul(2)) },
	}
}

func grey(picture image.Image, at image.Point) int {
	return int(color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y)
}

func withoutGivens(t *testing.T, k *kind.Kind) *puzzle.Puzzle {
	board, err := generate.Make(kind.Order{Kind: k, Size: 9, Difficulty: kind.Easy}, generate.Stream("rises"))
	testtool.Must(t, err)
	return &puzzle.Puzzle{Shape: board.Puzzle.Shape, Rises: board.Puzzle.Rises}
}

func centre(cell int) image.Point { return image.Pt(cell%9*100+50, cell/9*100+50) }

func TestSignsCanBeReadBackFromEveryFormat(t *testing.T) {
	p := withoutGivens(t, kind.Futoshiki)
	var ranking puzzle.Ranking
	p.Rank(&ranking)
	for format, at := range renderings(t, p) {
		for cell := range p.Area() {
			for other := range p.Neighbours[cell].All() {
				// A sign's point is on the line between the two centres, and its mouth is open.
				point := centre(cell).Add(centre(other).Sub(centre(cell)).Mul(44).Div(100))
				if read, want := at(point) < 100, ranking.Next[puzzle.Up][cell].Has(other); read != want {
					t.Fatalf("%s: whether %s is less than %s reads as %t", format, p.CellName(cell), p.CellName(other), read)
				}
			}
		}
	}
}

func TestThermometersAreOneEvenGreyInEveryFormat(t *testing.T) {
	p := withoutGivens(t, kind.Thermo)
	var on, bulbs puzzle.Cells
	for _, rise := range p.Rises {
		on, bulbs = on.Or(puzzle.CellsOf(rise...)), bulbs.With(rise[0])
	}
	for format, at := range renderings(t, p) {
		tint := at(centre(on.First()))
		if tint < 180 || tint > 215 {
			t.Errorf("%s: a grey of %d is too faint to see or too dark to write on", format, tint)
		}
		want := func(what string, cell int, offset image.Point, covered bool) {
			if got := at(centre(cell).Add(offset)); covered && got != tint || !covered && got != 255 {
				t.Fatalf("%s: %s of %s has a grey of %d, and thermometers %d", format, what, p.CellName(cell), got, tint)
			}
		}
		for cell := range p.Area() {
			want("the middle", cell, image.Point{}, on.Has(cell))
			for _, offset := range []image.Point{{30, 18}, {-18, 30}, {-30, -18}, {18, -30}} {
				want("the rim", cell, offset, bulbs.Has(cell))
			}
		}
		for smaller, larger := range p.Pairs() {
			want("the stem", smaller, centre(larger).Sub(centre(smaller)).Mul(44).Div(100), true)
		}
	}
}

func TestASmallAnswerLeavesOutItsSigns(t *testing.T) {
	p := withoutGivens(t, kind.Futoshiki)
	face, _ := typeface.New(nil, "en")
	for cell, want := range map[int]bool{12: false, 20: true} {
		answer := pagemarks.Limits{Line: pagemarks.Point * 3 / 4}.Answer(face, p, puzzle.Grid{}, 9*cell*pagemarks.Point)
		if slices.ContainsFunc(answer.Strokes, func(s gridmarks.Stroke) bool { return s.Role == gridmarks.Sign }) != want {
			t.Errorf("whether cells of %d pt have signs should be %t", cell, want)
		}
	}
}
