package explain

import "gridpress/engine/puzzle"

// copiesNeeded returns how many more times every set needs a digit.
func (g *group) copiesNeeded(digit int) int {
	times := g.open.Count()
	for _, set := range g.sets {
		times = min(times, set.Times(digit)-g.filled.Times(digit))
	}
	return times
}

// whyByCopies argues against a candidate from a digit that every set repeats: its copies must not
// see each other, which leaves them few places.
func (g *group) whyByCopies(cell, digit int) cause {
	for repeated := range g.notes[cell].All() {
		times, others := g.copiesNeeded(repeated), g.places(g.open, puzzle.Digit(repeated)).Without(cell)
		switch {
		case times < 2:
		case repeated != digit && !g.hasApart(others, times):
			return cause{key: copyHere, cell: cell, digit: repeated}
		case repeated == digit && !g.hasApart(others.Minus(g.peers[cell]), times-1):
			return cause{key: copyAway, digit: digit}
		}
	}
	return cause{}
}

// hasApart reports whether count of the cells can be chosen so that none sees another.
func (g *group) hasApart(cells puzzle.Cells, count int) bool {
	if count == 0 || cells.Empty() {
		return count == 0
	}
	return g.hasApart(cells.Rest().Minus(g.peers[cells.First()]), count-1) || g.hasApart(cells.Rest(), count)
}
