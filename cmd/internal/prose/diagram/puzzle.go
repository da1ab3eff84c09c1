package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// puzzleFields are those that set out a puzzle cell by cell.
var puzzleFields = []string{"kind", "size", "regions", "givens", "cages", "clues", "signs", "thermos"}

// readPuzzle reads a block's puzzle. The board is empty if the block has none of its own.
func readPuzzle(all fields) (kind.Board, error) {
	first := slices.IndexFunc(all, func(f field) bool { return slices.Contains(puzzleFields, f.name) })
	switch json, named := all.find("puzzle"), all.find("kind"); {
	case json != nil && first >= 0:
		return kind.Board{}, all[first].errorf("the puzzle field already gives this: remove one of them")
	case json != nil:
		board, err := notation.ParseJSON([]byte(json.text()))
		if err != nil {
			return board, json.errorf("%v", err)
		}
		return board, nil
	case named != nil:
		return readTypedPuzzle(all, named)
	case first >= 0:
		return kind.Board{}, all[first].errorf("a new puzzle needs a kind as well: one of %s", kind.Join(kind.All()))
	}
	return kind.Board{}, nil
}

func readTypedPuzzle(all fields, named *field) (board kind.Board, err error) {
	if board.Kind, err = kind.Parse(named.text()); err != nil {
		return board, named.errorf("%v", err)
	}
	p := new(puzzle.Puzzle)
	if p.Shape, err = readShape(board.Kind, all.find("size")); err != nil {
		return board, err
	}
	if p.Shape, err = addRegions(board.Kind, p.Shape, all.find("regions"), named); err != nil {
		return board, err
	}
	if f := all.find("givens"); f != nil {
		if p.Givens, err = readGrid(p.Shape, f); err != nil {
			return board, err
		}
		if err := p.Validate(); err != nil {
			return board, f.errorf("%v", err)
		}
	}
	blamed, uncaged := named, puzzle.Cells{}
	switch layout, clues := all.find("cages"), all.find("clues"); {
	case layout != nil && clues != nil:
		blamed = layout
		if p.Cages, uncaged, err = readCages(board.Kind, p.Shape, layout, clues); err != nil {
			return board, err
		}
	case layout != nil || clues != nil:
		return board, named.errorf("cages and clues go together: add the one that is missing")
	}
	var risesField *field
	if p.Rises, risesField, err = readRises(board.Kind, p.Shape, all); err != nil {
		return board, err
	}
	blamed = cmp.Or(risesField, blamed)
	if board.Puzzle, err = check(board.Kind, p, uncaged); err != nil {
		return board, blamed.errorf("%v", err)
	}
	return board, nil
}

func readShape(k *kind.Kind, f *field) (*puzzle.Shape, error) {
	if f == nil {
		return k.Shape(puzzle.MaxSize)
	}
	size, err := strconv.Atoi(f.text())
	if err != nil {
		return nil, f.errorf("write the number of cells in a row, such as 9")
	}
	shape, err := k.Shape(size)
	if err != nil {
		return nil, f.errorf("%v", err)
	}
	return shape, nil
}

// addRegions reads a digit for each cell's region, if there is such a field.
func addRegions(k *kind.Kind, shape *puzzle.Shape, f, named *field) (*puzzle.Shape, error) {
	var regions []puzzle.Cells
	var err error
	blamed := named
	if f != nil {
		blamed = f
		regions, err = puzzle.ParseRegions(shape.Size, strings.Join(strings.FieldsFunc(f.text(), isSeparator), ""))
	}
	if err == nil {
		shape, err = k.ShapeWith(shape.Size, regions)
	}
	if err != nil {
		return nil, blamed.errorf("%v", err)
	}
	return shape, nil
}

// check tests a whole puzzle against its kind's rules. Of part of a puzzle, it tests only each cage.
func check(k *kind.Kind, p *puzzle.Puzzle, uncaged puzzle.Cells) (*puzzle.Puzzle, error) {
	if uncaged.Empty() || len(k.Ops) == 0 {
		whole, err := k.Puzzle(p.Size, p.Givens, p.Cages, p.SetsOf(puzzle.Region)...)
		if err != nil {
			return nil, err
		}
		return whole, k.AddRises(whole, p.Rises)
	}
	tiled := *p
	for cell := range uncaged.All() {
		tiled.Cages = append(tiled.Cages, puzzle.Cage{Cells: puzzle.Cell(cell), Op: puzzle.Equal})
	}
	return p, tiled.Validate()
}

// readCages reads a letter for each cell, and then each letter's clue, as in "a=12 b=6x".
func readCages(k *kind.Kind, shape *puzzle.Shape, layout, clues *field) (cages []puzzle.Cage, uncaged puzzle.Cells, err error) {
	var lettering notation.Lettering
	err = readMarks(shape, layout, func(cell int, m mark) error {
		switch {
		case m.char == '.':
			uncaged = uncaged.With(cell)
		case unicode.IsLetter(m.char):
			lettering.Mark(cell, string(m.char))
		default:
			return m.in.errorf(`%s holds %q: use a letter for its cage, or "." for none`, shape.CellName(cell), m.char)
		}
		return nil
	})
	if err != nil {
		return nil, uncaged, err
	}
	for i, line := range clues.lines {
		if err := lettering.ReadClues(line); err != nil {
			return nil, uncaged, word{field: clues, line: clues.line + i}.errorf("%v", err)
		}
	}
	if cages, err = lettering.Cages(k); err != nil {
		return nil, uncaged, clues.errorf("%v", err)
	}
	return cages, uncaged, nil
}
