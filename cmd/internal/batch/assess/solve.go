package assess

import (
	"fmt"
	"strconv"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

// A Solver says whether a puzzle has no solution, one or several, and gives one.
type Solver struct{ JSON bool }

// Answer solves the board that begins on a line of the input.
func (s Solver) Answer(line int, board *kind.Board) ([]byte, error) {
	p := board.Puzzle
	verdict, solution := exact.Solve(p)
	if verdict == exact.Undecided {
		return nil, fmt.Errorf("line %d: the search reached its limit before it could count the solutions", line)
	}
	if s.JSON {
		out := strconv.AppendInt(append(make([]byte, 0, 112), `{"solutions":`...), int64(verdict), 10)
		if verdict != exact.None {
			out = append(out, `,"solution":"`+solution.Text(p.Size)+`"`...)
		}
		return append(out, "}\n"...), nil
	}
	remark := map[exact.Verdict]string{exact.None: "no solution", exact.Unique: "one solution", exact.Several: "several solutions, such as"}[verdict]
	out := appendHeading(make([]byte, 0, 768), words.English(), board, ", line "+strconv.Itoa(line)+": "+remark)
	if verdict == exact.None {
		return out, nil
	}
	return notation.AppendDrawing(out, p, &solution), nil
}
