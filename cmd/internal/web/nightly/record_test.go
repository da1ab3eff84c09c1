package nightly_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

const record = archive.Folder + "/" + archive.RecordName

// A hostedSite is the owner's checkout, and the branch that the job builds in a new checkout each night.
type hostedSite struct {
	owner, branch testSite
	live          map[string]string
}

func newHostedSite(owner testSite) *hostedSite {
	return &hostedSite{owner: owner, branch: owner.clone("content")}
}

func (h *hostedSite) job(today int) (testSite, nightly.Job) {
	checkout := h.branch.clone("content")
	job := checkout.job(today)
	job.Role = workflow.Job
	return checkout, job
}

// night checks that the job writes only the archive, and returns its notices.
func (h *hostedSite) night(today int) string {
	h.owner.t.Helper()
	checkout, job := h.job(today)
	report, err := nightly.Build(job)
	testtool.Must(h.owner.t, err)
	h.branch.take(checkout, archive.Folder)
	testtool.SameTree(h.owner.t, checkout.tree("content"), h.branch.tree("content"))
	h.live = checkout.tree("public")
	return strings.Join(report.Notices, "\n")
}

func (h *hostedSite) push() { h.branch.take(h.owner, archive.PlannedFolder) }
func (h *hostedSite) pull() { h.owner.take(h.branch, archive.Folder) }

func (h *hostedSite) shows(n int) string { return h.live[day(n).String()+"/puzzles.json"] }

func (s testSite) take(from testSite, folder string) {
	s.remove(folder)
	testtool.Must(s.t, os.CopyFS(s.path(folder), os.DirFS(from.path(folder))))
}

func planned(n int) string { return archive.Planned("").Path(day(n)) }

// edit makes a change on day 1, and checks that it leaves the archive alone.
func (s testSite) edit(change func(*schedule.Days) error) error {
	s.t.Helper()
	before := s.tree(archive.Folder)
	_, err := schedule.Edit(s.job(1).Project, change)
	testtool.SameTree(s.t, s.tree(archive.Folder), before)
	return err
}

func reroll(n int) func(*schedule.Days) error {
	return func(days *schedule.Days) error {
		_, err := days.Reroll(day(n), nil)
		return err
	}
}

func add(n int, title string) func(*schedule.Days) error {
	return func(days *schedule.Days) error {
		board, err := generate.Make(kind.Order{Kind: kind.Classic, Size: 6, Difficulty: kind.Easy}, generate.Stream(title))
		if err == nil {
			_, err = days.Add(day(n), archive.Entry{Board: board, Origin: archive.Origin{Title: title}}, "")
		}
		return err
	}
}

func (s testSite) buildAs(role workflow.Role, today int) {
	s.t.Helper()
	job := s.job(today)
	job.Role = role
	_, err := nightly.Build(job)
	testtool.Must(s.t, err)
}

func TestAChangeThatIsPushedLateIsReportedAndTheNightGoesOn(t *testing.T) {
	for name, nights := range map[string][]int{"the day has begun": {2, 2}, "it has ended": {2, 3}, "and no job ran on it": {3}} {
		h := newHostedSite(newSite(t, small))
		h.night(1)
		h.pull()
		was := h.shows(2)
		testtool.Must(t, errors.Join(h.owner.edit(reroll(2)), h.owner.edit(add(4, "In time"))))
		for _, night := range nights[:len(nights)-1] {
			h.night(night)
		}
		h.push()
		notices := h.night(nights[len(nights)-1])
		if h.shows(2) != was || !strings.Contains(notices, "too late") || !strings.Contains(notices, planned(2)) || !strings.Contains(h.shows(4), "In time") {
			t.Errorf("%s: the notices are %q, and the days %s and %s", name, notices, h.shows(2), h.shows(4))
		}
	}
}

func TestAPuzzleAddedToADayThatTheJobHasJustRolledIsPublished(t *testing.T) {
	h := newHostedSite(newSite(t, small))
	h.night(1)
	h.pull()
	testtool.Must(t, errors.Join(h.owner.edit(add(4, "Soon")), h.owner.edit(add(6, "Later"))))
	h.night(2)
	h.push()
	for _, night := range []int{4, 7} {
		if notices := h.night(night); notices != "" || !strings.Contains(h.shows(4), "Soon") || !strings.Contains(h.shows(6), "Later") {
			t.Errorf("night %d: the notices are %q, and the days %s and %s", night, notices, h.shows(4), h.shows(6))
		}
	}
}

func TestAJobWithNoOutputNeitherDropsNorChangesADay(t *testing.T) {
	h := newHostedSite(newSite(t, small))
	h.night(3)
	for _, start := range []int{2, 300} {
		checkout, job := h.job(4)
		job.Settings.Start = day(start)
		checkout.force(job, "unpublish "+day(1).String(), "start")
		checkout.remove("public")
		_, err := nightly.Build(job) // once forced, it stays so
		testtool.Must(t, err)
	}
	h.branch.remove(stored(2))
	h.branch.configure(small, "seed = 'another'")
	checkout, job := h.job(4)
	checkout.refuses(job, "already published: "+day(2).String())
	checkout.write(record, "\uFEFF"+strings.ReplaceAll(checkout.read(record), "\n", "\r\n\r\n"))
	checkout.refuses(job, "already published: "+day(2).String())
	checkout.write(record, "<<<<<<< HEAD\n")
	checkout.refuses(job, "published.txt is damaged: line 1")
}

// The editor's clock is behind the build's if a command began before midnight, or the zone has changed.
func TestALiveDayCannotBeEditedByAnEarlierClock(t *testing.T) {
	s := newSite(t, small, "ahead = 0")
	s.build(2)
	for _, change := range []func(*schedule.Days) error{add(2, "Late"), reroll(2)} {
		if err := s.edit(change); err == nil || !strings.Contains(err.Error(), "never changes") {
			t.Errorf("got %v", err)
		}
	}
	if s.build(1); !s.has(published(2, "index.html")) {
		t.Error("a move to the west took a live day off the site")
	}
}

func TestALocalBuildOfAHostedSiteLeavesTheArchiveToTheJob(t *testing.T) {
	h := newHostedSite(newSite(t, small))
	h.night(1)
	h.pull()
	h.owner.configure(small, "seed = 'being tried out'")
	before := h.owner.tree("content")
	h.owner.buildAs(workflow.Bystander, 5)
	testtool.SameTree(t, h.owner.tree("content"), before)
	h.night(5)
	h.pull()
	if h.owner.buildAs(workflow.Bystander, 5); h.owner.read(published(5, "puzzles.json")) != h.shows(5) {
		t.Error("after a pull, the preview does not show the job's day")
	}
}

func TestASiteThatHasTheWorkflowButIsDeployedByHandLosesNoDay(t *testing.T) {
	s := newSite(t, small)
	s.build(1)
	testtool.Must(t, s.edit(reroll(3)))
	s.buildAs(workflow.Bystander, 2)
	s.buildAs(workflow.Bystander, 5)
	live := s.tree("public")
	s.configure(small, "seed = 'another'")
	s.remove(".gridpress-cache")
	for _, role := range []workflow.Role{workflow.Bystander, workflow.Publisher} { // the second once the workflow is deleted
		s.remove("public")
		s.buildAs(role, 5)
		testtool.SameTree(t, s.tree("public"), live)
	}
	if s.has(archive.LocalFolder) || !s.has(stored(7)) || s.read(stored(3)) != s.read(planned(3)) {
		t.Error("the days did not move into the archive")
	}
}

// Each of these was last built on day 2. The later one has an added, a rerolled and an exported board.
func TestTheSitesOfEarlierReleasesOpenWhole(t *testing.T) {
	for _, release := range []string{"first-release", "release-0.3.1"} {
		old := testSite{t, filepath.Join("testdata", release)}
		h := newHostedSite(old.clone("content"))
		checkout, job := h.job(2)
		job.Settings.Start = day(300)
		checkout.refuses(job, "unpublish "+day(1).String()+" to "+day(2).String())

		testtool.Must(t, h.owner.edit(reroll(2)))
		h.push()
		if notices := h.night(2); !strings.Contains(notices, "too late") {
			t.Errorf("%s: got %q", release, notices)
		}
		h.branch.remove(archive.PlannedFolder)
		if notices := h.night(2) + h.night(6); notices != "" {
			t.Errorf("%s: got %q", release, notices)
		}
		for n := 1; n <= 8; n++ {
			if old.has(stored(n)) && (h.shows(n) != old.read(stored(n)) || h.branch.read(stored(n)) != h.shows(n)) {
				t.Errorf("%s: day %d changed", release, n)
			}
		}
	}
}

func TestASecondEditionSharesTheDaysAndRendersNothingTwice(t *testing.T) {
	s := newSite(t, small, "title = 'The Gazette'")
	testtool.Must(t, s.edit(add(2, "Special")))
	for range 2 {
		s.run(2)
		out, err := s.command("build", 2, "--language", "DE", "--title", "Der Anzeiger", "--out", s.path("public/de")).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	for n := 1; n <= 4; n++ {
		if s.read("public/de/"+day(n).String()+"/puzzles.json") != s.read(published(n, "puzzles.json")) {
			t.Errorf("day %d differs", n)
		}
	}
	if page := s.read("public/de/index.html"); !strings.Contains(page, `lang="de"`) || !strings.Contains(page, "Der Anzeiger") || !strings.Contains(page, "Special") {
		t.Errorf("the second edition's home page is %s", page)
	}
	if report := s.build(2); report.Rendered != 0 || !strings.Contains(s.read("public/index.html"), "The Gazette") {
		t.Errorf("the first edition: %+v", report)
	}
}
