package nightly_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
)

const (
	seed    = "a-seed-that-must-stay-secret"
	baseURL = "https://example.org/sub/"
	// small keeps a test quick where the boards do not matter.
	small = "kinds = ['keisan']\ndifficulties = ['easy', 'medium']\nsizes = [4]"
)

// day returns the nth day of the tests' sites. Day 5 is 29 February.
func day(n int) civil.Date { return civil.New(2028, time.February, 24+n) }

// A testSite is a source folder that builds into its own public folder.
type testSite struct {
	t      *testing.T
	source string
}

func newSite(t *testing.T, settings ...string) testSite {
	s := testSite{t, t.TempDir()}
	s.configure(settings...)
	return s
}

// configure sets the start and the given lines, and a seed unless they have one.
func (s testSite) configure(settings ...string) {
	file := strings.Join(append(settings, "start = "+day(1).String()), "\n")
	if !strings.Contains(file, "seed =") {
		file += "\nseed = '" + seed + "'"
	}
	s.write(config.File, file)
}

func (s testSite) path(name string) string { return filepath.Join(s.source, name) }

func (s testSite) write(name, data string) { testtool.WriteFile(s.t, s.path(name), data) }

func (s testSite) read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(s.path(name))
	testtool.Must(s.t, err)
	return string(data)
}

func (s testSite) has(name string) bool {
	_, err := os.Lstat(s.path(name))
	return err == nil
}

func (s testSite) remove(name string) { testtool.Must(s.t, os.RemoveAll(s.path(name))) }

func stored(n int) string { return archive.Open("").Path(day(n)) }

func published(n int, name string) string { return "public/" + day(n).String() + "/" + name }

func (s testSite) job(today int) nightly.Job {
	s.t.Helper()
	settings, err := config.Load(s.source)
	testtool.Must(s.t, err)
	return nightly.Job{Project: schedule.Project{Source: s.source, Settings: settings, Today: day(today)}, Out: s.path("public"), Clock: day(today)}
}

func (s testSite) build(today int) nightly.Report {
	s.t.Helper()
	report, err := nightly.Build(s.job(today))
	testtool.Must(s.t, err)
	return report
}

// force builds as --force does, and checks that without it the build refuses with the given words.
func (s testSite) force(job nightly.Job, words ...string) nightly.Report {
	s.t.Helper()
	s.refuses(job, append(words, "--force")...)
	job.Force = true
	report, err := nightly.Build(job)
	testtool.Must(s.t, err)
	return report
}

// refuses checks that a job fails with the given words and changes neither archive nor site.
func (s testSite) refuses(job nightly.Job, words ...string) {
	s.t.Helper()
	content, public := s.tree("content"), s.tree("public")
	_, err := nightly.Build(job)
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			s.t.Fatalf("got %v, want an error with %q", err, word)
		}
	}
	testtool.SameTree(s.t, s.tree("content"), content)
	testtool.SameTree(s.t, s.tree("public"), public)
}

func (s testSite) tree(folder string) map[string]string {
	s.t.Helper()
	return testtool.Tree(s.t, s.path(folder))
}

// sameAs compares the archives and output folders of two sites.
func (s testSite) sameAs(other testSite) {
	s.t.Helper()
	testtool.SameTree(s.t, s.tree(archive.Folder), other.tree(archive.Folder))
	mine, theirs := s.tree("public"), other.tree("public")
	const manifest = ".gridpress/manifest"
	for _, text := range []string{mine[manifest], theirs[manifest]} {
		_, retired, _ := strings.Cut(text, "\nretired")
		retired, _, _ = strings.Cut(retired, "\n")
		for name := range strings.FieldsSeq(retired) { // the previous assets, which depend on the history
			for _, tree := range []map[string]string{mine, theirs} {
				delete(tree, strings.Trim(name, `"`))
				delete(tree, manifest)
			}
		}
	}
	testtool.SameTree(s.t, mine, theirs)
}

// clone copies the named folders to a new source folder.
func (s testSite) clone(folders ...string) testSite {
	s.t.Helper()
	twin := testSite{s.t, s.t.TempDir()}
	for _, folder := range folders {
		if s.has(folder) {
			testtool.Must(s.t, os.CopyFS(twin.path(folder), os.DirFS(s.path(folder))))
		}
	}
	return twin
}

// matchesFirstBuild checks that the output is what its source gives with no history.
func (s testSite) matchesFirstBuild(today int) {
	s.t.Helper()
	twin := s.clone("content", "templates")
	twin.build(today)
	s.sameAs(twin)
}

// rewritten returns the files of a folder that an action replaces or writes to.
func (s testSite) rewritten(folder string, action func()) map[string]bool {
	s.t.Helper()
	before, names := map[string]fs.FileInfo{}, map[string]bool{}
	for name := range maps.Keys(s.tree(folder)) {
		if !strings.HasSuffix(name, "/") {
			before[name], _ = os.Stat(s.path(folder + "/" + name))
		}
	}
	action()
	for name, old := range before {
		if now, err := os.Stat(s.path(folder + "/" + name)); err == nil && (!os.SameFile(old, now) || !old.ModTime().Equal(now.ModTime())) {
			names[name] = true
		}
	}
	return names
}
