package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readFPuzzlesLink reads a link that carries f-puzzles' packed JSON, as SudokuPad's may too.
func readFPuzzlesLink(s *stream, next textLine) bool {
	const packedStart = "N4Ig" // what lz-string makes of {"
	start := strings.Index(next.text, packedStart)
	if start < 0 || next.continued || isComment(next.text) || !slices.ContainsFunc([]string{"load=", "fpuzzles", "fpuz"}, func(before string) bool {
		return start == 0 || strings.HasSuffix(next.text[:start], before)
	}) {
		return false
	}
	packed := next.text[start:]
	if end := strings.IndexAny(packed, "&?#\"'<>()[],; \t"); end >= 0 {
		packed = packed[:end]
	}
	s.emit(s.take().number, func() (kind.Board, error) {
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
		Shade            any   `json:"c"`
		Shades           []any `json:"cArray"`
	}
	KillerCage []struct {
		Cells []string
		Value json.RawMessage
	}
	Thermometer []struct{ Lines [][]string }
	Rising      bool `json:"diagonal+"`
	Falling     bool `json:"diagonal-"`
}

// The fields that we read or can safely ignore. Any other adds a rule, or draws something that a rule refers to.
var fPuzzleFields = []string{
	"size", "grid", "killercage", "thermometer", "diagonal+", "diagonal-",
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
		list = slices.DeleteFunc(list, isMetadata)
		if !slices.Contains(fPuzzleFields, name) && (len(list) > 0 || !isList && all[name] == true) {
			lacking = append(lacking, cmp.Or(constraintNames[name], clip(name)))
		}
	}
	if len(lacking) > 0 {
		return kind.Board{}, errVariant("the constraint " + strings.Join(lacking[:min(len(lacking), 10)], " with "))
	}
	if err := unmarshal(text, &f); err != nil {
		return kind.Board{}, err
	}
	if f.Rising != f.Falling {
		return kind.Board{}, errVariant("one diagonal without the other")
	}
	shape := puzzle.Latin(f.Size)
	if shape == nil {
		return kind.Board{}, errVariant(fmt.Sprintf("a grid of size %d", f.Size))
	}
	p := parts{size: f.Size, diagonals: f.Rising}
	if err := cmp.Or(f.readGrid(shape, &p), f.readCages(shape, &p), f.readThermometers(&p)); err != nil {
		return kind.Board{}, err
	}
	return p.board()
}

// readGrid reads the givens, and the regions unless they are the usual boxes.
func (f *fPuzzle) readGrid(shape *puzzle.Shape, p *parts) error {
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
			p.givens[cell] = uint8(digit)
		}
		if len(content.GivenPencilMarks) > 0 {
			return errVariant("a cell with given pencil marks")
		}
		if slices.ContainsFunc(append(content.Shades, content.Shade), isShade) {
			return errVariant("shading, as at " + shape.CellName(cell) + ",")
		}
		box := cell/f.Size/boxHeight*boxHeight + cell%f.Size/(f.Size/boxHeight)
		region, err := strconv.Atoi(cmp.Or(string(content.Region), strconv.Itoa(box)))
		if err != nil || region < 0 || region >= f.Size {
			return errVariant("a cell in no region, as at " + shape.CellName(cell) + ",")
		}
		regions[region], boxes[box] = regions[region].With(cell), boxes[box].With(cell)
	}
	if slices.ContainsFunc(regions, func(region puzzle.Cells) bool { return !slices.Contains(boxes, region) }) {
		p.regions = regions
	}
	return nil
}

// isShade is false for no colour and for white, which may be given by name or as the first of the palette.
func isShade(colour any) bool {
	return !slices.Contains([]string{"<nil>", "", "0", "#fff", "#ffffff"}, strings.ToLower(fmt.Sprint(colour)))
}

var metadata = regexp.MustCompile(`(?i)^(title|author|rules|solution|msg\w*|source|id)\s*:`)

// isMetadata recognises the cages, with values such as "title: Tuesday", in which setters pass text to SudokuPad.
func isMetadata(cage any) bool {
	fields, _ := cage.(map[string]any)
	value, _ := fields["value"].(string)
	return metadata.MatchString(value)
}

// cells reads names such as "R1C2".
func (f *fPuzzle) cells(owner string, names []string) (cells []int, err error) {
	for _, name := range names {
		var row, column int
		if _, err := fmt.Sscanf(strings.ToUpper(name), "R%dC%d", &row, &column); err != nil || min(row, column) < 1 || max(row, column) > f.Size {
			return nil, fmt.Errorf("a %s has the cell %q, which is not in the grid", owner, clip(name))
		}
		cells = append(cells, (row-1)*f.Size+column-1)
	}
	return cells, nil
}

func (f *fPuzzle) readThermometers(p *parts) error {
	for _, thermometer := range f.Thermometer {
		for _, line := range thermometer.Lines {
			cells, err := f.cells("thermometer", line)
			if err != nil {
				return err
			}
			p.rises = append(p.rises, cells)
		}
	}
	return nil
}

func (f *fPuzzle) readCages(shape *puzzle.Shape, p *parts) error {
	var caged puzzle.Cells
	for _, written := range f.KillerCage {
		value := strings.Trim(string(written.Value), `"`)
		if metadata.MatchString(value) {
			continue
		}
		cells, err := f.cells("cage", written.Cells)
		if err != nil {
			return err
		}
		cage := puzzle.Cage{Cells: puzzle.CellsOf(cells...), Op: puzzle.Add}
		if cage.Target, err = strconv.Atoi(value); err != nil {
			return errVariant("a cage with no total")
		}
		p.cages, caged = append(p.cages, cage), caged.Or(cage.Cells)
	}
	if len(p.cages) > 0 && caged != shape.All {
		return errors.New("a Killer whose cages leave cells out is not supported: " + shape.CellName(shape.All.Minus(caged).First()) + " is in none")
	}
	return nil
}
