package installtest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

// shell runs a script as a workflow's step is run, with none of this machine's git settings.
func shell(t *testing.T, dir, script string, env ...string) string {
	t.Helper()
	cmd := exec.Command(testtool.Need(t, "bash"), "-e", "-c", script)
	cmd.Dir = dir
	cmd.Env = slices.Concat(os.Environ(), []string{
		"CGO_ENABLED=0", "MAKEFLAGS=", "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=owner", "GIT_AUTHOR_EMAIL=owner@example.org", "GIT_COMMITTER_NAME=owner", "GIT_COMMITTER_EMAIL=owner@example.org",
	}, env)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v: %s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// freshClone commits the source as it stands to a new repository, and clones that by its URL.
func freshClone(t *testing.T) (clone, commit string) {
	testtool.Need(t, "git")
	testtool.Need(t, "make")
	dir, source := t.TempDir(), os.DirFS("../../../..")
	testtool.Must(t, fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		made := slices.Contains([]string{".git", ".ci", "bin", "dist", "public", "content/days"}, path)
		if made && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || made || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(source, path)
		testtool.WriteFile(t, filepath.Join(dir, "origin", path), string(data))
		return err
	}))
	commit = shell(t, dir, `cd origin; chmod +x .release/*; git init -q -b main; git add .; git commit -qm Source
		git clone -q "file://$PWD" ../clone; git rev-parse HEAD`)
	return filepath.Join(dir, "clone"), commit
}

func mustContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}
