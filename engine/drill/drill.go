// Package drill finds positions in which to practise one technique.
package drill

import (
	"iter"
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// MostSteps is the length of a drill's move at most, counting the step that places the digit.
const MostSteps = 3

// A Drill is a position in which no easier technique gives a digit, and its own technique gives one
// within [MostSteps]. Easier means earlier in [logic.Techniques].
type Drill struct {
	Board     kind.Board
	Technique logic.Technique
	Position  logic.Position
	Noted     bool       // the notes are shown, with all that easier techniques remove already gone
	Move      logic.Move // the one that a hint gives
}

// At returns the drill that a solved board makes with the given cells filled, if it makes one.
func At(board kind.Board, filled puzzle.Cells, technique logic.Technique) (Drill, bool) {
	bare := logic.Start(withFilled(board, filled))
	noted, found := exhaust(board.Puzzle, bare, technique)
	if !found.Empty() {
		return Drill{}, false
	}
	return between(board, bare, noted, technique)
}

// between returns the drill without notes if the technique is one that people use so, or else
// the drill with notes.
func between(board kind.Board, bare, noted logic.Position, technique logic.Technique) (Drill, bool) {
	d := Drill{Board: board, Technique: technique, Position: noted, Noted: true}
	if !d.findMove() && technique.Tier() > 1 {
		return Drill{}, false
	}
	if technique.Tier() > 1 && len(d.Move.Steps) > 1 {
		return d, true
	}
	plain := Drill{Board: board, Technique: technique, Position: bare}
	return plain, plain.findMove() && (technique.Tier() == 1 || len(plain.Move.Steps) == 1)
}

// findMove reports whether the easiest move is short, and the drill's technique is its hardest.
func (d *Drill) findMove() (found bool) {
	d.Move, found = logic.NextMove(d.Board.Puzzle, d.Position, d.Technique.Tier(), logic.AnyCell)
	return found && len(d.Move.Steps) <= MostSteps && d.KeyStep().Technique == d.Technique
}

// KeyStep returns the hardest step of the move.
func (d Drill) KeyStep() logic.Step {
	return slices.MaxFunc(d.Move.Steps, func(a, b logic.Step) int { return int(a.Technique) - int(b.Technique) })
}

// exhaust plays the eliminations of the techniques that are easier than the given one. It stops
// when they have none left, or as soon as they give digits, and returns those digits' cells.
func exhaust(p *puzzle.Puzzle, pos logic.Position, limit logic.Technique) (_ logic.Position, found puzzle.Cells) {
	for technique := logic.Technique(0); technique < limit && found.Empty(); {
		before := pos.Notes
		for _, step := range logic.Find(p, pos, technique) {
			if step.Places.Digit != 0 {
				found = found.With(step.Places.Cell)
			} else {
				pos.Apply(p, step)
			}
		}
		if technique++; pos.Notes != before {
			technique = 0
		}
	}
	return pos, found
}

// withFilled returns the board's puzzle with the cells given too.
func withFilled(board kind.Board, filled puzzle.Cells) *puzzle.Puzzle {
	p := *board.Puzzle
	for cell := range filled.All() {
		p.Givens[cell] = board.Solution[cell]
	}
	return &p
}

// In yields the drills that come up as a board is solved.
func In(board kind.Board, technique logic.Technique) iter.Seq[Drill] {
	return func(yield func(Drill) bool) {
		p := board.Puzzle
		for filled := p.Givens.Filled(); filled != p.All; {
			if tier := technique.Tier(); tier > 1 { // the grader gets through the lower tiers far sooner
				grid := logic.Grade(withFilled(board, filled), tier-1).Grid
				if filled = grid.Filled(); filled == p.All {
					return
				}
			}
			bare := logic.Start(withFilled(board, filled))
			noted, found := exhaust(p, bare, technique)
			if found.Empty() {
				if d, is := between(board, bare, noted, technique); is && !yield(d) {
					return
				}
				move, moved := logic.NextMove(p, noted, board.Tier, logic.AnyCell)
				if !moved {
					return
				}
				found = puzzle.Cell(move.Places().Cell)
			}
			filled = filled.Or(found)
		}
	}
}
