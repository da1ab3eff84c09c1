package cli

import (
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/web/outdir"
)

// editDays lets change work on a site's days in memory, and stores the result only if it succeeds.
func editDays(site schedule.Project, change func(*schedule.Days) error) error {
	days, err := schedule.Open(site)
	if err != nil {
		return err
	}
	if err := days.CheckSeed(); err != nil {
		return err
	}
	if err := days.Prove(site.Source); err != nil {
		return err
	}
	if err := change(days); err != nil {
		return err
	}
	if err := days.Store(); err != nil {
		return outdir.ExplainFullDisk(err)
	}
	days.SaveProofs()
	printNotices(days.Notices)
	return nil
}
