package cli_test

import (
	"bytes"
	"os/exec"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/exact"
	"gridpress/engine/notation"
)

// A misread wall or a missing diagonal would leave one of Solo's boards with no solution or several.
func TestSolosBoardsHaveOneSolution(t *testing.T) {
	solo := testtool.Need(t, "sgt-solo", "/usr/games/sgt-solo")
	for parameters, want := range map[string]string{
		"3x3db": "classic", "3x3xdb": "diagonal", "2x3xdb": "diagonal", "9jdb": "jigsaw", "6jdb": "jigsaw", "2x3k": "killer", "3x3xk": "killer-diagonal",
	} {
		ids, err := exec.Command(solo, "--generate", "4", parameters+"#1").Output()
		if err != nil {
			t.Fatal(err)
		}
		count := 0
		for entry := range notation.Split(bytes.NewReader(ids)) {
			count++
			board, err := entry.Parse()
			if err != nil {
				t.Fatalf("%s: %v", parameters, err)
			}
			if verdict, _ := exact.Solve(board.Puzzle); verdict != exact.Unique || board.Kind.ID != want {
				t.Errorf("line %d of\n%sis a %s with verdict %d", entry.Line, ids, board.Kind, verdict)
			}
		}
		if count != 4 {
			t.Errorf("read %d boards from\n%s", count, ids)
		}
	}
}
