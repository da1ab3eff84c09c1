package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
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

// site returns the site as of today by the clock.
func (f *siteFlags) site() (schedule.Project, error) {
	f.source = filepath.Clean(f.source)
	settings, settingsErr := config.Load(f.source)
	instant, clockErr := now()
	if err := cmp.Or(settingsErr, clockErr); err != nil {
		return schedule.Project{}, err
	}
	return schedule.Project{
		Source: f.source, Settings: settings, Today: settings.Today(instant),
		Progress: func(stage string, steps int) (step, finish func()) {
			bar := newProgress(stage, steps)
			return bar.step, bar.finish
		},
		Waiting: func() { fmt.Fprintln(os.Stderr, "Waiting for another build to finish.") },
	}, nil
}

// load returns the settings, and the date or else today.
func (f *siteFlags) load() (config.Settings, civil.Date, error) {
	site, err := f.site()
	return site.Settings, cmp.Or(f.date, site.Today), err
}

func printNotices(notices []string) {
	for _, notice := range notices {
		fmt.Fprintln(os.Stderr, "gridpress:", notice)
	}
}
