package play

import (
	"slices"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// A Question asks for a hint on a grid with no wrong digit.
type Question struct {
	Puzzle   Clues
	Tier     int             // the board's, as it was graded
	Digits   string          // the givens and the player's
	Notes    []puzzle.Digits // the player's, for each cell
	Struck   []StruckSet
	RuledOut []puzzle.Digits // for each cell, the digits that earlier hints have ruled out
	Cell     int             // the selected cell, or [logic.AnyCell]
}

// A StruckSet is a set of digits that the player has struck from a cage's list.
type StruckSet struct {
	Cell   int // any of the cage's
	Digits []int
}

// A HintStep is one step of a hint, as assets/lesson.js reads it.
type HintStep struct {
	Technique string `json:"technique"`
	Name      any    `json:"name"`    // the technique's, as a phrase
	Where     any    `json:"where"`   // a phrase that says where to look, and no more
	Area      []int  `json:"area"`    // the cells that Where names
	Reason    any    `json:"reason"`  // the step's sentences
	Drawing   string `json:"drawing"` // see [Drawing]
	// Gone has each cell that gets its first notes from this step, with the digits that were out
	// of it already. They are neither drawn nor noted.
	Gone [][2]int `json:"gone,omitempty"`
}

// Hint returns the steps of the easiest move. There are none if no technique gives a digit.
func Hint(q *Question) ([]HintStep, error) {
	p, start, pencil, err := q.read()
	if err != nil {
		return nil, err
	}
	position, move, found := logic.NextHint(p, start, pencil, min(max(q.Tier, 1), logic.MaxTier), q.Cell)
	if !found && q.Tier < logic.MaxTier { // an earlier release may have graded the board too low
		position, move, _ = logic.NextHint(p, start, pencil, logic.MaxTier, q.Cell)
	}
	return describeSteps(p, position, pencil, move.Steps), nil
}

func describeSteps(p *puzzle.Puzzle, position logic.Position, pencil *logic.Pencil, move []logic.Step) []HintStep {
	steps := []HintStep{}
	for i, step := range move {
		view := explain.Step(p, &position, &step)
		where, area := explain.Where(p, &step)
		var gone [][2]int
		view.Strikes, gone = strikesToDraw(p, &view, &position, pencil, cellsNeeded(move[i:]))
		steps = append(steps, HintStep{
			Technique: view.Technique.ID(), Name: phrase.Plain(explain.Name(view.Technique)),
			Where: phrase.Plain(where), Area: area.List(), Reason: phrase.Plain(view.Text()), Drawing: Drawing(&view), Gone: gone,
		})
		position.Apply(p, step)
	}
	return steps
}

// cellsNeeded returns the cells from which the move's digit needs these steps to strike.
func cellsNeeded(steps []logic.Step) (cells puzzle.Cells) {
	for i := range steps {
		for _, note := range steps[i].Needed {
			cells = cells.Or(puzzle.Cell(note.Cell))
		}
	}
	return cells
}

// strikesToDraw keeps the strikes of notes that the player has, and those in cells that the move
// needs. It writes them into the pencil, as the player will before the next step.
func strikesToDraw(p *puzzle.Puzzle, view *explain.View, before *logic.Position, pencil *logic.Pencil, needed puzzle.Cells) (strikes []logic.Note, gone [][2]int) {
	for _, note := range view.Told {
		needed = needed.Or(puzzle.Cell(note.Cell))
	}
	for _, strike := range view.Strikes {
		notes := &pencil.Notes[strike.Cell]
		if *notes == 0 && needed.Has(strike.Cell) {
			*notes = before.Notes[strike.Cell]
			gone = append(gone, [2]int{strike.Cell, int(p.Digits() &^ *notes)})
		}
		if strike.Digits &= *notes; strike.Digits != 0 {
			strikes = append(strikes, strike)
			*notes &^= strike.Digits
		}
	}
	return strikes, gone
}

func (q *Question) read() (p *puzzle.Puzzle, position logic.Position, pencil *logic.Pencil, err error) {
	board, err := q.Puzzle.board()
	if err != nil {
		return nil, position, nil, err
	}
	p = board.Puzzle
	filled := *p
	if filled.Givens, err = notation.ParseGridField("digits", q.Digits, p.Shape); err != nil || len(q.RuledOut) != p.Area() {
		return nil, position, nil, errMalformed
	}
	position = logic.Start(&filled)
	for cell, digits := range q.RuledOut {
		position.Notes[cell] &^= digits
	}
	pencil = new(logic.Pencil)
	copy(pencil.Notes[:], q.Notes)
	for _, struck := range q.Struck {
		var set combo.Set
		for _, digit := range struck.Digits {
			set = set.With(puzzle.Digit(digit))
		}
		cage := slices.IndexFunc(p.Cages, func(cage puzzle.Cage) bool { return cage.Cells.Has(struck.Cell) })
		pencil.Struck = append(pencil.Struck, logic.StruckSet{Cage: cage, Set: set})
	}
	return p, position, pencil, nil
}
