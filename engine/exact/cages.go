package exact

import (
	"math/bits"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// cages keeps a grid in step with the rules of the cages and rises, which see candidates by cell.
type cages struct {
	frame
	puzzle *puzzle.Puzzle
	layout *layout
	grid   *grid

	rules     [maxRules]rule
	ruleCount int
	watchers  [puzzle.MaxCells]uint64 // the rules of each cell
	effort    effort
	failed    int // the rule that ended the last settle, or noRule

	// Frames further down the search add to these.
	setStack     []combo.Set
	patternStack []pattern

	// Scratch space.
	fit    combo.Fit
	peers  combo.Peers
	sums   []combo.Total
	totals []total
}

// A frame is the part of cages that a guess changes.
type frame struct {
	candidates combo.Candidates
	copied     [planeCount]uint32     // the grid's planes when candidates was last updated from them
	waiting    uint64                 // the rules that have something new to look at
	holders    [puzzle.MaxSize]uint64 // the rules that are known to hold each digit
	live       [maxRules]span         // each rule's part of setStack: the sets that still fit
	setsUsed   uint32
	patterns   patternFrame
}

type span struct{ start, end uint32 }

func (s span) len() uint32 { return s.end - s.start }

// start sets up the printed cages, and reports whether those of one cell can be filled.
func (c *cages) start(p *puzzle.Puzzle, l *layout, g *grid) bool {
	c.frame, c.puzzle, c.layout, c.grid, c.ruleCount, c.effort = frame{}, p, l, g, 0, 0
	for cell := range p.Area() {
		c.candidates[cell], c.watchers[cell] = p.Digits(), 0
	}
	for band, spots := range l.cells {
		for digit := range p.Size {
			c.copied[band*9+digit] = spots
		}
	}
	for _, cage := range p.Cages {
		switch count := cage.Cells.Count(); {
		case count == 1:
			if cage.Target < 1 || cage.Target > p.Size {
				return false
			}
			c.narrow(uint8(cage.Cells.First()), puzzle.Digit(cage.Target))
		case cage.Op == puzzle.Add && !cage.Distinct && count > maxRepeatingSum && !combo.Apart(cage.Cells, &p.Peers):
			c.addEquation(total{plus: cage.Cells, sum: cage.Target}, &p.Peers)
		default:
			c.addGroup(cage, &p.Peers)
		}
	}
	return true
}

// narrow takes from a cell the candidates that are not among the digits.
func (c *cages) narrow(cell uint8, digits puzzle.Digits) {
	gone := c.candidates[cell] &^ digits
	if gone == 0 {
		return
	}
	c.candidates[cell] &= digits
	c.waiting |= c.watchers[cell]
	spot := c.layout.spotOf[cell]
	first, bit := uint(spot/bandSpots)*9, uint32(1)<<(spot%bandSpots)
	c.grid.changed |= uint32(gone) << first
	for ; gone != 0; gone &= gone - 1 {
		plane := first + uint(gone.Min()-1)
		c.grid.planes[plane] &^= bit
		c.copied[plane] &^= bit
	}
}

// settle applies the houses, the rules and the patterns, cheapest first, until none changes
// anything. It reports whether the grid can still be filled.
func (c *cages) settle() bool {
	c.failed = noRule
	for c.grid.settle(c.layout) {
		if c.copyGrid(); len(c.puzzle.Rises) > 0 && !c.applyRises() {
			return false
		}
		if c.waiting != 0 {
			if !c.applyWaiting() {
				return false
			}
			continue
		}
		for c.waiting == 0 && c.grid.changed == 0 {
			if !c.patterns.on {
				return true
			}
			digit, stale := c.staleDigit()
			if !stale || !c.sift(digit) {
				return !stale
			}
		}
	}
	return false
}

// copyGrid takes from the candidates what the grid has lost.
func (c *cages) copyGrid() {
	var changed uint32
	for plane, spots := range &c.grid.planes {
		changed |= isAny(c.copied[plane]&^spots) << plane
	}
	waiting := c.waiting
	for ; changed != 0; changed &= changed - 1 {
		plane := bits.TrailingZeros32(changed)
		band := planeFacts[plane%32].band
		digit, cells := puzzle.Digit(plane-int(band)*9+1), &c.layout.cellAt[band]
		for gone := c.copied[plane] &^ c.grid.planes[plane]; gone != 0; gone &= gone - 1 {
			cell := cells[bits.TrailingZeros32(gone)%bandSpots]
			c.candidates[cell] &^= digit
			waiting |= c.watchers[cell]
		}
		c.copied[plane] &= c.grid.planes[plane]
	}
	c.waiting = waiting
}
