package nightly

import (
	"fmt"
	"strings"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
)

// hasOtherSeed reports whether the seed has changed since a build first saw a day as it is. The
// archive cannot tell, as it is published and holds no trace of the seed.
func (b *build) hasOtherSeed(day archive.Day) bool {
	seen, seed := receipt.For(b.days.Sum(day.Date), "seed"), xxhash.Sum64String(b.Settings.Seed)
	first := seed
	if found, _ := b.receipts.Find(seen); len(found) > 0 {
		first = found[0]
	}
	b.receipts.Add(seen, first)
	return first != seed && b.days.CanReroll(day)
}

func (b *build) noteOutdated(dates []civil.Date) {
	const mostCommands = 5
	runs := civil.Runs(dates)
	if len(runs) == 0 {
		return
	}
	var notice strings.Builder
	fmt.Fprintf(&notice, "The settings differ from those of the stored days ahead (%s), which keep their boards. To have them follow the settings, run this and build again:", listRuns(dates))
	for _, run := range runs[:min(len(runs), mostCommands)] {
		fmt.Fprintf(&notice, "\n  gridpress reroll --date %s", run.First)
		if run.Days() > 1 {
			fmt.Fprintf(&notice, " --days %d", run.Days())
		}
		notice.WriteString(b.SourceFlag())
	}
	b.Notices = append(b.Notices, notice.String())
}
