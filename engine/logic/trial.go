package logic

import (
	"math/bits"
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

type trialRung struct {
	technique Technique
	find      finder
}

// trialLadder holds the techniques by which an assumption is followed.
var trialLadder = [...]trialRung{
	{NakedSingle, (*scanner).nakedSingle},
	{HiddenSingle, (*scanner).hiddenSingle},
	{CageLastCell, (*scanner).cageLastCell},
	{CageFit, (*scanner).cageFitAside},
	{InnieOutiePair, (*scanner).earlierTotals},
	{CageSplit, (*scanner).earlierTotals},
	{HiddenCage, (*scanner).earlierTotals},
	{InnieOutieDifference, (*scanner).earlierTotals},
}

// signLadder takes its place for a puzzle with rises.
var signLadder = [...]trialRung{
	{NakedSingle, (*scanner).nakedSingle},
	{HiddenSingle, (*scanner).hiddenSingle},
	{SignChain, (*scanner).signChain},
	{SignNotes, (*scanner).signChain},
}

const singlesRungs, cageRungs = 2, 4

// A trial follows an assumption, and then takes it back. It numbers its steps from 0, which is the
// assumption, so that a set of them is the bits of a uint64. It plays no step that would make the
// reasoning longer than its pass allows.
type trial struct {
	scanner   *scanner
	impatient bool
	solution  puzzle.Grid // empty if it is not known
	pass
	before   state
	harmless combo.Candidates // known to break no rule in this pass, and so not worth trying

	agenda  agenda
	restsOn causes // by candidate: all the steps that it took to remove it
	changed puzzle.Cells
	count   int  // the steps played
	cut     bool // a step was left unplayed
	ending  Fault

	keep  bool // whether to fill in steps and bases
	steps []Consequence
	bases [][]premise
}

// try returns the steps by which an assumption breaks a rule, or 0 if it breaks none within the pass.
func (t *trial) try(assumed Candidate) (steps uint64) {
	s := t.scanner
	taker, causes, explaining := s.taker, s.causes, s.explaining
	s.taker, s.causes, s.explaining = t, &t.restsOn, explaining && t.keep
	t.follow(assumed)
	if s.fault.Kind != NoFault {
		s.basis = s.basis[:0]
		s.relyOnFault(s.fault)
		if steps = t.stepsBehind(s.basis) | 1; bits.OnesCount64(steps) > t.limit+1 {
			steps = 0
		}
		t.ending = s.fault
	} else if !t.cut { // all that follows is harmless, and so is each digit that was placed on the way
		for cell := range t.before.open.Minus(s.open).All() {
			t.harmless[cell] |= s.notes[cell]
		}
	}
	s.state, s.taker, s.causes, s.explaining = t.before, taker, causes, explaining
	return steps
}

// follow plays the assumption and its consequences. Each technique plays all its steps in turn, so
// near consequences come before far ones.
func (t *trial) follow(assumed Candidate) {
	s := t.scanner
	t.count, t.cut, t.changed, s.changed = 0, false, puzzle.Cells{}, change{}
	clear(t.agenda.fresh[:len(trialLadder)])
	clear(t.agenda.todo[:len(trialLadder)])
	s.begin(Contradiction, puzzle.Cell(assumed.Cell), 0, 0).Places = assumed
	s.offer()
	for done := 0; done != t.count && s.fault.Kind == NoFault; {
		done = t.count
		t.agenda.add(s.takeChange())
		for i, rung := range t.ladder {
			if rung.find(s, rung.technique, t.agenda.reach(i)) {
				break
			}
		}
	}
}

// take plays every step that is near enough to the assumption, until a rule is broken.
func (t *trial) take(step *Step) (stop bool) {
	s := t.scanner
	steps := t.stepsBehind(s.basis) | 1 | 1<<t.count
	if t.count == 64 || bits.OnesCount64(steps) > t.limit+1 {
		t.cut = true
		return false
	}
	if t.keep {
		kept := Consequence{Step: *step}
		kept.Removes, kept.Links = slices.Clone(step.Removes), nil
		for _, note := range step.Removes {
			kept.Leaves = append(kept.Leaves, Note{note.Cell, s.notes[note.Cell] &^ note.Digits})
		}
		t.steps, t.bases = append(t.steps, kept), append(t.bases, slices.Clone(s.basis))
	}
	t.count++
	s.cause = steps
	s.apply(step.Places, step.Removes)
	t.changed = t.changed.Or(s.changed.cells)
	return s.fault.Kind != NoFault
}

// stepsBehind returns the trial's steps on which a basis rests, directly or not.
func (t *trial) stepsBehind(basis []premise) (steps uint64) {
	for _, premise := range basis {
		for cell := range premise.cells.And(t.changed).All() {
			lost := premise.digits & t.before.notes[cell] &^ t.scanner.notes[cell]
			for digit := range lost.All() {
				steps |= t.restsOn[cell][digit-1]
			}
		}
	}
	return steps
}
