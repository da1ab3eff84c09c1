package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/schedule"
)

type rollFlags struct {
	siteFlags
	count  int
	asJSON bool
}

func rollCommand() *cobra.Command {
	var flags rollFlags
	cmd := &cobra.Command{
		Use:   "roll",
		Short: "Print which boards a date gets, without making them",
		Long: `Print the kind, size and difficulty of each board of a date: those that it has, if it is
stored or planned, or else those that the site's present settings give it. Nothing is made or stored.`,
		Example: `  gridpress roll --date 2027-01-02
  gridpress roll --source my-site --date 2027-03-01 --days 31 --json`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error { return flags.roll() },
	}
	flags.register(cmd, "the first `date`")
	cmd.Flags().IntVar(&flags.count, "days", 1, "the `number` of days")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print a line of JSON for each day")
	return cmd
}

func (f *rollFlags) roll() error {
	days, err := f.days()
	if err != nil {
		return err
	}
	first := cmp.Or(f.date, days.Today)
	if most := int(civil.Last-first) + 1; f.count < 1 || f.count > most {
		return usageError{fmt.Errorf("--days must be from 1 to %d, which reaches %s", most, civil.Last)}
	}
	out := bufio.NewWriter(os.Stdout)
	for date := range first.Through(first + civil.Date(f.count-1)) {
		outline, err := days.Outline(date)
		if err == nil && f.asJSON {
			err = json.NewEncoder(out).Encode(outline)
		} else if err == nil {
			err = writeOutline(out, outline)
		}
		if err != nil {
			return errors.Join(err, out.Flush())
		}
	}
	return out.Flush()
}

func writeOutline(out io.Writer, plan schedule.Outline) error {
	text, idWidth := []byte(plan.Date.Format("2006-01-02 Monday")), len("mini-classic ")
	if plan.Stored {
		text = append(text, " (stored)"...)
	}
	for _, board := range plan.Boards {
		idWidth = max(idWidth, len(board.ID)+1)
	}
	for _, board := range plan.Boards {
		text = fmt.Appendf(text, "\n  %-*s %d×%d  %s", idWidth, board.ID, board.Size, board.Size, board.Difficulty)
		if board.Added {
			text = append(text, ", added"...)
		}
		if board.Reveal != 0 {
			text = fmt.Appendf(text, ", answer on %s", board.Reveal)
		}
		if board.Title != "" {
			text = fmt.Appendf(text, ": %s", board.Title)
		}
	}
	_, err := out.Write(append(text, '\n'))
	return err
}
