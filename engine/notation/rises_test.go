package notation_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

const (
	futoshiki = `{"kind":"futoshiki","size":4,"givens":"...3........4...","signs":[[1,5],[6,5],[9,10],[15,11]]}`
	thermo    = `{"kind":"thermo","size":4,"givens":"...3............","thermos":[[0,1,6],[13,9]]}`

	typedFutoshiki = ".   .   .   3\n    ^\n.   . > .   .\n\n.   . < .   .\n            v\n4   .   .   .\n"
)

func TestSignsAndThermometers(t *testing.T) {
	grid := slices.Repeat([][]map[string]any{slices.Repeat([]map[string]any{{}}, 4)}, 4)
	grid[0] = []map[string]any{{}, {}, {}, {"value": 3, "given": true}}
	fPuzzles, _ := json.Marshal(map[string]any{"size": 4, "grid": grid, "thermometer": []any{
		map[string]any{"lines": [][]string{{"R1C1", "R1C2", "R2C3"}}}, map[string]any{"lines": [][]string{{"R4C2", "R3C2"}}},
	}})
	for text, want := range map[string]string{
		futoshiki: futoshiki, thermo: thermo, string(fPuzzles): thermo,
		strings.Replace(thermo, `"thermo"`, `"Thermo Sudoku"`, 1): thermo,
		strings.Replace(futoshiki, `"futoshiki"`, `"Unequal"`, 1): futoshiki,
		typedFutoshiki: futoshiki,
		"\ufeffPuzzle 12\r\n" + strings.ReplaceAll(strings.ToUpper(typedFutoshiki), "\n", "\r\n"): futoshiki,
		"+---------------+\n" + typedFutoshiki + "+---------------+":                              futoshiki,
		"Monday\n------\n" + typedFutoshiki:                                                       futoshiki,
		"2027-01-02\n" + typedFutoshiki:                                                           futoshiki,
		"_ _ _ 3\n  ^\n_ _>_ _\n_ _<_ _\n      v\n4 _ _ _":                                        futoshiki,
		"4:0,0,0,3,0,0UR,0,0,0,0,0L,0D,4,0,0,0,":                                                  futoshiki,

		"3:1,0,0,0,2,0,0,0,0,":                               "line 1: a futoshiki puzzle needs signs",
		"3:1R,2,0,0,0,0,0,0,0,":                              "line 1: the givens break a sign: the 2 at r1c2 should be less than the 1 at r1c1",
		"5a:0R,0L,0,0,":                                      "line 1: Unequal's Adjacent mode is not supported",
		"4:0,0,0,3,0,0UR,":                                   "line 1: the game ID describes 6 cells",
		"3:0,0,0R,0,0,0,0,0,0,":                              "line 1: the game ID gives r1c3 a sign at the edge",
		". . . 3\n   ^\n. .>. .\n. . . .\n. . . .":           "line 1: the ∧ on line 2 is not between two cells",
		". < . . 3\n. . .\n. . . .\n. . . .":                 "line 1: the row on line 2 has 3 cells",
		". < . . 3\n. . . .\n. . . .":                        "line 1: the grid has 3 rows of 4 cells",
		".<. | . .\n. . | . .\n. . | . .\n. . | . .":         "line 1: a Sudoku with signs",
		".<. . .\nv ^\n.>. . .\n. . . .\n. . . .":            "line 1: the signs run in a circle",
		".→. . .\n↑ ↓\n.←. . .\n. . . .\n. . . .":            "line 1: thermometer 1 of 1 has 5 cells",
		strings.Replace(futoshiki, "signs", "sings", 1):      "line 1: a futoshiki puzzle needs signs",
		strings.Replace(futoshiki, "signs", "thermos", 1):    `line 1: a futoshiki puzzle has "signs", not "thermos"`,
		strings.Replace(futoshiki, "[1,5]", "[1,6]", 1):      "line 1: sign 1 of 4 joins r1c2 and r2c3, which are not neighbours",
		strings.Replace(futoshiki, "[1,5]", "[1,16]", 1):     "line 1: sign 1 of 4 has cell 16",
		strings.Replace(thermo, `"thermo"`, `"classic"`, 1):  "line 1: a classic puzzle has no signs or thermometers",
		strings.Replace(string(fPuzzles), "R4C2", "R5C2", 1): `line 1: a thermometer has the cell "R5C2"`,
	} {
		expect(t, text, want)
	}
}

// Thermometers from elsewhere may run on a slant, cross, fork and meet.
func TestAnyThermometersAreDrawnAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &puzzle.Puzzle{Shape: puzzle.Boxed(rapid.SampledFrom([]int{6, 9}).Draw(t, "size"))}
		heights := rapid.SliceOfN(rapid.IntRange(1, p.Size), p.Area(), p.Area()).Draw(t, "heights")
		for _, bulb := range rapid.SliceOfN(rapid.IntRange(0, p.Area()-1), 1, 30).Draw(t, "bulbs") {
			path := puzzle.Rise{bulb}
			for _, cell := range rapid.Permutation(p.All.List()).Draw(t, "order") {
				if last := path[len(path)-1]; p.Touch(last, cell) && heights[cell] > heights[last] {
					path = append(path, cell)
				}
			}
			if p.Rises = append(p.Rises, path); p.Validate() != nil {
				p.Rises = p.Rises[:len(p.Rises)-1]
			}
		}
		if len(p.Rises) == 0 {
			return
		}
		drawing := string(notation.AppendDrawing(nil, p, &p.Givens))
		entries := slices.Collect(notation.Split(strings.NewReader(drawing)))
		if board, err := entries[0].Parse(); err != nil || len(entries) != 1 || board.Kind != kind.Thermo || board.Puzzle.Identity() != p.Identity() {
			t.Fatalf("reads as another puzzle (%v):\n%s", err, drawing)
		}
	})
}
