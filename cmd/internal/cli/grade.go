package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

type gradeFlags struct {
	maxTier       int
	steps, asJSON bool
	language      string
	words         *words.Catalogue
}

func gradeCommand() *cobra.Command {
	var flags gradeFlags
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
			if flags.maxTier < 1 || flags.maxTier > logic.MaxTier {
				return usageError{fmt.Errorf("--max-tier is %d, but the tiers are 1 to %d", flags.maxTier, logic.MaxTier)}
			}
			if flags.words, err = loadLanguage(cmd, flags.language, "."); err != nil {
				return err
			}
			return answerEach(args, "Grading", flags.asJSON, flags.grade)
		},
	}
	cmd.Flags().IntVar(&flags.maxTier, "max-tier", logic.MaxTier, "use no technique above this `tier`")
	cmd.Flags().BoolVar(&flags.steps, "steps", false, "explain the solve, one digit at a time")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, `print a line for each puzzle: {"solved", "tier", "score", "difficulty", "techniques"}`)
	addLanguageFlag(cmd, &flags.language)
	return cmd
}

// A grading is what logic made of one board.
type grading struct {
	*kind.Board
	result logic.Result
	moves  []logic.Move
	words  *words.Catalogue
}

func (f *gradeFlags) grade(line int, board *kind.Board) ([]byte, error) {
	g := grading{Board: board, words: f.words}
	if f.steps {
		g.result, g.moves = logic.Moves(board.Puzzle, f.maxTier)
	} else {
		g.result = logic.Grade(board.Puzzle, f.maxTier)
	}
	board.Difficulty = board.Kind.Label(board.Puzzle, g.result)
	if f.asJSON {
		return g.json()
	}
	return g.text(line, f.maxTier), nil
}

func (g *grading) text(line, maxTier int) []byte {
	p := g.Puzzle
	verdict := g.words.Say("grade.unsolved", "line", line, "tier", maxTier, "score", g.result.Score)
	if g.result.Solved {
		difficulty := strings.ToLower(g.words.Difficulty(g.Difficulty))
		verdict = g.words.Say("grade.solved", "line", line, "difficulty", difficulty, "tier", g.result.Tier, "score", g.result.Score)
	}
	out := appendHeading(nil, g.words, g.Board, ", "+verdict)
	for _, technique := range logic.Techniques() {
		if uses := g.result.Uses[technique]; uses > 0 {
			out = fmt.Appendf(out, "%4d × %s\n", uses, g.words.Say("grade.uses", "technique", explain.Name(technique), "tier", technique.Tier()))
		}
	}
	if len(g.moves) > 0 {
		out = append(out, '\n')
		for i, views := range explain.Moves(p, g.moves) {
			number := strconv.Itoa(i+1) + "."
			for _, view := range views {
				out, number = fmt.Appendf(out, "%5s %s\n", number, g.words.Text(view.Text())), ""
			}
		}
		out = notation.AppendDrawing(out, p, &g.result.Grid)
	}
	if !g.result.Solved {
		out = append(out, g.words.Say(whyStalled(p))+"\n"...)
	}
	return out
}

// whyStalled returns the key of a remark on a puzzle that logic did not finish.
func whyStalled(p *puzzle.Puzzle) string {
	const guesses = exact.Budget / 100 // a remark is not worth a long wait
	switch verdict, _ := exact.SolveWithin(p, guesses); verdict {
	case exact.None:
		return "grade.stalled.none"
	case exact.Several:
		return "grade.stalled.several"
	case exact.Unique:
		return "grade.stalled.harder"
	default:
		return "grade.stalled.uncounted"
	}
}

type gradeJSON struct {
	Solved     bool           `json:"solved"`
	Tier       int            `json:"tier"`
	Score      int            `json:"score"`
	Difficulty *string        `json:"difficulty"` // null where logic stalls
	Techniques map[string]int `json:"techniques"`
	Steps      []stepJSON     `json:"steps,omitempty"`
}

type stepJSON struct {
	Technique string     `json:"technique"`
	Tier      int        `json:"tier"`
	Text      string     `json:"text"`
	Places    *placeJSON `json:"places,omitempty"`
	Removes   []noteJSON `json:"removes,omitempty"`
	Pattern   []int      `json:"pattern"`
	RestsOn   []int      `json:"rests_on"`
}

type placeJSON struct {
	Cell  int `json:"cell"`
	Digit int `json:"digit"`
}

type noteJSON struct {
	Cell   int   `json:"cell"`
	Digits []int `json:"digits"`
}

func (g *grading) json() ([]byte, error) {
	grade := gradeJSON{Solved: g.result.Solved, Tier: g.result.Tier, Score: g.result.Score, Techniques: map[string]int{}}
	if g.Difficulty != kind.Ungraded {
		grade.Difficulty = new(g.Difficulty.String())
	}
	for technique, uses := range g.result.Uses {
		if uses > 0 {
			grade.Techniques[logic.Technique(technique).ID()] = uses
		}
	}
	if len(g.moves) > 0 {
		for m, views := range explain.Moves(g.Puzzle, g.moves) {
			for i := range views {
				grade.Steps = append(grade.Steps, newStepJSON(&g.moves[m].Steps[i], g.words.Text(views[i].Text())))
			}
		}
	}
	out, err := json.Marshal(grade)
	return append(out, '\n'), err
}

func newStepJSON(step *logic.Step, text string) stepJSON {
	fields := stepJSON{
		Technique: step.Technique.ID(),
		Tier:      step.Technique.Tier(),
		Text:      text,
		Pattern:   step.Pattern.List(),
		RestsOn:   append([]int{}, step.RestsOn...),
	}
	if step.Places.Digit != 0 {
		fields.Places = new(placeJSON(step.Places))
	}
	for _, note := range step.Removes {
		fields.Removes = append(fields.Removes, noteJSON{note.Cell, slices.Collect(note.Digits.All())})
	}
	return fields
}
