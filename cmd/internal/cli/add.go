package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

type addFlags struct {
	dayRange
	title, replace string
	reveal         civil.Date
	number         int
	given          func(flag string) bool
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
  gridpress add advent.sdm --date 2027-12-01 --days 24 --replace classic
  gridpress add prize.json --date 2027-12-24 --replace killer --reveal 2028-01-07`,
		Args: oneFile,
		RunE: func(_ *cobra.Command, args []string) error { return flags.add(args) },
	}
	flags.given = cmd.Flags().Changed
	flags.register(cmd, "give the file's first puzzles to this `number` of days in a row")
	cmd.Flags().StringVar(&flags.title, "title", "", "a `title` for its page, its sheet and the feed")
	cmd.Flags().StringVar(&flags.replace, "replace", "", "the `ID` of the board whose place it takes (default: it joins the others)")
	cmd.Flags().Var(&flags.reveal, "reveal", "keep the answer back until this `date`, as for a prize")
	cmd.Flags().IntVar(&flags.number, "number", 0, "which `puzzle` of a FILE that holds several, from 1; with --days, the first")
	return cmd
}

func (f *addFlags) add(args []string) error {
	title := strings.Join(strings.Fields(f.title), " ")
	dates, err := f.dates()
	switch {
	case err != nil:
		return err
	case f.reveal != 0 && f.reveal < dates[len(dates)-1]:
		return usageError{fmt.Errorf("--reveal %s is before the puzzle's own day, %s: give the day on which the answer is to appear", f.reveal, dates[len(dates)-1])}
	case f.number < 0:
		return usageError{errors.New("--number counts from 1")}
	case strings.ContainsFunc(title, func(r rune) bool { return unicode.IsControl(r) || r == unicode.ReplacementChar }):
		return usageError{errors.New("--title has a character that cannot be shown: type it again, in a terminal that is set to UTF-8")}
	}
	boards, err := f.read(args)
	if err != nil {
		return err
	}
	site, err := f.site() // only now, as the day may have turned while a puzzle was being typed
	if err != nil {
		return err
	}
	if err := typeset.CheckTitle(title, site.Settings.Font, site.Settings.Language); err != nil {
		return fmt.Errorf("--title: %w", err)
	}
	var report strings.Builder
	err = editDays(site, func(days *schedule.Days) error {
		for i, date := range dates {
			added, err := days.Add(date, archive.Entry{Board: boards[i], Origin: archive.Origin{Title: title, Reveal: f.reveal}}, f.replace)
			if err != nil {
				return err
			}
			fmt.Fprintf(&report, "Added %s to %s: %d×%[3]d %s, with one solution.\n", added.ID, date, added.Puzzle.Size, added.Difficulty)
		}
		return nil
	})
	if f.reveal != 0 {
		fmt.Fprintf(&report, "The answer is kept back until %s.\n", f.reveal)
	}
	if err == nil {
		_, err = fmt.Printf("%sLook at it with 'gridpress serve --date %s%s'.\n", &report, dates[len(dates)-1], site.SourceFlag())
	}
	return err
}

// read returns a puzzle of FILE for each day, proved and graded.
func (f *addFlags) read(args []string) ([]kind.Board, error) {
	in, err := openInput(args)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	skip := max(f.number-1, 0)
	var chosen []notation.Entry
	seen := 0
	for entry := range in.entries() {
		if seen++; len(chosen) == f.count {
			break
		} else if seen > skip {
			chosen = append(chosen, entry)
		}
	}
	switch {
	case seen == 0:
		return nil, in.errEmpty()
	case len(chosen) < f.count:
		return nil, fmt.Errorf("%s holds %s, but --number and --days ask for number %d", in.name, counted(seen, "puzzle"), skip+f.count)
	case seen > 1 && f.number == 0 && !f.given("days"):
		if _, err := chosen[0].Parse(); err == nil {
			return nil, fmt.Errorf("%s holds more than one puzzle: choose one with --number, such as --number 1, or give them to several days with --days", in.name)
		}
	}
	boards := make([]kind.Board, len(chosen))
	for i, entry := range chosen {
		if boards[i], err = schedule.ProveSpecial(entry); err != nil {
			return nil, fmt.Errorf("%s, %w", in.name, err)
		}
	}
	return boards, nil
}
