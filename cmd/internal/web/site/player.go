package site

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/web/play"
	"gridpress/engine/puzzle"
)

// puzzleKey names a board in browsers' storage. It must never change, or players lose their
// progress. The hash keeps saved digits off a different puzzle published at the same address.
func puzzleKey(date civil.Date, board archive.Entry) string {
	p := board.Puzzle
	clues := []byte(p.Givens.Text(p.Size))
	var cageOf [puzzle.MaxCells]puzzle.Cage
	for _, cage := range p.Cages {
		for cell := range cage.Cells.All() {
			cageOf[cell] = cage
		}
	}
	for _, cage := range cageOf[:p.Area()] {
		if !cage.Cells.Empty() {
			clues = strconv.AppendInt(append(clues, byte(cage.Cells.First()), byte(cage.Op)), int64(cage.Target), 10)
		}
	}
	for _, rise := range slices.SortedFunc(slices.Values(p.Rises), slices.Compare) {
		clues = fmt.Append(clues, []int(rise))
	}
	return boardFolder(date, board) + digest(string(clues))[:8]
}

// playerData is the JSON that assets/puzzle.js reads.
func playerData(key string, board archive.Entry) []byte {
	data, _ := json.Marshal(play.Describe(key, &board.Board)) // it escapes < and >, and cannot fail on strings and numbers
	return data
}

// Sums reports whether the board's cages are those that the table of combinations lists.
func (b *boardView) Sums() bool { return b.board.Kind.Distinct }
