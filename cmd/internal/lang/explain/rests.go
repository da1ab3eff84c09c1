package explain

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// whyNoRest argues against a candidate from its rests. A rest is a set less that digit: with 4 in a
// cell of a 15 cage, 2+9 or 3+8. It gives no cause where there are too many to list, or where the
// operator is hidden.
func (g *group) whyNoRest(cell, digit int, all []combo.Set) (cause, puzzle.Digits) {
	others := g.open.Without(cell)
	var rests []combo.Set
	var lacked puzzle.Digits
	for _, rest := range all {
		if missing := rest.Digits() &^ g.offered(others); missing == 0 {
			rests = append(rests, rest)
		} else {
			lacked |= puzzle.Digit(missing.Min())
		}
	}
	switch {
	case len(rests) == 0:
		return cause{key: othersLack, cell: cell}, lacked
	case len(rests) > maxSetsListed, g.Op == puzzle.Hidden:
		return cause{}, 0
	}
	c, then := cause{digit: digit}, g.assuming(cell, digit, rests)
	copy(c.rests[:], rests)
	if !slices.ContainsFunc(rests, func(rest combo.Set) bool { return !g.mustRepeat(rest, cell, digit) }) {
		c.key = restRepeats
		return c, 0
	}
	for other := range others.All() {
		if then.notes[other] == 0 {
			c.key, c.other = restMisses, other
			return c, 0
		}
	}
	crowded := fewestOf(then.offered(others), maxCauses, func(digits puzzle.Digits) bool {
		places := then.places(others, digits).Count()
		return !slices.ContainsFunc(rests, func(rest combo.Set) bool { return timesIn(rest, digits) <= places })
	})
	if c.cells = then.places(others, crowded); crowded != 0 {
		c.key = restCrowds
		return c, crowded
	}
	c.key, c.cell = restFails, cell
	return c, 0
}

func (c cause) restSets() []combo.Set {
	return filter(c.rests[:], func(set combo.Set) bool { return set != 0 })
}

// assuming returns the group with only the notes that could serve the rests, were the digit in the cell.
func (g *group) assuming(cell, digit int, rests []combo.Set) *group {
	var digits puzzle.Digits
	for _, rest := range rests {
		digits |= rest.Digits()
	}
	return g.without(g.open, ^digits).without(g.peers[cell], puzzle.Digit(digit))
}

// places returns those of the cells that have any of the digits.
func (g *group) places(cells puzzle.Cells, digits puzzle.Digits) (places puzzle.Cells) {
	for cell := range cells.All() {
		if g.notes[cell]&digits != 0 {
			places = places.With(cell)
		}
	}
	return places
}

func timesIn(set combo.Set, digits puzzle.Digits) (times int) {
	for digit := range digits.All() {
		times += set.Times(digit)
	}
	return times
}
