package logic

import "gridpress/engine/puzzle"

// A burden is a quick estimate of a board's longest move. For each step of the ladder it counts
// the eliminations that lead to it, directly or not, and that no earlier digit has used. The real
// moves are seldom longer.
type burden struct {
	pencilled [puzzle.MaxSize + 1]puzzle.Cells // by digit: the cells that lost it by an elimination, and see no such digit
	removedBy causes                           // for those cells: that elimination's index in needs
	needs     []stepSet                        // by elimination: itself and all that it rests on
	used      stepSet                          // the eliminations that placed digits rest on
	most      int                              // the highest count so far
}

func (b *burden) reset() {
	clear(b.pencilled[:])
	b.needs, b.used, b.most = b.needs[:0], stepSet{}, 0
}

// addToBurden adds the step that is about to be played to the burden.
func (s *Solver) addToBurden(step *Step) {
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
