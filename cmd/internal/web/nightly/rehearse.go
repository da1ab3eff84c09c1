package nightly

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/web/site"
)

// lookAhead finds tonight what would stop a later night, while the owner is there to mend it. It
// tries the coming days that have an added puzzle, and the owner's templates and font on a week of days.
func (b *build) lookAhead() error {
	ahead := slices.Compact(slices.Sorted(slices.Values(slices.Concat(b.days.Dates(), b.Published))))
	first, _ := slices.BinarySearch(ahead, max(b.Today+1, b.Settings.Start))
	var outdated []civil.Date
	for day, err := range parallel.Try(slices.Values(ahead[first:]), b.days.Day) {
		if err != nil {
			return err
		}
		if _, begun := b.days.Record[day.Date]; !begun && !b.days.FollowsSettings(day) {
			outdated = append(outdated, day.Date)
		}
		if day.Date > b.lastDue && slices.ContainsFunc(day.Boards, func(board archive.Entry) bool { return board.Added }) {
			if err := b.rehearse(fmt.Sprint(b.days.Sum(day.Date)), []civil.Date{day.Date}, b.days.Day); err != nil {
				return err
			}
		}
	}
	b.noteOutdated(outdated)
	if _, err := os.Stat(filepath.Join(b.Source, "templates")); err != nil && b.Settings.Font == nil {
		return nil
	}
	next := max(b.lastDue+1, b.Settings.Start)
	return b.rehearse(fmt.Sprint(b.Settings.Rules), slices.Collect(next.Through(min(next+6, civil.Last))), b.days.Sample)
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
