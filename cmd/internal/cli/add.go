package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
	"gridpress/engine/proof"
)

type addFlags struct {
	siteFlags
	title, replace string
	number         int
}

func addCommand() *cobra.Command {
	var flags addFlags
	cmd := &cobra.Command{
		Use:   "add FILE --date D",
		Short: "Give a puzzle of your own to a day after today",
		Long: `Prove and grade a puzzle of your own, and give it to any day after today. It must have one
solution, which logic reaches without guessing. The rest of that day is rolled as usual.

FILE is standard input when it is -, and may be in any format that 'gridpress solve --help' lists.
To take the puzzle out again, name its ID to 'gridpress reroll'.`,
		Example: `  gridpress add heart.txt --date 2027-02-14 --title "Valentine's special"
  gridpress add prize.json --date 2027-12-24 --replace killer`,
		Args: oneFile,
		RunE: func(_ *cobra.Command, args []string) error { return flags.add(args) },
	}
	flags.registerSource(cmd)
	cmd.Flags().Var(&flags.date, "date", "the `date`, such as 2027-02-14")
	cmd.Flags().StringVar(&flags.title, "title", "", "a `title` for its page, its sheet and the feed")
	cmd.Flags().StringVar(&flags.replace, "replace", "", "the `ID` of the board whose place it takes (default: it joins the others)")
	cmd.Flags().IntVar(&flags.number, "number", 0, "which `puzzle` of a FILE that holds several, from 1")
	return cmd
}

func (f *addFlags) add(args []string) error {
	title := strings.Join(strings.Fields(f.title), " ")
	switch {
	case f.date == 0:
		return errNoDate
	case f.number < 0:
		return usageError{errors.New("--number counts from 1")}
	case strings.ContainsFunc(title, func(r rune) bool { return unicode.IsControl(r) || r == unicode.ReplacementChar }):
		return usageError{errors.New("--title has a character that cannot be shown: type it again, in a terminal that is set to UTF-8")}
	}
	site, err := f.site()
	if err != nil {
		return err
	}
	if err := site.CheckEditable(f.date); err != nil {
		return err
	}
	if err := typeset.CheckTitle(title, site.Settings.Font, site.Settings.Language); err != nil {
		return fmt.Errorf("--title: %w", err)
	}
	board, err := f.read(args)
	if err != nil {
		return err
	}
	var added archive.Entry
	err = editDays(site, func(days *schedule.Days) (err error) {
		added, err = days.Add(f.date, board, title, f.replace)
		return err
	})
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Added %s to %s: %d×%[3]d %s, with one solution.\nLook at it with 'gridpress serve --date %[2]s%[5]s'.\n",
		added.ID, f.date, board.Puzzle.Size, board.Difficulty, site.SourceFlag())
	return err
}

// read returns the one puzzle of FILE, or the one that --number picks, proved and graded.
func (f *addFlags) read(args []string) (kind.Board, error) {
	in, err := openInput(args)
	if err != nil {
		return kind.Board{}, err
	}
	defer in.Close()
	chosen, more, err := in.nth(max(f.number, 1))
	if err != nil {
		return kind.Board{}, err
	}
	board, err := chosen.Parse()
	switch {
	case err != nil:
		return board, fmt.Errorf("%s, %w", in.name, err)
	case f.number == 0 && more:
		return board, fmt.Errorf("%s holds more than one puzzle: choose one with --number, such as --number 1", in.name)
	case board.Puzzle.IsFull():
		return board, fmt.Errorf("%s, line %d: the grid is full, so there is nothing to solve: give the puzzle, not its answer", in.name, chosen.Line)
	}
	if board, err = proof.Publishable(board); err != nil {
		return board, fmt.Errorf("%s, line %d: the puzzle %w, so it was not added. 'gridpress solve' and 'gridpress grade --steps' show more", in.name, chosen.Line, err)
	}
	return board, nil
}
