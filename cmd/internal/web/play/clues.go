package play

import (
	"errors"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// Clues are the fields of puzzle JSON, which the browser has parsed.
type Clues struct {
	Kind            string
	Size            int
	Givens, Regions string
	Cages           []Cage
}

// A Cage is one of puzzle JSON's.
type Cage struct {
	Cells  []int
	Op     string
	Target int
}

var errMalformed = errors.New("malformed clues")

func (c *Clues) board() (kind.Board, error) {
	k, err := kind.Parse(c.Kind)
	if err != nil {
		return kind.Board{}, err
	}
	shape, err := k.Shape(c.Size)
	if err != nil {
		return kind.Board{}, err
	}
	parts := notation.Parts{Kind: k, Size: c.Size}
	if parts.Givens, err = notation.ParseGridField("givens", c.Givens, shape); err != nil {
		return kind.Board{}, err
	}
	if c.Regions != "" {
		if parts.Regions, err = puzzle.ParseRegions(c.Size, c.Regions); err != nil {
			return kind.Board{}, err
		}
	}
	for _, given := range c.Cages {
		op, ok := notation.ParseOp(given.Op)
		for _, cell := range given.Cells {
			ok = ok && 0 <= cell && cell < shape.Area()
		}
		if !ok {
			return kind.Board{}, errMalformed
		}
		parts.Cages = append(parts.Cages, puzzle.Cage{Cells: puzzle.CellsOf(given.Cells...), Op: op, Target: given.Target})
	}
	return parts.Board()
}
