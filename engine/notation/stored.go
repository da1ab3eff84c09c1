package notation

import (
	"encoding/json"
	"errors"
	"slices"

	"gridpress/engine/kind"
)

// Stored is a board as the archive keeps it: puzzle JSON with an "id". Unlike an outside
// puzzle, it is read back with its solution and grade.
type Stored struct {
	ID string
	kind.Board
}

// MarshalJSON writes the id and then what [AppendJSON] writes.
func (s Stored) MarshalJSON() ([]byte, error) {
	id, err := json.Marshal(s.ID)
	return slices.Concat([]byte(`{"id":`), id, []byte(","), AppendJSON(nil, &s.Board)[1:]), err
}

// UnmarshalJSON reads a valid puzzle that has a difficulty and a solution that solves it.
// It proves neither that the solution is the only one nor that the grade is earned.
func (s *Stored) UnmarshalJSON(data []byte) error {
	var fields struct {
		puzzleJSON
		ID         string `json:"id"`
		Solution   string `json:"solution"`
		Difficulty string `json:"difficulty"`
		Tier       int    `json:"tier"`
		Score      int    `json:"score"`
	}
	if err := unmarshal(data, &fields); err != nil {
		return err
	}
	board, err := fields.board()
	if err != nil {
		return err
	}
	if board.Solution, err = ParseGridField("solution", fields.Solution, board.Puzzle.Shape); err != nil {
		return err
	}
	if !board.Puzzle.Solves(&board.Solution) {
		return errors.New(`the stored "solution" does not solve the puzzle`)
	}
	if board.Difficulty, err = kind.ParseDifficulty(clip(fields.Difficulty)); err != nil {
		return err
	}
	board.Tier, board.Score = fields.Tier, fields.Score
	*s = Stored{fields.ID, board}
	return nil
}
