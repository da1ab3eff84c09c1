package logic

import "gridpress/engine/puzzle"

// A burden follows what each step of the ladder rests on: the eliminations that lead to it and
// that no digit has used yet. Explaining the ladder's digits in turn would take moves that long,
// and the moves that a search finds are seldom longer.
type burden struct {
	pencilled [puzzle.MaxSize + 1]puzzle.Cells // by digit: where only an elimination rules it out
	removedBy causes                           // for those: the elimination's index in needs
	needs     []stepSet                        // by elimination: itself and all that it rests on
	used      stepSet
	most      int
}

func (b *burden) reset() {
	clear(b.pencilled[:])
	b.needs, b.used, b.most = b.needs[:0], stepSet{}, 0
}

// bear adds the step that is about to be played to the burden.
func (s *Solver) bear(step *Step) {
	b, words := &s.burden, len(s.burden.needs)/64+1
	var needs stepSet
	for _, premise := range s.basis {
		cells := premise.cells.And(s.open)
		for digit := range (premise.digits & anyDigit).All() {
			for cell := range cells.And(b.pencilled[digit]).All() {
				needs.add(&b.needs[b.removedBy[cell][digit-1]], words)
			}
		}
	}
	b.most = max(b.most, needs.countBeyond(&b.used, words))
	if place := step.Places; place.Digit != 0 {
		b.used.add(&needs, words)
		b.pencilled[place.Digit] = b.pencilled[place.Digit].Minus(s.peers[place.Cell])
		return
	}
	s.cause = uint64(len(b.needs))
	needs.insert(len(b.needs))
	b.needs = append(b.needs, needs)
	for _, note := range step.Removes {
		for digit := range note.Digits.All() {
			b.pencilled[digit] = b.pencilled[digit].With(note.Cell)
		}
	}
}
