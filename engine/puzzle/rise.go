package puzzle

import (
	"fmt"
	"iter"
	"slices"
)

// A Rise is cells whose digits go up from each to the next. In a grid with boxes it is shown as a
// thermometer, from its bulb. In any other it has two cells, and is shown as a sign between them.
type Rise []int

// HasSigns reports whether the puzzle's rises are shown as signs, between cells that stand apart.
func (p *Puzzle) HasSigns() bool { return len(p.Rises) > 0 && !p.HasBoxes() }

// HasThermometers reports whether the puzzle's rises are shown as thermometers.
func (p *Puzzle) HasThermometers() bool { return len(p.Rises) > 0 && p.HasBoxes() }

// Pairs yields each two cells that follow one another in a rise, the smaller first.
func (p *Puzzle) Pairs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for _, rise := range p.Rises {
			for i := 1; i < len(rise); i++ {
				if !yield(rise[i-1], rise[i]) {
					return
				}
			}
		}
	}
}

// RisesHold reports whether the digits of a full grid go up along every rise.
func (p *Puzzle) RisesHold(grid *Grid) bool {
	for smaller, larger := range p.Pairs() {
		if grid[smaller] >= grid[larger] {
			return false
		}
	}
	return true
}

// A Way is down or up a rise.
type Way uint8

// The ways.
const (
	Down Way = iota
	Up
)

// Ways lists both.
var Ways = [...]Way{Down, Up}

// Back returns the other way.
func (w Way) Back() Way { return 1 - w }

// End returns the lowest of some digits going down, and the highest going up.
func (w Way) End(digits Digits) int {
	if w == Down {
		return digits.Min()
	}
	return digits.Max()
}

// Step returns the digit that is so many steps from another, going this way.
func (w Way) Step(digit, steps int) int {
	if w == Down {
		return digit - steps
	}
	return digit + steps
}

// Past returns the digits below this one going down, and those above it going up.
func (w Way) Past(digit int) Digits {
	if w == Down {
		return UpTo(max(digit-1, 0))
	}
	return UpTo(MaxSize) &^ UpTo(min(digit, MaxSize))
}

// A Ranking says which cells are smaller or larger than which, through one rise or several.
type Ranking struct {
	Cells Cells              // those in any rise
	Next  [2][MaxCells]Cells // by way: the cells one step from each
}

// Rank fills in the puzzle's ranking.
func (p *Puzzle) Rank(r *Ranking) {
	*r = Ranking{}
	for smaller, larger := range p.Pairs() {
		r.Cells = r.Cells.With(smaller).With(larger)
		r.Next[Up][smaller], r.Next[Down][larger] = r.Next[Up][smaller].With(larger), r.Next[Down][larger].With(smaller)
	}
}

// Beyond returns the cells that are one or more steps from a cell, all the same way.
func (r *Ranking) Beyond(cell int, way Way) (beyond Cells) {
	for fresh := r.Next[way][cell]; !fresh.Empty(); fresh = fresh.Minus(beyond) {
		first := fresh.First()
		beyond, fresh = beyond.With(first), fresh.Or(r.Next[way][first])
	}
	return beyond
}

// Touch reports whether two cells share an edge or a corner.
func (s *Shape) Touch(a, b int) bool {
	rows, columns := a/s.Size-b/s.Size, a%s.Size-b%s.Size
	return max(rows, -rows, columns, -columns) == 1
}

func (p *Puzzle) validateRises() error {
	if len(p.Rises) == 0 {
		return nil
	}
	name := "thermometer"
	if p.HasSigns() {
		name = "sign"
	}
	if len(p.Rises) > 2*p.Area() {
		return fmt.Errorf("there are %d %ss, more than the grid has room for", len(p.Rises), name)
	}
	for i, rise := range p.Rises {
		if fault := p.faultOf(rise, p.Rises[:i]); fault != "" {
			return fmt.Errorf("%s %d of %d %s", name, i+1, len(p.Rises), fault)
		}
	}
	for smaller, larger := range p.Pairs() {
		if low, high := p.Givens[smaller], p.Givens[larger]; high != 0 && low >= high {
			return fmt.Errorf("the givens break a %s: the %d at %s should be less than the %d at %s", name, low, p.CellName(smaller), high, p.CellName(larger))
		}
	}
	var ranking Ranking
	p.Rank(&ranking)
	for cell := range ranking.Cells.All() {
		if ranking.Beyond(cell, Up).Has(cell) {
			return fmt.Errorf("the %ss run in a circle, and make %s larger than itself: turn one round", name, p.CellName(cell))
		}
	}
	return nil
}

func (p *Puzzle) faultOf(rise Rise, earlier []Rise) string {
	switch {
	case p.HasSigns() && len(rise) != 2:
		return fmt.Sprintf("has %d cells: give the smaller and then the larger", len(rise))
	case len(rise) < 2 || len(rise) > p.Size:
		return fmt.Sprintf("has %d cells, but needs from 2 to %d", len(rise), p.Size)
	case slices.Min(rise) < 0 || slices.Max(rise) >= p.Area():
		return fmt.Sprintf("needs cells numbered 0 to %d", p.Area()-1)
	case slices.ContainsFunc(earlier, func(other Rise) bool { return slices.Equal(other, rise) }):
		return "is given twice"
	}
	for i := 1; i < len(rise); i++ {
		if a, b := rise[i-1], rise[i]; !p.Touch(a, b) || p.HasSigns() && !p.Neighbours[a].Has(b) {
			return fmt.Sprintf("joins %s and %s, which are not neighbours", p.CellName(a), p.CellName(b))
		}
	}
	return ""
}
