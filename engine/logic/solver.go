package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A Solver solves one puzzle after another, reusing its memory. The zero value is ready.
type Solver struct {
	// Impatient gives up where only a long or remote contradiction is left. What the solver
	// does finish, it finishes by the same steps.
	Impatient bool
	// MostBurden, if set, gives up at a step that rests on more eliminations than this, not
	// counting those that earlier digits used.
	MostBurden int
	// Solution, if it is filled in, spares the solver assuming a true digit, which breaks no rule.
	Solution puzzle.Grid

	state
	puzzle *puzzle.Puzzle
	peers  *combo.Peers
	ladder []Technique
	agenda *agenda

	groups    []combo.Group // by cage
	fits      []combo.Fit   // by cage; up to date for the techniques after CageFit
	cageOf    [puzzle.MaxCells]uint8
	cagePeers combo.Peers
	touching  combo.Touching
	totals    totals

	step  Step // the one being put together
	basis []premise
	mode  mode
	tally tally

	burden   burden // only under MostBurden
	insights insights
	sweeper  *sweeper // made on first use

	listen func() bool // takes each step that is listed, and says whether to stop looking
	focus  *lead       // if set, the dearer finders look only for a step like this one

	journal *journal // nil unless steps are recorded
	causes  *causes  // where remove notes its cause, if anywhere
	cause   uint64

	mainAgenda agenda
	trial      trial
	chains     chains
	spare      struct {
		group        combo.Group
		fit, termFit combo.Fit
		sets, kept   []combo.Set
		lockedSets   []almostLocked
	}
}

// A mode says what becomes of a step that a technique has found.
type mode uint8

const (
	solving  mode = iota // it is played, and the solver goes back to the easiest technique
	listing              // it is handed to listen
	sweeping             // likewise, but the finders list only what they would play
	trying               // it is played within a trial
)

// A premise is candidates whose absence a step relies on.
type premise struct {
	cells  puzzle.Cells
	digits puzzle.Digits
}

// Begin sets the solver to the start of a valid puzzle, which must not change while in use.
func (s *Solver) Begin(p *puzzle.Puzzle) {
	s.prepare(p)
	s.load(&p.Givens, nil)
	if s.burden.reset(); s.MostBurden > 0 {
		s.causes = &s.burden.removedBy
	}
}

func (s *Solver) prepare(p *puzzle.Puzzle) {
	s.puzzle, s.peers = p, &p.Peers
	s.mode, s.tally, s.journal, s.causes = solving, tally{}, nil, nil
	s.agenda, s.mainAgenda = &s.mainAgenda, agenda{}
	s.agenda.fresh[0] = change{p.All, 1<<len(p.Houses) - 1, p.Digits()}
	s.totals.reset()
	s.insights = insights{s.insights.notes[:0], s.insights.ends[:0]}

	var has features
	if len(p.Houses) > 2*p.Size {
		has |= boxes
	}
	if p.Has(puzzle.Region) || p.Has(puzzle.Diagonal) {
		has |= irregular
	}
	if p.Has(puzzle.Region) {
		has |= jigsaw
	}
	if len(p.Cages) > 0 {
		has |= cages
		s.peers = &s.cagePeers
		combo.FindPeers(s.peers, p)
		s.touching.Find(p)
	}
	s.groups = slices.Grow(s.groups[:0], len(p.Cages))[:len(p.Cages)]
	s.fits = slices.Grow(s.fits[:0], len(p.Cages))[:len(p.Cages)]
	for c, cage := range p.Cages {
		s.groups[c].Prepare(cage, p.Size, s.peers)
		s.fits[c].Sets = append(s.fits[c].Sets[:0], s.groups[c].Sets...)
		for _, cell := range s.groups[c].List() {
			s.cageOf[cell] = uint8(c)
		}
		if !combo.IsSum(cage) {
			has |= operators
		}
	}
	s.ladder = ladders[has]
}

// Fill plays steps up to maxTier until the given cells are filled, and reports whether they
// are. After a stall it can be called again with a higher tier.
func (s *Solver) Fill(cells puzzle.Cells, maxTier int) bool {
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
	for rung, technique := range s.ladder {
		if technique.Tier() > maxTier {
			break
		}
		if finders[technique](s, technique, s.agenda.reach(rung)) {
			return true
		}
	}
	return false
}

// inFocus returns the open cells that a search of tier 5 looks at.
func (s *Solver) inFocus() puzzle.Cells {
	if s.focus == nil {
		return s.open
	}
	return s.open.And(s.focus.where.cells)
}

// Open returns the cells that are not filled yet.
func (s *Solver) Open() puzzle.Cells { return s.open }

// Undecided returns the number of candidates that have yet to be removed.
func (s *Solver) Undecided() int {
	count := 0
	for cell := range s.open.All() {
		count += max(s.notes[cell].Count()-1, 0)
	}
	return count
}

// Result grades the solve so far.
func (s *Solver) Result() Result {
	solved := s.open.Empty() && s.fault.Kind == NoFault && s.cagesHold()
	return Result{Solved: solved, Tier: s.Tier(), Score: s.score(), Uses: s.tally.uses, Grid: s.grid}
}

// begin starts putting a step together.
func (s *Solver) begin(technique Technique, pattern puzzle.Cells, houses puzzle.Houses, digits puzzle.Digits) *Step {
	step := &s.step
	step.Technique, step.Pattern, step.Houses, step.Places = technique, pattern, houses, Candidate{}
	step.Removes, step.Links, step.Needed = step.Removes[:0], step.Links[:0], nil
	step.Facts = Facts{Digits: digits}
	s.basis = s.basis[:0]
	return step
}

// strike has the step remove those of the digits that the cells still have.
func (s *Solver) strike(cells puzzle.Cells, digits puzzle.Digits) {
	for cell := range cells.And(s.open).All() {
		if struck := s.notes[cell] & digits; struck != 0 {
			s.step.Removes = append(s.step.Removes, Note{cell, struck})
		}
	}
}

// relyOn notes that the step needs each of the digits that a cell has lost to be gone from it.
func (s *Solver) relyOn(cells puzzle.Cells, digits puzzle.Digits) {
	if s.causes != nil {
		s.basis = append(s.basis, premise{cells, digits})
	}
}

// play deals with the finished step, and reports whether the technique should stop looking.
func (s *Solver) play() bool {
	step := &s.step
	if step.Places.Digit == 0 && len(step.Removes) == 0 {
		return false
	}
	switch {
	case s.mode == trying:
		return s.playInTrial()
	case s.mode != solving:
		return s.listen()
	case s.journal != nil:
		s.record()
	case s.MostBurden > 0:
		s.bear(step)
	}
	s.count(step)
	s.apply(step)
	return true
}

func (s *Solver) apply(step *Step) {
	if place := step.Places; place.Digit != 0 {
		s.place(place.Cell, place.Digit)
	}
	for _, note := range step.Removes {
		s.remove(note.Cell, note.Digits)
	}
}

// giveUp notes a fault that a technique has met, and reports whether it should stop looking.
func (s *Solver) giveUp(f Fault) bool {
	s.fail(f)
	return s.mode != listing
}
