package nightly_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
)

func TestSomeoneElsesFilesAreNotOverwritten(t *testing.T) {
	s := newSite(t, small)
	for _, name := range []string{"public/index.html", "public/about/index.html", published(2, "mini-keisan/grid.svg"), published(2, "photo.jpg"), "public/CNAME"} {
		s.write(name, "mine")
	}
	s.write("content/static/CNAME", "mine")
	report := s.force(s.job(1), "did not write", s.path("public/index.html"), s.path("public/about/index.html"), s.path(published(2, "mini-keisan/grid.svg")))
	if notices := strings.Join(report.Notices, "\n"); !strings.Contains(notices, "index.html") || strings.Contains(notices, "CNAME") || s.read(published(2, "photo.jpg")) != "mine" {
		t.Errorf("the notices are %s", notices)
	}
	s.write("public/club/index.html", "mine")
	s.build(2)
	s.write("content/club.md", "# Our club")
	s.force(s.job(3), s.path("public/club/index.html"))
}

func TestAFolderThatLostItsManifestIsStillTheSites(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	s.remove("public/.gridpress")
	other := newSite(t, small, "seed = 'another'")
	job := other.job(3)
	job.Out = s.path("public")
	other.refuses(job, "did not write", "already published")
	s.refuses(s.job(-100), "unpublish")
	s.build(4)
	s.matchesFirstBuild(4)
}

func TestTheFirstReleasesManifestProtectsItsDaysAndIsBuiltOn(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	const manifest = "public/.gridpress/manifest"
	s.write(manifest, regexp.MustCompile(`(?m)^(note|retired).*\n`).ReplaceAllString(s.read(manifest), ""))
	s.remove("public/.gridpress/published.txt")
	s.remove(record)
	s.refuses(s.job(1), "unpublish "+day(2).String()+" to "+day(3).String())
	s.build(4)
	s.matchesFirstBuild(4)
}

func TestAPublishedDayDoesNotChange(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	s.configure(small, "seed = 'another'")
	s.remove(stored(2))
	s.refuses(s.job(3), "restore", "already published: "+day(2).String())
	s.write(stored(2), s.read(published(2, "puzzles.json")))

	tomorrow := s.read(stored(4))
	s.remove(stored(4))
	if s.build(3); s.read(stored(4)) == tomorrow {
		t.Error("a day ahead was not rolled again")
	}

	// The archive is lost, and a build into another folder fills it with other days.
	s.remove(archive.Folder)
	elsewhere := s.job(3)
	elsewhere.Out = s.path("www")
	_, err := nightly.Build(elsewhere)
	testtool.Must(t, err)
	s.force(s.job(3), "already published: "+day(1).String()+" to "+day(3).String())
	s.matchesFirstBuild(3)
}

func TestOnlyKeepDaysUnpublishesADay(t *testing.T) {
	s := newSite(t, small)
	s.build(5)
	for _, today := range []int{-20000, 1, 3} { // by a wrong clock
		s.refuses(s.job(today), "unpublish", day(5).String(), "clock", "--force")
	}
	yesterday := s.job(4)
	yesterday.Clock++
	s.refuses(yesterday, "unpublish "+day(5).String())
	for _, start := range []int{2, 400} {
		job := s.job(5)
		job.Settings.Start = day(start)
		s.refuses(job, "unpublish "+day(1).String(), "start")
	}

	tomorrow := s.job(6)
	tomorrow.Clock--
	_, err := nightly.Build(tomorrow)
	testtool.Must(t, err)
	s.build(5)
	s.configure(small, "ahead = 0", "keep_days = 2")
	s.build(5)
	s.matchesFirstBuild(5)
}

func TestTheLastCopyOfADayIsNotRemoved(t *testing.T) {
	s := newSite(t, small)
	s.build(3)
	s.remove(stored(1))
	for _, lines := range []string{"start = " + day(2).String() + "\nseed = '" + seed + "'", "start = " + day(1).String() + "\nseed = 'another'"} {
		s.write(config.File, lines+"\nkeep_days = 2\n"+small)
		s.refuses(s.job(3), day(1).String()+".", "--force")
	}
}

func TestTheFutureIsNotStoredByAccident(t *testing.T) {
	s := newSite(t, "kinds = ['keisan']", "sizes = [4]", "keep_days = 1")
	job := s.job(3)
	job.Clock = day(1)
	s.force(job, "past tomorrow", "serve --date")
	job = s.job(3)
	job.Settings.Start -= 365 // last year, typed from habit
	s.refuses(job, "a year or more", "--force")
	s.refuses(s.job(3+365), "a year or more", "clock")
	s.force(s.job(370), "367 new days", "clock")
}

func TestWhatWouldStopALaterNightStopsThisOne(t *testing.T) {
	later := day(40).String()
	for name, words := range map[string]string{
		"content/" + later + ".md":               "same place",
		"content/static/" + later + "/a.jpg":     "same place",
		"content/static/archive/" + later[:7]:    "same place",
		"content/static/" + day(1).String():      "same place",
		"public/" + later + "/index.html":        "later night",
		"public/" + later:                        "later night",
		strings.ReplaceAll(stored(40), `\`, "/"): "damaged",
	} {
		s := newSite(t, small)
		s.write(name, "text")
		s.refuses(s.job(1), words)
	}

	s := newSite(t, small)
	s.write("content/2020-01-01.md", "Before the start")
	s.write("public/"+later+"/photo.jpg", "in nobody's way")
	s.build(-10)
	s.write("templates/board.html", "{{.NoSuchField}}")
	s.refuses(s.job(-10), "later night", "board.html")
}

func TestStoredDaysAheadThatDifferFromTheSettingsAreNoted(t *testing.T) {
	s := newSite(t, small)
	if notices := slices.Concat(s.build(1).Notices, s.build(2).Notices); len(notices) > 0 {
		t.Errorf("got %q", notices)
	}
	s.configure("kinds = ['classic']")
	if notices := strings.Join(s.build(2).Notices, "\n"); !strings.Contains(notices, "reroll --date "+day(3).String()+" --days 2") {
		t.Errorf("got %q", notices)
	}
}

func TestAChangedSeedIsNotedThoughThePlanIsTheSame(t *testing.T) {
	const fixed = "kinds = ['keisan']\nsizes = [4]\ndifficulties = ['easy']"
	s := newSite(t, fixed)
	s.build(1)
	s.configure(fixed, "seed = 'another'")
	s.remove(".gridpress-cache") // as an upgrade or a fresh checkout does
	for today, want := range []string{1: day(2).String() + " --days 2", 2: day(3).String() + " --source", 3: ""} {
		if today == 0 {
			continue
		}
		if notices := strings.Join(s.build(today).Notices, "\n"); !strings.Contains(notices, want) || want == "" && notices != "" {
			t.Errorf("on day %d, got %q", today, notices)
		}
	}
}

func TestARefusedBuildRemovesNothingThatIsInItsWay(t *testing.T) {
	s := newSite(t, small)
	s.write("content/static/files/a.txt", "live")
	s.build(3)
	s.remove("content/static")
	s.write("content/static/files", "now a file")
	s.refuses(s.job(1), "unpublish")
	s.write("public/files/b.txt", "mine")
	s.refuses(s.job(3), "did not write", s.path("public/files/b.txt"))
	s.remove("public/files/b.txt")
	s.build(3)
	s.matchesFirstBuild(3)
}

func TestAPreviewOfAFarDayShowsOnlyTheLatest(t *testing.T) {
	s := newSite(t, small)
	preview, err := nightly.NewPreview()
	testtool.Must(t, err)
	defer preview.Close()
	report, err := preview.Build(s.job(9000))
	testtool.Must(t, err)
	if days := report.Published; len(days) != 62 || days[59] != day(9000) || !strings.Contains(report.Notices[0], day(1).String()) || s.has(archive.Folder) {
		t.Errorf("got %+v", report)
	}
}

func TestOnlyADemonstrationUsesTheSampleSeed(t *testing.T) {
	s := newSite(t, small, "seed = 'gridpress sample'")
	s.refuses(s.job(1), "sample seed")
	demo := func(today int) nightly.Report {
		job := s.job(today)
		job.Demo = true
		report, err := nightly.Build(job)
		testtool.Must(t, err)
		return report
	}
	demo(1)
	s.configure("kinds = ['classic']", "sizes = [4]", "seed = 'gridpress sample'") // as if the generator had changed
	demo(3)
	if report := demo(5000); !report.Demonstration || len(report.Published) != 16 || s.has(archive.Folder) {
		t.Errorf("got %+v", report)
	}
	s.configure(small)
	if demo(3).Demonstration {
		t.Error("a site with its own seed is a demonstration")
	}
	s.matchesFirstBuild(3)

	// The first release let a site begin with it.
	s.configure(small, "seed = 'gridpress sample'")
	if notices := strings.Join(s.build(4).Notices, "\n"); !s.has(stored(6)) || !strings.Contains(notices, "sample seed") {
		t.Errorf("got %q", notices)
	}
	testtool.Must(t, os.RemoveAll(s.path(archive.Folder)))
	job := s.job(4)
	job.Demo = true
	s.refuses(job, "already published")
}
