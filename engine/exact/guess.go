package exact

import (
	"math/bits"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A guess is that a rule's set of digits includes member or, if member is 0, that a cell holds one
// of digits. Hard Killers need far fewer guesses when the sets are settled before the cells.
type guess struct {
	rule   int
	member combo.Set
	cell   uint8
	digits puzzle.Digits
}

func (c *cages) assume(g guess, holds bool) {
	c.patterns.ownFrom = c.patterns.used
	switch {
	case g.member != 0:
		c.keepSets(g.rule, g.member, holds)
	case holds:
		c.narrow(g.cell, g.digits)
	default:
		c.narrow(g.cell, ^g.digits)
	}
}

// blame remembers which rules and cells have had a part in recent failures, so that the search
// stays where it fails soonest.
type blame struct {
	rules    [maxRules]uint32
	cells    [puzzle.MaxCells]uint32
	failures int
}

const failuresToHalveBlame = 1024

// A rule with more sets than this is not guessed at. Among many sets one guess rules out little,
// unless patterns are in use to carry it across the grid.
const maxSetsToGuess, maxSetsToGuessWithPatterns = 3, 12

// note blames a guess that failed at once. before holds the candidates from before it.
func (b *blame) note(c *cages, g guess, before *combo.Candidates) {
	if g.member != 0 {
		b.rules[g.rule] += 4 // a guess that fails at once is worth more than the rule that found out
	} else {
		b.cells[g.cell]++
	}
	if c.failed != noRule {
		b.rules[c.failed]++
		for cell := range c.rules[c.failed].cells.All() {
			b.cells[cell]++
		}
	}
	if len(c.puzzle.Rises) > 0 { // rises are not rules, so the cells that the guess filled take the blame
		for cell, digits := range c.candidates[:c.puzzle.Area()] {
			if digits != before[cell] && digits.Count() <= 1 {
				b.cells[cell]++
			}
		}
	}
	if b.failures++; b.failures%failuresToHalveBlame == 0 {
		for _, counts := range [][]uint32{b.rules[:], b.cells[:]} {
			for i := range counts {
				counts[i] /= 2
			}
		}
	}
}

// choose picks the rule, or else the cell, whose blame is highest relative to its number of choices.
func (b *blame) choose(c *cages) guess {
	var best uint64
	for i := range c.ruleCount {
		if choices := c.live[i].len(); choices > 1 && (choices <= maxSetsToGuess || c.patterns.on && choices <= maxSetsToGuessWithPatterns) {
			odds := uint64(2*choices - 3)
			best = max(best, uint64(b.rules[i]+1)<<16/(odds*odds)<<8|uint64(i))
		}
	}
	if best != 0 {
		return guess{rule: int(best & 0xff), member: c.dividingMember(int(best & 0xff))}
	}
	for cell, digits := range c.candidates[:c.puzzle.Area()] {
		best = max(best, uint64(b.cells[cell]+1)*shares[digits.Count()]<<8|uint64(cell))
	}
	digits := c.candidates[best&0xff]
	upper := digits
	for range digits.Count() / 2 {
		upper &= upper - 1
	}
	return guess{cell: uint8(best), digits: digits &^ upper}
}

// shares is inversely proportional to a cell's number of candidates, and 0 for a filled cell.
var shares = [puzzle.MaxSize + 1]uint64{2: 1260, 840, 630, 504, 420, 360, 315, 280}

// dividingMember picks what splits a rule's sets most evenly. It favours high and low digits,
// which tell most about a total, and digits with few patterns left.
func (c *cages) dividingMember(rule int) (member combo.Set) {
	sets := c.liveSets(rule)
	some, all := combo.Set(0), ^combo.Set(0)
	for _, set := range sets {
		some, all = some|set, all&set
	}
	best := -1
	for undecided := some &^ all; undecided != 0; undecided &= undecided - 1 {
		next, with := undecided&-undecided, 0
		for _, set := range sets {
			if set&next != 0 {
				with++
			}
		}
		digit := next.Digits().Min()
		score := min(with, len(sets)-with) * (2 + max(digit-5, 5-digit)) << 10 / (1 + bits.Len32(c.patterns.live[digit-1].len()))
		if score > best {
			best, member = score, next
		}
	}
	return member
}
