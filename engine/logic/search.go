package logic

import (
	"math"
	"slices"

	"gridpress/engine/puzzle"
)

// A search looks for the digit that is easiest to reach. An elimination's total is its own weight
// and that of all the eliminations that it needs. The search plays every one whose total is within
// a budget, and raises the budget until singles appear.
//
// The position after each budget is kept, as a stage. With a budget of 100, a technique that
// weighs at least 70 looks only at the stages reached by 30: whatever it found in later ones
// would be over the budget. So a hard technique is asked late and seldom, and its steps rest on no
// more than they must.
type search struct {
	stages    []stage
	seen      [techniqueCount]int // by technique: how many stages it has looked at
	notBefore [techniqueCount]int // by technique: the least budget at which it looks again
	options   []option            // found, and not played yet
	played    []option
	causes    causes       // by candidate: the index in played of the step that removed it
	changed   puzzle.Cells // since the search began
	weighed   puzzle.Cells // the singles that have been dealt with
	best      plan
}

type stage struct {
	snapshot
	total  int    // the lowest among the steps that were played to reach it from the stage before
	change change // since the stage before
}

// An option is a step that the search could play.
type option struct {
	outline
	needs stepSet // by index in played
	total int
}

// searchMove plans the easiest move from the base, which has no single.
func (m *mover) searchMove() plan {
	s := &m.search
	s.stages = append(s.stages[:0], stage{snapshot: m.base, change: m.everything()})
	s.seen, s.options, s.played = [techniqueCount]int{}, s.options[:0], s.played[:0]
	clear(s.notBefore[:])
	s.changed, s.weighed, s.best = puzzle.Cells{}, puzzle.Cells{}, plan{}
	for budget, next := 0, m.nextBudget(); next < m.bound(); next = m.nextBudget() {
		budget = max(next, budget+budget/4)
		m.listOptions(min(budget, m.bound()-1))
		if !m.playOptions(budget) {
			break
		}
	}
	if !s.best.found() {
		// Rarely, steps that were found side by side cannot be found again one after another, or a
		// change to a cage starts a conflict in a house that has not changed.
		return m.climbAfter(nil)
	}
	return s.best
}

// If the best move so far has this many eliminations, the search goes on longer for a shorter one.
const longMove = 4

// bound returns the total from which an elimination is unlikely to lead to a better move than the
// best so far.
func (m *mover) bound() int {
	switch best := &m.search.best; {
	case !best.found():
		return math.MaxInt
	case m.prefer != AnyCell && best.placing.places.Cell != m.prefer:
		return best.weight*3/2 - plainCost
	case len(best.strikes) >= longMove: // totals still count the steps that shrink will drop
		return best.weight * 13 / 10
	default:
		return best.weight - plainCost
	}
}

// floor returns the least by which a move that uses the technique outweighs the plainest single,
// and whether the technique has a stage yet to look at.
func (m *mover) floor(technique Technique) (floor int, due bool) {
	seen := m.search.seen[technique]
	due = technique.Tier() <= m.maxTier && seen < len(m.search.stages)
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
	for i := range s.options {
		next = min(next, s.options[i].total)
	}
	for _, technique := range m.techniques {
		if floor, due := m.floor(technique); due {
			next = min(next, max(s.stages[s.seen[technique]].total+floor, s.notBefore[technique]))
		}
	}
	return next
}

// Finders from this tier up are slow, so after each look they wait until the budget has doubled.
const slowTier = 4

// listOptions has each technique look at what has changed in the stages that it can afford.
func (m *mover) listOptions(budget int) {
	s, at, take := &m.search, -1, listing(m.takeOption)
	m.causes = &s.causes
	for _, technique := range m.techniques {
		floor, due := m.floor(technique)
		var changed change
		seen := &s.seen[technique]
		due = due && budget >= s.notBefore[technique]
		for ; due && *seen < len(s.stages) && s.stages[*seen].total+floor <= budget; *seen++ {
			changed.add(s.stages[*seen].change)
		}
		if changed.cells.Empty() {
			continue
		}
		if at != *seen-1 {
			at = *seen - 1
			m.restore(&s.stages[at].snapshot)
		}
		m.list(technique, changed, take)
		if technique.Tier() >= slowTier {
			s.notBefore[technique] = 2 * budget
		}
	}
	m.causes = nil
}

func (m *mover) takeOption(step *Step) bool {
	s := &m.search
	if step.Places.Digit != 0 {
		m.keepPlacing(&s.best, step)
	} else if s.stages[len(s.stages)-1].hasAny(step.Removes) {
		if o := m.newOption(step); o.total < m.bound() {
			s.options = append(s.options, o)
		}
	}
	return false
}

// newOption makes an option of the step that has just been found.
func (m *mover) newOption(step *Step) option {
	s, o := &m.search, option{outline: m.outlineOf(step)}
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

// playOptions plays the options within the budget, lightest first, and weighs the singles that
// appear. It reports false if the position breaks a rule.
func (m *mover) playOptions(budget int) bool {
	s := &m.search
	due := make([]*option, 0, 64)
	for i := range s.options {
		if s.options[i].total <= budget {
			due = append(due, &s.options[i])
		}
	}
	if len(due) == 0 {
		return true
	}
	slices.SortStableFunc(due, func(a, b *option) int { return a.total - b.total })
	m.restore(&s.stages[len(s.stages)-1].snapshot)
	next := stage{total: due[0].total}
	m.causes = &s.causes
	for _, o := range due {
		if i := len(s.played); m.hasAny(o.removes) {
			m.cause = uint64(i)
			next.change.add(m.playOutline(&o.outline))
			o.needs.insert(i)
			s.played = append(s.played, *o)
		}
	}
	m.causes = nil
	s.options = slices.DeleteFunc(s.options, func(o option) bool { return !m.hasAny(o.removes) })
	if m.fitCages(); m.fault.Kind != NoFault {
		return false
	}
	next.snapshot = m.save()
	s.stages, s.changed = append(s.stages, next), s.changed.Or(next.change.cells)
	m.weighSingles()
	return true
}

// Shrinking a move is slow, so it is done for only the most promising of a stage's new singles.
const (
	mostShrunk = 3 // singles at each stage
	mostExcess = 3 // a single is skipped if its total is over this many times the best move's weight
)

// weighSingles plans moves for the most promising of the singles that have just appeared.
func (m *mover) weighSingles() {
	s := &m.search
	fresh := m.singles().Minus(s.weighed)
	s.weighed = s.weighed.Or(fresh)
	for i, o := range m.singleOptions(fresh) {
		if i == mostShrunk || s.best.found() && o.total > mostExcess*s.best.weight {
			break
		}
		var strikes []outline
		for i := range o.needs.all() {
			strikes = append(strikes, s.played[i].outline)
		}
		m.keepBetter(&s.best, m.shrink(strikes, m.goalFor(o.places.Cell)))
	}
}

// singleOptions lists the ways in which the cells are singles, lightest first.
func (m *mover) singleOptions(cells puzzle.Cells) (options []option) {
	if cells.Empty() {
		return nil
	}
	take := func(step *Step) bool {
		if cell := step.Places.Cell; cells.Has(cell) {
			o := m.newOption(step)
			o.total = m.favoured(cell, o.total)
			options = append(options, o)
		}
		return false
	}
	m.causes = &m.search.causes
	m.list(HiddenSingle, change{}, take)
	m.list(NakedSingle, change{}, take)
	m.causes = nil
	slices.SortStableFunc(options, func(a, b option) int { return a.total - b.total })
	return options
}

// climbAfter plans a move that begins with some strikes and goes on as the ladder would, by the
// easiest step each time.
func (m *mover) climbAfter(strikes []outline) plan {
	m.restore(&m.base)
	for i := range strikes {
		m.playOutline(&strikes[i])
	}
	takeFirst := func(step *Step) bool {
		strikes = append(strikes, m.outlineOf(step))
		return true
	}
	for rung := 0; m.singles().Empty(); rung++ {
		if rung == len(m.techniques) || m.techniques[rung].Tier() > m.maxTier || m.fault.Kind != NoFault {
			return plan{}
		}
		if m.list(m.techniques[rung], m.everything(), takeFirst) && m.fault.Kind == NoFault {
			last := &strikes[len(strikes)-1]
			if last.places.Digit != 0 { // by the placed digits alone, so it needs none of the strikes
				return plan{placing: *last, weight: last.weight}
			}
			m.playOutline(last)
			rung = -1
		}
	}
	return m.shrink(strikes, m.open)
}
