package exact

import (
	"math/bits"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// An equation is a total whose digits may repeat. A minus cell is counted mirrored, as ten less
// its digit, so that every term adds.
type equation struct {
	terms [puzzle.MaxCageCells]term
	count int
	sum   int
}

// A term is a cell of an equation. Terms stand in cliques, whose cells all see each other.
type term struct {
	cell       uint8
	mirror     uint8 // 1 for a minus cell
	endsClique bool
}

func (e *equation) prepare(t total, peers *combo.Peers) {
	e.count, e.sum = 0, t.sum+10*t.minus.Count()
	for mirror, cells := range [...]puzzle.Cells{t.plus, t.minus} {
		for !cells.Empty() {
			for joinable := cells; !joinable.Empty(); e.count++ {
				cell, most := 0, -1
				for next := range joinable.All() {
					if seen := peers[next].And(joinable).Count(); seen > most {
						cell, most = next, seen
					}
				}
				cells, joinable = cells.Without(cell), joinable.And(peers[cell])
				e.terms[e.count] = term{uint8(cell), uint8(mirror), joinable.Empty()}
			}
		}
	}
}

// mirrored[1] turns each digit d of a set into 10 − d, and mirrored[0] leaves it.
var mirrored = func() (sets [2][512]puzzle.Digits) {
	for set := range puzzle.Digits(512) {
		sets[0][set], sets[1][set] = set, puzzle.Digits(bits.Reverse16(uint16(set))>>7)
	}
	return sets
}()

// withLowest adds to taken the first digit that it lacks, counting up from the lowest of digits.
func withLowest(taken, digits puzzle.Digits) puzzle.Digits {
	return taken | (taken + digits&-digits)
}

// apply bounds each cell by how far the total is from the least and the most that the terms
// can make.
func (e *equation) apply(c *cages) bool {
	terms := e.terms[:e.count]
	var lowest, highest [puzzle.MaxCageCells]puzzle.Digits // by clique; highest is mirrored
	var low, high puzzle.Digits
	var overflow puzzle.Digits
	up, down := e.sum, 10*len(terms)-e.sum
	cliques, open := 0, 0
	for _, t := range terms {
		digits := c.candidates[t.cell] & 511
		if !digits.Single() {
			open++
		}
		low, high = withLowest(low, mirrored[t.mirror&1][digits]), withLowest(high, mirrored[^t.mirror&1][digits])
		if t.endsClique {
			lowest[cliques], highest[cliques] = low, high
			up, down, overflow = up-low.Sum(), down-high.Sum(), overflow|low|high
			low, high = 0, 0
			cliques++
		}
	}
	if up < 0 || down < 0 || overflow > 511 {
		return false
	}
	if open == 2 {
		return e.applyToPair(c)
	}
	if up >= 8 && down >= 8 {
		return true
	}
	clique := 0
	for _, t := range terms {
		digits := mirrored[t.mirror&1][c.candidates[t.cell]&511]
		digits &= smear(lowest[clique], up) & mirrored[1][smear(highest[clique], down)&511]
		if digits == 0 {
			return false
		}
		c.narrow(t.cell, mirrored[t.mirror&1][digits&511])
		if t.endsClique {
			clique++
		}
	}
	return true
}

// smear returns the digits that are at most reach above one of the set.
func smear(digits puzzle.Digits, reach int) puzzle.Digits {
	steps := &smearSteps[min(reach, 8)]
	digits |= digits << (steps[0] % 16)
	digits |= digits << (steps[1] % 16)
	digits |= digits << (steps[2] % 16)
	return digits | digits<<(steps[3]%16)
}

var smearSteps = [9][4]uint8{{}, {1}, {1, 1}, {1, 2}, {1, 2, 1}, {1, 2, 2}, {1, 2, 3}, {1, 2, 4}, {1, 2, 4, 1}}

// applyToPair matches the digits of the last two open cells exactly.
func (e *equation) applyToPair(c *cages) bool {
	var pair [2]term
	found, sum := 0, e.sum
	for _, t := range e.terms[:e.count] {
		if digits := mirrored[t.mirror&1][c.candidates[t.cell]&511]; digits.Single() {
			sum -= digits.Max()
		} else {
			pair[found&1] = t
			found++
		}
	}
	if sum < 2 || sum > 18 {
		return false
	}
	for range 2 {
		a, b := pair[0], pair[1]
		partners := puzzle.Digits(uint32(mirrored[^b.mirror&1][c.candidates[b.cell]&511])<<sum>>10) & 511
		if a.mirror == b.mirror && sum%2 == 0 && c.puzzle.Peers[a.cell].Has(int(b.cell)) {
			partners &^= puzzle.Digit(sum / 2)
		}
		partners = mirrored[a.mirror&1][partners] & c.candidates[a.cell]
		if partners == 0 {
			return false
		}
		c.narrow(a.cell, partners)
		pair = [2]term{b, a}
	}
	return true
}
