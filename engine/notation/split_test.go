package notation_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"gridpress/engine/notation"
)

// read gives each entry of the text as puzzle JSON, or as its error.
func read(r io.Reader) (results []string) {
	for entry := range notation.Split(r) {
		if board, err := entry.Parse(); err != nil {
			results = append(results, err.Error())
		} else {
			results = append(results, string(notation.AppendJSON(nil, &board)))
		}
	}
	return results
}

// expect checks the entries of the text, however it arrives. A wanted error starts with "line"
// and stands for any that has its parts between "…".
func expect(t *testing.T, text string, want ...string) {
	t.Helper()
	readers := []io.Reader{strings.NewReader(text), strings.NewReader(strings.ReplaceAll(text, "\n", "\r"))}
	if len(text) < 5000 {
		readers = append(readers, iotest.OneByteReader(strings.NewReader(strings.ReplaceAll(text, "\n", "\r\n"))))
	}
	for _, r := range readers {
		got := read(r)
		same := len(got) == len(want)
		for i := 0; same && i < len(want); i++ {
			same = regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want[i]), "…", ".*")).MatchString(got[i])
		}
		if !same {
			t.Errorf("reading\n%.1500s\ngave\n%.1500s\nwant\n%.1500s", text, strings.Join(got, "\n"), strings.Join(want, "\n"))
			return
		}
	}
}

func classicJSON(cells string) string {
	size := map[int]int{16: 4, 36: 6, 81: 9}[len(cells)]
	return fmt.Sprintf(`{"kind":"classic","size":%d,"givens":"%s"}`, size, cells)
}

const (
	nine = "2..4...9." + ".5...91.." + "7...2...6" + ".3.5....1" + "..7.9.2.." + "8....2.6." + "3...7...2" + "..8....4." + ".1...4..7"
	six  = "1...5." + "..6..3" + "2....4" + ".6..3." + "3..6.." + "..5..2"
	four = "1..." + "..1." + ".3.." + "...3"

	keisan = `{"kind":"keisan","size":3,"cages":[{"cells":[0,1],"op":"-","target":1},{"cells":[2,5],"op":"*","target":3},{"cells":[3,4,6],"op":"+","target":8},{"cells":[7,8],"op":"/","target":2}]}`
	killer = `{"kind":"killer","size":4,"cages":[{"cells":[0,1,4],"op":"+","target":6},{"cells":[2,3],"op":"+","target":7},{"cells":[5,6],"op":"+","target":5},{"cells":[7,11],"op":"+","target":5},{"cells":[8,12],"op":"+","target":6},{"cells":[9,10,13],"op":"+","target":8},{"cells":[14,15],"op":"+","target":3}]}`
)

func TestOneLineSudoku(t *testing.T) {
	zeros := strings.ReplaceAll(nine, ".", "0")
	for _, line := range []string{
		nine, zeros, "  " + nine + "  ", `"` + nine + `",`, `["` + nine + `"]`,
		strings.ReplaceAll(nine, ".", "-"), strings.ReplaceAll(nine, ".", "X"), strings.ReplaceAll(nine, "...", "…"),
		nine + " # from Monday's paper", nine + "\t4.2", "0a1b2c3d4e5f " + zeros + "  1.2", "17," + zeros + "," + strings.Repeat("123456789", 9),
		"puzzle,solution\n" + zeros + ";x", strings.Join(strings.Split(zeros, ""), ","),
		regexp.MustCompile(".{9}").ReplaceAllString(nine, "$0 "), "https://www.sudokuwiki.org/sudoku.htm?bd=" + zeros,
	} {
		expect(t, line, classicJSON(nine))
	}
	expect(t, `["`+nine+`", "`+emptied(0)+`"]`, classicJSON(nine), classicJSON(emptied(0)))
	expect(t, six+"\n"+four, classicJSON(six), classicJSON(four))
	expect(t, "Puzzle 1\n"+nine+"\nPuzzle 2\n"+nine, classicJSON(nine), classicJSON(nine))
}

func TestABadLineTakesOnlyItsOwnPlace(t *testing.T) {
	for bad, want := range map[string]string{
		nine[1:]:                    "has 80 cells",
		nine + ".":                  "has 82 cells",
		"a" + nine[1:]:              "r1c1 holds 'a'",
		"22" + nine[2:]:             "r1c1 and r1c2 both hold 2, in row 1",
		"5" + four[1:]:              "r1c1 holds 5",
		"12345":                     "the rows have 5 cells",
		"2.00400E+80":               "a spreadsheet has rounded",
		strings.Repeat(".1", 128):   "has 256 cells",
		strings.Repeat("1.", 80000): "over the limit of 64 KB",
		"{not json":                 "broken JSON",
		keisan[:35]:                 "broken JSON",
		keisan[:40]:                 "broken JSON",
		keisan[:70]:                 "broken JSON",
		keisan[:71]:                 "broken JSON",
		"{}":                        `no "kind"`,
		`{"notes":"` + strings.Repeat("long ", 300000) + `"}`: "over the limit of 1 MB",
	} {
		expect(t, nine+"\n"+bad+"\n"+nine+"\n", classicJSON(nine), "line 2: …"+want, classicJSON(nine))
		expect(t, keisan+"\n"+bad+"\n"+killer+"\n", keisan, "line 2: …"+want, killer)
		expect(t, "\n"+bad, "line 2: …"+want)
	}
}

func TestWhatIsNotTextIsRefusedOnce(t *testing.T) {
	expect(t, "PK\x03\x04\x00\x00\nmore\n\x00\n", "line 1: this is not a text file")
}

func TestAFailureToReadIsTheLastEntry(t *testing.T) {
	got := read(io.MultiReader(strings.NewReader(keisan+"\n"), iotest.ErrReader(errors.New("disk fault"))))
	if len(got) != 2 || got[0] != keisan || got[1] != "line 2: disk fault" {
		t.Errorf("got %q", got)
	}
}

// impatient fails the test if it is read past its text, as a pipe would block.
type impatient struct{ *testing.T }

func (r impatient) Read([]byte) (int, error) {
	r.Error("read on before yielding the puzzle")
	return 0, io.EOF
}

func TestAPuzzleIsYieldedBeforeMoreIsRead(t *testing.T) {
	for _, text := range []string{keisan, "{bad", nine, keisanLetters, draw(t, killer)} {
		for range notation.Split(io.MultiReader(strings.NewReader(text+"\n"), impatient{t})) {
			break
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		nine, six, keisan, killer, `{"boards":[` + killer + `]}`, "[\n" + keisan + ",\n" + killer + "]", layOut(nine, 9, " "),
		strings.ReplaceAll(layOut(six, 6, ","), ".", ""), draw(f, keisan), draw(f, killer), draw(f, classicJSON(four)),
		futoshiki, thermo, typedFutoshiki, draw(f, futoshiki), draw(f, thermo), "3:0R,0,0,0,0UD,0,0,0,1,",
		keenID, soloID, soloKillerID, jsudokuCode, sudokuWikiLink,
		sample(f, "jigsaw-two-grids.txt"), sample(f, "sudocue-progress.sdx"), sample(f, "sudoku-exchange-short.txt"), keisanMapped,
		keisanLetters, killerLetters, keisanList, "kind: diagonal\n" + nine + " " + nine[1:], "6j:zj,a", "L9B" + strings.Repeat("0jdd", 81),
		sample(f, "opensudoku-closing-tag.opensudoku"), sample(f, "f-puzzles-killer-link.txt"), sample(f, "puzzles-with-solutions.txt"),
		`{"size":4,"grid":[[{"value":1,"given":true,"region":1},{}]],"killercage":[{"cells":["R1C1"],"value":"3"}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for entry := range notation.Split(strings.NewReader(text)) {
			board, err := entry.Parse()
			if entry.Line < 1 || entry.Line > len(text)+1 || err != nil && len(err.Error()) > 1000 {
				t.Fatalf("line %d: %v", entry.Line, err)
			}
			if err == nil {
				written := string(notation.AppendJSON(nil, &board))
				expect(t, written, written)
			}
		}
	})
}
