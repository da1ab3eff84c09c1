package cli

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/schedule"
)

func rerollCommand() *cobra.Command {
	var flags dayRange
	cmd := &cobra.Command{
		Use:   "reroll --date D [ID...]",
		Short: "Make other boards for a day after today",
		Long: `Make other boards for a day after today, under the present settings. They are kept in
content/planned, and the site follows at the next build.

With no ID, every board changes but those that were added or exported. Naming an added puzzle
takes it out, and brings back a rolled board if it had replaced one.`,
		Example: `  gridpress reroll --date 2027-02-14 killer
  gridpress reroll --date 2027-02-14 --days 7`,
		RunE: func(_ *cobra.Command, ids []string) error { return reroll(&flags, ids) },
	}
	flags.register(cmd, "the `number` of days, from that date on")
	return cmd
}

func reroll(f *dayRange, ids []string) error {
	dates, err := f.dates()
	if err != nil {
		return err
	}
	site, err := f.site()
	if err != nil {
		return err
	}
	var report bytes.Buffer
	err = editDays(site, func(days *schedule.Days) error {
		for _, date := range dates {
			if _, err := days.Reroll(date, ids); err != nil {
				return err
			}
			outline, err := days.Outline(date)
			if err != nil {
				return err
			}
			_ = writeOutline(&report, outline) // a buffer takes anything
		}
		return nil
	})
	if err == nil {
		_, err = fmt.Printf("%sThe site follows at the next build.\n", &report)
	}
	return err
}
