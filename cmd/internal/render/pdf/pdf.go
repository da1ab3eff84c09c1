// Package pdf writes pages as a PDF file with embedded fonts. It is the only one that knows gofpdf.
package pdf

import (
	"bytes"
	"fmt"
	"image"
	"iter"
	"time"

	"github.com/jung-kurt/gofpdf"
	"golang.org/x/text/encoding/unicode"

	"gridpress/cmd/internal/render/pagemarks"
)

const producer = "gridpress"

// Info describes a document.
type Info struct {
	Title    string
	Author   string
	Creator  string    // in ASCII, for [Creator] to find
	Language string    // a BCP 47 tag
	Date     time.Time // never the clock's, so that bytes repeat; zero for none
	Facing   bool      // readers show it as an open book
}

// File returns a PDF of one or more pages of one size, whose unit is a tenth of a point.
func File(info Info, pages iter.Seq[*pagemarks.Page]) ([]byte, error) {
	var file *gofpdf.Fpdf
	w := writer{content: make([]byte, 0, 16<<10)}
	for page := range pages {
		if file == nil {
			file = gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: points(page.Size.X), Ht: points(page.Size.Y)}})
			describe(file, info)
			trim := image.Rectangle{Max: page.Size}.Inset(page.Bleed)
			w.trimBox = fmt.Sprintf("/TrimBox[%g %g %g %g]", points(trim.Min.X), points(trim.Min.Y), points(trim.Max.X), points(trim.Max.Y))
		}
		file.AddPage()
		file.RawWriteBuf(bytes.NewReader(w.page(page)))
		annotate(file, page)
	}
	var out bytes.Buffer
	if err := file.Output(&out); err != nil {
		return nil, err
	}
	return finish(out.Bytes(), file.PageCount(), &w, info)
}

func points(units int) float64 { return float64(units) / pagemarks.Point }

func box(r image.Rectangle) (x, y, width, height float64) {
	return points(r.Min.X), points(r.Min.Y), points(r.Dx()), points(r.Dy())
}

func describe(file *gofpdf.Fpdf, info Info) {
	file.SetCompression(false)
	file.SetCatalogSort(true)
	file.SetCreationDate(info.Date)
	file.SetModificationDate(info.Date)
	file.SetProducer(producer, false)
	file.SetCreator(info.Creator, false)
	file.SetTitle(string(utf16BigEndian(info.Title)), false)
	if info.Author != "" {
		file.SetAuthor(string(utf16BigEndian(info.Author)), false)
	}
	if info.Facing {
		file.SetDisplayMode("default", "TwoColumnRight")
	}
}

func annotate(file *gofpdf.Fpdf, page *pagemarks.Page) {
	for _, mark := range page.Bookmarks {
		file.Bookmark(string(utf16BigEndian(mark.Title)), mark.Level, 0)
	}
	for _, link := range page.Links {
		x, y, width, height := box(link.Area)
		if link.URL != "" {
			file.LinkString(x, y, width, height, link.URL)
			continue
		}
		target := file.AddLink()
		file.SetLink(target, 0, link.Page)
		file.Link(x, y, width, height, target)
	}
}

// finish does what gofpdf does slowly, or has no call for. It would set up a megabyte of compressor
// for each page, pass each font through JSON twice, and read the clock for an unknown date.
func finish(file []byte, pages int, w *writer, info Info) ([]byte, error) {
	all, err := readObjects(file)
	if err != nil {
		return nil, err
	}
	// gofpdf's order is the page tree, the resources, each page and its contents, and last these two.
	const resources = 2
	information, catalogue := len(all)-2, len(all)-1
	for page := 1; page <= pages; page++ {
		all.insert(resources+2*page-1, "<<", w.trimBox)
		all.compress(resources + 2*page)
	}
	fonts, pictures := w.fonts.embed(&all), w.pictures.embed(&all)
	all.insert(resources, "/Font <<", fonts)
	all.insert(resources, "/XObject <<", pictures)
	all.insert(catalogue, "<<\n", "/Lang ("+info.Language+")\n/ViewerPreferences <</DisplayDocTitle true>>\n")
	if info.Date.IsZero() {
		all[information] = append(all[information][:bytes.LastIndex(all[information], []byte("/CreationDate ("))], ">>"...)
	}
	return all.file(catalogue, information), nil
}

// Creator returns the [Info.Creator] of a file that [File] made, and "" for any other file.
func Creator(file []byte) string {
	_, info, _ := bytes.Cut(file, []byte("\n/Producer ("+producer+")\n"))
	_, value, _ := bytes.Cut(info, []byte("/Creator ("))
	value, _, _ = bytes.Cut(value, []byte(")\n"))
	return string(value)
}

// utf16BigEndian encodes text that is for the reader's own display.
func utf16BigEndian(text string) []byte {
	encoded, _ := utf16.NewEncoder().Bytes([]byte(text)) // it replaces what is not UTF-8
	return encoded
}

var utf16 = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
