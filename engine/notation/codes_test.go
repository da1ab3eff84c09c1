package notation_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridpress/engine/exact"
	"gridpress/engine/internal/corpus"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// The puzzles keisan, four and killer, in Tatham's notation.
const (
	keenID       = "3:a2_a2_a_,s1m3a8d2"
	soloID       = "2x2:1e1b3e3"
	soloKillerID = "2x2k:p,aaa_a__ba_a___a_,6a7b5a5_6_8d3a"
)

// A Killer whose cages are the rows of its boxes, with totals from a shifted-row solution.
var triples, jsudokuCode, sudokuWikiLink = func() (puzzleJSON, code, link string) {
	var cages []puzzle.Cage
	var colours, totals string
	code = "3x3::k:"
	for n := range 27 {
		row := n / 3
		cage := puzzle.Cage{Cells: puzzle.CellsOf(3*n, 3*n+1, 3*n+2), Op: puzzle.Add}
		for cell := range cage.Cells.All() {
			cage.Target += (cell+row*3+row/3)%9 + 1
		}
		cages = append(cages, cage)
		code += strings.Repeat(fmt.Sprint(cage.Target*256+n, ":"), 3)
		colours += strings.Repeat(fmt.Sprint(1+n%2), 3)
		totals += fmt.Sprintf("%02d0000", cage.Target)
	}
	board := kind.Board{Kind: kind.Killer, Puzzle: &puzzle.Puzzle{Shape: puzzle.Boxed(9), Cages: cages}}
	return string(notation.AppendJSON(nil, &board)), code, "https://www.sudokuwiki.org/killersudoku.htm?bd=" + colours + "," + totals
}()

func TestRealExamplesOfEachFormat(t *testing.T) {
	folder := corpus.Path(t, "formats")
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			t.Fatal(err)
		}
		entries := slices.Collect(notation.Split(bytes.NewReader(text)))
		if len(entries) == 0 {
			t.Errorf("%s: no puzzle", file.Name())
		}
		for _, entry := range entries {
			if board, err := entry.Parse(); err != nil {
				t.Errorf("%s: %v", file.Name(), err)
			} else if verdict, _ := exact.Solve(board.Puzzle); verdict != exact.Unique {
				t.Errorf("%s: line %d has verdict %d", file.Name(), entry.Line, verdict)
			}
		}
	}
}

func TestCodesAndLinks(t *testing.T) {
	for code, want := range map[string]string{
		keenID:       keisan,
		soloID:       classicJSON(four),
		soloKillerID: killer,
		"https://example.org/puzzles/js/keen.html#" + strings.Replace(keenID, ":", "%3A", 1): keisan,
		strings.ToUpper(jsudokuCode): triples,
		jsudokuCode:                  triples,
		sudokuWikiLink:               triples,
		strings.Replace(sudokuWikiLink, ",", "%2C", 1) + "&x=1": triples,

		"3x3:d:k:" + jsudokuCode[7:]: strings.Replace(triples, "killer", "killer-diagonal", 1),
		"6jx:zj,a":                   "line 1: the cage walls",
		"3x2:zj":                     "line 1: a Solo grid of 3x2 is not supported",
		"4x4:zz":                     "line 1: a Solo grid of 4x4 is not supported",
		"3x3db#12345":                "line 1: this is a random seed",
		"12:a,a1":                    "line 1: keisan has no grid of size 12",
		soloID[:len(soloID)-1]:       "line 1: the game ID describes 15 cells",
		keenID[:len(keenID)-2]:       "line 1: the game ID has 3 clues for 4 cages",
		"3:a999,s1":                  "line 1: the cage walls",
		jsudokuCode[:32]:             "line 1: the JSudoku code has 5 cells",
		sudokuWikiLink[:200]:         "line 1: bd= has 81 and 71 characters",
		strings.Replace(sudokuWikiLink, "killersudoku", "jigsaw", 1): `line 1: the puzzle of SudokuWiki's "jigsaw" page is not supported`,
	} {
		expect(t, code, want)
	}
}
