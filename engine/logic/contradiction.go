package logic

import (
	"math/bits"
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// MaxContradiction is the most deductions that may lie between an assumption and the rule
// that it breaks.
const MaxContradiction = 10

// The techniques that a trial can follow. A pass takes only the first so many rungs.
var trialLadder = [...]Technique{NakedSingle, HiddenSingle, CageLastCell, CageFit, InnieOutiePair, CageSplit, HiddenCage, InnieOutieDifference}

const singlesRungs, cageRungs = 2, 4

// An impatient solver tries only the cells with at most this many candidates.
const impatientCandidates = 4

// A pass tries every candidate within one bound.
type pass struct{ limit, rungs int }

// Short trials are far quicker as well as easier to follow, so they all come first.
var passes = [...]pass{{4, cageRungs}, {7, cageRungs}, {MaxContradiction, len(trialLadder)}}

// A trial follows an assumption. It numbers its steps, the assumption first, and knows each
// consequence by the set of steps that it rests on, so it can drop any that rests on too many.
type trial struct {
	pass
	before   state
	agenda   agenda
	restsOn  causes
	changed  puzzle.Cells
	count    int
	harmless combo.Candidates
	cut      bool // something was dropped

	keep   bool // the steps are kept, for the reason
	steps  []Consequence
	bases  [][]premise
	ending Fault
}

// contradiction finds a candidate that soon breaks a rule if it is taken as true.
func (s *Solver) contradiction(Technique, *change) bool {
	s.trial.before = s.state
	for i, pass := range passes {
		switch {
		case i > 0 && s.Impatient:
			return false
		case len(s.groups) == 0:
			pass.rungs = singlesRungs
		case pass.rungs > cageRungs:
			s.termsOf(HiddenCage)
		}
		s.trial.pass = pass
		if found, stop := s.tryAll(); found {
			return stop
		}
	}
	return false
}

func (s *Solver) playContradiction(assumed Candidate, steps uint64) bool {
	s.begin(Contradiction, puzzle.Cell(assumed.Cell), 0, 0)
	if s.causes != nil {
		s.tellContradiction(assumed)
	}
	s.step.Size = bits.OnesCount64(steps)
	s.strike(puzzle.Cell(assumed.Cell), puzzle.Digit(assumed.Digit))
	return s.play()
}

// tryAll starts from the cells with the fewest candidates, as a person would.
// A listing ends with the cells that have as many candidates as its first find.
func (s *Solver) tryAll() (found, stop bool) {
	for cell := range s.open.All() {
		s.trial.harmless[cell] = puzzle.Digit(int(s.Solution[cell])) & anyDigit
	}
	cells, digits, most := s.open, anyDigit, s.puzzle.Size
	if s.focus != nil {
		cells, digits = puzzle.Cell(s.focus.removes[0].Cell), s.focus.removes[0].Digits
	} else if s.Impatient {
		most = impatientCandidates
	}
	for count := 2; count <= most && !found; count++ {
		for cell := range cells.All() {
			if s.notes[cell].Count() != count {
				continue
			}
			for digit := range (s.notes[cell] & digits &^ s.trial.harmless[cell]).All() {
				if steps := s.try(Candidate{cell, digit}); steps != 0 {
					if found = true; s.playContradiction(Candidate{cell, digit}, steps) {
						return true, true
					}
				}
			}
		}
	}
	return found, false
}

// try returns the steps by which an assumption breaks a rule, if they are within the bound.
// Where all that follows is harmless, so are the digits that it places.
func (s *Solver) try(assumed Candidate) (steps uint64) {
	t := &s.trial
	mode, causes := s.mode, s.causes
	s.mode, s.causes, s.agenda = trying, &t.restsOn, &t.agenda
	t.count, t.cut, t.changed = 0, false, puzzle.Cells{}
	clear(t.agenda.fresh[:len(trialLadder)])
	clear(t.agenda.todo[:len(trialLadder)])

	s.begin(Contradiction, puzzle.Cell(assumed.Cell), 0, 0).Places = assumed
	s.play()
	// Each technique plays all its steps in turn, so near consequences come before far ones.
	for done := 0; done != t.count && s.fault.Kind == NoFault; {
		done = t.count
		for rung, technique := range trialLadder[:t.rungs] {
			if finders[technique](s, technique, t.agenda.reach(rung)) {
				break
			}
		}
	}
	if s.fault.Kind != NoFault {
		s.basis = s.basis[:0]
		s.relyOnFault(s.fault)
		if steps = s.trialBasis() | 1; bits.OnesCount64(steps) > t.limit+1 {
			steps = 0
		}
		t.ending = s.fault
	} else if !t.cut {
		for cell := range t.before.open.Minus(s.open).All() {
			t.harmless[cell] |= s.notes[cell]
		}
	}
	s.state, s.mode, s.causes, s.agenda = t.before, mode, causes, &s.mainAgenda
	return steps
}

// trialBasis returns the trial's steps on which the basis rests.
func (s *Solver) trialBasis() (steps uint64) {
	t := &s.trial
	for _, premise := range s.basis {
		for cell := range premise.cells.And(t.changed).All() {
			lost := premise.digits & t.before.notes[cell] &^ s.notes[cell]
			for digit := range lost.All() {
				steps |= t.restsOn[cell][digit-1]
			}
		}
	}
	return steps
}

func (s *Solver) playInTrial() bool {
	t := &s.trial
	steps := s.trialBasis() | 1 | 1<<t.count
	if t.count == 64 || bits.OnesCount64(steps) > t.limit+1 {
		t.cut = true
		return false
	}
	if t.keep {
		step := Consequence{Step: s.step}
		step.Removes, step.Links = slices.Clone(step.Removes), nil
		for _, note := range step.Removes {
			step.Leaves = append(step.Leaves, Note{note.Cell, s.notes[note.Cell] &^ note.Digits})
		}
		t.steps, t.bases = append(t.steps, step), append(t.bases, slices.Clone(s.basis))
	}
	t.count++
	s.cause = steps
	s.apply(&s.step)
	t.changed = t.changed.Or(t.agenda.fresh[0].cells)
	return s.fault.Kind != NoFault
}

// tellContradiction runs the winning trial again, keeping its steps.
func (s *Solver) tellContradiction(assumed Candidate) {
	t := &s.trial
	t.keep, t.steps, t.bases = true, t.steps[:0], t.bases[:0]
	steps := s.try(assumed)
	t.keep = false

	step := s.begin(Contradiction, puzzle.Cells{}, 0, 0)
	reason := Refutation{Assumed: assumed, Fault: t.ending}
	step.Pattern = s.relyOnFault(t.ending)
	if t.ending.Kind == HomelessDigit {
		step.Houses = 1 << t.ending.House
	}
	s.relyOnBalance(s.puzzle.CellsIn(t.ending.Total.Houses))
	for ; steps != 0; steps &= steps - 1 {
		i := bits.TrailingZeros64(steps)
		if i > 0 {
			reason.Consequences = append(reason.Consequences, t.steps[i])
		}
		step.Pattern = step.Pattern.Or(t.steps[i].Pattern)
		s.basis = append(s.basis, t.bases[i]...)
		if t.steps[i].Technique > CageFit {
			s.relyOnBalance(s.puzzle.CellsIn(t.steps[i].Houses))
		}
	}
	step.Reason = reason
}
