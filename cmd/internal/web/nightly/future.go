package nightly

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/web/site"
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
	case hasDays && len(missing) >= schedule.MaxUnforcedDays: // as a year that is out by one gives
		return fmt.Errorf("%s, and store them for good. That is a year or more: check start in %s, --date and the machine's clock. If they are right, add --force", rolling(), config.File)
	}
	return nil
}

// checkReservedPaths refuses a page or static file in a place that a day or a month needs, tonight
// or on any later night.
func (b *build) checkReservedPaths() error {
	for _, file := range b.pages.Fixed() {
		if date, place := site.Reserved(file.Path); place != "" && date >= b.firstPublished() {
			return fmt.Errorf("the site's %s and the puzzles of %s need the same place, /%s: rename the page in content, or the file in content/static, that makes it", file.Path, date, place)
		}
	}
	return nil
}

// lookAhead meets tonight what later nights will meet: the stored days after today, and days that
// the owner's templates and font have not been tried on.
func (b *build) lookAhead() error {
	ahead := slices.Compact(slices.Sorted(slices.Values(slices.Concat(b.days.Stored, b.Published))))
	first, _ := slices.BinarySearch(ahead, max(b.Today+1, b.Settings.Start))
	var outdated []civil.Date
	for day, err := range parallel.Try(slices.Values(ahead[first:]), b.days.Day) {
		if err != nil {
			return err
		}
		if b.hasOtherSeed(day) || !b.days.FollowsSettings(day) {
			outdated = append(outdated, day.Date)
		}
		if day.Date > b.lastDue() && slices.ContainsFunc(day.Boards, func(board archive.Entry) bool { return board.Added }) {
			if err := b.rehearse(fmt.Sprint(b.days.Sum(day.Date)), []civil.Date{day.Date}, b.days.Day); err != nil {
				return err
			}
		}
	}
	b.noteOutdated(outdated)
	if _, err := os.Stat(filepath.Join(b.Source, "templates")); err != nil && b.Settings.Font == nil {
		return nil
	}
	next := max(b.lastDue()+1, b.Settings.Start)
	return b.rehearse(fmt.Sprint(b.Settings.Rules), slices.Collect(next.Through(min(next+6, civil.Last))), b.days.Sample)
}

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

// rehearse renders the site as it would be with only some later days, and throws it away. It does
// so once for each key.
func (b *build) rehearse(key string, dates []civil.Date, load func(civil.Date) (archive.Day, error)) error {
	done := receipt.For(0, "rehearsed", b.pages.Fingerprint(), key)
	if b.receipts.Add(done); b.receipts.Has(done) || len(dates) == 0 {
		return nil
	}
	days := map[civil.Date]archive.Day{}
	for day, err := range parallel.Try(slices.Values(dates), load) {
		if err != nil {
			return err
		}
		days[day.Date] = day
	}
	calendar := site.Calendar{Dates: dates, Today: dates[max(len(dates)-2, 0)], Load: func(date civil.Date) (archive.Day, error) { return days[date], nil }}
	var files []site.File
	for i, date := range dates {
		files = append(files, b.pages.Day(days[date], calendar.Place(i))...)
	}
	try := func(file site.File) error {
		if _, err := file.Render(); err != nil {
			return fmt.Errorf("a later night would fail to make %s: %w", file.Path, err)
		}
		return nil
	}
	for err := range parallel.Map(slices.Values(append(files, b.pages.Shared(calendar)...)), try) {
		if err != nil {
			return err
		}
	}
	return nil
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
