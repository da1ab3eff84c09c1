package logic

import (
	"cmp"
	"slices"

	"gridpress/engine/puzzle"
)

// causes holds, for each candidate that is gone, what removed it.
type causes [puzzle.MaxCells][puzzle.MaxSize]uint64

// A journal records steps. It numbers them from 1, leaving 0 for what was known at the start.
type journal struct {
	steps     []Step
	removedBy causes
	placedBy  [puzzle.MaxCells]uint64
	holding   [puzzle.MaxSize + 1]puzzle.Cells // by digit: the filled cells that hold it
}

func (s *Solver) startJournal() *[]Step {
	s.journal = &journal{steps: make([]Step, 0, s.open.Count()+3*len(s.groups))}
	s.causes = &s.journal.removedBy
	for cell := range s.puzzle.All.Minus(s.open).All() {
		s.journal.holding[s.grid[cell]] = s.journal.holding[s.grid[cell]].With(cell)
	}
	return &s.journal.steps
}

func (s *Solver) record() {
	j, step := s.journal, s.step
	step.Removes, step.Links = mergeNotes(step.Removes), append([]Link(nil), step.Links...)
	step.Keys = s.keys(&step)
	step.RestsOn = s.restsOn()
	j.steps = append(j.steps, step)
	s.cause = uint64(len(j.steps))
	if step.Places.Digit != 0 && s.mode == solving {
		j.notePlaced(step.Places)
	}
}

// notePlaced notes that the last step is played, and fills a cell.
func (j *journal) notePlaced(place Candidate) {
	j.placedBy[place.Cell] = uint64(len(j.steps))
	j.holding[place.Digit] = j.holding[place.Digit].With(place.Cell)
}

// mergeNotes returns a copy of the notes in reading order, with one note for each cell.
func mergeNotes(notes []Note) []Note {
	sorted := append([]Note(nil), notes...)
	slices.SortFunc(sorted, func(a, b Note) int { return cmp.Compare(a.Cell, b.Cell) })
	merged := sorted[:0]
	for _, note := range sorted {
		if last := len(merged) - 1; last >= 0 && merged[last].Cell == note.Cell {
			merged[last].Digits |= note.Digits
		} else {
			merged = append(merged, note)
		}
	}
	return merged
}

func (s *Solver) keys(step *Step) []Note {
	var keys []Note
	if place := step.Places; place.Digit != 0 {
		return []Note{{place.Cell, puzzle.Digit(place.Digit)}}
	}
	for _, link := range step.Links {
		keys = append(keys, Note{link.From.Cell, puzzle.Digit(link.From.Digit)}, Note{link.To.Cell, puzzle.Digit(link.To.Digit)})
	}
	for cell := range step.Pattern.And(s.open).All() {
		digits := s.notes[cell] & step.Digits
		for _, note := range step.Removes {
			if note.Cell == cell {
				digits &^= note.Digits
			}
		}
		if digits != 0 {
			keys = append(keys, Note{cell, digits})
		}
	}
	return mergeNotes(keys)
}

// restsOn finds a step that explains each absent candidate in the basis. It prefers a placed
// digit, which a player can see, to a removed candidate, which needs a step of its own.
func (s *Solver) restsOn() []int {
	j := s.journal
	var buffer [32]int
	steps := buffer[:0]
	add := func(number uint64) {
		if number != 0 && !slices.Contains(steps, int(number-1)) {
			steps = append(steps, int(number-1))
		}
	}
	for _, premise := range s.basis {
		for cell := range premise.cells.All() {
			if !s.open.Has(cell) {
				add(j.placedBy[cell])
				continue
			}
			for digit := range (premise.digits & s.puzzle.Digits() &^ s.notes[cell]).All() {
				if seen := j.holding[digit].And(s.peers[cell]); !seen.Empty() && j.removedBy[cell][digit-1] != 0 {
					add(j.placedBy[seen.First()])
				} else {
					add(j.removedBy[cell][digit-1])
				}
			}
		}
	}
	slices.Sort(steps)
	return append([]int(nil), steps...)
}
