package cli

import (
	"github.com/spf13/cobra"

	"gridpress/cmd/internal/batch/assess"
)

func solveCommand() *cobra.Command {
	var solver assess.Solver
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Solve puzzles and say whether each has no solution, one or several",
		Long:  "Solve puzzles and say whether each has no solution, one or several.\n\n" + formatsHelp,
		Example: `  gridpress solve puzzle.txt
  gridpress solve collection.sdm --json
  gridpress generate --kind killer --size 6 --difficulty easy | gridpress solve`,
		Args: oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			return answerEach(args, "Solving", solver.JSON, solver.Answer)
		},
	}
	cmd.Flags().BoolVar(&solver.JSON, "json", false, `print a line for each puzzle: {"solutions": 0, 1 or 2 for several, "solution"}`)
	return cmd
}
