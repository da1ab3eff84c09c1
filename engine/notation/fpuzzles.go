package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readFPuzzlesLink reads a link that carries f-puzzles' packed JSON, as SudokuPad's may too.
func readFPuzzlesLink(s *Stream, next Line) bool {
	const packedStart = "N4Ig" // what lz-string makes of {"
	start := strings.Index(next.Text, packedStart)
	if start < 0 || next.Continued || IsComment(next.Text) || !slices.ContainsFunc([]string{"load=", "fpuzzles", "fpuz"}, func(before string) bool {
		return start == 0 || strings.HasSuffix(next.Text[:start], before)
	}) {
		return false
	}
	packed := next.Text[start:]
	if end := strings.IndexAny(packed, "&?#\"'<>()[],; \t"); end >= 0 {
		packed = packed[:end]
	}
	s.Emit(s.Take().Number, func() (kind.Board, error) {
		unescaped, err := url.PathUnescape(packed)
		if err != nil {
			return kind.Board{}, errPacking
		}
		text, err := unpackLZString(unescaped, maxObjectBytes)
		if err != nil {
			return kind.Board{}, err
		}
		return parseFPuzzles([]byte(text))
	})
	return true
}

type fPuzzle struct {
	Size int
	Grid [][]struct {
		Value            json.Number
		Given            bool
		Region           json.RawMessage // absent in a cell that keeps its box, and null in one with none
		GivenPencilMarks []int
	}
	KillerCage []struct {
		Cells []string
		Value json.RawMessage
	}
	Rising  bool `json:"diagonal+"`
	Falling bool `json:"diagonal-"`
}

// Any other field that holds something is a rule, or a drawing that a setter's own rule refers to.
var fPuzzleFields = []string{
	"size", "grid", "killercage", "diagonal+", "diagonal-",
	"title", "author", "ruleset", "solution", "highlightConflicts", "truecandidatesoptions", "disabledlogic", "successMessage",
}

var constraintNames = map[string]string{
	"antiknight": "anti-knight", "antiking": "anti-king", "disjointgroups": "disjoint groups", "nonconsecutive": "non-consecutive",
	"littlekillersum": "little killer", "sandwichsum": "sandwich", "extraregion": "extra region", "betweenline": "between line",
	"difference": "difference (Kropki)", "ratio": "ratio (Kropki)", "xv": "XV",
}

func parseFPuzzles(text []byte) (kind.Board, error) {
	var all map[string]any
	var f fPuzzle
	if json.Unmarshal(text, &all) != nil {
		return kind.Board{}, errPacking
	}
	var lacking []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		list, isList := all[name].([]any)
		if !slices.Contains(fPuzzleFields, name) && (len(list) > 0 || !isList && all[name] == true) {
			lacking = append(lacking, cmp.Or(constraintNames[name], Clip(name)))
		}
	}
	if len(lacking) > 0 {
		return kind.Board{}, ErrVariant("the constraint " + strings.Join(lacking[:min(len(lacking), 10)], " with "))
	}
	if err := unmarshal(text, &f); err != nil {
		return kind.Board{}, err
	}
	if f.Rising != f.Falling {
		return kind.Board{}, ErrVariant("one diagonal without the other")
	}
	shape := puzzle.Latin(f.Size)
	if shape == nil {
		return kind.Board{}, ErrVariant(fmt.Sprintf("a grid of size %d", f.Size))
	}
	parts := Parts{Size: f.Size, Diagonals: f.Rising}
	if err := cmp.Or(f.readGrid(shape, &parts), f.readCages(shape, &parts)); err != nil {
		return kind.Board{}, err
	}
	return parts.Board()
}

// readGrid reads the givens, and the regions unless they are the usual boxes.
func (f *fPuzzle) readGrid(shape *puzzle.Shape, parts *Parts) error {
	cells := slices.Concat(f.Grid...)
	if len(f.Grid) != f.Size || len(cells) != shape.Area() {
		return fmt.Errorf(`the "grid" has %d cells, but one of size %d has %d`, len(cells), f.Size, shape.Area())
	}
	boxHeight := 1
	for height := 2; height*height <= f.Size; height++ {
		if f.Size%height == 0 {
			boxHeight = height
		}
	}
	regions, boxes := make([]puzzle.Cells, f.Size), make([]puzzle.Cells, f.Size)
	for cell, content := range cells {
		if digit, err := strconv.ParseUint(content.Value.String(), 10, 8); content.Given && err == nil {
			parts.Givens[cell] = uint8(digit)
		}
		if len(content.GivenPencilMarks) > 0 {
			return ErrVariant("a cell with given pencil marks")
		}
		box := cell/f.Size/boxHeight*boxHeight + cell%f.Size/(f.Size/boxHeight)
		region, err := strconv.Atoi(cmp.Or(string(content.Region), strconv.Itoa(box)))
		if err != nil || region < 0 || region >= f.Size {
			return ErrVariant("a cell in no region, as at " + shape.CellName(cell) + ",")
		}
		regions[region], boxes[box] = regions[region].With(cell), boxes[box].With(cell)
	}
	if slices.ContainsFunc(regions, func(region puzzle.Cells) bool { return !slices.Contains(boxes, region) }) {
		parts.Regions = regions
	}
	return nil
}

func (f *fPuzzle) readCages(shape *puzzle.Shape, parts *Parts) error {
	var caged puzzle.Cells
	for _, written := range f.KillerCage {
		cage := puzzle.Cage{Op: puzzle.Add}
		for _, name := range written.Cells {
			var row, column int
			if _, err := fmt.Sscanf(strings.ToUpper(name), "R%dC%d", &row, &column); err != nil || min(row, column) < 1 || max(row, column) > f.Size {
				return fmt.Errorf("a cage has the cell %q, which is not in the grid", Clip(name))
			}
			cage.Cells = cage.Cells.With((row-1)*f.Size + column - 1)
		}
		var err error
		if cage.Target, err = strconv.Atoi(strings.Trim(string(written.Value), `"`)); err != nil {
			return ErrVariant("a cage with no total")
		}
		parts.Cages, caged = append(parts.Cages, cage), caged.Or(cage.Cells)
	}
	if len(parts.Cages) > 0 && caged != shape.All {
		return errors.New("a Killer whose cages leave cells out is not supported: " + shape.CellName(shape.All.Minus(caged).First()) + " is in none")
	}
	return nil
}
