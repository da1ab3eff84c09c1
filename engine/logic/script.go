package logic

import "slices"

// A reasoned is a step with its reason, and what it relies on.
type reasoned struct {
	step  Step
	basis []premise
}

// writeScript derives a plan's steps once more, now with their reasons. It plays the eliminations.
func (m *mover) writeScript(p plan) bool {
	m.journal, m.causes, m.script = m.shown, &m.search.causes, m.script[:0]
	defer func() { m.journal, m.causes = nil, nil }()
	for i, planned := range append(p.strikes, p.placing) {
		m.script = slices.Grow(m.script, 1)[:i+1]
		l, found := m.findAgain(&planned)
		if !found {
			return false
		}
		if i < len(p.strikes) {
			m.playLead(l)
		}
	}
	return true
}

// swapStep sets the step that a finder has put together aside, or takes it back.
func (m *mover) swapStep(with *reasoned) {
	m.step, with.step = with.step, m.step
	m.basis, with.basis = with.basis, m.basis
}

// showScript records and plays the script, and returns its cost. It leaves out a step on which no
// later one relies: that served only to steer a finder, as to the shorter of two contradictions.
func (m *mover) showScript() (cost int) {
	m.noteNeeds()
	m.journal, m.causes = m.shown, &m.shown.removedBy
	for i := range m.script {
		if step := &m.script[i].step; step.Places.Digit != 0 || len(step.Needed) > 0 {
			m.swapStep(&m.script[i])
			m.record()
			m.playLead(lead{removes: m.step.Removes, places: m.step.Places})
			cost += m.step.cost(m.puzzle)
		}
	}
	place := m.step.Places
	m.shown.notePlaced(place)
	m.blocked[place.Digit] = m.blocked[place.Digit].Or(m.peers[place.Cell])
	m.journal, m.causes, m.last = nil, nil, place.Cell
	return cost
}

// noteNeeds marks the eliminations that the script's digit relies on, directly or not.
func (m *mover) noteNeeds() {
	last := len(m.script) - 1
	for i := last - 1; i >= 0; i-- {
		var needed []Note
		for j := i + 1; j <= last; j++ {
			if later := &m.script[j]; j == last || len(later.step.Needed) > 0 {
				needed = appendRelied(needed, m.script[i].step.Removes, later.basis)
			}
		}
		m.script[i].step.Needed = mergeNotes(needed)
	}
}

// appendRelied appends those of the removed candidates that are in the basis.
func appendRelied(needed, removes []Note, basis []premise) []Note {
	for _, note := range removes {
		for _, premise := range basis {
			if digits := premise.digits & note.Digits; digits != 0 && premise.cells.Has(note.Cell) {
				needed = append(needed, Note{note.Cell, digits})
			}
		}
	}
	return needed
}
