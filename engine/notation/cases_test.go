package notation_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridpress/engine/exact"
	"gridpress/engine/notation"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// solved gives what "solve --json" prints for the text.
func solved(text string) string {
	var out strings.Builder
	for entry := range notation.Split(strings.NewReader(text)) {
		board, err := entry.Parse()
		if err != nil {
			fmt.Fprintln(&out, err)
			continue
		}
		verdict, grid := exact.Solve(board.Puzzle)
		fmt.Fprintf(&out, `{"solutions":%d,"solution":%q}`+"\n", verdict, grid.Text(board.Puzzle.Size))
	}
	return out.String()
}

func TestFilesAsPeopleSendThem(t *testing.T) {
	for _, name := range []string{
		"f-puzzles-killer-link.txt", "keisan-cage-per-line.txt", "keisan-letter-grid.ken", "killer-letter-grid.txt",
		"opensudoku-closing-tag.opensudoku", "sudokuwiki-packed-link.txt", "jigsaw-two-grids.txt", "keisan-word-operators.txt",
		"kind-x-sudoku.txt", "opensudoku-export.opensudoku", "sudocue-progress.sdx", "sudoku-exchange-short.txt",
	} {
		text, want := strings.TrimSpace(sample(t, name)), sample(t, strings.TrimSuffix(name, filepath.Ext(name))+".expected")
		if got := solved(text); got != want {
			t.Errorf("%s gave\n%swant\n%s", name, got, want)
		}
		if got := solved("Monday\n" + text + "\n" + text + "\n\nAnd once more, from Tuesday.\n" + text + "\nEnjoy!"); got != want+want+want {
			t.Errorf("%s three times gave\n%s", name, got)
		}
	}
}

const (
	fourSolved   = "1234341221434321"
	fourPuzzle   = "1.34341221434..."
	keisanSolved = "123231312"
)

func TestASolutionIsNoSecondPuzzle(t *testing.T) {
	pair := strings.Split(strings.TrimSpace(sample(t, "solution-first.csv")), ",")
	solution, givens := pair[0], pair[1]
	one := classicJSON(givens)
	var abreast []string
	for row := range 9 {
		abreast = append(abreast, layOut(givens[9*row:][:9], 9, " ")+"    "+layOut(solution[9*row:][:9], 9, " "))
	}
	for _, text := range []string{
		solution + "," + givens, givens + " " + solution, givens + "\n" + solution, "Puzzle: " + givens + "\nSolution: " + solution,
		layOut(givens, 9, " ") + "\n\nSolution\n" + layOut(solution, 9, " "), layOut(givens, 9, "") + "\n" + layOut(solution, 9, ""),
		strings.Join(abreast, "\n"), one + "\n" + solution, givens + "," + solution[1:], givens + ",4.39716E+80",
		"[Puzzle]\n" + layOut(givens, 9, "") + "\n[State]\n" + layOut(solution[:9]+givens[9:], 9, ""),
	} {
		expect(t, text, one)
	}
	expect(t, givens+"\n"+fourPuzzle+"\n"+nine+"\nAnswers\n"+solution+"\n"+fourSolved, one, classicJSON(fourPuzzle), classicJSON(nine))
	expect(t, fourPuzzle+","+fourSolved, classicJSON(fourPuzzle))
	expect(t, keisanLetters+"\n\n"+layOut(keisanSolved, 3, " "), keisan)
	expect(t, draw(t, keisan)+draw(t, strings.Replace(keisan, `"cages"`, `"givens":"`+keisanSolved+`","cages"`, 1)), keisan)
	if got := read(strings.NewReader(sample(t, "puzzles-with-solutions.txt"))); len(got) != 2 || !strings.Contains(got[1], `"givens":".....4.68`) {
		t.Errorf("read %q", got)
	}

	// A full grid that solves nothing before it is there to be checked.
	expect(t, solution+"\n"+solution, classicJSON(solution), classicJSON(solution))
	expect(t, nine+"\n"+solution, classicJSON(nine), classicJSON(solution))
}

func TestADamagedPuzzleBesideAnotherIsAnError(t *testing.T) {
	expect(t, sample(t, "second-damaged.sdm"), `{"kind":"classic"`, "line 1: the line has 80 cells")
	expect(t, nine+",l"+nine[1:], classicJSON(nine), "line 1: r1c1 holds 'l'")
	expect(t, nine[:40]+" "+nine, "line 1: the line has 40 cells", classicJSON(nine))
	expect(t, "3f2504e0-4f89-11d3-9a0c-0305e82c3301,"+nine+",18446744073709551600,"+strings.Repeat("-", 60), classicJSON(nine))
}

func TestALineThatMayHoldAPuzzleIsNoTitle(t *testing.T) {
	for line, want := range map[string]string{
		"https://sudokuexchange.com/play/?s=0FJCEN7p7TD1CEmG1Z7DmHF5IM9v7SEG": "copy all of it",
		"https://example.org/play?p=0FJCEN7p7TD1CEmG1Z7DmHF5IM9v7SEGDJI":      "not a puzzle in any known format",
		"Tuesday's: 0FJCEN7p7TD1CEmG1Z7DmHF5IM9v7SEGDJI":                      "not a puzzle in any known format",
		"The one from Tuesday's paper is " + nine[1:]:                         "not a puzzle in any known format",
		"Try https://sudokupad.app/abc123 next":                               "a SudokuPad link",
		"SumoCueV1=6J0=0J0=8J1":                                               "a SumoCue code",
		"<values>" + strings.Repeat("_b_", 27) + "</values>":                  "not a puzzle in any known format",
		strings.Repeat("5=12\n", 30):                                          "in no format",
		"  2 1 3 2\n" + strings.Repeat("2 . . . . 2\n", 4) + "  2 3 1 2":      "in no format",
		"Kind: Anti Knight":                                                   "unknown kind",
	} {
		expect(t, nine+"\n"+line+"\n"+six, classicJSON(nine), "line 2: …"+want, classicJSON(six))
	}
	expect(t, "Monday: "+four+"\nTuesday,"+strings.ReplaceAll(six, ".", "0"), classicJSON(four), classicJSON(six))
}

func TestCommentaryBetweenPuzzlesIsPassedOver(t *testing.T) {
	for _, between := range []string{
		"The solution to the puzzle is unique.\nNumber of Givens: 25\nDifficulty: Easy", "ED=7.2/1.2/1.2", "Time: 0.0123456 ms", "12:34:56", "3/100",
		"</pre>\n<h2>No. 2</h2><pre>", "[/code]\n[code]", "Source: https://example.org/2027/01/02/a-very-long-address-of-a-page", "10:30am start",
		"Hidden Single: r3c4=7\nr1c1=5\nr2c2=6\nr3c3=7", strings.Repeat("and so on\n", 100), "Easy\nHard", "Kind: Sudoku",
		"ID: 3f2504e04f8911d39a0c0305e82c3301", "DailySudokuCollection2027", "Made at 20270102000000 by version 10.0.19045.3803",
	} {
		for _, p := range []string{nine, layOut(nine, 9, " ")} {
			expect(t, between+"\n"+p+"\n"+between+"\n"+p+"\n"+between, classicJSON(nine), classicJSON(nine))
		}
	}
	grid := layOut(nine, 9, " ")
	for _, marked := range []string{
		"<pre>" + grid + "</pre>", "[code]" + grid + "[/code]", eachLine(grid, "$", "<br>"), "<?xml version=\"1.0\"?>\n<all>\n<p>" + nine + "</p>\n</all>",
		":0100:4:" + strings.Replace(nine, ".", "+1", 1) + "::411:", grid + "\n\n" + strings.ReplaceAll(grid, ".", "1278"),
	} {
		expect(t, marked, classicJSON(nine))
	}
	// Programs match answers to their lines of JSON.
	expect(t, keisan+"\nnot a puzzle\n"+killer, keisan, "line 2: …not a puzzle in any known format", killer)
	expect(t, "# Two\nSome notes\n\n"+keisan+"\nMade in 0.1 s.\n\nMore notes\n```\n"+killer+"\n```\nThe end", keisan, killer)
	expect(t, keisan+"\n\n"+killer[1:], keisan, "line 3: ")
	expect(t, "Here are two:\n"+keisan+"\nAnd:\n"+killer, keisan, killer)
}

func TestAFormatThatIsNotReadGetsOneMessage(t *testing.T) {
	for text, want := range map[string]string{
		"Dear editor,\nhere it is.\nYours":                                   "the file is in no format",
		strings.Repeat("1 . 12 . 16 . . 3 . 10 . . 7 . . 14\n", 16):          "in no format",
		strings.Repeat("name,score\n12,345,6789\nother\n", 20):               "the file is in no format",
		strings.Repeat("12.5,13.25,7\n", 5000):                               "in no format",
		"[" + strings.Repeat(`{"question":"2+2"},`, 30) + "{}]":              "the file is in no format",
		"%PDF-1.4\n1 0 obj\n0000000015 00000 n\n":                            "this is a PDF",
		`{\rtf1\ansi` + "\n1 2 3\n}":                                         "this is a Rich Text document",
		`{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku"]}`: "this is an ipuz file",
		"https://sudokupad.app/abc123":                                       "this is a SudokuPad link",
		strings.ReplaceAll(layOut(nine, 9, "  "), ".", "1278"):               "this is a grid of pencil marks",
	} {
		expect(t, text, "line …"+want)
	}
}

func TestOpenSudoku(t *testing.T) {
	zeros := strings.ReplaceAll(nine, ".", "0")
	cells := []string{"0", "3|1,2,|1|"}
	for digit := range strings.SplitSeq("123456789", "") {
		cells = append(cells, digit, digit+"|-|0|")
	}
	saved := "version: 1&#10;" + strings.NewReplacer(cells...).Replace(zeros)
	game := func(data string) string { return `<game data="` + data + `"/>` }
	expect(t, `<opensudoku version="2"><folder name="A & B">`+game(saved)+"<!--\n"+game(zeros)+"\n-->"+game(zeros)+"</folder></opensudoku>\n"+four,
		classicJSON(nine), classicJSON(nine), classicJSON(four))
	expect(t, "<opensudoku>\n"+game(zeros[1:])+"\n"+game(zeros)+"\n<game da", `line 2: "data" has 80 cells`, classicJSON(nine), "line 4: …cut short")
	expect(t, "<opensudoku></opensudoku>", "line 1: the OpenSudoku file has no <game>")
}
