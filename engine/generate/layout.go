package generate

import (
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// Cages is the style of a board's cages.
type Cages struct {
	Distinct bool
	Sizes    []int      // the odds that a new cage is grown to 1, 2, 3... cells
	Largest  kind.Range // the cells in the largest cage
	Singles  kind.Range // the number of one-cell cages

	// Ops lists the operators to choose among, each as often as it should be favoured.
	// A board has a product if they include one.
	Ops     []puzzle.Op
	Redrawn int       // how often in 100 a cage with only one set of digits tries another operator
	Single  puzzle.Op // the operator of a one-cell cage
	Hidden  bool      // the other operators are not shown
}

// grow lays out cages from each uncaged cell in reading order, by random neighbours. A giant
// comes first, from any cell, while there is room for it.
func (m *maker) grow() {
	m.layout = m.layout[:0]
	free := m.Shape.All
	for largest := m.Cages.Largest; largest == kind.Giant && len(m.layout) == 0; {
		size := largest.Min + m.random.IntN(largest.Max-largest.Min+1)
		if cells := m.growCage(pick(m.random, free), free, size); cells.Count() >= largest.Min {
			m.layout, free = m.appendPair(m.layout, cells), free.Minus(cells).Minus(m.mirror(cells))
		}
	}
	for !free.Empty() {
		cells := m.growCage(free.First(), free, m.drawSize())
		m.layout, free = m.appendPair(m.layout, cells), free.Minus(cells).Minus(m.mirror(cells))
	}
}

// growCage adds free neighbours to a cell until there are size cells or no more can join.
func (m *maker) growCage(start int, free puzzle.Cells, size int) puzzle.Cells {
	cells := puzzle.Cell(start)
	for next := m.Shape.Neighbours[start].And(free); cells.Count() < size && !next.Empty(); {
		cell := pick(m.random, next)
		if next = next.Without(cell); m.canCage(m.closed(cells.With(cell))) {
			cells = m.closed(cells.With(cell))
			next = next.Or(m.Shape.Neighbours[cell].And(free)).Minus(cells)
		}
	}
	return cells
}

func (m *maker) drawSize() int {
	total := 0
	for _, odds := range m.Cages.Sizes {
		total += odds
	}
	size := 0
	for draw := m.random.IntN(total); draw >= 0; size++ {
		draw -= m.Cages.Sizes[size]
	}
	return size
}

// closed returns the cells, joined with their mirror image if they overlap it.
func (m *maker) closed(cells puzzle.Cells) puzzle.Cells {
	if mirror := m.mirror(cells); mirror.Meets(cells) {
		return cells.Or(mirror)
	}
	return cells
}

// canCage reports whether the cells, and their mirror image, may each be a cage.
func (m *maker) canCage(cells puzzle.Cells) bool {
	count := cells.Count()
	return count <= m.Cages.Largest.Max && m.hasClue(cells) && (!m.Cages.Distinct ||
		m.solution.DigitsIn(cells).Count() == count && m.solution.DigitsIn(m.mirror(cells)).Count() == count)
}

// hasClue reports whether one of the operators suits the cells' digits.
func (m *maker) hasClue(cells puzzle.Cells) bool {
	if m.Cages.Ops[0] == puzzle.Add || cells.Rest().Empty() {
		return true
	}
	var buffer [puzzle.MaxCageCells]uint8
	digits := puzzle.Cage{Cells: cells}.Digits(buffer[:0], &m.solution)
	return slices.ContainsFunc(m.Cages.Ops, func(op puzzle.Op) bool {
		_, suits := op.Apply(digits)
		return suits
	})
}

// appendPair appends a cage of the cells and, if it differs, one of their mirror image.
func (m *maker) appendPair(layout []puzzle.Cage, cells puzzle.Cells) []puzzle.Cage {
	layout = append(layout, m.cage(cells))
	if mirror := m.mirror(cells); mirror != cells {
		layout = append(layout, m.cage(mirror))
	}
	return layout
}

// cage gives the cells a clue, with a random one of the operators that suit their digits.
func (m *maker) cage(cells puzzle.Cells) puzzle.Cage {
	cage := puzzle.Cage{Cells: cells, Op: m.Cages.Single, Distinct: m.Cages.Distinct}
	var buffer [puzzle.MaxCageCells]uint8
	digits := cage.Digits(buffer[:0], &m.solution)
	if len(digits) == 1 {
		cage.Target = int(digits[0])
		return cage
	}
	for redraws := maxRedraws; ; {
		op := m.Cages.Ops[m.random.IntN(len(m.Cages.Ops))]
		target, suits := op.Apply(digits)
		if !suits || target > maxTarget {
			continue
		}
		if cage.Op, cage.Target = op, target; m.Cages.Hidden {
			cage.Op = puzzle.Hidden
		}
		if redraws--; redraws < 0 || m.random.IntN(100) >= m.Cages.Redrawn || !m.givesAway(cage) {
			return cage
		}
	}
}

// givesAway reports whether just one set of digits makes the cage's target.
func (m *maker) givesAway(cage puzzle.Cage) bool {
	m.group.Prepare(cage, m.Shape.Size, &m.Shape.Peers)
	return len(m.group.Sets) == 1
}

// Redrawing must stop, since some digits are the only set under every operator.
const maxRedraws = 4

// A longer product would not fit its cell.
const maxTarget = 99999

// carve sets edited to the layout with the cells made into one cage. What they leave of other
// cages becomes a cage for each piece. Merging, splitting and moving a cell are all this.
func (m *maker) carve(cells puzzle.Cells) bool {
	if cells = m.closed(cells); !m.canCage(cells) {
		return false
	}
	m.edited = m.appendPair(m.edited[:0], cells)
	taken := cells.Or(m.mirror(cells))
	for _, cage := range m.layout {
		if !cage.Cells.Meets(taken) {
			m.edited = append(m.edited, cage)
			continue
		}
		for rest := cage.Cells.Minus(taken); !rest.Empty(); {
			piece := puzzle.Reach(rest, &m.Shape.Neighbours)
			m.edited = append(m.edited, m.cage(piece))
			rest = rest.Minus(piece)
		}
	}
	return true
}

// cageAt returns the cells of the cage that a cell is in.
func (m *maker) cageAt(cell int) puzzle.Cells {
	return m.layout[slices.IndexFunc(m.layout, func(cage puzzle.Cage) bool { return cage.Cells.Has(cell) })].Cells
}

// A census is what the style sets limits on.
type census struct {
	singles  puzzle.Cells
	largest  puzzle.Cells
	products int
}

func takeCensus(layout []puzzle.Cage) (c census) {
	for _, cage := range layout {
		if cage.Cells.Rest().Empty() {
			c.singles = c.singles.Or(cage.Cells)
		}
		if cage.Cells.Count() > c.largest.Count() {
			c.largest = cage.Cells
		}
		if cage.Op == puzzle.Multiply {
			c.products++
		}
	}
	return c
}

// faults counts the ways in which a layout misses the style.
func (style *Cages) faults(c census) int {
	faults := style.Singles.Outside(c.singles.Count()) + style.Largest.Outside(c.largest.Count())
	if c.products == 0 && !style.Hidden && slices.Contains(style.Ops, puzzle.Multiply) {
		faults++
	}
	return faults
}
