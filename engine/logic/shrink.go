package logic

import (
	"slices"

	"gridpress/engine/puzzle"
)

// shrink makes a plan of steps that give a digit in the goal. It drops each in turn, and keeps
// it out if the rest, found again, still give one.
func (m *mover) shrink(strikes []outline, goal puzzle.Cells) plan {
	best := m.replay(strikes, -1, goal)
	for size := 0; size != len(best.strikes); {
		size = len(best.strikes)
		for skip := size - 1; skip >= 0 && len(best.strikes) > 1; skip = min(skip, len(best.strikes)) - 1 {
			if shorter := m.replay(best.strikes, skip, goal); shorter.found() {
				best = shorter
			}
		}
	}
	return best
}

// goalFor returns the cells that would do for a move that fills this one: any, unless it is the
// player's.
func (m *mover) goalFor(cell int) puzzle.Cells {
	if cell == m.prefer {
		return puzzle.Cell(cell)
	}
	return m.open
}

// replay finds the steps again from the base, without the one at index skip and any that no
// longer follow, until the goal has a single. It returns no plan if none does.
func (m *mover) replay(strikes []outline, skip int, goal puzzle.Cells) plan {
	m.restore(&m.base)
	kept, weight := make([]outline, 0, len(strikes)), 0
	for i := range strikes {
		if i == skip {
			continue
		}
		step, found := m.findAgain(&strikes[i], nil)
		if !found {
			continue
		}
		m.playOutline(&step)
		kept, weight = append(kept, strikes[i]), weight+step.weight
		if m.singles().Meets(goal) {
			p := m.easiestSingle(goal)
			if p.found() {
				p.strikes, p.weight = kept, p.weight+weight
			}
			return p
		}
	}
	return plan{}
}

// findAgain returns the step of the present position that does most of what an outline's did. If
// full is not nil, the whole step is copied there.
func (m *mover) findAgain(o *outline, full *reasoned) (best outline, found bool) {
	if o.places.Digit == 0 && !m.hasAny(o.removes) {
		return outline{}, false
	}
	most := 0
	take := func(step *Step) bool {
		shared := overlap(step.Removes, o.removes)
		if o.places.Digit != 0 && o.places == step.Places {
			shared = 1
		}
		if shared > most || shared > 0 && shared == most && m.weight(step) < best.weight {
			if best, most = m.outlineOf(step), shared; full != nil {
				*full = reasoned{*step, slices.Clone(m.basis)}
				full.step.Removes, full.step.Links = best.removes, slices.Clone(step.Links)
			}
		}
		return false
	}
	// These also strike what fitting their cage would, and that may be all that is left to do.
	if o.technique == CageMustHold || o.technique == CageClaim || o.technique == CageConflict {
		m.listNear(CageFit, o, take)
	}
	m.listNear(o.technique, o, take)
	return best, most > 0
}
