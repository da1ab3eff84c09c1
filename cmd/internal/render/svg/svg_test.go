package svg_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	imagepng "image/png"
	"os/exec"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/png"
	"gridpress/cmd/internal/render/svg"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/puzzle"
)

// sample has a cage for each row, with the given operator.
func sample(op puzzle.Op, distinct bool) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Shape: puzzle.Boxed(9), Givens: puzzle.Grid{3: 7, 40: 4, 41: 2, 80: 9}}
	for _, row := range p.Houses[:9] {
		p.Cages = append(p.Cages, puzzle.Cage{Cells: row.Set, Op: op, Target: 2, Distinct: distinct})
	}
	return p
}

func TestTextAlternativeStaysText(t *testing.T) {
	const alternative = `<script>"Tom" & 'Jo'` + "\x01"
	d := gridmarks.New(sample(puzzle.Divide, false), gridmarks.Options{})
	var read struct {
		Title string `xml:"title"`
		Label string `xml:"aria-label,attr"`
	}
	for _, document := range []string{string(svg.File(d, alternative)), string(svg.AppendInline(nil, d, alternative))} {
		if err := xml.Unmarshal([]byte(document), &read); err != nil {
			t.Fatal(err)
		}
	}
	if want := strings.ReplaceAll(alternative, "\x01", " "); read.Title != want || read.Label != want {
		t.Errorf("read back %+v, want %q", read, want)
	}
}

func TestInlinePuzzleTakesThePagesColour(t *testing.T) {
	inline := string(svg.AppendInline(nil, gridmarks.New(sample(puzzle.Add, true), gridmarks.Options{}), ""))
	if strings.Contains(inline, "#") || !strings.Contains(inline, "currentColor") || !strings.Contains(inline, `aria-hidden="true"`) {
		t.Error(inline)
	}
}

func decode(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := imagepng.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func rsvg(t *testing.T, d *gridmarks.Drawing, width string) image.Image {
	t.Helper()
	convert := exec.Command(testtool.Need(t, "rsvg-convert"), "--width", width)
	convert.Stdin = bytes.NewReader(svg.File(d, "sample"))
	file, err := convert.Output()
	return decode(t, file, err)
}

func dark(picture image.Image, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 160 {
				count++
			}
		}
	}
	return count
}

// At one pixel to a unit, both back ends must put ink where the drawing has something.
func TestSVGAndPNGShowTheDrawing(t *testing.T) {
	p := sample(puzzle.Add, true)
	d := gridmarks.New(p, gridmarks.Options{})
	face, _ := typeface.New(nil, "en")
	page := pagemarks.New(d.Bounds.Dx(), d.Bounds.Dy())
	page.Grid(image.Pt(1, 1), pagemarks.Grid{Drawing: d, Side: 906, Face: face})
	file := png.File(page, png.Options{Width: d.Bounds.Dx()})
	for name, picture := range map[string]image.Image{"PNG": decode(t, file, nil), "SVG": rsvg(t, d, "908")} {
		for cell := range p.Area() {
			inked := func(area image.Rectangle) int {
				return dark(picture, area.Add(image.Pt(cell%9, cell/9).Mul(gridmarks.Cell)).Sub(d.Bounds.Min))
			}
			digit, clue, outline := inked(image.Rect(30, 35, 70, 80)), inked(image.Rect(12, 15, 25, 28)), inked(image.Rect(20, 90, 80, 91))
			if digit > 100 != (p.Givens[cell] != 0) || clue > 0 != (cell%9 == 0) || outline < 20 || outline > 45 {
				t.Errorf("%s, %s: %d pixels of digit, %d of clue and %d of dotted outline in 60", name, p.CellName(cell), digit, clue, outline)
			}
		}
	}
}

func TestDivisionSignIsInThreePiecesOnAPhone(t *testing.T) {
	for op, want := range map[puzzle.Op]int{puzzle.Divide: 3, puzzle.Add: 1} {
		picture := rsvg(t, gridmarks.New(sample(op, false), gridmarks.Options{}), "304")
		pieces, inPiece := 0, false
		for y := 3; y < 16; y++ {
			inked := dark(picture, image.Rect(10, y, 20, y+1)) > 0
			if inked && !inPiece {
				pieces++
			}
			inPiece = inked
		}
		if pieces != want {
			t.Errorf("%s is in %d pieces from top to bottom, want %d", op.Symbol(), pieces, want)
		}
	}
}
