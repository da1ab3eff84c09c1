package combo

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// A Fit is what remains of a group once its sets are fitted to its cells' candidates.
type Fit struct {
	Allowed [puzzle.MaxCageCells]puzzle.Digits // by index in [Group.List]
	Sets    []Set                              // the sets that fit
	Fixed   Set                                // the digits of the cells that have one candidate
	Must    puzzle.Digits                      // the digits that the other cells hold under every set
}

// Usable returns the digits that the group's sets leave for its open cells, going by the
// digits of the filled cells and those that the open cells offer between them.
func (g *Group) Usable(filled Set, offered puzzle.Digits) puzzle.Digits {
	var usable Set
	for _, set := range g.Sets {
		if set.suits(filled, offered) {
			usable |= set &^ filled
		}
	}
	return usable.Digits()
}

// AppendUsable appends the sets that [Group.Usable] takes its digits from.
func (g *Group) AppendUsable(list []Set, filled Set, offered puzzle.Digits) []Set {
	for _, set := range g.Sets {
		if set.suits(filled, offered) {
			list = append(list, set)
		}
	}
	return list
}

// Fit fits the given sets, which are some of the group's, to the candidates, and reports
// whether any does. It never drops a digit that a true filling uses. It is exact where at
// most three cells are open; with more it may keep a digit that no filling uses.
func (g *Group) Fit(sets []Set, candidates *Candidates, fit *Fit) bool {
	return g.fit(sets, candidates, fit, false)
}

// FitDigits is a quicker [Group.Fit] for a caller that has no use for fit.Sets. It skips any set
// that could change none of the other fields.
func (g *Group) FitDigits(sets []Set, candidates *Candidates, fit *Fit) bool {
	return g.fit(sets, candidates, fit, true)
}

func (g *Group) fit(sets []Set, candidates *Candidates, fit *Fit, skim bool) bool {
	if g.Distinct && g.count <= LaneCount {
		return g.fitWhole(sets, candidates, fit, skim)
	}
	var (
		cells   lanes
		index   [16]uint8 // by open cell: its place in the group
		offered puzzle.Digits
		fixed   Set
		n       uint
	)
	// Branches on candidates are hard to predict, so this loop has none.
	var empty uint32
	for i, cell := range g.List() {
		digits := candidates[cell]
		open := puzzle.Digits(-uint32(digits&(digits-1)) >> 16) // all bits or none
		if !g.Distinct {
			digits &^= g.seenFrom(i, candidates)
		}
		fit.Allowed[i] = digits
		empty |= uint32(digits) - 1
		cells |= lanes(digits&open) << (n * laneBits % 64)
		offered |= digits & open
		fixed = fixed.With(digits &^ open)
		index[n%16] = uint8(i)
		n += uint(open & 1)
	}
	if empty>>31 != 0 {
		sets = nil
	}
	inUse := firstLanes(n)
	var allowed lanes
	var seats seating
	var usable puzzle.Digits
	kept, must := fit.Sets[:0], offered
	for _, set := range sets {
		if !set.suits(fixed, offered) {
			continue
		}
		rest := set &^ fixed
		digits := rest.Digits()
		// With more open cells than lanes, any set of offered digits is taken to fit.
		if n > 0 && n <= LaneCount {
			if skim && allowed != 0 && cells&spread(digits)&^allowed|lanes(must&^digits) == 0 {
				continue
			}
			var fitted lanes
			if uint(digits.Count()) == n {
				fitted = (cells & spread(digits)).shareOut(digits, inUse)
			} else {
				if seats.cells == 0 {
					seats.prepare(g, cells, index[:n])
				}
				fitted = seats.fit(rest, inUse)
			}
			if fitted == 0 {
				continue
			}
			allowed |= fitted
		}
		kept = append(kept, set)
		must &= digits
		usable |= digits
	}
	for _, i := range index[:n] {
		if n > LaneCount {
			fit.Allowed[i] &= usable
		} else {
			fit.Allowed[i], allowed = allowed.first(), allowed>>laneBits
		}
	}
	fit.Sets, fit.Fixed, fit.Must = kept, fixed, must
	return len(kept) > 0
}

// fitWhole is fit for the usual case: distinct digits, and few enough cells that each has a lane,
// filled or not.
func (g *Group) fitWhole(sets []Set, candidates *Candidates, fit *Fit, skim bool) bool {
	var cells, allowed lanes
	for i, cell := range g.List() {
		cells |= lanes(candidates[cell]) << (uint(i) * laneBits % 64)
	}
	inUse := firstLanes(uint(g.count))
	fixed, _ := cells.singles(inUse).tally()
	kept, must := fit.Sets[:0], ^Set(fixed)
	for _, set := range sets {
		choices := cells & spread(puzzle.Digits(set))
		if skim && choices&^allowed|lanes(must&^set) == 0 {
			continue
		}
		if fitted := choices.shareOut(puzzle.Digits(set), inUse); fitted != 0 {
			kept = append(kept, set)
			allowed |= fitted
			must &= set
		}
	}
	for i := range g.count {
		fit.Allowed[i], allowed = allowed.first(), allowed>>laneBits
	}
	fit.Sets, fit.Fixed, fit.Must = kept, Set(fixed), puzzle.Digits(must)
	return len(kept) > 0
}

// seenFrom returns the digits of the cells with one candidate that the i-th cell sees.
func (g *Group) seenFrom(i int, candidates *Candidates) puzzle.Digits {
	var seen puzzle.Digits
	for others := g.sees[i]; others != 0; others &= others - 1 {
		if digits := candidates[g.cells[bits.TrailingZeros16(others)]]; digits.Single() {
			seen |= digits
		}
	}
	return seen
}

// A seating fits sets with repeats. It tries every way to seat a repeated digit in cells that
// do not see each other, and fits the rest of the set to the other cells.
type seating struct {
	cells lanes
	sees  [LaneCount]lanes
}

func (s *seating) prepare(g *Group, cells lanes, index []uint8) {
	s.cells = cells
	for lane, i := range index {
		for other, j := range index {
			s.sees[lane] |= lanes(g.sees[i]>>j&1) << (other * laneBits)
		}
	}
}

func (s *seating) fit(set Set, inUse lanes) lanes {
	repeated := set.repeated()
	if repeated == 0 {
		return (s.cells & spread(set.Digits()) & inUse.filled()).shareOut(set.Digits(), inUse)
	}
	digit := repeated & -repeated
	return s.seat(set, digit, (s.cells&spread(digit)).occupied()&inUse, inUse)
}

// seat puts one of the set's copies of the digit in each of the free lanes in turn.
func (s *seating) seat(set Set, digit puzzle.Digits, free, inUse lanes) (fitted lanes) {
	copies := set & (Set(digit) * everyLayer)
	set ^= copies & -copies
	for ; free != 0; free &= free - 1 {
		lane := free & -free
		var rest lanes
		switch {
		case copies&(copies-1) != 0:
			rest = s.seat(set, digit, free&^lane&^s.sees[bits.TrailingZeros64(uint64(lane))/laneBits], inUse^lane)
		case set == 0:
			return lane * lanes(digit)
		default:
			rest = s.fit(set, inUse^lane)
		}
		if rest != 0 {
			fitted |= rest | lane*lanes(digit)
		}
	}
	return fitted
}
