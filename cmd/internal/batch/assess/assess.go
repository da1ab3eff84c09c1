// Package assess solves or grades one puzzle of a batch, and writes what it finds as a paragraph
// of text or a line of JSON.
package assess

import (
	"strconv"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
)

// appendHeading starts a text answer. It is a comment, so that the output can be read again.
func appendHeading(out []byte, catalogue *words.Catalogue, board *kind.Board, remark string) []byte {
	size := strconv.Itoa(board.Puzzle.Size)
	return append(out, "# "+catalogue.Kind(board.Kind)+" "+size+"×"+size+remark+"\n"...)
}
