package play

import (
	"encoding/json"
	"errors"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

// Clues are one object of puzzle JSON, not yet checked.
type Clues struct{ json.RawMessage }

var errMalformed = errors.New("the position does not fit the puzzle")

func (c *Clues) board() (kind.Board, error) { return notation.ParseJSON(c.RawMessage) }
