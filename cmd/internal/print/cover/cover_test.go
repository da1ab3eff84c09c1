package cover

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

type word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

func paperback(t *testing.T, count int, stock typeset.Stock) typeset.Book {
	board, err := generate.Make(kind.Order{Kind: kind.Killer, Size: 6, Difficulty: kind.Easy}, generate.Stream("cover"))
	if err != nil {
		t.Fatal(err)
	}
	entries := slices.Repeat([]typeset.Entry{{Board: board}}, count)
	for i := range entries {
		entries[i].Difficulty = kind.Difficulty(1 + i*5/count)
	}
	return typeset.Book{Entries: entries, PerPage: 1, Format: typeset.Paperback, Stock: stock, Hints: true, Guide: []typeset.Part{}, Author: "Ågot Setter", Subtitle: "A subtitle that goes on for quite a long while"}
}

// The figures are KDP's, in points.
func TestACoverKeepsToThePrintersRules(t *testing.T) {
	for i, c := range []struct {
		paper   string
		puzzles int
		stock   typeset.Stock
		perPage float64
	}{{"6x9in", 200, typeset.White, 0.002252}, {"4x6in", 10, typeset.White, 0.002252}, {"letter", 400, typeset.Cream, 0.0025}, {"8.25x6in", 110, typeset.Cream, 0.0025}} {
		catalogue, _ := words.Load(words.BuiltIn()[i], nil)
		press, _ := typeset.New(typeset.Settings{Title: "Quirky Puzzles 2", Paper: c.paper, Words: catalogue})
		b := paperback(t, c.puzzles, c.stock)
		wrap, err := Make(press, b, Options{})
		file := testtool.SavePDF(t)(wrap.PDF, err)
		var page struct {
			Page struct {
				Width  float64 `xml:"width,attr"`
				Height float64 `xml:"height,attr"`
				Words  []word  `xml:"word"`
			} `xml:"body>doc>page"`
		}
		if err := xml.Unmarshal([]byte(file.Run("pdftotext", "-bbox", file.Path, "-")), &page); err != nil {
			t.Fatal(err)
		}
		width, height := float64(press.Paper().Width)/10, float64(press.Paper().Height)/10
		spine := float64(press.Extent(b).Pages) * c.perPage * 72
		trim := fmt.Sprintf("TrimBox: 9.00 9.00 %.2f %.2f", page.Page.Width-9, height+9)
		if boxes := strings.Join(strings.Fields(file.Run("pdfinfo", "-box", file.Path)), " "); math.Abs(page.Page.Width-(2*width+spine+18)) > 0.1 || page.Page.Height != height+18 || !strings.Contains(boxes, trim) {
			t.Errorf("%s: for a spine of %.2f it has %s", c.paper, spine, boxes)
		}
		onSpine := 0
		for _, w := range page.Page.Words {
			between := func(left, right float64) bool {
				return w.Left >= left && w.Right <= right && w.Top >= 27 && w.Bottom <= height-9
			}
			if between(9+width+4.5, 9+width+spine-4.5) {
				onSpine++
			} else if !between(27, width-9) && !between(27+width+spine, 2*width+spine-9) {
				t.Errorf("%s: %v is too near a cut or a fold", c.paper, w)
			}
		}
		if want := map[bool]int{true: 5}[c.puzzles > 10]; onSpine != want {
			t.Errorf("%s: the spine has %d words, want %d", c.paper, onSpine, want)
		}
		barcode, err := png.Decode(strings.NewReader(file.Run("pdftoppm", "-png", "-r", "72", "-x", fmt.Sprint(int(width)-152), "-y", fmt.Sprint(int(height)-94), "-W", "142", "-H", "84", file.Path)))
		if err != nil || slices.Min(barcode.(*image.RGBA).Pix) != 255 {
			t.Errorf("%s: the barcode's place is not clear (%v)", c.paper, err)
		}
	}
}

func TestTextThatCannotFitIsRefused(t *testing.T) {
	press, _ := typeset.New(typeset.Settings{Title: "T", Paper: "5x8in"})
	if _, err := Make(press, paperback(t, 5, typeset.White), Options{Blurb: strings.Repeat("Many words. ", 400)}); err == nil || !strings.Contains(err.Error(), "no room for \"Many words") {
		t.Errorf("got %v", err)
	}
}

func TestVolumesAreRelatedAndDiffer(t *testing.T) {
	for _, options := range []Options{{}, {Brand: volumeColours[0], OnBrand: pagemarks.Black}} {
		seen, first := map[color.RGBA]bool{options.Brand: true}, chooseColours("Killer 1", "", options)
		for volume := 1; volume <= 6; volume++ {
			c := chooseColours(fmt.Sprint("Killer ", volume), "", options)
			if c.series != first.series || seen[c.volume] || c != chooseColours("Killer", fmt.Sprint("Volume ", volume), options) {
				t.Errorf("volume %d has the colours %v", volume, c)
			}
			seen[c.volume] = true
		}
		if options.Brand != (color.RGBA{}) && first.series != options.Brand {
			t.Errorf("a site's book is in %v", first.series)
		}
	}
}
