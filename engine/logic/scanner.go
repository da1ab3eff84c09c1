package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A scanner is a position and the means to look through it for steps. The finders are its
// methods. They hand each step to the taker, and know nothing of what becomes of it.
type scanner struct {
	state
	puzzle     *puzzle.Puzzle
	peers      *combo.Peers
	techniques []Technique // those that this puzzle has any use for, easiest first

	groups    []combo.Group // by cage
	fits      []combo.Fit   // by cage; the techniques after CageFit need them up to date
	cageOf    [puzzle.MaxCells]uint8
	cagePeers combo.Peers
	touching  combo.Touching
	totals    totals

	ranks ranks // only for a puzzle with rises

	taker taker
	step  Step      // the one being put together
	basis []premise // what that step relies on

	// Reasons and causes take time and memory, so plain grading goes without them.
	explaining bool    // steps get their Reason
	causes     *causes // if set, steps get their basis, and each removal is marked here with cause
	cause      uint64

	trial  trial
	chains chains
	spare  struct { // working memory, which no finder keeps from one step to the next
		group            combo.Group
		fit, equationFit combo.Fit
		sets, kept       []combo.Set
		lockedSets       []almostLocked
	}
}

// A taker decides what becomes of the steps that are found. The [Solver] plays the first, a
// listing notes them all, a sweeper saves them for the end of its round, and a trial plays them
// under an assumption.
type taker interface {
	// take reports whether the finder should stop looking. The step's memory is then reused.
	take(step *Step) (stop bool)
}

// A listing is a taker that leaves the position as it is.
type listing func(step *Step) (stop bool)

func (l listing) take(step *Step) bool { return l(step) }

// A premise says that a step needs these digits to stay gone from those of the cells that have
// lost them.
type premise struct {
	cells  puzzle.Cells
	digits puzzle.Digits
}

// causes holds, for each candidate that is gone, what removed it. Its owner chooses the numbering.
type causes [puzzle.MaxCells][puzzle.MaxSize]uint64

// prepare readies the scanner for a valid puzzle, reusing its memory. A position is loaded next.
func (s *scanner) prepare(p *puzzle.Puzzle) {
	s.puzzle, s.peers, s.techniques = p, &p.Peers, techniquesFor[featuresOf(p)]
	s.explaining, s.causes = false, nil
	s.totals.reset()
	if len(p.Cages) > 0 {
		s.peers = &s.cagePeers
		combo.FindPeers(s.peers, p)
		s.touching.Find(p)
	}
	if len(p.Rises) > 0 {
		s.ranks.prepare(p)
	}
	s.groups = slices.Grow(s.groups[:0], len(p.Cages))[:len(p.Cages)]
	s.fits = slices.Grow(s.fits[:0], len(p.Cages))[:len(p.Cages)]
	for c, cage := range p.Cages {
		s.groups[c].Prepare(cage, p.Size, s.peers)
		s.fits[c].Sets = append(s.fits[c].Sets[:0], s.groups[c].Sets...)
		for _, cell := range s.groups[c].List() {
			s.cageOf[cell] = uint8(c)
		}
	}
}

// begin starts putting a step together.
func (s *scanner) begin(technique Technique, pattern puzzle.Cells, houses puzzle.Houses, digits puzzle.Digits) *Step {
	step := &s.step
	step.Technique, step.Pattern, step.Houses, step.Places = technique, pattern, houses, Candidate{}
	step.Removes, step.Links = step.Removes[:0], step.Links[:0]
	step.Facts = Facts{Digits: digits}
	s.basis = s.basis[:0]
	return step
}

// strike has the step remove those of the digits that the cells still have.
func (s *scanner) strike(cells puzzle.Cells, digits puzzle.Digits) {
	for cell := range cells.And(s.open).All() {
		if struck := s.notes[cell] & digits; struck != 0 {
			s.step.Removes = append(s.step.Removes, Note{cell, struck})
		}
	}
}

// relyOn adds a premise to the step's basis.
func (s *scanner) relyOn(cells puzzle.Cells, digits puzzle.Digits) {
	if s.causes != nil {
		s.basis = append(s.basis, premise{cells, digits})
	}
}

// offer hands the step to the taker, if it changes anything, and reports whether to stop looking.
func (s *scanner) offer() (stop bool) {
	return (s.step.Places.Digit != 0 || len(s.step.Removes) > 0) && s.taker.take(&s.step)
}

// giveUp notes a broken rule that a finder has met, after which there is no use in looking on.
func (s *scanner) giveUp(f Fault) (stop bool) {
	s.fail(f)
	return true
}

// apply places a digit, if there is one, and removes those of the candidates that are still there.
func (s *scanner) apply(place Candidate, removes []Note) {
	if place.Digit != 0 {
		s.place(place.Cell, place.Digit)
	}
	for _, note := range removes {
		if digits := note.Digits & s.notes[note.Cell]; digits != 0 {
			s.remove(note.Cell, digits)
		}
	}
}
