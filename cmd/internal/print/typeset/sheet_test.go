package typeset

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
)

func TestSheet(t *testing.T) {
	press := newPress(t, Settings{Title: "The (Daily) {nb} Grid \\ Co.", Paper: "letter"})
	entries := append(day(t), published(generated(t, kind.Diagonal, 6, kind.Easy), withProducts(60480))...)
	entries[1].Title, entries[0].URL = "The Editor’s Birthday Special", ""
	for _, e := range entries {
		file := save(t)(press.Sheet(e))
		pages := checkPrint(file)
		if len(pages) != 1 || pages[0].SmallestType < 7*point || pages[0].Grids[0].Dx() < min(e.Puzzle.Size*50, 430)*point {
			t.Fatalf("%d pages, with type of %d and the grid %v", len(pages), pages[0].SmallestType, pages[0].Grids)
		}
		english := words.English()
		checkSays(t, pages[0].Words, append(english.Rules(e.Puzzle), press.title, e.Title, english.Date(someDay, words.Full), english.Kind(e.Kind), english.Difficulty(e.Difficulty))...)
		checkPuzzle(t, pages[0], 0, e)
		if offered := strings.Contains(pages[0].Words.String(), "Scan"); offered != (e.URL != "") {
			t.Errorf("the sheet offers a code: %t, for the address %q", offered, e.URL)
		}
	}
}

// rendered draws one page, as poppler does.
func rendered(file testtool.PDF, page, dotsPerInch int) string {
	path, number := filepath.Join(file.TempDir(), "page"), strconv.Itoa(page)
	file.Run("pdftoppm", "-png", "-singlefile", "-f", number, "-l", number, "-r", strconv.Itoa(dotsPerInch), file.Path, path)
	return path + ".png"
}

func TestEveryPDFOfASiteLeadsToItsWalkthroughs(t *testing.T) {
	press, entries := newPress(t, Settings{}), day(t)
	long := entries[1]
	long.URL += strings.Repeat("long-%C3%A9/", 8)
	first := []string{entries[0].URL, entries[3].URL}
	for name, c := range map[string]struct {
		file testtool.PDF
		want []string
	}{
		"sheet":       {save(t)(press.Sheet(long)), []string{long.URL}},
		"day":         {save(t)(press.Day(entries)), first},
		"week":        {save(t)(press.Book(press.Pack(Packs()[0], entries))), first},
		"large print": {save(t)(press.Book(press.Pack(Packs()[1], entries))), first[:1]},
	} {
		structure, page := structureOf(c.file), 1
		for _, urls := structure.links(page); len(urls) == 0; _, urls = structure.links(page) {
			page++
		}
		scanned := strings.Fields(c.file.Run("zbarimg", "--nodbus", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", rendered(c.file, page, 200)))
		slices.Sort(scanned)
		if _, linked := structure.links(page); !slices.Equal(scanned, c.want) || !slices.Equal(linked, c.want) {
			t.Errorf("the %s scans as %q and links to %q, want %q", name, scanned, linked, c.want)
		}
	}
}

func TestDaysOfOneToTwelveBoards(t *testing.T) {
	all := published(append(day(t),
		generated(t, kind.Jigsaw, 9, kind.Easy), generated(t, kind.Jigsaw, 6, kind.Easy), generated(t, kind.Diagonal, 9, kind.Easy),
		generated(t, kind.Classic, 9, kind.Medium), generated(t, kind.Keisan, 4, kind.Easy), withProducts(60480))...)
	all[2].Title = "A Title That Goes On for Longer Than Any Column Is Wide, and Then Some More"
	press := newPress(t, Settings{Title: "Daily"})
	for _, count := range []int{1, 2, 3, 6, 7, 12} {
		entries := byDay(all[:count])
		pages := checkPrint(save(t)(press.Day(entries)))
		if len(pages) != (count+1)/2+1 {
			t.Fatalf("%d boards take %d pages", count, len(pages))
		}
		i := 0
		for _, page := range pages[:len(pages)-1] {
			for place := range page.Grids {
				checkPuzzle(t, page, place, entries[i])
				checkAnswer(t, pages[len(pages)-1], i, entries[i])
				checkSays(t, page.Words, press.words.Rules(entries[i].Puzzle)...)
				i++
			}
		}
		if i != count {
			t.Errorf("%d of %d boards are printed", i, count)
		}
	}
}

func TestTitles(t *testing.T) {
	long := "The Saint Bartholomew’s Residential Home and Day Centre Weekly Puzzle Collection for Residents, Staff and Visiting Families"
	entries := day(t)[3:4]
	for _, c := range []struct{ title, want string }{
		{"Łamigłówki Γρίφοι Головоломки", "Łamigłówki Γρίφοι Головоломки"},
		{"🧩 Fun 👍🏽 \xffDay", "Fun Day"},
		{"🧩", ""},
		{long, long},
		{strings.Repeat("W", maxTitleLength), "WWWW"},
		{strings.Repeat("Wide ", maxTitleLength/5), "Wide Wide"},
	} {
		press := newPress(t, Settings{Title: c.title})
		checkSays(t, checkPrint(save(t)(press.Sheet(entries[0])))[0].Words, c.want)
		checkSays(t, checkPrint(save(t)(press.Book(Book{Entries: entries, PerPage: 1})))[0].Words, c.want)
	}
}

func TestLogo(t *testing.T) {
	red := color.RGBA{204, 0, 0, 255}
	raster := func(width, height int, ink color.Color) []byte {
		var file bytes.Buffer
		drawn := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(drawn, drawn.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
		if err := png.Encode(&file, drawn); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	turned, err := os.ReadFile("../../render/picture/testdata/turned.jpg")
	if err != nil {
		t.Fatal(err)
	}
	if newPress(t, Settings{Logo: turned}).logo != nil {
		t.Error("a photograph that is tall once it is turned upright takes the title's place")
	}
	both := newPress(t, Settings{Title: "Class 4", Logo: raster(400, 60, red), KeepTitle: true})
	for _, format := range []Format{Booklet, Worksheets} {
		b := Book{Entries: day(t)[3:4], PerPage: 1, Format: format}
		title, logo := checkPrint(save(t)(both.Book(b)))[0].Words[0], both.FirstPage(b).Pictures[0].Area
		if title.Text != "Class" || title.Area.Overlaps(image.Rectangle{logo.Min.Mul(point / pt), logo.Max.Mul(point / pt)}) {
			t.Errorf("with both kept, the title is %v and the logo covers %v", title, logo)
		}
	}
	black := save(t)(newPress(t, Settings{Logo: raster(400, 60, color.Black)}).Sheet(day(t)[3]))
	if objects := black.Run("qpdf", "--json=2", black.Path); !strings.Contains(objects, "/DeviceGray") || strings.Contains(objects, "RGB") {
		t.Errorf("a black logo is not in black ink alone: %s", objects)
	}
	for name, c := range map[string]struct {
		logo    []byte
		shown   bool
		warning string
	}{
		"PNG": {raster(400, 60, red), true, ""}, "square": {raster(60, 60, red), false, ""},
		"white":   {raster(400, 60, color.White), false, "white paper"},
		"SVG":     {[]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 60"><rect width="400" height="60" fill="#c00"/></svg>`), false, "not a PNG or JPEG file: save it as templates/assets/logo.png"},
		"damaged": {raster(400, 60, red)[:60], false, "logo.png"},
	} {
		press := newPress(t, Settings{Title: "Gazette", Logo: c.logo})
		file := save(t)(press.Sheet(day(t)[3]))
		data, _ := os.ReadFile(rendered(file, 1, 72))
		shown, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		var found image.Rectangle
		for i := range 300 * 100 {
			x, y := i%300, i/300
			if c := shown.At(x, y).(color.RGBA); c.R > 190 && c.G < 10 {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		titled, warnings := strings.Contains(file.Pages()[0].Words.String(), "Gazette"), strings.Join(press.Warnings(), "")
		if inProportion := found.Dy() >= 24 && found.Dx()/found.Dy() == 6; inProportion != c.shown || titled == c.shown {
			t.Errorf("%s: the logo covers %v, and the title is set: %t", name, found, titled)
		}
		if !strings.Contains(warnings, c.warning) || (warnings == "") != (c.warning == "") {
			t.Errorf("%s: the warning is %q, want %q", name, warnings, c.warning)
		}
	}
}

func TestBytesDependOnNothingElseThatThePressHasMade(t *testing.T) {
	settings, entries := Settings{Title: "Ωμέγα"}, day(t)
	want, shared := dayFiles(t, newPress(t, settings), entries), newPress(t, settings)
	if _, err := shared.Book(shared.Pack(Packs()[1], entries)); err != nil {
		t.Fatal(err)
	}
	for got := range parallel.Map(parallel.Count(8), func(int) []byte { return dayFiles(t, shared, entries) }) {
		if !bytes.Equal(got, want) {
			t.Fatal("the bytes differ")
		}
	}
	if bytes.Count(want, []byte("Date (D:20270922000000)")) != 2*7 {
		t.Error("the documents are not all dated by their day")
	}
}
