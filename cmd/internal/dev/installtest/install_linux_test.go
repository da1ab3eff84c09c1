package installtest

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

// makesASite runs a program in an empty folder, once the clone that it came from has gone.
func makesASite(t *testing.T, clone, program, commit string) {
	t.Helper()
	testtool.Must(t, os.RemoveAll(filepath.Dir(clone)))
	out := shell(t, t.TempDir(), `"$G" --version; "$G" init site; "$G" build --source site; ls site/public site/public/assets`, "G="+program)
	mustContain(t, out, "("+commit[:12]+")", "index.html", "techniques", ".wasm")
}

func TestGoInstallGivesAWholeProgram(t *testing.T) {
	clone, commit := freshClone(t)
	bin := t.TempDir()
	shell(t, clone, "go install ./cmd/gridpress", "GOBIN="+bin, "GOFLAGS=-buildvcs=true -trimpath")
	makesASite(t, clone, filepath.Join(bin, "gridpress"), commit)
}

func TestAReleaseArchiveGivesAWholeProgram(t *testing.T) {
	testtool.Need(t, "goreleaser")
	clone, commit := freshClone(t)
	// Only this machine's archive can be run, and the other five take minutes to compile.
	path := filepath.Join(clone, ".goreleaser.yaml")
	recipe, err := os.ReadFile(path)
	testtool.Must(t, err)
	testtool.WriteFile(t, path, regexp.MustCompile(`targets: .*`).ReplaceAllString(string(recipe), "targets: [linux_"+runtime.GOARCH+"]"))
	unpacked := t.TempDir()
	out := shell(t, clone, `git remote set-url origin https://me:hunter2secret@example.org/us/gridpress.git
		make dist; cd dist; sha256sum --check checksums.txt; tar -xzf *.tar.gz -C "$TO"`, "TO="+unpacked)
	mustContain(t, out, ".deb: OK", ".tar.gz: OK")

	files := testtool.Tree(t, unpacked)
	mustContain(t, files["LICENSE"], "The gridpress authors")
	mustContain(t, files["NOTICES.txt"], "SIL OPEN FONT LICENSE", "UNICODE LICENSE", "github.com/spf13/cobra", "github.com/inconshreveable/mousetrap")
	if strings.Contains(files["gridpress"], "hunter2secret") {
		t.Error("the program holds the remote's password")
	}
	program := filepath.Join(unpacked, "gridpress")
	workflow := shell(t, t.TempDir(), `"$G" init . --host github; cat .github/workflows/nightly.yml`, "G="+program)
	mustContain(t, workflow, `SOURCE: "https://example.org/us/gridpress.git"`, `VERSION: "`+commit+`"`)
	makesASite(t, clone, program, commit)
}

func TestTheStampHoldsNoCredentials(t *testing.T) {
	clone, _ := freshClone(t)
	for remote, want := range map[string]string{
		"git@example.org:us/gridpress.git":                 "https://example.org/us/gridpress.git",
		"ssh://git@example.org:2222/us/gridpress.git":      "https://example.org/us/gridpress.git",
		"https://token@example.org/us/gridpress":           "https://example.org/us/gridpress",
		"https://me:p@ss/w@example.org/us/gridpress?key=1": "https://example.org/us/gridpress",
		"/a folder/with 'quotes'":                          "",
	} {
		mustContain(t, shell(t, clone, `git remote set-url origin "$REMOTE"; .release/stamp`, "REMOTE="+remote), ".origin="+want+" -X")
	}
}
