// Package kind names the kinds of puzzle and says which boards of each are offered.
// A kind is one file here and one entry in [All]. Package generate makes the boards.
package kind

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A Kind is a set of rules and the boards that are offered under them. Never change one.
type Kind struct {
	ID string // as in flags, JSON and paths, and the key of its name in the catalogue

	shape func(size int) *puzzle.Shape

	Jigsaw    bool        // each board adds regions of its own to the shape
	Rises     bool        // its boards have signs or, if the shape has boxes, thermometers
	Ops       []puzzle.Op // none where the kind has no cages
	Distinct  bool        // a cage's digits never repeat
	Single    puzzle.Op   // the operator of a one-cell cage
	Symmetric bool        // a 9×9's givens, cages, regions and thermometers look the same after a half turn
	Levels    []Level     // by size, then easiest first
}

// All lists the kinds in the order in which a day shows them.
func All() []*Kind { return append(Default(), Diagonal, Jigsaw, KillerDiagonal, Futoshiki, Thermo) }

// Default lists the kinds that a day holds unless the settings name others.
func Default() []*Kind { return []*Kind{Classic, Killer, Keisan} }

// Parse finds a kind by its ID in any letter case.
func Parse(id string) (*Kind, error) { return choose("kind", id, All()) }

func (k *Kind) String() string { return k.ID }

// HasOperators reports whether the kind's cages do more than add up.
func (k *Kind) HasOperators() bool { return len(k.Ops) > 1 }

// Shape returns the kind's grid of the given size, before any regions are added.
func (k *Kind) Shape(size int) (*puzzle.Shape, error) {
	if shape := k.shape(size); shape != nil {
		return shape, nil
	}
	var sizes []string
	for n := puzzle.MinSize; n <= puzzle.MaxSize; n++ {
		if k.shape(n) != nil {
			sizes = append(sizes, strconv.Itoa(n))
		}
	}
	return nil, fmt.Errorf("%s has no grid of size %d: choose from %s", k, size, strings.Join(sizes, ", "))
}

// ShapeWith is [Kind.Shape] with a board's regions, which a jigsaw needs and no other kind has.
func (k *Kind) ShapeWith(size int, regions []puzzle.Cells) (*puzzle.Shape, error) {
	shape, err := k.Shape(size)
	switch {
	case err != nil:
		return nil, err
	case k.Jigsaw && len(regions) == 0:
		return nil, fmt.Errorf("a %s puzzle needs regions that cover the grid", k)
	case k.Jigsaw:
		return shape.With(puzzle.Region, regions...)
	case len(regions) > 0:
		return nil, fmt.Errorf("a %s puzzle has no regions: remove them or name another kind", k)
	}
	return shape, nil
}

// Puzzle puts a puzzle from elsewhere together under the kind's rules, or says what is wrong with
// it. It sets each cage's Distinct. Regions are for a jigsaw, and rises are for [Kind.AddRises].
func (k *Kind) Puzzle(size int, givens puzzle.Grid, cages []puzzle.Cage, regions ...puzzle.Cells) (*puzzle.Puzzle, error) {
	shape, err := k.ShapeWith(size, regions)
	if err != nil {
		return nil, err
	}
	switch {
	case len(k.Ops) == 0 && len(cages) > 0:
		return nil, fmt.Errorf("a %s puzzle has no cages: remove them or name another kind", k)
	case len(k.Ops) > 0 && len(cages) == 0:
		return nil, fmt.Errorf("a %s puzzle needs cages that cover the grid", k)
	}
	for i := range cages {
		cages[i].Distinct = k.Distinct
	}
	p := &puzzle.Puzzle{Shape: shape, Givens: givens, Cages: cages}
	if err := p.Validate(); err != nil {
		return nil, err
	}
	for _, cage := range cages {
		if !slices.Contains(k.Ops, cage.Op) {
			return nil, fmt.Errorf("%s has the operator %c, but %s cages use only %s", p.CageName(cage), cage.Op, k, k.Ops)
		}
	}
	if err := combo.CheckTargets(p); err != nil {
		return nil, err
	}
	return p, nil
}

// HasSigns reports whether the kind's rises are signs between cells.
func (k *Kind) HasSigns() bool { return k.Rises && !k.shape(StandardSize).HasBoxes() }

// AddRises gives a new puzzle of the kind its signs or thermometers, or says what is wrong with them.
func (k *Kind) AddRises(p *puzzle.Puzzle, rises []puzzle.Rise) error {
	switch {
	case !k.Rises && len(rises) == 0:
		return nil
	case !k.Rises:
		return fmt.Errorf("a %s puzzle has no signs or thermometers: remove them or name another kind", k)
	case len(rises) == 0 && k.HasSigns():
		return fmt.Errorf("a %s puzzle needs signs between its cells", k)
	case len(rises) == 0:
		return fmt.Errorf("a %s puzzle needs thermometers", k)
	}
	p.Rises = rises
	return p.Validate()
}

// A Board is a puzzle of a known kind, with its solution and grade where those are known.
type Board struct {
	Kind       *Kind
	Puzzle     *puzzle.Puzzle
	Solution   puzzle.Grid
	Difficulty Difficulty
	Tier       int
	Score      int
}
