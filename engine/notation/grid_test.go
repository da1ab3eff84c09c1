package notation_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/engine/notation"
)

// layOut sets cells in rows, with something between the cells of a row.
func layOut(cells string, size int, between string) string {
	var rows []string
	for row := range slices.Chunk(strings.Split(cells, ""), size) {
		rows = append(rows, strings.Join(row, between))
	}
	return strings.Join(rows, "\n")
}

// banded puts a line after the third and sixth of nine.
func banded(grid, rule string) string {
	return strings.Join(slices.Insert(slices.Insert(strings.Split(grid, "\n"), 6, rule), 3, rule), "\n")
}

func eachLine(grid, pattern, replacement string) string {
	return regexp.MustCompile("(?m)"+pattern).ReplaceAllString(grid, replacement)
}

func draw(t testing.TB, puzzleJSON string) string {
	t.Helper()
	board, err := notation.ParseJSON([]byte(puzzleJSON))
	if err != nil {
		t.Fatal(err)
	}
	return string(notation.AppendDrawing(nil, board.Puzzle, &board.Puzzle.Givens))
}

func emptied(row int) string { return nine[:row*9] + "........." + nine[row*9+9:] }

func sheet(cells, delimiter string) string {
	return strings.ReplaceAll(layOut(cells, 9, delimiter), ".", "")
}

func TestGridsAsPeopleWriteThem(t *testing.T) {
	counting := "123456789" + "........." + "........." + "2.......1" + strings.Repeat(".", 45)
	for _, cells := range []string{nine, emptied(0), emptied(3), emptied(4), emptied(8), counting} {
		plain, spaced := layOut(cells, 9, ""), layOut(cells, 9, " ")
		zeros := strings.ReplaceAll(layOut(cells, 9, ","), ".", "0")
		row := '0'
		numbered := regexp.MustCompile("(?m)^").ReplaceAllStringFunc(zeros, func(string) string { row++; return string(row) + "," })
		for _, grid := range []string{
			plain, spaced, zeros, draw(t, classicJSON(cells)),
			strings.ReplaceAll(spaced, ".", "_"), strings.ReplaceAll(spaced, ".", "-"), strings.ReplaceAll(plain, ".", "x"),
			strings.ReplaceAll(plain, ".", "*"), strings.ReplaceAll(plain, "...", "…"), strings.ReplaceAll(spaced, " ", "\u00a0"),
			strings.NewReplacer("2", "２", ".", "．").Replace(plain),
			banded(spaced, ""), strings.ReplaceAll(spaced, "\n", "\n\n"), strings.Replace(plain, "\n", "\n\n", 1),
			banded(eachLine(plain, "^(...)(...)", "$1|$2|"), "---+---+---"),
			banded(eachLine(plain, "^(...)(...)", "$1|$2|"), "---|---|---"),
			banded(eachLine(plain, "^(...)(...)", "$1!$2!"), "-----------"),
			".---.---.---.\n" + banded(eachLine(plain, "^(...)(...)(...)", "|$1|$2|$3|"), ":---+---+---:") + "\n'---'---'---'",
			eachLine(plain, "^", "    "), eachLine(spaced, "^", "A | "), eachLine(plain, "^", "Row 1: "),
			"[" + eachLine(zeros, ".+", "[$0],") + "]", "[\n" + eachLine(zeros, ".+", "  [$0],") + "\n]",
			sheet(cells, ","), sheet(cells, ";"), sheet(cells, "\t"), sheet(cells, ", "), eachLine(sheet(cells, `","`), "^.*$", `"$0"`),
			eachLine(sheet(cells, ","), "$", ","), eachLine(sheet(cells, ","), "^", ","), eachLine(zeros, "$", ",,"),
			"A,B,C,D,E,F,G,H,I\n" + sheet(cells, ","), "Monday,,,,,,,,\n" + zeros + "\n,,,,,,,,", "sep=;\n" + sheet(cells, ";"),
			",1,2,3,4,5,6,7,8,9\n" + numbered, "0,1,2,3,4,5,6,7,8\n" + eachLine(zeros, `\d`, "$0.0"),
			eachLine(layOut(strings.ReplaceAll(cells, ".", " "), 9, " | "), ".+", "| $0 |"),
			"Sudoku no. 214 (hard)\n2027-01-02\n\n" + plain, "[Puzzle]\n" + plain, "#Aauthor\n" + plain, "Grid 01\n" + plain, "12.\n" + plain,
		} {
			expect(t, grid, classicJSON(cells))
			expect(t, grid+"\n\n"+grid+"\n", classicJSON(cells), classicJSON(cells))
		}
	}
}

func TestSeveralGrids(t *testing.T) {
	expect(t, layOut(nine, 9, "")+"\n"+layOut(six, 6, "")+"\n"+layOut(four, 4, " ")+"\n"+keisan, classicJSON(nine), classicJSON(six), classicJSON(four), keisan)
	hollow := emptied(4)
	expect(t, strings.Repeat(sheet(hollow, ",")+"\n,,,,,,,,\n", 12), slices.Repeat([]string{classicJSON(hollow)}, 12)...)
}

func TestSheetsWithRowsAddedOrTrimmed(t *testing.T) {
	expect(t, "Title,,,,,,,,\n,,,,,,,,\n"+banded(sheet(nine, ","), ",,,,,,,,")+"\n,,,,,,,,", classicJSON(nine))
	expect(t, eachLine(sheet(nine, "\t"), "\t+$", ""), classicJSON(nine))
	expect(t, ",,,,,,,,\n"+sheet(emptied(8), ","), "line 2: an empty line beside the grid could be its first row or its last")
}

func TestABadGridTakesOnlyItsOwnPlace(t *testing.T) {
	grid := layOut(nine, 9, "")
	for bad, want := range map[string]string{
		grid[10:]:                          "needs 9 rows, not 8",
		grid[:20] + grid[21:]:              "the row on line 3 has 8 cells",
		grid[:20] + "." + grid[20:]:        "the row on line 3 has 10 cells",
		grid[:20] + "l" + grid[21:]:        "r3c1 holds 'l'",
		grid[:20] + "2" + grid[21:]:        "the givens clash",
		banded(grid[:20]+grid[21:], ""):    "the row on line 3 has 8 cells",
		"10" + sheet(nine, ",")[1:]:        "r1c1 holds several characters",
		layOut(nine[:64], 8, ""):           "the rows have 8 cells",
		sheet(nine, ",")[1:][1:]:           "the row on line 1 has 8 cells",
		strings.ReplaceAll(grid, ".", "o"): "holds 'o'",
		strings.ReplaceAll(nine, ".", "o"): "holds 'o'",
		strings.ReplaceAll(grid, ".", " "): `"." or 0 in each empty cell`,
	} {
		expect(t, bad+"\n\n"+grid, "line 1: …"+want, classicJSON(nine))
	}
}

func TestDrawingsAreReadBack(t *testing.T) {
	hidden := regexp.MustCompile(`"op":"."`).ReplaceAllString(keisan, `"op":"?"`)
	given := strings.Replace(killer, `"cages"`, `"givens":"1..............1","cages"`, 1)
	for _, p := range []string{keisan, killer, hidden, given, classicJSON(six)} {
		expect(t, "Title\n"+eachLine(draw(t, p), "^", "  ")+draw(t, p), p, p)
	}
	drawing := draw(t, killer)
	cutShort, _, _ := strings.Cut(drawing, "┗")
	expect(t, cutShort+"\n"+keisan, "line 1: the drawing of cages is cut short", keisan)
	expect(t, strings.Replace(drawing, "7", "━", 1), "line 1: the cage at r1c3 has 0 clues")
}
