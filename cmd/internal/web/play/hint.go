package play

import (
	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// A Question asks for a hint on a grid with no mistakes.
type Question struct {
	Puzzle   Clues
	Tier     int    // the board's, as it was graded
	Digits   string // the givens and the player's
	RuledOut []int  // for each cell, a mask of the digits that earlier hints have ruled out
	Cell     int    // the selected cell, or [logic.AnyCell]
}

// A HintStep is one step of a hint, as assets/hints.js reads it.
type HintStep struct {
	Technique string `json:"technique"`
	Name      any    `json:"name"`    // the technique's, as a phrase
	Where     any    `json:"where"`   // a phrase that says where to look, and no more
	Area      []int  `json:"area"`    // the cells that Where names
	Reason    any    `json:"reason"`  // the step's sentences
	Drawing   string `json:"drawing"` // see [Drawing]
}

// Hint returns the steps of the easiest move. There are none if no technique gives a digit.
func Hint(q *Question) ([]HintStep, error) {
	p, position, err := q.position()
	if err != nil {
		return nil, err
	}
	move, found := logic.NextMove(p, position, min(max(q.Tier, 1), logic.MaxTier), q.Cell)
	if !found && q.Tier < logic.MaxTier { // an earlier release may have graded the board too low
		move, _ = logic.NextMove(p, position, logic.MaxTier, q.Cell)
	}
	steps := []HintStep{}
	for _, step := range move.Steps {
		view := explain.Step(p, &position, &step)
		where, area := explain.Where(p, &step)
		steps = append(steps, HintStep{
			Technique: view.Technique.ID(), Name: phrase.Plain(explain.Name(view.Technique)),
			Where: phrase.Plain(where), Area: area.List(), Reason: phrase.Plain(view.Text()), Drawing: Drawing(&view),
		})
		position.Apply(p, step)
	}
	return steps, nil
}

func (q *Question) position() (*puzzle.Puzzle, logic.Position, error) {
	board, err := q.Puzzle.board()
	if err != nil {
		return nil, logic.Position{}, err
	}
	p := board.Puzzle
	filled := *p
	if filled.Givens, err = notation.ParseGridField("digits", q.Digits, p.Shape); err != nil || len(q.RuledOut) != p.Area() {
		return nil, logic.Position{}, errMalformed
	}
	position := logic.Start(&filled)
	for cell, digits := range q.RuledOut {
		position.Notes[cell] &^= puzzle.Digits(digits)
	}
	return p, position, nil
}
