package nightly_test

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/cli"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/outdir"
)

const asProgram = "GRIDPRESS_TEST_AS_PROGRAM"

// TestMain lets the tests run this binary as gridpress.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	debug.SetGCPercent(800) // as the build command does
	m.Run()
}

func (s testSite) command(name string, today int, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], append([]string{name, "--source", s.source}, args...)...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "GRIDPRESS_NOW="+day(today).Format(time.RFC3339), "TMPDIR="+s.t.TempDir())
	return cmd
}

func (s testSite) run(today int, env ...string) {
	s.t.Helper()
	cmd := s.command("build", today)
	cmd.Env = append(cmd.Env, env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		s.t.Fatalf("%v: %s", err, out)
	}
}

// start runs a process for no longer than the test, and returns a channel that tells its end.
func start(t *testing.T, cmd *exec.Cmd) <-chan error {
	t.Helper()
	testtool.Must(t, cmd.Start())
	ended := make(chan error, 1)
	go func() {
		ended <- cmd.Wait()
		close(ended)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-ended
	})
	return ended
}

// checkWhole checks that every file is as one of the given states of the site has it, and that a
// visitor finds no dead link.
func (s testSite) checkWhole(states ...testSite) {
	s.t.Helper()
	for _, folder := range []string{archive.Folder, "public"} {
		for name, data := range s.tree(folder) {
			whole := strings.HasSuffix(name, "/") || strings.HasPrefix(name, outdir.Private) || strings.HasPrefix(path.Base(name), ".tmp-")
			for _, state := range states {
				whole = whole || state.has(folder+"/"+name) && state.read(folder+"/"+name) == data
			}
			if !whole {
				s.t.Fatalf("%s/%s is partly written", folder, name)
			}
		}
	}
	if s.has("public/index.html") {
		crawlTree(s.t, s.tree("public"), "")
	}
}

func TestKilledBuildsLeaveWholeFilesAndAreFinishedByTheNext(t *testing.T) {
	before := newSite(t, small, "keep_days = 5")
	before.build(3)
	after := before.clone("content", "public")
	after.configure(small, "keep_days = 5", "title = 'Renamed'")
	after.write("templates/assets/site.css", "body{color:red}")
	after.build(7)
	fresh := after.clone("content", "templates")
	fresh.remove(archive.Folder)

	// Each kill follows a sign of how far the build has got, so that load cannot move them all.
	type sign func(testSite) bool
	appears := func(name string) sign { return func(s testSite) bool { return s.has(name) } }
	goes := func(name string) sign { return func(s testSite) bool { return !s.has(name) } }
	renamed := func(name string) sign {
		return func(s testSite) bool { return strings.Contains(s.read(name), "Renamed") }
	}
	killAt := func(s testSite, signs ...sign) {
		for _, seen := range signs {
			cmd := s.command("build", 7)
			ended := start(t, cmd)
			for len(ended) == 0 && !seen(s) {
				time.Sleep(20 * time.Microsecond)
			}
			_ = cmd.Process.Kill()
			<-ended
			s.checkWhole(before, after)
		}
	}
	early := []sign{appears(stored(6)), appears(stored(8)), appears(published(6, "")), appears(published(8, "mini-keisan"))}
	for _, seen := range append(early, renamed("public/about/index.html"), renamed(published(4, "index.html")), renamed("public/index.html"), goes(published(1, "index.html"))) {
		s := before.clone("content", "public")
		s.write("content/site.toml", after.read("content/site.toml"))
		s.write("templates/assets/site.css", after.read("templates/assets/site.css"))
		killAt(s, seen)
		s.run(7)
		s.sameAs(after)
	}
	killAt(fresh, append(early, appears("public/archive"), appears("public/index.html"))...)
	fresh.run(7)
	fresh.sameAs(after)
}

func TestRacingBuildsAgree(t *testing.T) {
	alone := newSite(t, small)
	alone.build(8)
	s := newSite(t, small)
	var races []<-chan error
	for _, out := range []string{"public", "other", "public", "other", "public"} {
		cmd := s.command("build", 8, "--out", s.path(out))
		cmd.Stderr = t.Output()
		races = append(races, start(t, cmd))
	}
	for _, ended := range races {
		testtool.Must(t, <-ended)
	}
	s.sameAs(alone)
	testtool.SameTree(t, s.tree("other"), alone.tree("public"))
}

// A limit on the size of files makes writes fail part-way, as a full disk does.
func TestAFullDiskLeavesWholeFiles(t *testing.T) {
	shell := testtool.Need(t, "sh")
	s := newSite(t, small)
	s.build(1)
	before, after := s.clone("content", "public"), s.clone("content")
	after.build(3)
	for _, blocks := range []string{"0", "1", "12"} { // too little for a day, and then for a page
		cmd := s.command("build", 3)
		cmd.Path, cmd.Args = shell, append([]string{"sh", "-c", `ulimit -f ` + blocks + ` && exec "$@"`, "sh"}, cmd.Args...)
		out, err := cmd.CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 || !strings.Contains(string(out), "too large") {
			t.Fatalf("%s blocks: %v: %s", blocks, err, out)
		}
		s.checkWhole(before, after)
	}
	s.run(3)
	s.sameAs(after)
}

func TestServeRebuildsOnChangeAndOutlivesAMistake(t *testing.T) {
	s := newSite(t, small)
	reader, writer, err := os.Pipe()
	testtool.Must(t, err)
	defer reader.Close()
	cmd := s.command("serve", 1, "--port", "0")
	cmd.Stdout, cmd.Stderr = writer, writer
	start(t, cmd)
	writer.Close()
	_ = reader.SetReadDeadline(time.Now().Add(time.Minute))
	lines := bufio.NewScanner(reader)
	await := func(pattern string) string {
		t.Helper()
		for lines.Scan() {
			if found := regexp.MustCompile(pattern).FindString(lines.Text()); found != "" {
				return found
			}
		}
		t.Fatalf("serve never said %s", pattern)
		return ""
	}
	root := await(`http://127\.0\.0\.1:\d+/`)
	awaitPage := func(name, text string) {
		t.Helper()
		for page := ""; !strings.Contains(page, text); page, _ = get(t, http.DefaultClient, root+name) {
			await("^Built")
		}
	}

	notFound, _ := get(t, http.DefaultClient, root+"404.html")
	for _, name := range []string{"nowhere/", "assets/", ".gridpress/manifest", "%2e%2e/content/site.toml"} {
		if page, ok := get(t, http.DefaultClient, root+name); ok || page != notFound {
			t.Errorf("%s did not give the 404 page", name)
		}
	}
	s.write("content/club.md", "# Our club")
	awaitPage("club/", "Our club")
	s.write("content/static/new/deep/a.txt", "first")
	awaitPage("new/deep/a.txt", "first")
	s.write("content/static/new/deep/a.txt", "second")
	awaitPage("new/deep/a.txt", "second")
	s.write("templates/404.html", "Lost?")
	awaitPage("nowhere/", "Lost?")

	s.configure(small, "titel = 'Renamed'")
	await(`unknown setting "titel"`)
	if _, ok := get(t, http.DefaultClient, root+day(1).String()+"/mini-keisan/"); !ok {
		t.Error("the last good build is not served")
	}
	s.configure(small, "title = 'Renamed'")
	awaitPage("", "Renamed")
	s.configure("kinds = ['classic']")
	awaitPage(day(1).String()+"/puzzles.json", "mini-classic")
	for _, name := range []string{archive.Folder, "public", ".gridpress-cache"} {
		if s.has(name) {
			t.Errorf("the preview wrote %s", name)
		}
	}
}
