package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// puzzleJSON is what a player is shown. It leaves out the solution and the grade, so that an
// outside puzzle may hold anything under those names.
type puzzleJSON struct {
	Kind    string       `json:"kind"`
	Size    float64      `json:"size"`
	Givens  string       `json:"givens"`
	Regions string       `json:"regions"`
	Cages   []cageJSON   `json:"cages"`
	Signs   [][]*float64 `json:"signs"`
	Thermos [][]*float64 `json:"thermos"`
}

type cageJSON struct {
	Cells  []*float64 `json:"cells"`
	Op     string     `json:"op"`
	Target *float64   `json:"target"`
}

// ParseJSON reads one object of puzzle JSON. Any solution or grade in it is ignored.
func ParseJSON(data []byte) (kind.Board, error) {
	var fields puzzleJSON
	if err := unmarshal(data, &fields); err != nil {
		return kind.Board{}, err
	}
	return fields.board()
}

// unmarshal words a mismatch of types in JSON's terms rather than Go's.
func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.Float64: "a number", reflect.String: "a string", reflect.Slice: "a list", reflect.Struct: "an object"}
		what := "a puzzle"
		if field := strings.TrimRight(mismatch.Field, ".0123456789"); field != "" { // as in cages.2.cells.0
			what = `"` + field[strings.LastIndex(field, ".")+1:] + `"`
		}
		return fmt.Errorf("%s has a JSON %.30s where it needs %s", what, mismatch.Value, want[mismatch.Type.Kind()])
	}
	if err != nil {
		return fmt.Errorf("broken JSON: %w", err)
	}
	return nil
}

func (f *puzzleJSON) board() (kind.Board, error) {
	if f.Kind == "" {
		return kind.Board{}, errNoKind()
	}
	k, err := kind.ParseName(clip(f.Kind))
	if err != nil {
		return kind.Board{}, err
	}
	if f.Size == 0 || !isWhole(f.Size) {
		return kind.Board{}, errors.New(`the puzzle needs a "size": the number of rows, such as 9`)
	}
	shape, err := k.Shape(int(f.Size))
	if err != nil {
		return kind.Board{}, err
	}
	if f.Givens == "" && len(f.Cages) == 0 && !k.Rises {
		return kind.Board{}, errors.New(`the puzzle has neither "givens" nor "cages"`)
	}
	givens, err := ParseGridField("givens", f.Givens, shape)
	if err != nil {
		return kind.Board{}, err
	}
	regions, err := puzzle.ParseRegions(shape.Size, f.Regions)
	if err != nil {
		return kind.Board{}, err
	}
	cages := make([]puzzle.Cage, len(f.Cages))
	for i := range cages {
		if cages[i], err = f.Cages[i].cage(shape); err != nil {
			return kind.Board{}, fmt.Errorf("cage %d of %d %w", i+1, len(cages), err)
		}
	}
	rises, err := f.rises(k, shape)
	if err != nil {
		return kind.Board{}, err
	}
	return parts{kind: k, size: shape.Size, givens: givens, cages: cages, regions: regions, rises: rises}.board()
}

func (f *puzzleJSON) rises(k *kind.Kind, shape *puzzle.Shape) (rises []puzzle.Rise, err error) {
	name, lists := "thermometer", f.Thermos
	switch {
	case k.HasSigns() && len(f.Thermos) > 0:
		return nil, fmt.Errorf(`a %s puzzle has "signs", not "thermos"`, k)
	case !k.HasSigns() && len(f.Signs) > 0:
		return nil, fmt.Errorf(`a %s puzzle has no "signs": remove them or name another kind`, k)
	case k.HasSigns():
		name, lists = "sign", f.Signs
	}
	rises = make([]puzzle.Rise, len(lists))
	for i, list := range lists {
		if rises[i], err = cellList(list, shape); err != nil {
			return nil, fmt.Errorf("%s %d of %d %w", name, i+1, len(lists), err)
		}
	}
	return rises, nil
}

func cellList(numbers []*float64, shape *puzzle.Shape) (cells []int, err error) {
	for _, number := range numbers {
		if number == nil {
			return nil, errors.New("has a cell that is not a number")
		}
		cell := int(*number)
		if !isWhole(*number) || cell < 0 || cell >= shape.Area() {
			return nil, fmt.Errorf("has cell %v, but cells count from 0 to %d", *number, shape.Area()-1)
		}
		if slices.Contains(cells, cell) {
			return nil, fmt.Errorf("lists cell %d twice", cell)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

func errNoKind() error {
	return fmt.Errorf(`the JSON has no "kind", so it may be another program's: gridpress's own has one of %s`, kind.Join(kind.All()))
}

// isWhole accepts 4.0 as well as 4, which JSON does not tell apart.
func isWhole(number float64) bool { return number == math.Trunc(number) && math.Abs(number) < 1e15 }

func (f *cageJSON) cage(shape *puzzle.Shape) (cage puzzle.Cage, err error) {
	cells, err := cellList(f.Cells, shape)
	if err != nil {
		return cage, err
	}
	cage.Cells = puzzle.CellsOf(cells...)
	op, known := parseOp(f.Op)
	switch {
	case cage.Cells.Empty():
		return cage, errors.New(`has no "cells"`)
	case f.Target == nil:
		return cage, errors.New(`has no "target"`)
	case !isWhole(*f.Target):
		return cage, fmt.Errorf("has the impossible total %v", *f.Target)
	case f.Op == "":
		return cage, errors.New(`has no "op": use +, -, *, /, = or ?`)
	case !known:
		return cage, fmt.Errorf("has the operator %q: use +, -, *, /, = or ?", clip(f.Op))
	}
	cage.Op, cage.Target = op, int(*f.Target)
	return cage, nil
}
