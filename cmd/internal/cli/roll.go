package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/engine/roller"
)

type rollFlags struct {
	siteFlags
	days   int
	asJSON bool
}

func rollCommand() *cobra.Command {
	var flags rollFlags
	cmd := &cobra.Command{
		Use:   "roll",
		Short: "Print which boards a date gets, without making them",
		Long: `Print the kind, size and difficulty of each board of a date: those that it has, if it is
stored, or else those that the site's present settings give it. Nothing is made or stored.`,
		Example: `  gridpress roll --date 2027-01-02
  gridpress roll --source my-site --date 2027-03-01 --days 31 --json`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error { return flags.roll() },
	}
	flags.register(cmd, "the first `date`")
	cmd.Flags().IntVar(&flags.days, "days", 1, "the `number` of days")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print a line of JSON for each day")
	return cmd
}

func (f *rollFlags) roll() error {
	settings, first, err := f.load()
	if err != nil {
		return err
	}
	if most := int(civil.Last-first) + 1; f.days < 1 || f.days > most {
		return usageError{fmt.Errorf("--days must be from 1 to %d, which reaches %s", most, civil.Last)}
	}
	write := writePlan
	if f.asJSON {
		write = writePlanJSON
	}
	store, plans := archive.Open(f.source), roller.New(settings.Seed, settings.Rules)
	stored, err := store.Dates()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for date := range first.Through(first + civil.Date(f.days-1)) {
		plan := rolledPlan(date, plans.Plan(date.Time()))
		if _, isStored := slices.BinarySearch(stored, date); isStored {
			day, err := store.Read(date)
			if err != nil {
				return errors.Join(err, out.Flush())
			}
			plan = storedPlan(day)
		}
		if err := write(out, plan); err != nil {
			return err
		}
	}
	return out.Flush()
}

type dayPlan struct {
	Date   civil.Date  `json:"date"`
	Stored bool        `json:"stored,omitempty"`
	Boards []boardPlan `json:"boards"`
}

type boardPlan struct {
	ID         string `json:"id"`
	Kind       string `json:"kind"`
	Size       int    `json:"size"`
	Difficulty string `json:"difficulty"`
	Added      bool   `json:"added,omitempty"`
	Title      string `json:"title,omitempty"`
}

func rolledPlan(date civil.Date, slots []roller.Slot) dayPlan {
	plan := dayPlan{Date: date}
	for _, slot := range slots {
		plan.Boards = append(plan.Boards, boardPlan{ID: slot.ID, Kind: slot.Kind.ID, Size: slot.Size, Difficulty: slot.Difficulty.String()})
	}
	return plan
}

func storedPlan(day archive.Day) dayPlan {
	plan := dayPlan{Date: day.Date, Stored: true}
	for _, b := range day.Boards {
		plan.Boards = append(plan.Boards, boardPlan{b.ID, b.Kind.ID, b.Puzzle.Size, b.Difficulty.String(), b.Added, b.Title})
	}
	return plan
}

func writePlan(out io.Writer, plan dayPlan) error {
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
		if board.Title != "" {
			text = fmt.Appendf(text, ": %s", board.Title)
		}
	}
	_, err := out.Write(append(text, '\n'))
	return err
}

func writePlanJSON(out io.Writer, plan dayPlan) error { return json.NewEncoder(out).Encode(plan) }
