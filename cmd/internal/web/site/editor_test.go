package site

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/engine/roller"
)

func TestTheCardIsInPreviewsAndTheFeed(t *testing.T) {
	files := build(t, settings(), nil, 2)
	const address = baseURL + "2027-01-31/" + cardName
	for _, folder := range []string{"", "2027-01-31/", "2027-01-31/killer/"} {
		wantIn(t, files, folder+indexFile, `<meta property="og:image" content="`+address+`">`, true)
		wantIn(t, files, folder+indexFile, "summary_large_image", true)
	}
	var feed atomFeed
	must(0, xml.Unmarshal([]byte(files[feedPath]), &feed))(t)
	for _, want := range []string{`<img src="` + address + `"`, `<a href="` + baseURL + `2027-01-31/killer/">Killer Sudoku (Extreme)</a>`} {
		if got := feed.Entries[0].Content.Text; !strings.Contains(got, want) {
			t.Errorf("the entry lacks %s: %s", want, got)
		}
	}
}

func TestTheCardKeepsItsMarginsWhateverTheDay(t *testing.T) {
	long := settings()
	long.Title = strings.Repeat("The Very Long Gazette ", 8)
	s := must(New(long, folder(nil), start))(t)
	all := must(boards())(t)
	for count := 1; count <= 12; count++ {
		day := archive.Day{Date: start, Boards: slices.Concat(all, all)[:count]}
		day.Boards[0].Title = long.Title
		picture := must(png.Decode(bytes.NewReader(must(s.cardFile(s.newDayView(day, Place{})).Render())(t))))(t)
		var inked image.Rectangle
		paletted := picture.(*image.Paletted)
		for i, index := range paletted.Pix {
			if index != paletted.Pix[0] {
				inked = inked.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%paletted.Stride, i/paletted.Stride)))
			}
		}
		if !inked.In(picture.Bounds().Inset(12)) || inked.Dy() < picture.Bounds().Dy()*2/3 {
			t.Errorf("%d boards fill %v of %v", count, inked, picture.Bounds())
		}
	}
}

func TestAnEditorsTitleShowsAsText(t *testing.T) {
	c := calendar(1)
	c.Load = func(date civil.Date) (archive.Day, error) {
		day := archive.Day{Date: date, Boards: slices.Clone(must(boards())(t))}
		day.Boards[0].Title = "Tom & <b>Jo</b>"
		return day, nil
	}
	files := renderAll(t, listFiles(t, must(New(settings(), folder(nil), start))(t), c))
	for _, folder := range []string{"", "2027-01-30/", "2027-01-30/classic/"} {
		wantIn(t, files, folder+indexFile, "Tom &amp; &lt;b&gt;Jo", true)
	}
	wantIn(t, files, feedPath, "Tom &amp;amp; &amp;lt;b&amp;gt;Jo", true)
}

func TestOnlyAWideLogoReplacesTheTitle(t *testing.T) {
	picture := func(width, height int) string {
		var file bytes.Buffer
		must(0, png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.Black})))(t)
		return file.String()
	}
	for _, test := range []struct{ name, file, masthead, icon string }{
		{"logo.svg", `<svg viewBox="-5,-5, 400,60"/>`, `--ratio:6.67`, "icon-192"},
		{"logo.svg", `<?xml version="1.0" encoding="ISO-8859-1"?><!-- 1 1 --><svg width="80.5mm" height="20mm"/>`, `--ratio:4.03`, "icon-192"},
		{"logo.svg", `<svg viewBox="0 0 60 60"/>`, `class="brand"`, "logo"},
		{"logo.svg", `<svg/>`, `class="brand"`, "logo"},
		{"logo.png", picture(400, 60), `--ratio:6.67`, "logo"},
		{"logo.png", picture(60, 60), `<span>Daily Puzzles`, "icon-192"},
	} {
		s, c := must(New(settings(), folder(map[string]string{"templates/assets/" + test.name: test.file}), start))(t), calendar(1)
		files := renderAll(t, []File{s.homeFile(c, c.load(c.Dates))})
		wantIn(t, files, indexFile, test.masthead, true)
		wantIn(t, files, indexFile, `rel="icon" href="./assets/`+test.icon+".", true)
	}
	if _, err := New(settings(), folder(map[string]string{"templates/assets/logo.png": "GIF89a"}), start); err == nil || !strings.Contains(err.Error(), "logo.png") {
		t.Errorf("a broken logo gives %v", err)
	}
}

func TestAWeeklyBoardHasItsEmbedFromTheFirstDay(t *testing.T) {
	weekly := settings()
	weekly.Week[time.Thursday] = []roller.Choice{must(roller.ParseChoice("jigsaw 9"))(t)}
	s, c := must(New(weekly, folder(nil), start))(t), calendar(2)
	files := renderAll(t, s.embedFiles(c, c.load(c.Dates)))
	wantIn(t, files, "embed/jigsaw/index.html", `data-dates=""`, true)
	wantIn(t, files, "embed/killer/index.html", `data-dates="2027-01-31 2027-02-01 2027-02-02"`, true)
}

func TestRobotsTxtIsOnlyAtAHostsRoot(t *testing.T) {
	for base, want := range map[string]bool{baseURL: false, "https://example.org/": true} {
		hosted := settings()
		hosted.BaseURL = base
		files := must(New(hosted, folder(nil), start))(t).discoveryFiles(Calendar{}, recent{})
		if got := slices.ContainsFunc(files, func(file File) bool { return file.Path == "robots.txt" }); got != want {
			t.Errorf("%s has robots.txt: %t", base, got)
		}
	}
}

func BenchmarkCard(b *testing.B) {
	s := must(New(settings(), folder(nil), start))(b)
	file := s.cardFile(s.newDayView(must(calendar(1).Load(start))(b), Place{}))
	for b.Loop() {
		b.ReportMetric(float64(len(must(file.Render())(b))), "bytes")
	}
}

func TestPracticeOffersTheSizesOfTheWeeklyPlan(t *testing.T) {
	weekly := settings()
	weekly.Week[time.Thursday] = []roller.Choice{must(roller.ParseChoice("futoshiki 7"))(t)}
	files := renderAll(t, must(New(weekly, folder(nil), start))(t).practiceFiles())
	for size, want := range map[string]bool{"7": true, "9": true, "8": false} {
		wantIn(t, files, "practice/index.html", "fresh=futoshiki&amp;size="+size, want)
	}
}
