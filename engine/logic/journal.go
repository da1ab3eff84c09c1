package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A journal records steps. It numbers them from 1, leaving 0 for what was known at the start.
type journal struct {
	steps     []Step
	removedBy causes
	placedBy  [puzzle.MaxCells]uint64
	holding   [puzzle.MaxSize + 1]puzzle.Cells // by digit: the filled cells that hold it
}

func (j *journal) start(s *scanner) {
	*j = journal{}
	for cell := range s.puzzle.All.Minus(s.open).All() {
		j.holding[s.grid[cell]] = j.holding[s.grid[cell]].With(cell)
	}
}

// record adds a copy of a step that holds in the scanner's position, with its Keys and RestsOn.
func (j *journal) record(s *scanner, step Step, basis []premise) {
	step.Removes, step.Links = mergeNotes(step.Removes), append([]Link(nil), step.Links...)
	step.Keys = s.keys(&step)
	step.RestsOn = j.restsOn(s, append(slices.Clip(basis), premise{s.summedDigits(&step), anyDigit}))
	j.steps = append(j.steps, step)
}

// play records a step and plays it.
func (j *journal) play(s *scanner, step *Step, basis []premise) {
	j.record(s, *step, basis)
	s.causes, s.cause = &j.removedBy, uint64(len(j.steps))
	if place := step.Places; place.Digit != 0 {
		j.placedBy[place.Cell] = s.cause
		j.holding[place.Digit] = j.holding[place.Digit].With(place.Cell)
	}
	s.apply(step.Places, step.Removes)
}

// summedDigits returns the filled cells whose digits a step uses in adding up houses. It needs
// none of a sum cage that lies wholly in those houses, since the clue will do.
func (s *scanner) summedDigits(step *Step) (cells puzzle.Cells) {
	add := func(houses puzzle.Houses) {
		zone := s.puzzle.CellsIn(houses)
		for _, cage := range s.puzzle.Cages {
			if cage.Cells.Meets(zone) && (!cage.Cells.Within(zone) || !combo.IsSum(cage)) {
				cells = cells.Or(cage.Cells.Minus(s.open))
			}
		}
	}
	if usesEquations[step.Technique] {
		add(step.Houses)
	}
	if refutation, ok := step.Reason.(Refutation); ok {
		add(refutation.Fault.Total.Houses)
		for i := range refutation.Consequences {
			cells = cells.Or(s.summedDigits(&refutation.Consequences[i].Step))
		}
	}
	return cells
}

// keys returns the candidates that a step turns on.
func (s *state) keys(step *Step) []Note {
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
func (j *journal) restsOn(s *scanner, basis []premise) []int {
	var buffer [32]int
	steps := buffer[:0]
	add := func(number uint64) {
		if number != 0 && !slices.Contains(steps, int(number-1)) {
			steps = append(steps, int(number-1))
		}
	}
	for _, premise := range basis {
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
