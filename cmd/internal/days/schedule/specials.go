package schedule

import (
	"fmt"

	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/proof"
)

// ProveSpecial reads a puzzle that the editor wants to add, and proves and grades it. Its error
// reads on from the file's name.
func ProveSpecial(entry notation.Entry) (kind.Board, error) {
	board, err := entry.Parse()
	if err != nil {
		return board, err
	}
	if board.Puzzle.IsFull() {
		return board, fmt.Errorf("line %d: the grid is full, so there is nothing to solve: give the puzzle, not its answer", entry.Line)
	}
	if board, err = proof.Publishable(board); err != nil {
		return board, fmt.Errorf("line %d: the puzzle %w, so nothing was added. 'gridpress solve' and 'gridpress grade --steps' show more", entry.Line, err)
	}
	return board, nil
}
