package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

func solveCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Solve puzzles and say whether each has no solution, one or several",
		Long:  "Solve puzzles and say whether each has no solution, one or several.\n\n" + formatsHelp,
		Example: `  gridpress solve puzzle.txt
  gridpress solve collection.sdm --json
  gridpress generate --kind killer --size 6 --difficulty easy | gridpress solve`,
		Args: oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			return answerEach(args, "Solving", asJSON, func(line int, board *kind.Board) ([]byte, error) {
				return solve(line, board, asJSON)
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, `print a line for each puzzle: {"solutions": 0, 1 or 2 for several, "solution"}`)
	return cmd
}

func solve(line int, board *kind.Board, asJSON bool) ([]byte, error) {
	p := board.Puzzle
	verdict, solution := exact.Solve(p)
	if verdict == exact.Undecided {
		return nil, fmt.Errorf("line %d: the search reached its limit before it could count the solutions", line)
	}
	if asJSON {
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
