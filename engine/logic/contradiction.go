package logic

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// MaxContradiction is the most deductions that may lie between an assumption and the rule
// that it breaks.
const MaxContradiction = 10

// A pass tries every candidate, allowing each at most limit deductions by the ladder's techniques.
type pass struct {
	limit  int
	ladder []trialRung
}

// Short trials are far quicker as well as easier to follow, so they all come first.
var passes = [...]pass{{4, trialLadder[:cageRungs]}, {7, trialLadder[:cageRungs]}, {MaxContradiction, trialLadder[:]}}

// An impatient search makes only the first pass, in the cells with at most this many candidates.
const impatientCandidates = 4

// contradiction finds a candidate that soon breaks a rule if it is taken as true.
func (s *scanner) contradiction(Technique, *change) bool {
	most := s.puzzle.Size
	if s.trial.impatient {
		most = impatientCandidates
	}
	return s.refute(s.open, anyDigit, most)
}

// refute tries the digits in those of the cells that have at most so many candidates. It ends with
// the first pass that finds anything.
func (s *scanner) refute(cells puzzle.Cells, digits puzzle.Digits, mostCandidates int) bool {
	s.trial.scanner, s.trial.before = s, s.state
	for i, pass := range passes {
		switch {
		case i > 0 && s.trial.impatient:
			return false
		case len(s.puzzle.Rises) > 0:
			pass.ladder = signLadder[:]
		case len(s.groups) == 0:
			pass.ladder = trialLadder[:singlesRungs]
		case len(pass.ladder) > cageRungs:
			s.equationsOf(HiddenCage) // lists them all, for the trials to use
		}
		s.trial.pass = pass
		if found, stop := s.tryAll(cells, digits, mostCandidates); found {
			return stop
		}
	}
	return false
}

// tryAll starts from the cells with the fewest candidates, as a person would. After its first
// find it goes on to no cells with more.
func (s *scanner) tryAll(cells puzzle.Cells, digits puzzle.Digits, mostCandidates int) (found, stop bool) {
	t := &s.trial
	for cell := range s.open.All() {
		t.harmless[cell] = puzzle.Digit(int(t.solution[cell])) & anyDigit
	}
	for count := 2; count <= mostCandidates && !found; count++ {
		for cell := range cells.All() {
			if s.notes[cell].Count() != count {
				continue
			}
			for digit := range (s.notes[cell] & digits &^ t.harmless[cell]).All() {
				if steps := t.try(Candidate{cell, digit}); steps != 0 {
					if found = true; s.offerContradiction(Candidate{cell, digit}, steps) {
						return true, true
					}
				}
			}
		}
	}
	return found, false
}

func (s *scanner) offerContradiction(assumed Candidate, steps uint64) bool {
	s.begin(Contradiction, puzzle.Cell(assumed.Cell), 0, 0)
	if s.causes != nil {
		s.tellContradiction(assumed)
	}
	s.step.Size = bits.OnesCount64(steps)
	s.strike(puzzle.Cell(assumed.Cell), puzzle.Digit(assumed.Digit))
	return s.offer()
}

// tellContradiction runs the winning trial again, keeping its steps for the reason and the basis.
func (s *scanner) tellContradiction(assumed Candidate) {
	t := &s.trial
	t.keep, t.steps, t.bases = true, t.steps[:0], t.bases[:0]
	steps := t.try(assumed)
	t.keep = false

	step := s.begin(Contradiction, puzzle.Cells{}, 0, 0)
	reason := Refutation{Assumed: assumed, Fault: t.ending}
	step.Pattern = s.relyOnFault(t.ending)
	if t.ending.Kind == HomelessDigit {
		step.Houses = 1 << t.ending.House
	}
	for ; steps != 0; steps &= steps - 1 {
		i := bits.TrailingZeros64(steps)
		if i > 0 {
			reason.Consequences = append(reason.Consequences, t.steps[i])
		}
		step.Pattern = step.Pattern.Or(t.steps[i].Pattern)
		s.basis = append(s.basis, t.bases[i]...)
	}
	step.Reason = reason
}
