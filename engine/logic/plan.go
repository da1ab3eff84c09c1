package logic

import "gridpress/engine/puzzle"

// A plan is a move in outline, to be weighed against others.
type plan struct {
	strikes []outline
	placing outline
	weight  int
	rank    int // the lowest is chosen
}

func (p *plan) found() bool { return p.weight > 0 }

// A step's weight is its cost, with these added.
const (
	pencilWeight = 30 // each elimination is one more thing to write down and keep in mind
	mostCleared  = 20 // less 1 for each note that it clears, up to this many: those may serve a later move
	notesWeight  = 5  // for a hidden single that the placed digits alone do not show
	termWeight   = 3  // for each number in a sum, beyond the first glanceTerms
	glanceTerms  = 6
)

// weight returns what a step adds to a plan.
func (m *mover) weight(step *Step) int {
	weight := step.cost(m.puzzle)
	if addsUpHouses[step.Technique] {
		weight += termWeight * max(0, m.terms(step)-glanceTerms)
	}
	switch {
	case step.Technique == HiddenSingle:
		open := m.puzzle.Houses[step.Houses.First()].Set.And(m.open)
		if open.Count() == 1 {
			return plainCost
		}
		if open.Minus(m.blocked[step.Places.Digit]).Count() > 1 {
			weight += notesWeight
		}
	case step.Places.Digit == 0:
		cleared := 0
		for _, note := range step.Removes {
			cleared += note.Digits.Count()
		}
		weight += pencilWeight - min(cleared, mostCleared)
	}
	return weight
}

var addsUpHouses = [techniqueCount]bool{
	HouseTotal: true, InnieOutie: true, InnieOutiePair: true, CageSplit: true, HiddenCage: true,
	InnieOutieDifference: true, LineSum: true, LineProduct: true, Parity: true,
}

// terms counts the clues and placed digits that a step sets against its houses' total.
func (m *mover) terms(step *Step) (count int) {
	zone := m.puzzle.CellsIn(step.Houses)
	unknown := zone.And(m.open).Minus(step.Pattern)
	for c := range m.groups {
		switch cage := m.groups[c].Cells; {
		case cage.Meets(unknown):
			count += 1 + cage.Minus(zone).Minus(m.open).Count()
		case cage.Within(zone.Minus(m.open)):
			count++
		default:
			count += cage.And(zone).Minus(m.open).Count()
		}
	}
	return count
}

// favoured takes a third off the weight of a move in the player's cell.
func (m *mover) favoured(cell, weight int) int {
	if cell == m.prefer {
		return weight * 2 / 3
	}
	return weight
}

// keepBetter replaces best if the other plan is easier. Of two that are as easy, a person sees
// the one in their own cell, or in sight of the last digit.
func (m *mover) keepBetter(best *plan, other plan) {
	cell := other.placing.places.Cell
	other.rank = 2 * m.favoured(cell, other.weight)
	if cell == m.prefer || m.last != AnyCell && m.peers[m.last].Has(cell) {
		other.rank--
	}
	if other.found() && (!best.found() || other.rank < best.rank) {
		*best = other
	}
}

// keepPlacing is keepBetter for a move of just one step.
func (m *mover) keepPlacing(best *plan, step *Step) {
	o := m.outlineOf(step)
	m.keepBetter(best, plan{placing: o, weight: o.weight})
}

// easiestSingle plans a move of one plain step in one of the cells, if there is one.
func (m *mover) easiestSingle(cells puzzle.Cells) (best plan) {
	take := func(step *Step) bool {
		if cells.Has(step.Places.Cell) {
			m.keepPlacing(&best, step)
		}
		return false
	}
	for _, technique := range [...]Technique{HiddenSingle, CageLastCell, NakedSingle} {
		m.list(technique, change{}, take)
	}
	return best
}

// singles returns the cells that have one note left, or are a digit's only place in a house.
func (s *state) singles() puzzle.Cells {
	return s.hiddenInBox.Or(s.hiddenInLine).Or(s.naked).And(s.open)
}
