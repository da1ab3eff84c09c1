// Package puzzle models a grid of houses, givens, cages and rises. It knows no kind by name.
package puzzle

import (
	"slices"
	"strconv"
)

// A Grid holds a digit for each cell, row by row, and 0 for an empty cell.
type Grid [MaxCells]uint8

// Text writes a grid of the given size as one line, with "." for an empty cell.
func (g *Grid) Text(size int) string {
	text := make([]byte, size*size)
	for cell := range text {
		text[cell] = ".123456789"[g[cell]]
	}
	return string(text)
}

// Filled returns the cells that hold a digit.
func (g *Grid) Filled() Cells {
	var filled Cells
	for cell, digit := range g {
		if digit != 0 {
			filled = filled.With(cell)
		}
	}
	return filled
}

// An Op says how a cage's digits make its target. Its value is its character in puzzle JSON.
type Op byte

// The operators. Subtract and Divide take two cells, in either order.
const (
	Add      Op = '+'
	Subtract Op = '-'
	Multiply Op = '*'
	Divide   Op = '/'
	Equal    Op = '=' // one cell that holds the target
	Hidden   Op = '?' // any operator that suits the cage
)

// Symbol returns the sign that is printed after the target, if any.
func (op Op) Symbol() string {
	switch op {
	case Add:
		return "+"
	case Subtract:
		return "−"
	case Multiply:
		return "×"
	case Divide:
		return "÷"
	default:
		return ""
	}
}

// Makes reports whether the digits give the target under this operator.
func (op Op) Makes(target int, digits []uint8) bool {
	if op == Hidden {
		return slices.ContainsFunc([]Op{Add, Subtract, Multiply, Divide}, func(op Op) bool { return op.Makes(target, digits) })
	}
	result, ok := op.Apply(digits)
	return ok && result == target
}

// Apply returns what the digits give, or false where the operator does not suit them.
func (op Op) Apply(digits []uint8) (int, bool) {
	sum, product := 0, 1
	for _, d := range digits {
		sum += int(d)
		product *= int(d)
	}
	switch {
	case op == Add, op == Equal && len(digits) == 1:
		return sum, true
	case op == Multiply:
		return product, true
	case len(digits) != 2:
		return 0, false
	}
	low, high := int(min(digits[0], digits[1])), int(max(digits[0], digits[1]))
	if op == Subtract {
		return high - low, true
	}
	return high / low, op == Divide && high%low == 0
}

// A Cage is a group of cells whose digits make a target.
type Cage struct {
	Cells    Cells
	Op       Op
	Target   int
	Distinct bool // digits may not repeat, even where the houses would allow it
}

// Clue returns what is printed in the cage's first cell. A distinct sum needs no sign.
func (c Cage) Clue() string {
	if c.Distinct && c.Op == Add {
		return strconv.Itoa(c.Target)
	}
	return strconv.Itoa(c.Target) + c.Op.Symbol()
}

// Digits appends to list what the grid holds in the cage's cells.
func (c Cage) Digits(list []uint8, grid *Grid) []uint8 {
	for cell := range c.Cells.All() {
		list = append(list, grid[cell])
	}
	return list
}

// InReadingOrder returns a copy of the cages, sorted by their first cells.
func InReadingOrder(cages []Cage) []Cage {
	return slices.SortedFunc(slices.Values(cages), func(a, b Cage) int { return a.Cells.First() - b.Cells.First() })
}

// A Puzzle is what a player is shown. Its cages, if it has any, tile the grid.
type Puzzle struct {
	*Shape
	Givens Grid
	Cages  []Cage
	Rises  []Rise
}

// IsFull reports whether every cell is given, which makes the puzzle an answer.
func (p *Puzzle) IsFull() bool { return p.Givens.Filled() == p.All }

// Solves reports whether the grid keeps the givens and satisfies every house, cage and rise.
func (p *Puzzle) Solves(grid *Grid) bool {
	for cell := range p.Area() {
		if !p.Digits().Has(int(grid[cell])) || p.Givens[cell] != 0 && p.Givens[cell] != grid[cell] {
			return false
		}
	}
	for _, house := range p.Houses {
		if grid.DigitsIn(house.Set) != p.Digits() {
			return false
		}
	}
	var buffer [MaxCageCells]uint8
	for _, cage := range p.Cages {
		digits := cage.Digits(buffer[:0], grid)
		if !cage.Op.Makes(cage.Target, digits) || cage.Distinct && grid.DigitsIn(cage.Cells).Count() != len(digits) {
			return false
		}
	}
	return p.RisesHold(grid)
}

// DigitsIn returns the digits that the grid holds in the given cells.
func (g *Grid) DigitsIn(cells Cells) Digits {
	var digits Digits
	for cell := range cells.All() {
		digits |= Digits(1) << g[cell] >> 1
	}
	return digits
}
