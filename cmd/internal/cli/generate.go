package cli

import (
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

func generateCommand() *cobra.Command {
	flags := orderFlags{deal.Request{Sizes: []int{9}, Count: 1}}
	var asJSON bool
	var language string
	cmd := &cobra.Command{
		Use:   "generate --kind K --size N --difficulty D",
		Short: "Make boards that have one solution and have earned their difficulty",
		Long: `Make boards that have one solution and have earned their difficulty.

No board comes twice. The same seed gives the same boards, and a larger --count only adds to them.
--kind, --size and --difficulty take lists, such as easy,medium.
With --needs or --givens, --difficulty may be left out.

These boards are offered:
` + kind.Offers(),
		Example: `  gridpress generate --kind killer --size 9 --difficulty hard
  gridpress generate --kind classic --size 6 --difficulty easy --count 20 --seed spring --json
  gridpress generate --kind killer --needs innie-outie --count 5
  gridpress generate --kind classic --size 6 --givens 28
  gridpress generate --kind keisan --size 4 --difficulty easy --ops "+-"
  gridpress generate --kind keisan --size 7 --difficulty medium --hidden-ops | gridpress solve`,
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asJSON && language == "" { // which has no words to load
				return generateBoards(&flags, nil, true)
			}
			catalogue, err := loadLanguage(cmd, language, ".")
			if err != nil {
				return err
			}
			return generateBoards(&flags, catalogue, asJSON)
		},
	}
	flags.register(cmd, "the `number` of boards of each kind, size and difficulty")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of puzzle JSON for each board, with its solution and grade")
	addLanguageFlag(cmd, &language)
	return cmd
}

func generateBoards(flags *orderFlags, catalogue *words.Catalogue, asJSON bool) error {
	orders, err := flags.orders()
	if err != nil {
		return err
	}
	flags.Count = min(flags.Count, math.MaxInt/len(orders)) // more than can ever be made
	total := len(orders) * flags.Count
	nth := func(i int) (kind.Order, int) { return orders[i/flags.Count], i % flags.Count }
	answers := func(yield func([]answer) bool) {
		for boards := range flags.Boards(total, nth, map[puzzle.Identity]bool{}) {
			batch := make([]answer, len(boards))
			for i := range boards {
				if batch[i].err = boards[i].Err; batch[i].err == nil {
					batch[i].text = boardText(&boards[i].Board, catalogue, asJSON)
				}
			}
			if !yield(batch) {
				return
			}
		}
	}
	p := printer{asJSON: asJSON}
	return p.print(newProgress("Generating", total), answers, func(_ io.Writer, err error) error { return err })
}

func boardText(board *kind.Board, catalogue *words.Catalogue, asJSON bool) []byte {
	out := make([]byte, 0, 300+50*len(board.Puzzle.Cages)) // room for the JSON
	if asJSON {
		return append(notation.AppendJSON(out, board), '\n')
	}
	heading := catalogue.Say("listing.heading", "kind", catalogue.Kind(board.Kind), "size", board.Puzzle.Size,
		"difficulty", strings.ToLower(catalogue.Difficulty(board.Difficulty)), "tier", board.Tier, "score", board.Score)
	out = append(out, "# "+heading+"\n"...)
	return notation.AppendDrawing(out, board.Puzzle, &board.Puzzle.Givens)
}
