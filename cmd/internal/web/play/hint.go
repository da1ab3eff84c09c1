package play

import (
	"slices"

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

// Hint answers with the "steps" of the easiest move, or none where logic stalls.
func Hint(q *Question) (Answer, error) {
	p, position, err := q.position()
	if err != nil {
		return nil, err
	}
	move, found := logic.NextMove(p, position, min(max(q.Tier, 1), logic.MaxTier), q.Cell)
	if !found && q.Tier < logic.MaxTier { // an earlier release may have graded the board
		move, _ = logic.NextMove(p, position, logic.MaxTier, q.Cell)
	}
	steps := []any{}
	for _, step := range move.Steps {
		steps = append(steps, describeStep(p, &position, &step))
		position.Apply(p, step)
	}
	return Answer{"steps": steps}, nil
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

// describeStep gives a step as assets/hints.js reads it.
func describeStep(p *puzzle.Puzzle, before *logic.Position, step *logic.Step) Answer {
	view := explain.Step(p, before, step)
	where, area := explain.Where(p, step)
	described := Answer{
		"technique": view.Technique.ID(), "name": phrase.Plain(explain.Name(view.Technique)),
		"where": phrase.Plain(where), "area": cellList(area),
		"reason":  phrase.Plain(view.Text()),
		"houses":  each(slices.Collect(view.Houses.All()), func(house int) any { return house }),
		"pattern": cellList(view.Pattern), "cages": cellList(view.Cages),
		"keys": each(view.Keys, describeNote), "removes": each(view.Strikes, describeNote),
		"links": each(view.Links, func(link logic.Link) any {
			return Answer{"from": describeCandidate(link.From), "to": describeCandidate(link.To), "strong": link.Strong}
		}),
	}
	if view.Places.Digit != 0 {
		described["places"] = describeCandidate(view.Places)
	}
	return described
}

func describeNote(note logic.Note) any { return []any{note.Cell, int(note.Digits)} }

func describeCandidate(c logic.Candidate) Answer { return Answer{"cell": c.Cell, "digit": c.Digit} }
