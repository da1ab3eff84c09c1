package logic

import (
	"math"
	"slices"

	"gridpress/engine/puzzle"
)

// A search looks for the digit that weighs least. It plays every elimination whose total, its
// own weight and that of the steps it needs, is within a budget, and raises the budget until
// digits fall.
//
// Each budget leaves a level. With a budget of 100, a technique that weighs at least 70 looks
// only at the levels up to 30: what it found in later ones would be over the budget anyway. So
// a dear technique is asked late and seldom, and its steps rest on no more than they must.
type search struct {
	levels    []level
	seen      [techniqueCount]int // by technique: how many levels it has looked at
	notBefore [techniqueCount]int // by technique: the least budget at which it looks again
	offers    []offer             // found, and not played yet
	played    []offer
	causes    causes       // by candidate: the index in played of the step that removed it
	changed   puzzle.Cells // since the search began
	fallen    puzzle.Cells // the singles that have been weighed
	best      plan
}

type level struct {
	stage
	total  int    // of the lightest step that led to it
	change change // since the level before
}

// An offer is a step with all that it needs.
type offer struct {
	lead
	needs stepSet
	total int
}

// searchMove plans the easiest move from the base, which has no single.
func (m *mover) searchMove() plan {
	s := &m.search
	s.levels = append(s.levels[:0], level{stage: m.base, change: m.everything()})
	s.seen, s.offers, s.played = [techniqueCount]int{}, s.offers[:0], s.played[:0]
	clear(s.notBefore[:])
	s.changed, s.fallen, s.best = puzzle.Cells{}, puzzle.Cells{}, plan{}
	for budget, next := 0, m.nextBudget(); next < m.bound(); next = m.nextBudget() {
		budget = max(next, budget+budget/4)
		m.listOffers(min(budget, m.bound()-1))
		if !m.playOffers(budget) {
			break
		}
	}
	if !s.best.found() {
		return m.climb()
	}
	return s.best
}

// A move of so many eliminations is worth a longer search for a shorter one.
const longMove = 4

// bound returns the total at which an elimination is not likely to lead to a better move.
func (m *mover) bound() int {
	switch best := &m.search.best; {
	case !best.found():
		return math.MaxInt
	case m.prefer != AnyCell && best.placing.places.Cell != m.prefer:
		return best.weight*3/2 - plainCost
	case len(best.strikes) >= longMove: // totals are too high until they are shrunk
		return best.weight * 13 / 10
	default:
		return best.weight - plainCost
	}
}

// floor returns the least that a technique adds to a plain single, and whether the search has
// a level for it to look at.
func (m *mover) floor(technique Technique) (floor int, due bool) {
	seen := m.search.seen[technique]
	due = technique.Tier() <= m.maxTier && seen < len(m.search.levels)
	switch technique {
	case HiddenSingle, NakedSingle, CageLastCell:
		return 0, false
	case HouseTotal, InnieOutie: // these place a digit, and do not go by the notes
		return technique.leastCost() - plainCost, due && seen == 0
	}
	return technique.leastCost() + pencilWeight - mostCleared, due
}

// nextBudget returns the least budget at which there is something to do.
func (m *mover) nextBudget() int {
	s, next := &m.search, math.MaxInt
	for i := range s.offers {
		next = min(next, s.offers[i].total)
	}
	for _, technique := range m.ladder {
		if floor, due := m.floor(technique); due {
			next = min(next, max(s.levels[s.seen[technique]].total+floor, s.notBefore[technique]))
		}
	}
	return next
}

// From this tier a look takes so long that the next waits until the budget has doubled.
const dearTier = 4

// listOffers has each technique look at what has changed in the levels that it can afford.
func (m *mover) listOffers(budget int) {
	s, at, listen := &m.search, -1, m.takeOffer
	m.causes = &s.causes
	for _, technique := range m.ladder {
		floor, due := m.floor(technique)
		var changed change
		seen := &s.seen[technique]
		due = due && budget >= s.notBefore[technique]
		for ; due && *seen < len(s.levels) && s.levels[*seen].total+floor <= budget; *seen++ {
			changed.add(s.levels[*seen].change)
		}
		if changed.cells.Empty() {
			continue
		}
		if at != *seen-1 {
			at = *seen - 1
			m.restore(&s.levels[at].stage)
		}
		m.find(technique, changed, listen)
		if technique.Tier() >= dearTier {
			s.notBefore[technique] = 2 * budget
		}
	}
	m.causes = nil
}

func (m *mover) takeOffer() bool {
	s := &m.search
	if m.step.Places.Digit != 0 {
		m.keepPlacing(&s.best)
	} else if s.levels[len(s.levels)-1].hasAny(m.step.Removes) {
		if o := m.newOffer(); o.total < m.bound() {
			s.offers = append(s.offers, o)
		}
	}
	return false
}

// newOffer makes an offer of the step that a finder has put together.
func (m *mover) newOffer() offer {
	s, o := &m.search, offer{lead: m.newLead()}
	for _, premise := range m.basis {
		for cell := range premise.cells.And(s.changed).All() {
			for digit := range (premise.digits & m.base.notes[cell] &^ m.notes[cell]).All() {
				o.needs.add(&s.played[s.causes[cell][digit-1]].needs, len(s.played)/64+1)
			}
		}
	}
	o.total = o.weight
	for i := range o.needs.all() {
		o.total += s.played[i].weight
	}
	return o
}

// playOffers plays the offers within the budget, lightest first, and weighs the digits that
// fall. It reports false if the position breaks a rule.
func (m *mover) playOffers(budget int) bool {
	s := &m.search
	due := make([]*offer, 0, 64)
	for i := range s.offers {
		if s.offers[i].total <= budget {
			due = append(due, &s.offers[i])
		}
	}
	if len(due) == 0 {
		return true
	}
	slices.SortStableFunc(due, func(a, b *offer) int { return a.total - b.total })
	m.restore(&s.levels[len(s.levels)-1].stage)
	next := level{total: due[0].total}
	m.causes = &s.causes
	for _, o := range due {
		if i := len(s.played); m.hasAny(o.removes) {
			m.cause = uint64(i)
			next.change.add(m.playLead(o.lead))
			o.needs.insert(i)
			s.played = append(s.played, *o)
		}
	}
	m.causes = nil
	s.offers = slices.DeleteFunc(s.offers, func(o offer) bool { return !m.hasAny(o.removes) })
	if m.fitCages(); m.fault.Kind != NoFault {
		return false
	}
	m.save(&next.stage)
	s.levels, s.changed = append(s.levels, next), s.changed.Or(next.change.cells)
	m.weighSingles()
	return true
}

// Of a level's digits, so many are shrunk, if their totals are within so many times the best.
const mostShrunk, mostExcess = 3, 3

// weighSingles plans moves for the most promising of the digits that have just fallen.
func (m *mover) weighSingles() {
	s := &m.search
	fresh := m.singles().Minus(s.fallen)
	s.fallen = s.fallen.Or(fresh)
	for i, o := range m.offerSingles(fresh) {
		if i == mostShrunk || s.best.found() && o.total > mostExcess*s.best.weight {
			break
		}
		goal := m.open
		if o.places.Cell == m.prefer {
			goal = puzzle.Cell(m.prefer)
		}
		var strikes []lead
		for i := range o.needs.all() {
			strikes = append(strikes, s.played[i].lead)
		}
		m.keepBetter(&s.best, m.shrink(strikes, goal))
	}
}

// offerSingles lists the ways in which the cells are singles, lightest first.
func (m *mover) offerSingles(cells puzzle.Cells) (offers []offer) {
	if cells.Empty() {
		return nil
	}
	listen := func() bool {
		if cell := m.step.Places.Cell; cells.Has(cell) {
			o := m.newOffer()
			o.total = m.favoured(cell, o.total)
			offers = append(offers, o)
		}
		return false
	}
	m.causes = &m.search.causes
	m.find(HiddenSingle, change{}, listen)
	m.find(NakedSingle, change{}, listen)
	m.causes = nil
	slices.SortStableFunc(offers, func(a, b offer) int { return a.total - b.total })
	return offers
}

// climb plans a move as the ladder would make it. It serves in the rare case that steps which
// the search found side by side cannot be found again one after another, or that a change to a
// cage starts a conflict in a house that has not changed.
func (m *mover) climb() plan {
	m.restore(&m.base)
	var strikes []lead
	takeFirst := func() bool {
		strikes = append(strikes, m.newLead())
		return true
	}
	for rung := 0; m.singles().Empty(); rung++ {
		if rung == len(m.ladder) || m.ladder[rung].Tier() > m.maxTier || m.fault.Kind != NoFault {
			return plan{}
		}
		if m.find(m.ladder[rung], m.everything(), takeFirst) {
			m.playLead(strikes[len(strikes)-1])
			rung = -1
		}
	}
	return m.shrink(strikes, m.open)
}
