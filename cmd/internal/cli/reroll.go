package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/schedule"
)

type rerollFlags struct {
	siteFlags
	days int
}

func rerollCommand() *cobra.Command {
	var flags rerollFlags
	cmd := &cobra.Command{
		Use:   "reroll --date D [ID...]",
		Short: "Make other boards for a day after today",
		Long: `Make other boards for a day after today, under the present settings, and store them.

With no ID, every board changes but those that were added or exported. Naming an added puzzle
takes it out, and brings back a rolled board if it had replaced one.`,
		Example: `  gridpress reroll --date 2027-02-14 killer
  gridpress reroll --date 2027-02-14 --days 7`,
		RunE: func(_ *cobra.Command, ids []string) error { return flags.reroll(ids) },
	}
	flags.registerSource(cmd)
	cmd.Flags().Var(&flags.date, "date", "the `date`, such as 2027-02-14")
	cmd.Flags().IntVar(&flags.days, "days", 1, "the `number` of days, from that date on")
	return cmd
}

var errNoDate = usageError{errors.New("name the day with --date, such as --date 2027-02-14")}

func (f *rerollFlags) reroll(ids []string) error {
	if f.date == 0 {
		return errNoDate
	}
	if most := min(schedule.MaxUnforcedDays, int(civil.Last-f.date)+1); f.days < 1 || f.days > most {
		return usageError{fmt.Errorf("--days must be from 1 to %d", most)}
	}
	site, err := f.site()
	if err != nil {
		return err
	}
	var report bytes.Buffer
	err = editDays(site, func(days *schedule.Days) error {
		for date := range f.date.Through(f.date + civil.Date(f.days-1)) {
			day, err := days.Reroll(date, ids)
			if err != nil {
				return err
			}
			_ = writePlan(&report, storedPlan(day)) // a buffer takes anything
		}
		return nil
	})
	if err == nil {
		_, err = fmt.Printf("%sThe site follows at the next build.\n", &report)
	}
	return err
}
