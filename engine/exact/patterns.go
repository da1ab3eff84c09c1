package exact

import (
	"math/bits"
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A pattern is one way to set out all the copies of a digit: one in every house, and at most one
// in every distinct cage. It holds their spots and, in the bits above, the rules that they enter.
//
// Say the 1s of a 4×4 Killer have two patterns left:
//
//	1 . . .    1 . . .
//	. . 1 .    . . . 1
//	. 1 . .    . 1 . .
//	. . . 1    . . 1 .
//
// Then 1 is struck from the ten cells that neither uses. A cage of r2c3 and r2c4 is entered by
// both, so it keeps only the sets that have a 1.
type pattern struct{ low, high uint64 }

const (
	ruleShift = 27
	spotsMask = 1<<ruleShift - 1

	// A digit of a 9×9 Sudoku has no more patterns than this. Without boxes it may: then the
	// search does without.
	maxPatterns = 46656
)

// newPattern has room for only the first 37 rules. Patterns ignore the rest, which is safe.
func newPattern(spots area, rules uint64) pattern {
	return pattern{uint64(spots[0]) | uint64(spots[1])<<32, uint64(spots[2]) | rules<<ruleShift}
}

// patternFrame is the part of the patterns that a guess changes.
type patternFrame struct {
	on      bool
	live    [puzzle.MaxSize]span    // each digit's part of [cages.patternStack]
	sifted  [puzzle.MaxSize]pattern // what each digit had when it was last sifted
	used    uint32
	ownFrom uint32 // the stack from here on was written since the last guess, so it may be overwritten
}

func (c *cages) listPatterns() {
	p := c.puzzle
	var distinct uint64
	for i := range c.ruleCount {
		if r := &c.rules[i]; r.bySets && r.group.Distinct {
			distinct |= 1 << i
		}
	}
	stack := c.patternStack[:0]
	for digit := range p.Size {
		start := len(stack)
		var extend func(row int, houses puzzle.Houses, spots area, rules uint64)
		extend = func(row int, houses puzzle.Houses, spots area, rules uint64) {
			if row == p.Size {
				stack = append(stack, newPattern(spots, rules))
				return
			}
			for _, cell := range p.Houses[row].Cells {
				if c.candidates[cell].Has(digit+1) && p.HousesOf[cell]&houses == 0 && c.watchers[cell]&rules&distinct == 0 && len(stack)-start <= maxPatterns {
					next := spots
					next.add(c.layout.spotOf[cell])
					extend(row+1, houses|p.HousesOf[cell], next, rules|c.watchers[cell])
				}
			}
		}
		if extend(0, 0, c.layout.padding, 0); len(stack)-start > maxPatterns {
			c.patterns = patternFrame{}
			return
		}
		c.patterns.live[digit] = span{uint32(start), uint32(len(stack))}
	}
	c.patternStack, c.patterns.on, c.patterns.used = stack, true, uint32(len(stack))
}

// known returns a digit's spots and the rules that must hold it.
func (c *cages) known(digit int) pattern {
	return newPattern(area{c.grid.planes[digit], c.grid.planes[digit+9], c.grid.planes[digit+18]}, c.holders[digit])
}

// staleDigit returns, of the digits that have changed since they were sifted, the one with the
// fewest patterns.
func (c *cages) staleDigit() (digit int, found bool) {
	for d := range c.puzzle.Size {
		if c.known(d) != c.patterns.sifted[d] && (!found || c.patterns.live[d].len() < c.patterns.live[digit].len()) {
			digit, found = d, true
		}
	}
	return digit, found
}

// sift drops a digit's patterns that no longer fit, and reports whether any is left.
func (c *cages) sift(digit int) bool {
	f := &c.patterns
	from := f.live[digit]
	c.effort += effort(from.len()) * patternEffort
	to := from.start
	if to < f.ownFrom {
		to = f.used
		c.patternStack = slices.Grow(c.patternStack[:to], int(from.len()))
	}
	stack := c.patternStack[:cap(c.patternStack)]
	kept := keepFitting(stack[to:], stack[from.start:from.end], c.known(digit))
	if len(kept) == 0 {
		return false
	}
	f.live[digit] = span{to, to + uint32(len(kept))}
	f.used = max(f.used, f.live[digit].end)

	var reach pattern
	entered := ^uint64(0)
	for _, p := range kept {
		reach.low, reach.high, entered = reach.low|p.low, reach.high|p.high, entered&p.high
	}
	for band, spots := range (area{uint32(reach.low), uint32(reach.low >> 32), uint32(reach.high)}) {
		c.grid.strike(band*9+digit, ^spots)
	}
	for gained := entered >> ruleShift &^ c.holders[digit]; gained != 0; gained &= gained - 1 {
		c.keepSets(bits.TrailingZeros64(gained), combo.Set(1)<<digit, true)
	}
	c.holders[digit] |= entered >> ruleShift
	f.sifted[digit] = c.known(digit)
	return true
}

// keepFitting copies the patterns that lie in the known spots and enter the known rules.
// Inlined, its loop would run out of registers.
//
//go:noinline
func keepFitting(to, from []pattern, known pattern) []pattern {
	outside, tested, wanted := ^known.low, known.high^spotsMask, known.high&^spotsMask
	n := 0
	for _, p := range from {
		to[n] = p
		_, fits := bits.Sub64(p.low&outside|(p.high&tested^wanted), 1, 0) // no branch to mispredict
		n += int(fits)
	}
	return to[:n]
}
