package notation_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// fresh makes a puzzle, and gives it as JSON too.
func fresh(t *testing.T, k *kind.Kind, size int) (*puzzle.Puzzle, string) {
	t.Helper()
	board, err := generate.Make(kind.Order{Kind: k, Size: size, Difficulty: kind.Easy}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	board.Puzzle.Cages = puzzle.InReadingOrder(board.Puzzle.Cages)
	return board.Puzzle, string(notation.AppendJSON(nil, &kind.Board{Kind: k, Puzzle: board.Puzzle}))
}

func TestEveryKindIsReadBackAsItIsPrinted(t *testing.T) {
	var all string
	var want []string
	for _, order := range kind.Offered() {
		if order.Difficulty == kind.Easy {
			p, asJSON := fresh(t, order.Kind, order.Size)
			all, want = all+"# A heading\n"+string(notation.AppendDrawing(nil, p, &p.Givens))+asJSON+"\n", append(want, asJSON, asJSON)
		}
	}
	expect(t, all, want...)
}

func TestAKindLineNamesThePuzzlesUnderIt(t *testing.T) {
	p, crossed := fresh(t, kind.Diagonal, 9)
	line := p.Givens.Text(9)
	expect(t, "Kind: Diagonal\n"+line+"\n"+line+"\n\n"+line, crossed, crossed, classicJSON(line))
	expect(t, "kind: jigsaw\n"+line, "line 2: a jigsaw puzzle needs regions")
	expect(t, "kind: windoku", `line 1: unknown kind "windoku"`)
}

// pack writes a board as SudokuWiki does, with every candidate in each empty cell.
func pack(header string, p *puzzle.Puzzle, width, clueBits int) string {
	colours, clues := map[int]int{}, map[int]int{}
	for n, region := range p.SetsOf(puzzle.Region) {
		for cell := range region.All() {
			colours[cell] = n
		}
	}
	for _, cage := range p.Cages {
		var taken []int
		for cell := range cage.Cells.All() {
			for next := range p.Neighbours[cell].All() {
				if colour, ok := colours[next]; ok {
					taken = append(taken, colour)
				}
			}
		}
		colour := slices.IndexFunc([]int{0, 1, 2, 3, 4, 5, 6}, func(colour int) bool { return !slices.Contains(taken, colour) })
		for cell := range cage.Cells.All() {
			colours[cell] = colour
		}
		if clues[cage.Cells.First()] = cage.Target; !cage.Distinct && cage.Cells.Count() > 1 {
			clues[cage.Cells.Rest().First()] = 1 + strings.IndexByte("+-*/", byte(cage.Op))
		}
	}
	notes := 1<<p.Size - 1 + 2*p.Size
	for cell := range p.Area() {
		content := int(p.Givens[cell])
		if content == 0 {
			content = []int{notes, p.Size + 1}[cell%2] // or a digit that a solver wrote
		}
		header += fmt.Sprintf("%0*s", width, strconv.FormatInt(int64((colours[cell]<<clueBits|clues[cell])<<bits.Len(uint(notes))|content), 36))
	}
	return header
}

func TestSudokuWikisPackedBoards(t *testing.T) {
	for _, c := range []struct {
		header          string
		kind            *kind.Kind
		width, clueBits int
	}{{"S9B", kind.Classic, 2, 0}, {"X9B", kind.Diagonal, 2, 0}, {"J9B", kind.Jigsaw, 3, 0}, {"L9B", kind.Killer, 4, 6}, {"K6C", kind.Keisan, 4, 11}} {
		p, want := fresh(t, c.kind, int(c.header[1]-'0'))
		packed := pack(c.header, p, c.width, c.clueBits)
		expect(t, packed+"\nSee (https://www.sudokuwiki.org/any.aspx?bd="+packed+") for this one.", want, want)
		expect(t, "https://www.sudokuwiki.org/sudoku.htm?bd="+packed[:len(packed)-1], "line 1: …copy all of the link")
		expect(t, "https://www.sudokuwiki.org/sudoku.htm?bd="+packed[:3+p.Area()], "line 1: …copy all of the link")
	}
	expect(t, "W9B"+strings.Repeat("ep", 81), "line 1: Windoku is not supported")
	older := []byte("https://www.sudokuwiki.org/sudoku.htm?bd=")
	for _, char := range nine {
		older = fmt.Appendf(older, "%02s", strconv.FormatInt(map[bool]int64{true: 6, false: 1<<(char&15) | 1}[char == '.'], 32))
	}
	expect(t, string(older), classicJSON(nine))
}

func fPuzzlesJSON(p *puzzle.Puzzle, more map[string]any) string {
	grid := make([][]map[string]any, p.Size)
	for cell := range p.Area() {
		content := map[string]any{"value": max(1, p.Givens[cell]), "given": p.Givens[cell] != 0}
		if p.Has(puzzle.Region) {
			content["region"] = p.RegionText()[cell] - '1'
		}
		grid[cell/p.Size] = append(grid[cell/p.Size], content)
	}
	cages := []any{}
	for _, cage := range p.Cages {
		var cells []string
		for cell := range cage.Cells.All() {
			cells = append(cells, strings.ToUpper(p.CellName(cell)))
		}
		cages = append(cages, map[string]any{"cells": cells, "value": strconv.Itoa(cage.Target)})
	}
	thermometers := []any{}
	for _, rise := range p.Rises {
		var cells []string
		for _, cell := range rise {
			cells = append(cells, strings.ToUpper(p.CellName(cell)))
		}
		thermometers = append(thermometers, map[string]any{"lines": []any{cells}})
	}
	crossed := p.Has(puzzle.Diagonal)
	all := map[string]any{"size": p.Size, "grid": grid, "killercage": cages, "thermometer": thermometers, "diagonal+": crossed, "diagonal-": crossed, "title": "Of its kind", "arrow": []any{}}
	maps.Copy(all, more)
	text, _ := json.Marshal(all)
	return string(text)
}

func TestFPuzzles(t *testing.T) {
	for _, order := range kind.Offered() {
		if order.Difficulty == kind.Easy && order.Kind != kind.Keisan && order.Kind != kind.Futoshiki {
			p, want := fresh(t, order.Kind, order.Size)
			expect(t, fPuzzlesJSON(p, nil), want)
		}
	}
	p, _ := fresh(t, kind.Classic, 6)
	for want, more := range map[string]map[string]any{
		"the constraint anti-knight with arrow is not": {"antiknight": true, "arrow": []any{1}},
		"one diagonal without the other":               {"diagonal+": true},
		"a cage with no total":                         {"killercage": []any{map[string]any{"cells": []string{"R1C1"}}}},
		"a Killer whose cages leave cells out":         {"killercage": []any{map[string]any{"cells": []string{"R1C1"}, "value": 3}}},
		"a grid of size 16":                            {"size": 16},
	} {
		expect(t, fPuzzlesJSON(p, more), "line 1: "+want)
	}
	plain := fPuzzlesJSON(p, nil)
	note := []any{map[string]any{"cells": []string{}, "value": "msgcorrect: Well done"}}
	expect(t, fPuzzlesJSON(p, map[string]any{"cage": note, "killercage": note}), read(strings.NewReader(plain))...)
	expect(t, strings.Replace(plain, `{"given"`, `{"c":"#FFFFFF","given"`, 1), read(strings.NewReader(plain))...)
	expect(t, strings.Replace(plain, `{"given"`, `{"c":"#A8A8A8","given"`, 1), "line 1: shading, as at r1c1, is not supported")
	link := strings.TrimSpace(sample(t, "f-puzzles-killer-link.txt"))
	_, packed, _ := strings.Cut(link, "load=")
	want := read(strings.NewReader(link))[0]
	expect(t, "https://sudokupad.app/fpuzzles"+strings.NewReplacer("+", "%2B", "/", "%2F").Replace(packed)+"?setting=1", want)
	expect(t, link[:len(link)-20], "line 1: the link is cut short")
}
