package testtool

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Point is a printer's point in the units that a [PDF] is measured in.
const Point = 100

// A PDF is a file on disk, which tests read only through other people's programs.
type PDF struct {
	testing.TB
	Path string
}

// SavePDF is called as SavePDF(t)(makeFile()). It saves the file, and has qpdf check it.
func SavePDF(t testing.TB) func([]byte, error) PDF {
	return func(file []byte, err error) PDF {
		t.Helper()
		p := PDF{t, filepath.Join(t.TempDir(), "out.pdf")}
		if err == nil {
			err = os.WriteFile(p.Path, file, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		p.Run("qpdf", "--check", p.Path)
		return p
	}
}

// Run runs a program. A warning fails the test, except those of a blank page and of how the
// program was itself installed.
func (p PDF) Run(program string, args ...string) string {
	p.Helper()
	var warnings bytes.Buffer
	command := exec.Command(Need(p, program), args...)
	command.Stderr = &warnings
	out, err := command.Output()
	complaint := strings.TrimSpace(strings.NewReplacer("warning: ICC support is not available", "", "no word list", "").Replace(warnings.String()))
	if err != nil || complaint != "" {
		p.Fatalf("%s: %v\n%.500s%s", program, err, out, &warnings)
	}
	return string(out)
}

// A Page is what poppler reads on a page, and what MuPDF draws there.
type Page struct {
	Size  image.Point
	Words Words
	Grids []image.Rectangle // to the middle of their frames, as drawn

	Ink          image.Rectangle // around all words, lines and fills
	FinestLine   int             // the thinnest line, or the least side of a black rectangle
	SmallestType int             // across or down
}

// A Word is as high as its type.
type Word struct {
	Text string
	Area image.Rectangle
}

// Words are in the order in which they are drawn.
type Words []Word

func (ws Words) String() string {
	texts := make([]string, len(ws))
	for i, w := range ws {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

// Within returns the words whose middles are in an area.
func (ws Words) Within(area image.Rectangle) Words {
	return slices.DeleteFunc(slices.Clone(ws), func(w Word) bool { return !w.Area.Min.Add(w.Area.Max).Div(2).In(area) })
}

func units(points float64) int { return int(math.Round(points * Point)) }

// Pages reads every page.
func (p PDF) Pages() []Page {
	p.Helper()
	var text struct {
		Pages []struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Words  []struct {
				Text string  `xml:",chardata"`
				XMin float64 `xml:"xMin,attr"`
				YMin float64 `xml:"yMin,attr"`
				XMax float64 `xml:"xMax,attr"`
				YMax float64 `xml:"yMax,attr"`
			} `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(p.Run("pdftotext", "-raw", "-bbox", p.Path, "-")), &text); err != nil {
		p.Fatal(err)
	}
	traces := strings.Split(p.Run("mutool", "trace", p.Path), "<page ")[1:]
	if len(traces) != len(text.Pages) {
		p.Fatalf("MuPDF finds %d pages, and poppler %d", len(traces), len(text.Pages))
	}
	pages := make([]Page, len(text.Pages))
	for i, read := range text.Pages {
		page := Page{Size: image.Pt(units(read.Width), units(read.Height)), FinestLine: math.MaxInt, SmallestType: math.MaxInt}
		for _, w := range read.Words {
			page.Words = append(page.Words, Word{w.Text, image.Rect(units(w.XMin), units(w.YMin), units(w.XMax), units(w.YMax))})
			page.Ink = page.Ink.Union(page.Words[len(page.Words)-1].Area)
		}
		page.measure(traces[i])
		pages[i] = page
	}
	return pages
}

// measure follows MuPDF's trace, which has an element on each line.
func (page *Page) measure(trace string) {
	var scale, x0, y0, pen float64
	var path, figure image.Rectangle
	var stroked, black, dashed bool
	for line := range strings.Lines(trace) {
		numbers := func(name string, into ...any) {
			_, value, _ := strings.Cut(line, " "+name+`="`)
			value, _, _ = strings.Cut(value, `"`)
			_, _ = fmt.Sscan(value, into...) // an attribute that is absent leaves them as they are
		}
		var a, b, skip float64
		switch element, _, _ := strings.Cut(strings.TrimSpace(line), " "); element {
		case "<fill_path", "<stroke_path", "<fill_text":
			numbers("transform", &scale, &skip, &skip, &skip, &x0, &y0)
			numbers("linewidth", &pen)
			stroked, black, dashed, path = element == "<stroke_path", strings.Contains(line, ` color="0"`), strings.Contains(line, " dash="), image.Rectangle{}
		case "<span":
			numbers("trm", &a, &skip, &skip, &b)
			page.SmallestType = min(page.SmallestType, units(a*scale), units(-b*scale))
		case "<moveto", "<lineto":
			numbers("x", &a)
			numbers("y", &b)
			point := image.Rect(0, 0, 1, 1).Add(image.Pt(units(x0+a*scale), units(y0+b*scale)))
			if element == "<moveto" {
				figure = point
			}
			path, figure = path.Union(point), figure.Union(point)
		case "<closepath/>":
			if black {
				page.FinestLine = min(page.FinestLine, figure.Dx()-1, figure.Dy()-1)
			}
		case "</fill_path>", "</stroke_path>":
			if stroked {
				page.FinestLine = min(page.FinestLine, units(pen*scale))
				if !dashed { // a grid's walls take the place of its rules
					page.Grids = append(slices.DeleteFunc(page.Grids, path.Overlaps), path)
				}
				path = path.Inset(-units(pen * scale / 2))
			}
			page.Ink = page.Ink.Union(image.Rectangle{path.Min, path.Max.Sub(image.Pt(1, 1))})
		}
	}
}

// Cells reads a grid of some size cell by cell. It fails the test where a text crosses a cell's edge.
func (page *Page) Cells(t testing.TB, grid image.Rectangle, size int) []string {
	t.Helper()
	cells, inside := make([]string, size*size), page.Words.Within(grid)
	for cell := range cells {
		at := image.Pt(cell%size, cell/size)
		area := image.Rectangle{at.Mul(grid.Dx()).Div(size), at.Add(image.Pt(1, 1)).Mul(grid.Dx()).Div(size)}.Add(grid.Min)
		found := inside.Within(area)
		if cells[cell] = found.String(); len(found) > 0 && !found[0].Area.In(area) {
			t.Errorf("%v is outside its cell %v", found[0], area)
		}
	}
	return cells
}
