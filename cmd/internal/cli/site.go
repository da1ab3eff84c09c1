package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/web/outdir"
)

// siteFlags name a site and a date on it.
type siteFlags struct {
	source string
	date   civil.Date
}

func (f *siteFlags) registerSource(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.source, "source", ".", "the site's `folder`, which holds "+config.File)
}

// register adds --source, and a --date that is today unless it is given.
func (f *siteFlags) register(cmd *cobra.Command, dateUsage string) {
	f.registerSource(cmd)
	cmd.Flags().Var(&f.date, "date", dateUsage+", such as 2027-01-02 (default: today in the site's time zone)")
}

// clockVariable names the environment variable with which tests set the time.
const clockVariable = "GRIDPRESS_NOW"

// now is the only clock that any command reads for a date.
func now() (time.Time, error) {
	set := os.Getenv(clockVariable)
	if set == "" {
		return time.Now(), nil
	}
	instant, err := time.Parse(time.RFC3339, set)
	if err != nil {
		return instant, fmt.Errorf("%s is %q: write a time like 2027-01-02T12:00:00Z, or unset it", clockVariable, set)
	}
	return instant, nil
}

// site returns the site as of today by the clock.
func (f *siteFlags) site() (schedule.Project, error) {
	f.source = filepath.Clean(f.source)
	settings, settingsErr := config.Load(f.source)
	instant, clockErr := now()
	if err := cmp.Or(settingsErr, clockErr); err != nil {
		return schedule.Project{}, err
	}
	return schedule.Project{
		Source: f.source, Settings: settings, Today: settings.Today(instant), Role: workflow.RoleIn(f.source),
		Progress: func(stage string, steps int) (step, finish func()) {
			bar := newProgress(stage, steps)
			return bar.step, bar.finish
		},
		Waiting: func() { fmt.Fprintln(os.Stderr, "Waiting for another gridpress to finish.") },
	}, nil
}

// days finds the site's days, to read them.
func (f *siteFlags) days() (*schedule.Days, error) {
	site, err := f.site()
	if err != nil {
		return nil, err
	}
	return schedule.Open(site)
}

// editDays is [schedule.Edit], with its notices printed.
func editDays(site schedule.Project, change func(*schedule.Days) error) error {
	notices, err := schedule.Edit(site, change)
	printNotices(notices)
	return outdir.ExplainFullDisk(err)
}

// A dayRange is --date with --days.
type dayRange struct {
	siteFlags
	count int
}

func (f *dayRange) register(cmd *cobra.Command, daysUsage string) {
	f.registerSource(cmd)
	cmd.Flags().Var(&f.date, "date", "the `date`, such as 2027-02-14")
	cmd.Flags().IntVar(&f.count, "days", 1, daysUsage)
}

func (f *dayRange) dates() ([]civil.Date, error) {
	if f.date == 0 {
		return nil, usageError{errors.New("name the day with --date, such as --date 2027-02-14")}
	}
	if most := min(schedule.MaxUnforcedDays, int(civil.Last-f.date)+1); f.count < 1 || f.count > most {
		return nil, usageError{fmt.Errorf("--days must be from 1 to %d", most)}
	}
	return slices.Collect(f.date.Through(f.date + civil.Date(f.count-1))), nil
}

func printNotices(notices []string) {
	for _, notice := range notices {
		fmt.Fprintln(os.Stderr, "gridpress:", notice)
	}
}
