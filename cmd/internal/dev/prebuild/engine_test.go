package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

func TestProgramsMatchTheirSourcesAndAreSmallEnough(t *testing.T) {
	t.Chdir("../../../..")
	for _, p := range programs {
		packed, err := os.ReadFile(p.file)
		testtool.Must(t, err)
		if len(packed) > p.mostBytes {
			t.Errorf("%s is %d bytes, over its limit of %d", p.file, len(packed), p.mostBytes)
		}
		wasm, err := gzip.NewReader(bytes.NewReader(packed))
		testtool.Must(t, err)
		_, err = io.Copy(io.Discard, wasm) // checks the checksum
		testtool.Must(t, err)
		stamp, err := p.stamp()
		testtool.Must(t, err)
		if wasm.Comment != stamp {
			t.Errorf("%s is out of date: run make engine", p.file)
		}
	}
}

func TestTheStampFollowsEveryInputButComments(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"go.mod":     "module toy\ngo 1.25.0\nrequire lib.test/lib v1.0.0\nreplace lib.test/lib => ./lib\n",
		"main.go":    "package main\nimport (_ \"embed\"; _ \"lib.test/lib\")\n//go:embed font\nvar font string // a note\nfunc main() {}\n",
		"font":       "serif",
		"lib/go.mod": "module lib.test/lib\n",
		"lib/lib.go": "package lib\n",
		recipeFile:   `package main; var buildFlags = []string{"-trimpath"}`,
		runtimeFile:  "class Go {}",
	}
	stampWith := func(old, changed string) string {
		for name, content := range files {
			testtool.Must(t, os.MkdirAll(filepath.Dir(name), 0o777))
			testtool.Must(t, os.WriteFile(name, []byte(strings.ReplaceAll(content, old, changed)), 0o666))
		}
		stamp, err := program{main: "toy"}.stamp()
		testtool.Must(t, err)
		return stamp
	}
	first := stampWith("", "")
	if stampWith(" // a note", "\n\n") != first {
		t.Error("a comment changed the stamp")
	}
	for old, changed := range map[string]string{
		"main() {}": "main() { println() }", "func main": "//go:noinline\nfunc main", "serif": "sans",
		"v1.0.0": "v1.0.1", "1.25.0": "1.25.1", "-trimpath": "-race", "class Go": "class Gone",
	} {
		if stampWith(old, changed) == first {
			t.Errorf("the stamp missed a change from %q to %q", old, changed)
		}
	}
}
