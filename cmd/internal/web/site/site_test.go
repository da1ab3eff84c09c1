package site

import (
	"encoding/xml"
	"html"
	"image"
	"image/color"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/png"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

var references = regexp.MustCompile(`(?:href|src)="([^"]*)"|(?:from |import |url\()["'](\./[^"']*)["']`)

// linksOf returns the files of the site that a file leads to.
func linksOf(t *testing.T, file, text string) []string {
	t.Helper()
	var links []string
	text = regexp.MustCompile(`/\*\* @import .*`).ReplaceAllString(text, "")
	for _, match := range references.FindAllStringSubmatch(text, -1) {
		address := must(must(url.Parse(baseURL + escapePath(file)))(t).Parse(html.UnescapeString(match[1] + match[2])))(t)
		if address.Scheme == "data" || strings.Contains(match[1], "${") {
			continue
		}
		target, inside := strings.CutPrefix("https://"+address.Host+address.Path, baseURL)
		if !inside {
			t.Errorf("%s leads outside the site, to %s", file, address)
		}
		if target == "" || strings.HasSuffix(target, "/") {
			target += indexFile
		}
		links = append(links, target)
	}
	return links
}

func wantIn(t *testing.T, files map[string]string, file, text string, present bool) {
	t.Helper()
	if body, exists := files[file]; !exists {
		t.Errorf("there is no %s", file)
	} else if strings.Contains(body, text) != present {
		t.Errorf("%s: has %q is %t, want %t", file, text, !present, present)
	}
}

func TestNoLinkIsDead(t *testing.T) {
	noBase := settings()
	noBase.BaseURL = ""
	for _, files := range []map[string]string{
		build(t, settings(), map[string]string{"content/Clubs & Events #1.md": "Tea."}, 3),
		build(t, noBase, nil, 1),
		build(t, settings(), nil, 0),
		build(t, settings(), nil, -5),
	} {
		for file, text := range files {
			if ext := path.Ext(file); ext == ".pdf" || ext == ".png" {
				continue
			}
			for _, target := range linksOf(t, file, text) {
				if _, exists := files[target]; !exists {
					t.Errorf("%s leads to %s, which does not exist", file, target)
				}
			}
			if strings.Contains(text, "never-published") || strings.Contains(text, "ZgotmplZ") {
				t.Errorf("%s holds the seed, or a value that html/template refused", file)
			}
		}
	}
}

func TestDaysAheadAreUnlisted(t *testing.T) {
	files := build(t, settings(), nil, 2)
	for file, text := range files {
		ahead := strings.HasPrefix(file, "2027-02-")
		if path.Base(file) == indexFile {
			wantIn(t, files, file, `content="noindex"`, ahead || strings.HasPrefix(file, embedFolder))
		}
		if ext := path.Ext(file); !ahead && (ext == ".html" || ext == ".xml") && strings.Contains(text, "2027-02-01/") {
			t.Errorf("%s leads to a day ahead", file)
		}
	}
	for _, file := range []string{"feed.xml", "sitemap.xml", "archive/index.html", "archive/2027-01/index.html", "print/index.html"} {
		wantIn(t, files, file, "2027-01-31/", true)
	}
	wantIn(t, files, "sw.js", "2027-02-02/killer/solution/", true)
}

func TestCalendarPutsEachDayUnderItsWeekday(t *testing.T) {
	s := must(New(settings(), folder(nil), start))(t)
	c := calendar(800) // with a leap day
	files := renderAll(t, s.archiveFiles(c))
	for _, date := range c.listed() {
		before, _, found := strings.Cut(files[date.Format("archive/2006-01/")+indexFile], `data-date="`+date.String()+`">`+date.Format("2")+"<")
		if column := strings.Count(before[strings.LastIndex(before, "<tr>")+1:], "<td>"); !found || column%7 != int(date.Time().Weekday()) {
			t.Fatalf("%s, a %s, is in column %d", date, date.Time().Weekday(), column)
		}
		wantIn(t, files, "archive/index.html", date.Format("archive/2006-01/"), true)
	}
	wantIn(t, files, "archive/2027-01/index.html", "2027-01-29", false)
}

func TestFeedAndSitemap(t *testing.T) {
	s := must(New(settings(), folder(nil), start))(t)
	c := calendar(20)
	files := renderAll(t, s.discoveryFiles(c, c.load(c.Dates)))
	var feed atomFeed
	if err := xml.Unmarshal([]byte(files[feedPath]), &feed); err != nil || len(feed.Entries) != feedDays {
		t.Fatalf("%d entries: %v", len(feed.Entries), err)
	}
	if first := feed.Entries[0]; first.Updated != "2027-02-18T00:00:00Z" || feed.Updated != first.Updated ||
		!slices.Contains(first.Links, atomLink{"enclosure", "application/pdf", baseURL + "2027-02-18/puzzles.pdf"}) {
		t.Errorf("the first entry is %+v", first)
	}
	for _, folder := range []string{"", "2027-01-30/", "2027-02-18/", "rules/killer/"} {
		wantIn(t, files, sitemapPath, "<loc>"+baseURL+folder+"</loc>", true)
	}
}

func TestOwnersTextStaysText(t *testing.T) {
	hostile := settings()
	hostile.Title = `Tom & "Jo's" </title><script>alert(1)</script>`
	files := build(t, hostile, map[string]string{"content/news.md": "# 1 \\<script>alert(1)\\</script>\n\nA \"quote\" <script>alert(1)</script>"}, 1)
	for file, text := range files {
		if path.Ext(file) != ".pdf" && strings.Contains(text, "<script>alert") {
			t.Errorf("%s holds the owner's text as markup", file)
		}
	}
	wantIn(t, files, indexFile, "Tom &amp; &#34;Jo&#39;s&#34;", true)
}

func TestOwnersFiles(t *testing.T) {
	files := build(t, settings(), map[string]string{
		"content/About.MD":                    "\ufeff# Who we are\r\n",
		"content/rules.md":                    "# House rules",
		"content/print.md":                    "# Ask at the desk",
		"content/index.md":                    "Welcome, residents.",
		"content/404.md":                      "Try the lounge.",
		"content/our club.md":                 "No heading.",
		"content/news/2027.md":                "# Deep",
		"content/.draft.md":                   "# Secret",
		"content/static/robots.txt":           "mine",
		"content/static/notes.md":             "# Raw",
		"content/static/.well-known/keys.txt": "keys",
		"content/static/.git/config":          "private",
		"templates/styles/custom.css":         "\xff\xfea\x00{\x00}\x00" + strings.Join(strings.Split(`b{background:url("./crest.png")}`, ""), "\x00") + "\x00",
		"templates/assets/crest.png":          "\x89PNG\xff",
		"templates/page.html":                 "\ufeff<div id=mine>{{.Data}}</div>",
		"templates/README.txt":                "notes",
	}, 1)
	for file, text := range map[string]string{
		"about/index.html": "<div id=mine><h1", "rules/index.html": "House rules", "print/index.html": "Ask at the desk",
		indexFile: "Welcome, residents.", "404.html": "Try the lounge.", "our-club/index.html": "<h1>Our club</h1>",
		"news/2027/index.html": "Deep", "robots.txt": "mine", "notes.md": "# Raw", ".well-known/keys.txt": "keys",
		"2027-01-30/killer/index.html": `<a href="../../our-club/">Our club</a>`,
	} {
		wantIn(t, files, file, text, true)
	}
	wantIn(t, files, indexFile, `class="card"`, true)
	wantIn(t, files, indexFile, "Deep", false)
	for file, text := range files {
		if text == "private" || strings.Contains(text, "Secret") {
			t.Errorf("%s publishes a hidden file", file)
		}
	}
	style := linksOf(t, indexFile, regexp.MustCompile(`rel="stylesheet".*`).FindString(files[indexFile]))[0]
	if links := linksOf(t, style, files[style]); files[links[len(links)-1]] != "\x89PNG\xff" {
		t.Errorf("the stylesheet leads to %v", links)
	}
}

func TestMistakesInTheSourceAreNamed(t *testing.T) {
	for want, source := range map[string]map[string]string{
		"templates/base.html replaces no built-in template": {"templates/base.html": ""},
		"styles/theme.css":                             {"templates/theme.css": ""},
		"templates/day.html:2:":                        {"templates/day.html": "\n  {{if}}"},
		"templates/frame.html:1:":                      {"templates/frame.html": "{{.Nonsense}}"},
		"there is no templates/assets/crest.png":       {"templates/frame.html": `{{asset "crest.png"}}`},
		"notes/14-02-2027.md is not named after a day": {"content/notes/14-02-2027.md": ""},
		"notes/2027-02-30.md is not named after a day": {"content/notes/2027-02-30.md": ""},
		"notes/2099-01-01.md: line 2":                  {"content/notes/2099-01-01.md": "```diagram\nshow: absent\n```"},
		"where that day's puzzles go":                  {"content/2099-01-01.md": "---\ndate: 2099-01-01\n---"},
		"later.md: line 5":                             {"content/later.md": "---\ndate: 2099-01-01\n---\n```diagram\nshow: absent\n```"},
		"templates/head.html:1:":                       {"templates/head.html": "{{ subscriber.email }}"},
		`write it as {{"{{"}}`:                         {"templates/footer.html": "<script>f({{x:1}})</script>"},
		"footer.html ends inside a tag":                {"templates/footer.html": "<form><input name=a"},
		"footer.html: a letter cannot be read":         {"templates/footer.html": "Caf\xe9"},
		"would both be the page /news/":                {"content/news.md": "", "content/News/index.md": ""},
	} {
		s, err := New(settings(), folder(source), start)
		if err == nil {
			c := calendar(1)
			_, err = s.homeFile(c, c.load(c.Dates)).Render()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// A build skips a file whose fingerprint and key are unchanged, so then its bytes must be too.
func TestKeysCoverAllThatFilesDependOn(t *testing.T) {
	type edition struct {
		settings config.Settings
		source   map[string]string
		calendar Calendar
	}
	with := func(change func(*config.Settings)) edition {
		s := settings()
		change(&s)
		return edition{s, nil, calendar(2)}
	}
	trimmed := calendar(3)
	trimmed.Dates = trimmed.Dates[1:]
	editions := []edition{
		with(func(s *config.Settings) { s.Title = "Other" }),
		with(func(s *config.Settings) { s.BaseURL = "" }),
		with(func(s *config.Settings) { s.Paper = "letter" }),
		with(func(s *config.Settings) { s.Imprint = "Elm Mill" }),
		with(func(s *config.Settings) { s.Menu = []string{"print"} }),
		with(func(s *config.Settings) { s.Colours.Background.B++ }),
		{settings(), nil, trimmed},
	}
	for listed := -3; listed <= 4; listed++ {
		editions = append(editions, edition{settings(), nil, calendar(listed)})
	}
	for _, file := range []string{"content/about.md", "content/index.md", "content/404.md", "content/a/b.md", "content/new.md", "content/notes/2027-01-31.md", "templates/footer.html", "templates/assets/dom.js", "templates/sw.js", "templates/print.html"} {
		editions = append(editions, edition{settings(), map[string]string{file: "export * from 'changed'"}, calendar(2)})
	}
	seen := map[[3]string]string{}
	for _, e := range editions {
		s := must(New(e.settings, folder(e.source), start))(t)
		for _, file := range append(s.Fixed(), s.Shared(e.calendar)...) {
			id, data := [3]string{s.Fingerprint(), file.Path, file.Key}, string(must(file.Render())(t))
			if before, known := seen[id]; known && before != data {
				t.Errorf("%s changed, but its key did not", file.Path)
			}
			seen[id] = data
		}
	}
}

func TestANightRendersFewSharedFiles(t *testing.T) {
	s := must(New(settings(), folder(nil), start))(t)
	keys := map[string]string{}
	for _, file := range s.Shared(calendar(3650)) {
		keys[file.Path] = file.Key
	}
	if changed := slices.DeleteFunc(s.Shared(calendar(3651)), func(f File) bool { return keys[f.Path] == f.Key }); len(changed) > 20 {
		t.Errorf("%d of %d files change", len(changed), len(keys))
	}
}

func TestADayIsAtMost270KB(t *testing.T) {
	const storedDay = 5_500 // puzzles.json, which the publisher adds
	logo := pagemarks.New(600, 100)
	logo.Text(image.Pt(10, 72), 48, color.RGBA{R: 170, G: 34, B: 17}, must(typeface.New(nil, "de"))(t).Line("Westfälische Rundschau", typeface.Bold))
	wideLogo := string(png.File(logo, png.Options{Width: 1200}))
	var days []archive.Day
	for seed := range uint64(12) {
		days = append(days, archive.Day{Date: start, Boards: must(heaviestDay(seed))(t)})
	}
	for _, language := range words.BuiltIn() {
		settings := settings()
		settings.Language, settings.Title = language, "Westfälische Rundschau"
		s := must(New(settings, folder(map[string]string{"templates/assets/logo.png": wideLogo}), start))(t)
		heaviest := 0
		for _, day := range days {
			files, total := renderAll(t, s.Day(day, Place{true, true, true})), storedDay
			for data := range maps.Values(files) {
				total += len(data)
			}
			if count := len(files) + 1; count > 34 || !strings.Contains(files[DayFolder(start)+dayPDF], "/Image") {
				t.Fatalf("%s: a day has %d files, or its PDF has no logo", language, count)
			}
			heaviest = max(heaviest, total)
		}
		if t.Logf("%s: %d bytes", language, heaviest); heaviest > 270_000 {
			t.Fail()
		}
	}
}

func TestPuzzleKeysNeverChange(t *testing.T) {
	cages := []puzzle.Cage{
		{Cells: puzzle.CellsOf(0, 1), Op: puzzle.Subtract, Target: 1}, {Cells: puzzle.CellsOf(2, 5), Op: puzzle.Multiply, Target: 3},
		{Cells: puzzle.CellsOf(3, 4, 6), Op: puzzle.Add, Target: 8}, {Cells: puzzle.CellsOf(7, 8), Op: puzzle.Divide, Target: 2},
	}
	for range 2 {
		board := archive.Entry{ID: "keisan", Board: kind.Board{Puzzle: must(kind.Keisan.Puzzle(3, puzzle.Grid{}, cages))(t)}}
		if got := puzzleKey(start, board); got != "2027-01-30/keisan/70684153" {
			t.Errorf("the key is %s", got)
		}
		slices.Reverse(cages)
	}
}

// BenchmarkFirstDay renders the pages of a one-day site, but for its Markdown, from a cold start.
func BenchmarkFirstDay(b *testing.B) {
	c := calendar(1)
	c.Dates = c.Dates[:1]
	day := must(c.Load(start))(b)
	for b.Loop() {
		s := must(New(settings(), folder(nil), start))(b)
		for _, file := range append(s.Day(day, c.Place(0)), s.Shared(c)...) {
			if ext := path.Ext(file.Path); ext != ".pdf" && ext != ".svg" {
				must(file.Render())(b)
			}
		}
	}
}
