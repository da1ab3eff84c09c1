package play

import (
	"slices"

	"gridpress/engine/drill"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// The rarest drills come with about one board in twenty.
const mostBoardsForDrill = 1000

// A DrillOrder asks for the drill that has a code, or else for a fresh one.
type DrillOrder struct{ Kind, Technique, Code, Seed string }

func (o *DrillOrder) drill() (drill.Drill, error) {
	k, err := kind.Parse(o.Kind)
	if err != nil {
		return drill.Drill{}, err
	}
	technique, err := kind.ParseTechnique(o.Technique)
	if err != nil {
		return drill.Drill{}, err
	}
	if o.Code == "" {
		return drill.Fresh(k, kind.StandardSize, technique, generate.Stream(o.Seed), mostBoardsForDrill)
	}
	return drill.Parse(k, technique, o.Code)
}

// Drill answers as [Open] does, and adds the drill's "code" and each cell's "notes". The digits
// that have been found become givens, so that the player's one digit stands out.
func Drill(order *DrillOrder) (Answer, error) {
	d, err := order.drill()
	if err != nil {
		return nil, err
	}
	p := *d.Board.Puzzle
	p.Givens = d.Position.Digits
	answer := opened("", &kind.Board{Kind: d.Board.Kind, Puzzle: &p, Solution: d.Board.Solution, Tier: d.Technique.Tier()})
	answer["code"], answer["notes"] = d.Code(), pencilOf(&d).Notes[:p.Area()]
	return answer, nil
}

// pencilOf returns the notes that a drill shows.
func pencilOf(d *drill.Drill) *logic.Pencil {
	pencil := new(logic.Pencil)
	if d.Noted {
		pencil.Notes = d.Position.Notes
	}
	return pencil
}

// An Attempt is a digit entered in a drill.
type Attempt struct {
	DrillOrder
	Cell, Digit int
}

// Explain returns the steps of a move for a right digit: to its cell if that is about as easy as
// any, or else the drill's own. For a wrong digit it returns one step that rules it out, or none.
func Explain(attempt *Attempt) ([]HintStep, error) {
	d, err := attempt.drill()
	p, cell := d.Board.Puzzle, attempt.Cell
	if err != nil || cell < 0 || cell >= p.Area() {
		return nil, errMalformed
	}
	move := d.Move
	if int(d.Board.Solution[cell]) != attempt.Digit {
		position, steps := refute(&d, logic.Candidate{Cell: cell, Digit: attempt.Digit})
		return describeSteps(p, position, pencilOf(&d), steps), nil
	}
	if own, found := logic.NextMove(p, d.Position, d.Technique.Tier(), cell); found && own.Places().Cell == cell && len(own.Steps) <= drill.MostSteps {
		move = own
	}
	return describeSteps(p, d.Position, pencilOf(&d), move.Steps), nil
}

// refute finds the easiest step, up to the drill's technique, that rules a digit out of a cell.
// For a digit that the drill's notes have already lost, it looks only at steps that need no notes.
func refute(d *drill.Drill, wrong logic.Candidate) (logic.Position, []logic.Step) {
	p, position, hardest := d.Board.Puzzle, d.Position, d.Technique
	note := logic.Note{Cell: wrong.Cell, Digits: puzzle.Digit(wrong.Digit)}
	if !position.Notes[wrong.Cell].Has(wrong.Digit) {
		filled := *p
		filled.Givens = position.Digits
		position, hardest = logic.Start(&filled), min(hardest, logic.CageSets)
	}
	for technique := range hardest + 1 {
		for _, step := range logic.Find(p, position, technique) {
			if slices.ContainsFunc(step.Removes, func(n logic.Note) bool { return n.Cell == note.Cell && n.Digits&note.Digits != 0 }) {
				step.Needed = []logic.Note{note}
				return position, []logic.Step{step}
			}
			if step.Places.Digit != 0 && step.Places.Cell == wrong.Cell {
				return position, []logic.Step{step}
			}
		}
	}
	return position, nil
}
