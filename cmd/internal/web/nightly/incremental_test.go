package nightly_test

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/cmd/internal/web/outdir"
)

func TestANightsWorkDoesNotGrowWithTheArchive(t *testing.T) {
	s := newSite(t, small, "base_url = '"+baseURL+"'")
	s.build(50)
	var young, old nightly.Report
	for name := range s.rewritten("public", func() { young = s.build(51) }) {
		if strings.HasPrefix(name, "20") && (name < day(50).String() || !strings.HasSuffix(name, ".html")) {
			t.Errorf("%s was rewritten", name)
		}
	}
	s.build(111)
	if old = s.build(112); old.Rolled != 1 || old.Rendered != young.Rendered {
		t.Errorf("a night rendered %d files at 51 days and %d at 112", young.Rendered, old.Rendered)
	}
}

func TestNothingIsRenderedOrWrittenTwice(t *testing.T) {
	s := newSite(t, small)
	s.write("content/static/CNAME", "example.org")
	all := s.build(3).Rendered
	check := func(after string, rendered int) {
		t.Helper()
		var report nightly.Report
		names := s.rewritten("public", func() { report = s.build(3) })
		if len(names) > 0 || report.Rendered != rendered || report.Changes != (outdir.Changes{}) {
			t.Errorf("after %s: rewrote %v, %+v", after, names, report)
		}
	}
	check("no change", 0)
	s.configure("seed = 'another'", "kinds = ['keisan']", "sizes = [6]")
	check("settings for new days", 0)
	s.remove(".gridpress-cache")
	check("losing the cache", all)
	check("no change", 0)
}

func TestEveryChangeReachesTheSite(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	retype := func(name, from, to string) { s.write(name, strings.Replace(s.read(name), from, to, 1)) }
	for _, c := range []struct {
		what         string
		change       func()
		file, wanted string
	}{
		{"title", func() { s.configure(small, "title = 'Renamed'") }, published(1, "index.html"), "Renamed"},
		{"address", func() { s.configure(small, "base_url = '"+baseURL+"'") }, "public/feed.xml", baseURL},
		{"paper", func() { s.configure(small, "paper = 'letter'") }, "", ""},
		{"zone", func() { s.configure(small, "timezone = 'Asia/Tokyo'") }, "public/index.html", "Asia/Tokyo"},
		{"new page", func() { s.write("content/club.md", "# Our club\n\nMondays") }, published(2, "index.html"), "club/"},
		{"edited page", func() { retype("content/club.md", "Mondays", "Fridays") }, "public/club/index.html", "Fridays"},
		{"deleted page", func() { s.remove("content/club.md") }, "", ""},
		{"static file", func() { s.write("content/static/files/a.txt", "one") }, "public/files/a.txt", "one"},
		{"edited static file", func() { s.write("content/static/files/a.txt", "two") }, "public/files/a.txt", "two"},
		{"static folder made a file", func() { s.remove("content/static"); s.write("content/static/files", "three") }, "public/files", "three"},
		{"deleted manifest", func() { s.remove("public/.gridpress") }, "", ""},
		{"template", func() { s.write("templates/404.html", "Lost?") }, "public/404.html", "Lost?"},
		{"style", func() { s.write("templates/assets/site.css", "body{color:red}") }, "", ""},
		{"templates removed", func() { s.remove("templates") }, "", ""},
		{"edited day", func() {
			s.write(stored(3), strings.NewReplacer(`"easy"`, `"hard"`, `"medium"`, `"hard"`).Replace(s.read(stored(3))))
		}, published(3, "index.html"), "Hard"},
		{"deleted file", func() { s.remove(published(1, "mini-keisan/grid.svg")) }, published(1, "mini-keisan/grid.svg"), "<svg"},
		{"deleted day", func() { s.remove(published(2, "")) }, "", ""},
		{"edited file", func() { retype(published(1, "mini-keisan/grid.svg"), "<svg", "<xxx") }, "", ""},
		{"deleted output", func() { s.remove("public") }, "", ""},
	} {
		t.Log(c.what)
		c.change()
		s.build(3)
		if c.file != "" && !strings.Contains(s.read(c.file), c.wanted) {
			t.Errorf("%s lacks %q", c.file, c.wanted)
		}
		s.matchesFirstBuild(3)
	}
}

func TestANightRestoresAnyDaysFile(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	s.remove(published(1, "mini-keisan/grid.svg"))
	if s.build(4); !s.has(published(1, "mini-keisan/grid.svg")) {
		t.Error("the file is still missing")
	}
}

func TestThePreviousAssetsStayUntilTheNextChange(t *testing.T) {
	s := newSite(t, small)
	s.write("content/static/assets/notes.txt", "private")
	var styles []string
	for night, colour := range []string{"red", "green", "green", "blue"} {
		s.write("templates/styles/custom.css", "body{color:"+colour+"}")
		s.build(night + 1)
		styles = append(styles, "public/"+regexp.MustCompile(`assets/[^"]*\.css`).FindString(s.read("public/index.html")))
		s.remove("content/static")
		if s.has(styles[0]) != (colour != "blue") || !s.has(styles[max(night-1, 0)]) || s.has("public/assets/notes.txt") != (night == 0) {
			t.Fatalf("night %d, with the styles %v", night, styles)
		}
	}
}

func TestStaticFilesAreComparedByContentAndFollowedThroughLinks(t *testing.T) {
	s, elsewhere := newSite(t, small), t.TempDir()
	picture := filepath.Join(elsewhere, "deep", "a.txt")
	s.write("content/static/b.txt", "")
	if err := os.Symlink(elsewhere, s.path("content/static/linked")); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"one", "two"} {
		testtool.WriteFile(t, picture, text)
		testtool.Must(t, os.Chtimes(picture, time.Unix(1e9, 0), time.Unix(1e9, 0)))
		if s.build(1); s.read("public/linked/deep/a.txt") != text {
			t.Errorf("the site lacks %q", text)
		}
	}
	for target, words := range map[string]string{"content": "leads back", "public": "overlaps"} {
		testtool.Must(t, os.Symlink(s.path(target), s.path("content/static/loop")))
		if _, err := nightly.Build(s.job(1)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("a link to %s gave %v", target, err)
		}
		s.remove("content/static/loop")
	}
}

func TestALargeStaticFileIsNotHeldInMemory(t *testing.T) {
	const size = 64 << 20
	s := newSite(t, small)
	s.write("content/static/film.mp4", "")
	s.build(1)
	allocatedByTwoBuilds := func() uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		s.build(1)
		s.build(1)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	without := allocatedByTwoBuilds()
	testtool.Must(t, os.Truncate(s.path("content/static/film.mp4"), size))
	with := allocatedByTwoBuilds()
	if info, err := os.Stat(s.path("public/film.mp4")); err != nil || info.Size() != size || with > without+size/4 {
		t.Errorf("allocated %d bytes, and %d without the film; %v", with, without, err)
	}
}

func TestAChangeOfPaperReachesEarlierDays(t *testing.T) {
	s := newSite(t, small)
	s.build(2)
	s.configure(small, "paper = 'letter'")
	s.build(2)
	if size := testtool.SavePDF(t)([]byte(s.read(published(1, "puzzles.pdf"))), nil).Pages()[0].Size; size.X != 612*testtool.Point {
		t.Errorf("the page measures %v", size)
	}
}
