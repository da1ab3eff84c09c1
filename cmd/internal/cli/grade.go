package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/batch/assess"
	"gridpress/engine/logic"
)

func gradeCommand() *cobra.Command {
	var grader assess.Grader
	var language string
	cmd := &cobra.Command{
		Use:   "grade [FILE]",
		Short: "Solve puzzles by logic alone and say how hard each is",
		Long: `Solve puzzles by logic alone and say how hard each is.

The tier is that of the hardest technique needed. The score also weighs how much work
there is and how few moves are open at a time. A puzzle beyond logic is never guessed:
it is reported as not solved, and its score still ranks it.

` + formatsHelp,
		Example: `  gridpress grade puzzle.txt --steps
  gridpress grade collection.sdm --max-tier 2 --json
  gridpress grade public/2027-01-02/puzzles.json`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if grader.MaxTier < 1 || grader.MaxTier > logic.MaxTier {
				return usageError{fmt.Errorf("--max-tier is %d, but the tiers are 1 to %d", grader.MaxTier, logic.MaxTier)}
			}
			if grader.Words, err = loadLanguage(cmd, language, "."); err != nil {
				return err
			}
			return answerEach(args, "Grading", grader.JSON, grader.Answer)
		},
	}
	cmd.Flags().IntVar(&grader.MaxTier, "max-tier", logic.MaxTier, "use no technique above this `tier`")
	cmd.Flags().BoolVar(&grader.Steps, "steps", false, "explain the solve, one digit at a time")
	cmd.Flags().BoolVar(&grader.JSON, "json", false, `print a line for each puzzle: {"solved", "tier", "score", "difficulty", "techniques"}`)
	addLanguageFlag(cmd, &language)
	return cmd
}
