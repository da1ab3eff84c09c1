package nightly_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/kind"
)

func TestSixtyNightsWithSkippedRunsAndNewSettings(t *testing.T) {
	s := newSite(t, "kinds = ['classic', 'killer']", "difficulties = ['easy', 'medium']")
	first := map[int]string{} // each day as it was first stored
	random := rand.New(rand.NewPCG(1, 2))
	lastOld := 0
	for night := 1; night <= 60; night++ {
		if night == 31 {
			lastOld = len(first)
			s.configure("seed = 'another'", "title = 'Renamed'", "paper = 'letter'", "base_url = '"+baseURL+"'", small)
		}
		if night < 60 && (random.IntN(3) == 0 || night >= 40 && night < 50) {
			continue
		}
		s.build(night)
		for n := 1; n <= night+2; n++ {
			if first[n] == "" {
				first[n] = s.read(stored(n))
			}
			if s.read(stored(n)) != first[n] || s.read(published(n, "puzzles.json")) != first[n] {
				t.Fatalf("night %d changed day %d", night, n)
			}
		}
		if s.has(stored(night + 3)) {
			t.Fatalf("night %d stored too much", night)
		}
	}
	for n := 1; n <= 62; n++ {
		d, err := archive.Open(s.source).Read(day(n))
		testtool.Must(t, err)
		if isNew := d.Boards[0].Kind == kind.Keisan; isNew != (n > lastOld) {
			t.Errorf("day %d has %s, but the settings changed after day %d", n, d.Boards[0].ID, lastOld)
		}
	}
	s.matchesFirstBuild(60)
	checkLinks(t, s.tree("public"))
}

func TestMissedNightsGetTheDaysTheyWouldHaveHad(t *testing.T) {
	nightly, once := newSite(t, small), newSite(t, small)
	for night := range 7 {
		nightly.build(night - 2)
	}
	once.build(4)
	nightly.sameAs(once)

	nightly.remove(stored(2))
	if report := nightly.build(4); report.Rolled != 1 || report.Written != 0 {
		t.Errorf("filling a gap: %+v", report)
	}
	nightly.sameAs(once)
}

func TestBeforeTheStartThereIsASiteButNoDay(t *testing.T) {
	s := newSite(t, small, "base_url = '"+baseURL+"'", "keep_days = 3")
	if report := s.build(-400); report.Rolled != 0 || !s.has("public/index.html") {
		t.Errorf("got %+v", report)
	}
	checkLinks(t, s.tree("public"))
	if report := s.build(0); !slices.Equal(report.Published, []civil.Date{day(1), day(2)}) {
		t.Errorf("the day before: %+v", report)
	}
	checkLinks(t, s.tree("public"))
}

func TestDaysAheadAreUnlistedAndLaterOnesUnpublished(t *testing.T) {
	s := newSite(t, small, "base_url = '"+baseURL+"'")
	s.build(9)
	s.force(s.job(3))
	if !s.has(stored(11)) || !s.has(published(5, "index.html")) {
		t.Fatal("a day is missing")
	}
	for name, data := range s.tree("public") {
		for n := 6; n <= 11; n++ {
			if strings.Contains(name+data, day(n).String()) {
				t.Errorf("%s gives away day %d", name, n)
			}
		}
		ahead := strings.HasPrefix(name, day(4).String()) || strings.HasPrefix(name, day(5).String())
		if ahead && strings.HasSuffix(name, ".html") && !strings.Contains(data, "noindex") {
			t.Errorf("%s is not marked noindex", name)
		}
	}
	for _, name := range []string{"public/archive/index.html", "public/feed.xml", "public/sitemap.xml"} {
		if data := s.read(name); !strings.Contains(data, day(3).String()) || strings.Contains(data, day(4).String()+"/") {
			t.Errorf("%s does not end at today", name)
		}
	}
	if strings.Contains(s.read(published(3, "index.html")), "noindex") {
		t.Error("today is still marked noindex")
	}
	s.matchesFirstBuild(3)
}

func TestKeepDaysTrimsTheSiteAlone(t *testing.T) {
	s := newSite(t, small, "keep_days = 3", "ahead = 1")
	s.write("public/CNAME", "example.org")
	s.build(2)
	s.write(published(1, "mini-keisan/note.txt"), "the owner's")
	report := s.build(9)
	if !slices.Equal(report.Published, []civil.Date{day(7), day(8), day(9), day(10)}) || s.has(published(2, "")) || s.has(published(1, "index.html")) {
		t.Errorf("got %+v", report)
	}
	if dates, _ := archive.Open(s.source).Dates(); len(dates) != 10 {
		t.Errorf("the archive has %v", dates)
	}
	if !s.has("public/CNAME") || !s.has(published(1, "mini-keisan/note.txt")) {
		t.Error("the owner's files are gone")
	}
	checkLinks(t, s.tree("public"))
	s.remove("public/CNAME")
	s.remove(published(1, ""))
	s.matchesFirstBuild(9)
}

func TestADamagedDayStopsTheBuildUntilItIsRestored(t *testing.T) {
	s := newSite(t, small, "keep_days = 2")
	s.build(4)
	for _, n := range []int{1, 3} { // one that the site has dropped, and one that it shows
		good := s.read(stored(n))
		info, _ := os.Stat(s.path(stored(n)))
		for _, bad := range []string{"", good[:len(good)/2], strings.Replace(good, `"format":1`, `"format":2`, 1)} {
			s.write(stored(n), bad)
			testtool.Must(t, os.Chtimes(s.path(stored(n)), info.ModTime(), info.ModTime()))
			s.refuses(s.job(4), s.path(stored(n)), "git", "puzzles.json")
			s.refuses(s.job(5), s.path(stored(n)))
		}
		s.write(stored(n), good)
	}
	s.write(stored(3), s.read(published(3, "puzzles.json")))
	s.build(5)
	s.matchesFirstBuild(5)
}

func TestTooManyNewDaysAreRefusedAtOnce(t *testing.T) {
	s := newSite(t)
	s.refuses(s.job(3999), "4001", day(1).String(), day(4001).String(), "--date "+day(3998).String())
	job := s.job(1)
	job.Today = civil.Last
	s.refuses(job, "9999-12-31")
}

func TestAnOutputThatOverlapsTheSourceIsRefused(t *testing.T) {
	s := newSite(t, small)
	elsewhere := t.TempDir()
	outs := []string{
		s.source, filepath.Dir(s.source), s.path("content"), s.path("content/static/new"), s.path("content/days"),
		s.path("templates"), s.path("content/site.toml"), s.source + "/public/../content", newSite(t).source,
	}
	if os.Symlink(s.path("content"), filepath.Join(elsewhere, "link")) == nil {
		testtool.Must(t, os.Mkdir(filepath.Join(elsewhere, "www"), 0o777))
		testtool.Must(t, os.Mkdir(filepath.Join(elsewhere, "www/theme"), 0o777))
		testtool.Must(t, os.Symlink(filepath.Join(elsewhere, "www/theme"), s.path("templates")))
		outs = append(outs, filepath.Join(elsewhere, "link/new"), filepath.Join(elsewhere, "www"))
	}
	for _, out := range outs {
		job := s.job(1)
		job.Out = out
		s.refuses(job, "cannot build into", "--out")
	}
	job := s.job(1)
	job.Out = s.path("content-public")
	_, err := nightly.Build(job)
	testtool.Must(t, err)
}

func TestAFailedBuildLeavesTheOldSiteWhole(t *testing.T) {
	s := newSite(t, small)
	s.build(2)
	old := s.tree("public")
	s.configure(small, "title = 'Renamed'")
	s.write("templates/404.html", "{{.Data.NoSuchField}}") // fails late, once the days are rendered
	if _, err := nightly.Build(s.job(4)); err == nil {
		t.Fatal("the build did not fail")
	}
	testtool.SameTree(t, s.tree("public"), old)
	if s.has(stored(5)) {
		t.Error("a day was stored")
	}
}
