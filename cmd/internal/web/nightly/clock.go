package nightly

import (
	"fmt"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
)

// guardFuture refuses to store days that a wrong date or clock has probably asked for.
func (b *build) guardFuture(missing []civil.Date) error {
	hasDays := len(b.days.Stored) > 0 && b.days.Stored[0] <= b.Today
	rolling := func() string {
		return fmt.Sprintf("this would roll %d new days, from %s to %s", len(missing), missing[0], missing[len(missing)-1])
	}
	switch {
	case len(missing) > schedule.MaxNewDays:
		return fmt.Errorf("%s, and the limit is %d. Check start in %s, --date and the machine's clock. If they are right, build in stages with --force, first with --date %s",
			rolling(), schedule.MaxNewDays, config.File, missing[schedule.MaxNewDays-1]-civil.Date(b.Settings.Ahead))
	case b.Force:
		return nil
	case b.Today > b.Clock+1:
		return fmt.Errorf("--date %s is past tomorrow: today is %s. Every day up to it would be stored for good and published. "+
			"To look at that day, use 'gridpress serve --date %[1]s%[3]s', which stores nothing. To publish it, add --force", b.Today, b.Clock, b.SourceFlag())
	case hasDays && len(missing) >= schedule.MaxUnforcedDays: // a mistyped year gives about 365
		return fmt.Errorf("%s, and store them for good. That is a year or more: check start in %s, --date and the machine's clock. If they are right, add --force", rolling(), config.File)
	}
	return nil
}
