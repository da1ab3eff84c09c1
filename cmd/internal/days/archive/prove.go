package archive

import (
	"fmt"

	"gridpress/engine/proof"
)

// Findings are what [File.Prove] found in a sound day.
type Findings struct {
	Day
	Notes []string // on boards that this release would label otherwise, which is not damage
}

// Prove is [File.Day], and also puts each board to [proof.Publishable].
func (f File) Prove() (Findings, error) {
	day, err := f.Day()
	if err != nil {
		return Findings{}, err
	}
	findings := Findings{Day: day}
	for _, board := range day.Boards {
		proved, err := proof.Publishable(board.Board)
		if err != nil {
			return Findings{}, f.damaged(fmt.Errorf("%s %w", board.ID, err))
		}
		if proved.Difficulty != board.Difficulty {
			findings.Notes = append(findings.Notes, fmt.Sprintf("Note: %s %s is stored as %s; this release grades it %s.", f.Date, board.ID, board.Difficulty, proved.Difficulty))
		}
	}
	return findings, nil
}
