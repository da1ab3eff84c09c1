package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func isJSudoku(code string) bool {
	fields := strings.SplitN(code, ":", 4)
	across, down, _ := strings.Cut(fields[0], "x")
	return len(fields) == 4 && isNumber(across) && isNumber(down) && fields[2] == "k"
}

// parseJSudoku reads "3x3::k:" and then, for each cell, its cage's total × 256 + its cage's number.
// "3x3:d:k:" adds the diagonals.
func parseJSudoku(code string) (kind.Board, error) {
	fields := strings.Split(code, ":")
	boxes, flags, values := fields[0], fields[1], fields[3:]
	for len(values) > 0 && values[len(values)-1] == "" {
		values = values[:len(values)-1]
	}
	switch {
	case flags != "" && flags != "d":
		return kind.Board{}, errVariant(fmt.Sprintf("the JSudoku variant %q", clip(flags)))
	case boxes != "3x3":
		return kind.Board{}, fmt.Errorf("a JSudoku code is read only at 3x3, not %s", clip(boxes))
	case len(values) != puzzle.MaxCells:
		return kind.Board{}, fmt.Errorf("the JSudoku code has %d cells, but needs %d", len(values), puzzle.MaxCells)
	}
	shape := puzzle.Boxed(puzzle.MaxSize)
	var cages []puzzle.Cage
	var numbers []int
	for cell, text := range values {
		value, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || value < 256 {
			return kind.Board{}, fmt.Errorf("%s has %q, which is not a cage's total × 256 + its number", shape.CellName(cell), clip(text))
		}
		i := slices.Index(numbers, value)
		if i < 0 {
			i, numbers = len(numbers), append(numbers, value)
			cages = append(cages, puzzle.Cage{Op: puzzle.Add, Target: value / 256})
		}
		cages[i].Cells = cages[i].Cells.With(cell)
	}
	return parts{size: shape.Size, cages: cages, diagonals: flags == "d"}.board()
}
