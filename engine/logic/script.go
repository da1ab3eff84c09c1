package logic

import "slices"

// A script is the steps of a chosen move, before they are played. The last places the digit.
type script []reasoned

// A reasoned is a step with its reason, and what it relies on.
type reasoned struct {
	step  Step
	basis []premise
}

// writeScript finds a plan's steps once more, now with their reasons, and plays the eliminations as
// it goes. It returns nil if one is not found.
func (m *mover) writeScript(p plan) script {
	m.explaining, m.causes = true, &m.search.causes
	defer func() { m.explaining, m.causes = false, nil }()
	steps := make(script, len(p.strikes)+1)
	for i, planned := range append(p.strikes, p.placing) {
		again, found := m.findAgain(&planned, &steps[i])
		if !found {
			return nil
		}
		if i < len(p.strikes) {
			m.playOutline(&again)
		}
	}
	steps.markNeeded()
	return steps
}

// playScript records and plays a script. It leaves out any step that the digit does not rely on.
// The search keeps such a step if it makes a finder see another, or a shorter one.
func (m *mover) playScript(steps script) Move {
	first, cost := len(m.journal.steps), 0
	m.changed = change{}
	for i := range steps {
		if step := &steps[i].step; step.Places.Digit != 0 || len(step.Needed) > 0 {
			m.journal.play(&m.scanner, step, steps[i].basis)
			cost += step.cost(m.puzzle)
		}
	}
	place := steps[len(steps)-1].step.Places
	m.blocked[place.Digit] = m.blocked[place.Digit].Or(m.peers[place.Cell])
	m.causes, m.last, m.unfit = nil, place.Cell, m.unfit.Or(m.changed.cells)
	return Move{slices.Clip(m.journal.steps[first:]), cost}
}

// markNeeded fills in each step's Needed: the strikes that the digit relies on, directly or not.
func (steps script) markNeeded() {
	last := len(steps) - 1
	for i := last - 1; i >= 0; i-- {
		var needed []Note
		for j := i + 1; j <= last; j++ {
			if later := &steps[j]; j == last || len(later.step.Needed) > 0 {
				needed = appendRelied(needed, steps[i].step.Removes, later.basis)
			}
		}
		steps[i].step.Needed = mergeNotes(needed)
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
