// Package logic solves puzzles as a person would, one explained step at a time.
//
// No technique assumes that the solution is unique, so a finished solve proves that it is.
package logic

import (
	"slices"
	"sync"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

var solvers = sync.Pool{New: func() any { return new(Solver) }}

// Grade solves a valid puzzle with the techniques up to maxTier, recording no steps.
func Grade(p *puzzle.Puzzle, maxTier int) Result {
	s := solvers.Get().(*Solver)
	defer solvers.Put(s)
	s.Begin(p)
	s.Fill(p.All, maxTier)
	return s.Result()
}

// Find returns steps that one technique offers in a position, without playing them. At tier
// 5, that is only some of the shortest. Their RestsOn is empty.
func Find(p *puzzle.Puzzle, pos Position, technique Technique) []Step {
	m := movers.Get().(*mover)
	defer movers.Put(m)
	m.start(p, &pos.Digits, &pos.Notes, MaxTier, AnyCell)
	if m.fitCages(); slices.Contains(m.techniques, technique) {
		m.explaining, m.causes = true, &m.journal.removedBy
		m.list(technique, m.everything(), func(step *Step) bool {
			m.journal.record(&m.scanner, *step, m.basis)
			return false
		})
	}
	return m.journal.steps
}

// Start returns the position before the first step.
func Start(p *puzzle.Puzzle) Position {
	var pos Position
	for cell := range p.Area() {
		pos.Notes[cell] = p.Digits()
	}
	for cell := range p.Givens.Filled().All() {
		pos.Apply(p, Step{Places: Candidate{cell, int(p.Givens[cell])}})
	}
	return pos
}

// Apply plays a step.
func (pos *Position) Apply(p *puzzle.Puzzle, step Step) {
	for _, note := range step.Removes {
		pos.Notes[note.Cell] &^= note.Digits
	}
	if place := step.Places; place.Digit != 0 {
		var peers combo.Peers
		combo.FindPeers(&peers, p)
		pos.Digits[place.Cell], pos.Notes[place.Cell] = uint8(place.Digit), 0
		for peer := range peers[place.Cell].All() {
			pos.Notes[peer] &^= puzzle.Digit(place.Digit)
		}
	}
}
