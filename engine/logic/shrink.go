package logic

import "gridpress/engine/puzzle"

// shrink makes a plan of steps that give a digit in the goal. It drops each in turn, and keeps
// it out if the rest, derived again, still give one.
func (m *mover) shrink(strikes []lead, goal puzzle.Cells) plan {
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

// replay derives the steps again from the base, without the one at index skip and any that no
// longer follow, until a digit falls in the goal. It returns no plan if none does.
func (m *mover) replay(strikes []lead, skip int, goal puzzle.Cells) plan {
	m.restore(&m.base)
	kept, weight := make([]lead, 0, len(strikes)), 0
	for i := range strikes {
		if i == skip {
			continue
		}
		step, found := m.findAgain(&strikes[i])
		if !found {
			continue
		}
		m.playLead(step)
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

// findAgain returns the step of the present position that does most of what the lead did.
func (m *mover) findAgain(l *lead) (best lead, found bool) {
	if l.places.Digit == 0 && !m.hasAny(l.removes) {
		return lead{}, false
	}
	most := 0
	listen := func() bool {
		shared := overlap(m.step.Removes, l.removes)
		if l.places.Digit != 0 && l.places == m.step.Places {
			shared = 1
		}
		if shared > most || shared > 0 && shared == most && m.weight() < best.weight {
			if best, most = m.newLead(), shared; m.journal != nil {
				m.swapStep(&m.script[len(m.script)-1])
			}
		}
		return false
	}
	// These also strike what fitting their cage would, and that may be all that is left to do.
	if l.technique == CageMustHold || l.technique == CageClaim || l.technique == CageConflict {
		m.findAt(CageFit, l, listen)
	}
	m.findAt(l.technique, l, listen)
	// What was a chain may have shrunk to one link, which has a plainer name.
	if most > 0 && best.technique == AlternatingChain && best.where.cells.Count() == 2 {
		for _, technique := range m.ladder {
			if technique == Pointing || technique == Claiming || technique == Crossover {
				m.find(technique, m.everything(), listen)
			}
		}
	}
	return best, most > 0
}

// overlap counts the candidates that are in both lists.
func overlap(these, those []Note) (count int) {
	for _, this := range these {
		for _, that := range those {
			if this.Cell == that.Cell {
				count += (this.Digits & that.Digits).Count()
			}
		}
	}
	return count
}

// hasAny reports whether any of the candidates is still there.
func (s *state) hasAny(notes []Note) bool {
	for _, note := range notes {
		if s.notes[note.Cell]&note.Digits != 0 {
			return true
		}
	}
	return false
}
