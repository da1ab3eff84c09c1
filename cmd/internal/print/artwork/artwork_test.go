package artwork

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

func board(t *testing.T, k *kind.Kind, difficulty kind.Difficulty) kind.Board {
	made, err := generate.Make(kind.Order{Kind: k, Size: 9, Difficulty: difficulty}, generate.Stream("artwork"))
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func studio(t *testing.T, format Format, width string) *Studio {
	settings := Settings{Format: format}
	if err := settings.Width.Set(width); err != nil {
		t.Fatal(err)
	}
	s, err := New(settings)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryKindIsLegibleAt60mm(t *testing.T) {
	const width = 17010
	for _, k := range kind.All() {
		b := board(t, k, kind.Hard)
		page := testtool.SavePDF(t)(studio(t, PDF, "60mm").Puzzle(b, nil)).Pages()[0]
		whole := image.Rect(0, 0, width, width)
		if page.Size != whole.Max || !page.Ink.In(whole) || !whole.Inset(15).In(page.Ink) || page.FinestLine < 40 {
			t.Errorf("%s: ink over %v of %v, with a line of %d", k, page.Ink, page.Size, page.FinestLine)
		}
		want := strings.Split(strings.ReplaceAll(strings.Join(strings.Split(b.Puzzle.Givens.Text(9), ""), ","), ".", ""), ",")
		for _, cage := range b.Puzzle.Cages {
			want[cage.Cells.First()] = cage.Clue()
		}
		small := slices.ContainsFunc(page.Words, func(w testtool.Word) bool { return w.Area.Dy() < 6*testtool.Point })
		if got := page.Cells(t, page.Grids[0], 9); small || !slices.Equal(got, want) {
			t.Errorf("%s reads %q, want %q; some is under 6 pt: %t", k, got, want, small)
		}
	}
}

func TestTheLeastWidthIsTheLeast(t *testing.T) {
	killer := board(t, kind.Killer, kind.Easy)
	for _, yesterday := range []*Earlier{nil, {killer, 1}} {
		for _, asked := range []string{"0.01mm", "40mm"} {
			_, err := studio(t, SVG, asked).Puzzle(killer, yesterday)
			narrow, refused := errors.AsType[TooNarrow](err)
			if !refused {
				t.Fatalf("at %s: %v", asked, err)
			}
			_, atLeast := studio(t, SVG, strconv.Itoa(narrow.Least)+"mm").Puzzle(killer, yesterday)
			if _, under := studio(t, SVG, strconv.Itoa(narrow.Least-1)+"mm").Puzzle(killer, yesterday); atLeast != nil || under == nil {
				t.Errorf("%v, but that gives %v and a millimetre less gives %v", err, atLeast, under)
			}
		}
	}
}

func TestYesterdaysAnswer(t *testing.T) {
	today, yesterday := board(t, kind.Killer, kind.Easy), board(t, kind.Keisan, kind.Easy)
	for width, beside := range map[string]bool{"60mm": false, "90mm": true, "7in": true} {
		page := testtool.SavePDF(t)(studio(t, PDF, width).Puzzle(today, &Earlier{yesterday, 1})).Pages()[0]
		puzzle, answer := page.Grids[0], page.Grids[1]
		if answer.Min.X > puzzle.Max.X != beside || answer.Overlaps(puzzle) || answer.Dx() > puzzle.Dx()/2 || !page.Ink.In(image.Rectangle{Max: page.Size}) {
			t.Errorf("at %s the puzzle is at %v and the answer at %v, on %v", width, puzzle, answer, page.Size)
		}
		read := strings.ReplaceAll(page.Words.Within(answer).String(), " ", "")
		if read != yesterday.Solution.Text(9) || page.SmallestType < 6*testtool.Point || !strings.Contains(page.Words.String(), "Yesterday’s answer") {
			t.Errorf("at %s the answer reads %s, with type of %d", width, read, page.SmallestType)
		}
	}
}

// The three formats are drawn by poppler, librsvg and our own painter.
func TestFormatsAgree(t *testing.T) {
	const pixels = 2126 // 90 mm at 600 to the inch
	b := board(t, kind.KillerDiagonal, kind.Easy)
	made := func(format Format) []byte {
		file, err := studio(t, format, "90mm").Solution(b)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	pdf, svg, own := testtool.SavePDF(t)(made(PDF), nil), made(SVG), made(PNG)
	_, resolution, _ := bytes.Cut(own, []byte("pHYs"))
	if perMetre := binary.BigEndian.Uint32(resolution); perMetre != 23622 || !bytes.Contains(svg, []byte(`width="90mm"`)) || bytes.Contains(svg, []byte("<text")) {
		t.Errorf("the PNG has %d pixels a metre, and the SVG starts %.200s", perMetre, svg)
	}
	path := filepath.Join(t.TempDir(), "grid.svg")
	if err := os.WriteFile(path, svg, 0o600); err != nil {
		t.Fatal(err)
	}
	decode := func(file string) image.Image {
		picture, err := png.Decode(strings.NewReader(file))
		if err != nil || picture.Bounds().Dx() != pixels {
			t.Fatalf("%v, or it is not %d pixels wide", err, pixels)
		}
		return picture
	}
	ours := decode(string(own))
	for name, theirs := range map[string]image.Image{
		"PDF": decode(pdf.Run("pdftoppm", "-png", "-gray", "-scale-to", strconv.Itoa(pixels), pdf.Path)),
		"SVG": decode(pdf.Run("rsvg-convert", "-w", strconv.Itoa(pixels), path)),
	} {
		inked, differing := 0, 0
		for i := 0; i < pixels*pixels; i += 7 {
			grey := func(picture image.Image) int {
				return int(color.GrayModel.Convert(picture.At(i%pixels, i/pixels)).(color.Gray).Y)
			}
			if a, b := grey(ours), grey(theirs); a < 128 || b < 128 {
				if inked++; max(a-b, b-a) > 160 {
					differing++
				}
			}
		}
		if differing*8 > inked || inked == 0 {
			t.Errorf("the %s differs from the PNG in %d of %d inked pixels", name, differing, inked)
		}
	}
}

func TestWidths(t *testing.T) {
	for text, want := range map[string]Width{
		"90mm": {units: 2551}, "9 CM": {units: 2551}, "3,5in": {units: 2520}, "800": {pixels: 800}, "800px": {pixels: 800},
		"90": {}, "-9cm": {}, "90m": {}, "mm": {}, "": {}, "2.5": {}, "21in": {}, "infin": {},
	} {
		var got Width
		if err := got.Set(text); got.units != want.units || got.pixels != want.pixels || (err == nil) != (want != Width{}) {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}

func TestAnOlderAnswerIsNotCalledYesterdays(t *testing.T) {
	killer := board(t, kind.Killer, kind.Easy)
	page := testtool.SavePDF(t)(studio(t, PDF, "90mm").Puzzle(killer, &Earlier{killer, 7})).Pages()[0]
	if !strings.Contains(page.Words.String(), "Previous answer") {
		t.Errorf("it says %s", page.Words)
	}
}

func TestAHeadingStaysWithinTheWidthAndAboveTheGrid(t *testing.T) {
	killer := board(t, kind.Killer, kind.Hard)
	for _, width := range []string{"60mm", "150mm"} {
		for title, want := range map[string]string{"": "Killer Sudoku", "The mayor’s fiendish Christmas challenge": "Christmas", strings.Repeat("W", 40): "WWWW"} {
			s := studio(t, PDF, width)
			s.Heading = true
			page := testtool.SavePDF(t)(s.titledPuzzle(killer, title, &Earlier{killer, 1})).Pages()[0]
			above := page.Words.Within(image.Rect(0, -10*testtool.Point, page.Size.X, page.Grids[0].Min.Y)).String()
			if !page.Ink.In(image.Rectangle{Max: page.Size}.Inset(-testtool.Point/10)) || !strings.Contains(above, want) || !strings.Contains(above, "Hard") || !strings.Contains(above, "cage") {
				t.Errorf("at %s, the ink covers %v of %v, and the heading is %q", width, page.Ink, page.Size, above)
			}
		}
	}
}
