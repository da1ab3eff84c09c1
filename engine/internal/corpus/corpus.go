// Package corpus gives tests the published puzzles in ../shared, beside the checkout.
package corpus

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

// A Puzzle is a published puzzle with what its publisher says of it. Each set has only some
// of the fields.
type Puzzle struct {
	Board kind.Board `json:"-"` // with no solution or grade
	Name  string     `json:"-"` // the set and line, for messages

	Solution      string  `json:"solution"`
	SolutionCount int     `json:"solution_count"` // -1 where it is not stated
	Label         string  `json:"label"`
	Rating        float64 `json:"rating"`
	Level         int     `json:"level"`
	MeanSeconds   float64 `json:"mean_seconds"`
}

// Path returns where a file or folder of ../shared is. Where it is absent the test is skipped,
// or fails if GRIDPRESS_NEED_SHARED is set.
func Path(t testing.TB, name string) string {
	t.Helper()
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), "../shared", name)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if os.Getenv("GRIDPRESS_NEED_SHARED") != "" {
			t.Fatalf("../shared/%s is not beside the checkout, and CI may not skip", name)
		}
		t.Skipf("skipped: ../shared/%s is not beside the checkout", name)
	}
	return path
}

// Sets lists the names of the sets, such as "killer-janko".
func Sets(t testing.TB) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(Path(t, "corpus")), "*.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".jsonl")
	}
	return names
}

// Load reads a set.
func Load(t testing.TB, set string) []Puzzle {
	t.Helper()
	file, err := os.ReadFile(Path(t, "corpus/"+set+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var puzzles []Puzzle
	for i, line := range bytes.Split(bytes.TrimSpace(file), []byte("\n")) {
		p := Puzzle{Name: fmt.Sprintf("%s:%d", set, i+1), SolutionCount: -1}
		if err := json.Unmarshal(line, &p); err != nil {
			t.Fatalf("%s: %v", p.Name, err)
		}
		if p.Board, err = notation.ParseJSON(line); err != nil {
			t.Fatalf("%s: %v", p.Name, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}
