package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// The routine is what a practised solver of cages looks for all the time: these techniques, and
// the sums of a few cells that one house leaves over.
var routine = [...]Technique{HiddenSingle, CageLastCell, NakedSingle, CageFit, Pointing, Claiming, NakedPair}

const routineSumCells = 3

// A sweeper solves a puzzle again in rounds, each of which plays every routine step on offer at
// once. Many rounds mean that few ways on are open at a time.
type sweeper struct {
	scanner
	agenda         agenda
	struck         combo.Candidates // by the steps of this round
	cells, filling puzzle.Cells     // where they strike or place, and where they place
}

// hardSteps holds what the ladder's steps beyond the routine removed, so that the rounds need not
// search for them again.
type hardSteps struct {
	notes []Note
	ends  []int // by step: where its notes end
}

func (h *hardSteps) reset() { h.notes, h.ends = h.notes[:0], h.ends[:0] }

func (h *hardSteps) add(step *Step) {
	if step.Technique <= routine[len(routine)-1] {
		return
	}
	if place := step.Places; place.Digit != 0 {
		h.notes = append(h.notes, place.others())
	}
	h.notes = append(h.notes, step.Removes...)
	h.ends = append(h.ends, len(h.notes))
}

// others returns the rest of the digits in the candidate's cell, which placing it removes.
func (c Candidate) others() Note { return Note{c.Cell, ^puzzle.Digit(c.Digit)} }

// Puzzles of tier 1 all take 5 to 9 rounds. Counting them would take three times as long as
// solving, so this stands for them all.
const tierOneRounds = 7

// rounds returns the rounds that a puzzle with cages takes, once the ladder has done with it.
func (s *Solver) rounds() int {
	if s.open.Empty() && s.Tier() == 1 {
		return tierOneRounds
	}
	if s.sweeper == nil {
		s.sweeper = new(sweeper)
	}
	return s.sweeper.sweep(s.puzzle, s.hardSteps)
}

// sweep counts the rounds of a solve. Where the routine has nothing, the next hard step that still
// strikes something is a round of its own. If none is left, each candidate to be removed is one.
func (w *sweeper) sweep(p *puzzle.Puzzle, known hardSteps) (count int) {
	w.prepare(p)
	w.load(&p.Givens, nil)
	w.taker, w.agenda = w, agenda{}
	for start := 0; w.fault.Kind == NoFault && !w.open.Empty(); count++ {
		w.agenda.add(w.takeChange())
		for rung, technique := range routine {
			if todo := w.agenda.reach(rung); slices.Contains(w.techniques, technique) {
				ladderFinders[technique](&w.scanner, technique, todo)
			}
		}
		w.houseSums(routineSumCells, w.agenda.reach(len(routine)))
		for ; w.cells.Empty(); start, known.ends = known.ends[0], known.ends[1:] {
			if len(known.ends) == 0 {
				return count + w.undecided()
			}
			w.gather(known.notes[start:known.ends[0]]...)
		}
		w.playRound()
	}
	return count
}

// take adds a step to the round.
func (w *sweeper) take(step *Step) (stop bool) {
	if place := step.Places; place.Digit != 0 {
		w.gather(place.others())
		w.cells, w.filling = w.cells.With(place.Cell), w.filling.With(place.Cell)
	}
	w.gather(step.Removes...)
	return false
}

func (w *sweeper) gather(notes ...Note) {
	for _, note := range notes {
		if digits := note.Digits & w.notes[note.Cell]; digits != 0 {
			w.struck[note.Cell] |= digits
			w.cells = w.cells.With(note.Cell)
		}
	}
}

func (w *sweeper) playRound() {
	for cell := range w.cells.All() {
		if digits := w.struck[cell] & w.notes[cell]; digits != 0 {
			w.remove(cell, digits)
		}
		if w.filling.Has(cell) && w.fault.Kind == NoFault {
			w.place(cell, w.notes[cell].Min())
		}
		w.struck[cell] = 0
	}
	w.cells, w.filling = puzzle.Cells{}, puzzle.Cells{}
}
