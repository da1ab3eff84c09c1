// Package naive checks puzzles for tests in the plainest way. It takes only a puzzle's data
// and shares no logic with the solvers.
package naive

import (
	"fmt"
	"slices"

	"gridpress/engine/puzzle"
)

type cage struct {
	cells    []int
	op       byte
	target   int
	distinct bool
}

type position struct {
	size   int
	digits []int
	rivals [][]int // for each cell, the others in its houses or distinct cage
	houses [][]int // for each cell, the numbers of its houses
	cageOf []*cage
}

func newPosition(p *puzzle.Puzzle, grid puzzle.Grid) *position {
	n := p.Size
	b := &position{size: n, digits: make([]int, n*n), rivals: make([][]int, n*n), cageOf: make([]*cage, n*n)}
	for _, c := range p.Cages {
		plain := &cage{c.Cells.List(), byte(c.Op), c.Target, c.Distinct}
		for _, cell := range plain.cells {
			b.cageOf[cell] = plain
		}
	}
	b.houses = make([][]int, n*n)
	for h, house := range p.Houses {
		for _, cell := range house.Cells {
			b.houses[cell] = append(b.houses[cell], h)
		}
	}
	for i := range n * n {
		b.digits[i] = int(grid[i])
		for j := range n * n {
			sameHouse := slices.ContainsFunc(b.houses[i], func(h int) bool { return slices.Contains(b.houses[j], h) })
			sameCage := b.cageOf[i] != nil && b.cageOf[i] == b.cageOf[j] && b.cageOf[i].distinct
			if i != j && (sameHouse || sameCage) {
				b.rivals[i] = append(b.rivals[i], j)
			}
		}
	}
	return b
}

// Check reports the first rule that the grid breaks.
func Check(p *puzzle.Puzzle, grid puzzle.Grid) error {
	b := newPosition(p, grid)
	for cell, digit := range b.digits {
		switch given := int(p.Givens[cell]); {
		case digit < 1 || digit > b.size:
			return fmt.Errorf("cell %d holds %d", cell, digit)
		case given != 0 && given != digit:
			return fmt.Errorf("cell %d holds %d but was given %d", cell, digit, given)
		case b.clashes(cell):
			return fmt.Errorf("cell %d repeats %d", cell, digit)
		case b.cageOf[cell] != nil && !b.canFill(b.cageOf[cell]):
			return fmt.Errorf("the cage of cell %d misses its target", cell)
		}
	}
	for _, rise := range p.Rises {
		for i, cell := range rise[1:] {
			if b.digits[cell] <= b.digits[rise[i]] {
				return fmt.Errorf("cell %d is not larger than cell %d", cell, rise[i])
			}
		}
	}
	return nil
}

func (b *position) clashes(cell int) bool {
	return slices.ContainsFunc(b.rivals[cell], func(other int) bool { return b.digits[other] == b.digits[cell] })
}

// canFill tries every digit in the cage's empty cells.
func (b *position) canFill(c *cage) bool {
	found := false
	b.eachFilling(c, func() bool { found = true; return false })
	return found
}

// eachFilling visits the ways to fill the cage until visit returns false.
func (b *position) eachFilling(c *cage, visit func() bool) bool {
	i := slices.IndexFunc(c.cells, func(cell int) bool { return b.digits[cell] == 0 })
	if i < 0 {
		return !b.makes(c, c.op) || visit()
	}
	cell, more := c.cells[i], true
	for digit := 1; digit <= b.size && more; digit++ {
		b.digits[cell] = digit
		more = b.clashes(cell) || b.eachFilling(c, visit)
	}
	b.digits[cell] = 0
	return more
}

func (b *position) makes(c *cage, op byte) bool {
	sum, product := 0, 1
	for _, cell := range c.cells {
		sum += b.digits[cell]
		product *= b.digits[cell]
	}
	x, y := b.digits[c.cells[0]], b.digits[c.cells[len(c.cells)-1]]
	switch op {
	case '+', '=':
		return sum == c.target
	case '*':
		return product == c.target
	case '-':
		return len(c.cells) == 2 && (x-y == c.target || y-x == c.target)
	case '/':
		return len(c.cells) == 2 && (x == y*c.target || y == x*c.target)
	}
	return b.makes(c, '+') || b.makes(c, '*') || b.makes(c, '-') || b.makes(c, '/')
}
