package logic

import "slices"

// A hard technique has small cases that are really an easier one: colouring of two cells, or a
// swordfish that holds an X-wing. Steps from this tier up are checked for that.
const grandTier = 3

// plainestScript writes a plan's script, in which no step does what an easier technique could.
func (m *mover) plainestScript(p plan) script {
	m.restore(&m.base)
	steps := m.writeScript(p)
	for i := 0; i < len(steps)-1; i++ {
		plainer, found := m.plainerStep(steps, i)
		if !found {
			continue
		}
		other := m.planWith(p, i, plainer)
		if !other.found() {
			continue
		}
		m.restore(&m.base)
		if rewritten := m.writeScript(other); rewritten != nil {
			p, steps, i = other, rewritten, -1
		}
	}
	return steps
}

// planWith returns a plan like p that has another step as its i-th, if there is one.
func (m *mover) planWith(p plan, i int, step outline) plan {
	strikes, goal := slices.Clone(p.strikes), m.goalFor(p.placing.places.Cell)
	strikes[i] = step
	if same := m.shrink(strikes, goal); same.found() {
		return same
	}
	// The new step may strike so much more that the old ending no longer fits, but a quicker one does.
	if other := m.climbAfter(strikes[:i+1]); len(other.strikes) < len(p.strikes) && goal.Has(other.placing.places.Cell) {
		return other
	}
	return plan{}
}

// plainerStep looks for a step of an easier technique that strikes all that the script needs of its
// i-th step, from the same position.
func (m *mover) plainerStep(steps script, i int) (best outline, found bool) {
	grand := &steps[i].step
	if grand.Technique.Tier() < grandTier || len(grand.Needed) == 0 {
		return outline{}, false
	}
	m.restore(&m.base)
	for j := range i {
		m.playOutline(&outline{removes: steps[j].step.Removes})
	}
	wanted, cost := overlap(grand.Needed, grand.Needed), grand.cost(m.puzzle)
	take := func(step *Step) bool {
		easier := step.Technique.Tier() < grand.Technique.Tier() || step.cost(m.puzzle) < cost
		if easier && overlap(step.Removes, grand.Needed) == wanted && (!found || m.weight(step) < best.weight) {
			best, found = m.outlineOf(step), true
		}
		return false
	}
	for technique := CageSets; technique < grand.Technique && !found; technique++ {
		// No Killer needs the crossover, but it is the name for one that goes by way of a cage.
		if slices.Contains(m.techniques, technique) || technique == Crossover {
			m.listStriking(technique, grand.Needed, take)
		}
	}
	return best, found
}
