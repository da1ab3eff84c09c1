package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// The routine is what a practised solver of cages scans for all the time: these techniques, and
// the sums of a few cells that one house leaves over.
var routine = [...]Technique{HiddenSingle, CageLastCell, NakedSingle, CageFit, Pointing, Claiming, NakedPair}

const routineSumCells = 3

// A sweeper solves a puzzle again in rounds, each of which plays every routine step on offer at
// once. Many rounds mean that few ways on are open at a time.
type sweeper struct {
	Solver
	struck         combo.Candidates // by the steps of this round
	cells, filling puzzle.Cells     // where they strike or place, and where they place
}

// insights holds what the ladder's steps beyond the routine removed, so that the rounds need not
// search for them again.
type insights struct {
	notes []Note
	ends  []int // by step: where its notes end
}

func (i *insights) add(step *Step) {
	if step.Technique <= routine[len(routine)-1] {
		return
	}
	if place := step.Places; place.Digit != 0 {
		i.notes = append(i.notes, place.others())
	}
	i.notes = append(i.notes, step.Removes...)
	i.ends = append(i.ends, len(i.notes))
}

// others returns the rest of the digits in the candidate's cell, which placing it removes.
func (c Candidate) others() Note { return Note{c.Cell, ^puzzle.Digit(c.Digit)} }

// A puzzle of tier 1 takes 5 to 9 rounds, and counting them would take thrice as long as solving it.
const tierOneRounds = 7

// rounds returns the rounds that a puzzle with cages takes, once the ladder has done with it.
func (s *Solver) rounds() int {
	if s.open.Empty() && s.Tier() == 1 {
		return tierOneRounds
	}
	if s.sweeper == nil {
		s.sweeper = new(sweeper)
	}
	return s.sweeper.sweep(s.puzzle, s.insights)
}

// sweep counts the rounds of a solve. Where the routine has nothing, the next insight that still
// helps is a round of its own; with none left, so is each candidate.
func (w *sweeper) sweep(p *puzzle.Puzzle, known insights) (count int) {
	w.Begin(p)
	w.mode, w.listen = sweeping, w.take
	for start := 0; w.fault.Kind == NoFault && !w.open.Empty(); count++ {
		for rung, technique := range routine {
			if todo := w.agenda.reach(rung); slices.Contains(w.ladder, technique) {
				finders[technique](&w.Solver, technique, todo)
			}
		}
		w.houseSums(routineSumCells, w.agenda.reach(len(routine)))
		for ; w.cells.Empty(); start, known.ends = known.ends[0], known.ends[1:] {
			if len(known.ends) == 0 {
				return count + w.Undecided()
			}
			w.gather(known.notes[start:known.ends[0]]...)
		}
		w.playRound()
	}
	return count
}

// take adds the step that a finder has put together to the round.
func (w *sweeper) take() bool {
	if place := w.step.Places; place.Digit != 0 {
		w.gather(place.others())
		w.cells, w.filling = w.cells.With(place.Cell), w.filling.With(place.Cell)
	}
	w.gather(w.step.Removes...)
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
