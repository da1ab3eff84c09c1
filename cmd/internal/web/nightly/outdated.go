package nightly

import (
	"fmt"
	"strings"

	"gridpress/cmd/internal/base/civil"
)

// noteOutdated names the coming days that were rolled under other settings, and how to reroll them.
func (b *build) noteOutdated(dates []civil.Date) {
	runs := civil.Runs(dates)
	if len(runs) == 0 {
		return
	}
	var notice strings.Builder
	fmt.Fprintf(&notice, "The settings differ from those of the stored days ahead (%s), which keep their boards. To have them follow the settings, run this and build again:", listRuns(dates))
	for _, run := range runs {
		fmt.Fprintf(&notice, "\n  gridpress reroll --date %s", run.First)
		if run.Days() > 1 {
			fmt.Fprintf(&notice, " --days %d", run.Days())
		}
		notice.WriteString(b.SourceFlag())
	}
	b.Notices = append(b.Notices, notice.String())
}
