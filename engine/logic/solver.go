package logic

import "gridpress/engine/puzzle"

// A Solver climbs the ladder: it plays one step of the easiest technique that has one, and starts
// again from the easiest. It solves one puzzle after another, reusing its memory. The zero value
// is ready.
type Solver struct {
	// Impatient tries only the quickest contradictions, and gives up if it needs another. A puzzle
	// that it does finish is finished by the same steps.
	Impatient bool
	// MostBurden, if set, gives up at a step that rests on more eliminations than this, not
	// counting those that earlier digits used.
	MostBurden int
	// Solution, if it is filled in, saves time: a true digit leads to no contradiction, so it is
	// not tried.
	Solution puzzle.Grid

	scanner
	agenda    agenda
	tally     tally
	burden    burden // only under MostBurden
	hardSteps hardSteps
	sweeper   *sweeper // made on first use
}

// Begin sets the solver to the start of a valid puzzle, which must not change while in use.
func (s *Solver) Begin(p *puzzle.Puzzle) {
	s.prepare(p)
	s.load(&p.Givens, nil)
	s.taker, s.agenda, s.tally = s, agenda{}, tally{}
	s.hardSteps.reset()
	if s.burden.reset(); s.MostBurden > 0 {
		s.causes = &s.burden.removedBy
	}
}

// Fill plays steps up to maxTier until the given cells are filled, and reports whether they
// are. After a stall it can be called again with a higher tier.
func (s *Solver) Fill(cells puzzle.Cells, maxTier int) bool {
	s.trial.impatient, s.trial.solution = s.Impatient, s.Solution
	for s.fault.Kind == NoFault && s.burden.most <= s.MostBurden {
		if !s.open.Meets(cells) {
			return true
		}
		if !s.advance(maxTier) {
			break
		}
	}
	return false
}

// advance plays one step of the easiest technique that has one.
func (s *Solver) advance(maxTier int) bool {
	s.agenda.add(s.takeChange())
	for rung, technique := range s.techniques {
		if technique.Tier() > maxTier {
			break
		}
		if ladderFinders[technique](&s.scanner, technique, s.agenda.reach(rung)) {
			return true
		}
	}
	return false
}

// take plays the first step that is found.
func (s *Solver) take(step *Step) (stop bool) {
	if s.MostBurden > 0 {
		s.addToBurden(step)
	}
	s.count(step)
	s.apply(step.Places, step.Removes)
	return true
}

// Open returns the cells that are not filled yet.
func (s *Solver) Open() puzzle.Cells { return s.open }

// Notes returns an open cell's candidates.
func (s *Solver) Notes(cell int) puzzle.Digits { return s.notes[cell] }

// Give writes a true digit into an open cell, as if it had been given. It is no step of the grade.
func (s *Solver) Give(cell, digit int) { s.place(cell, digit) }

// Undecided returns the number of candidates that have yet to be removed.
func (s *Solver) Undecided() int { return s.undecided() }

// Result grades the solve so far.
func (s *Solver) Result() Result {
	solved := s.open.Empty() && s.fault.Kind == NoFault && s.cagesHold() && s.puzzle.RisesHold(&s.grid)
	return Result{Solved: solved, Tier: s.Tier(), Score: s.score(), Uses: s.tally.uses, Grid: s.grid}
}
