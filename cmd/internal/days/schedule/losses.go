package schedule

import (
	"fmt"
	"maps"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

// NoteLosses gives notice of what the archive once had and has no longer: any of the days just
// rolled that fills a gap, and boards still to come that went to a printer.
func (d *Days) NoteLosses(rolled []civil.Date) error {
	gaps, err := d.gaps(rolled)
	if err != nil {
		return err
	}
	for _, run := range civil.Runs(gaps) {
		d.Notices = append(d.Notices, fmt.Sprintf("%s had gone from %s and was rolled again, perhaps with other boards. If it had been published, restore it from git or a backup.", run, archive.Folder))
	}
	for _, date := range slices.Sorted(maps.Keys(d.exported.ids)) {
		var day archive.Day
		if date <= d.Today {
			continue
		} else if d.Has(date) {
			if day, err = d.Day(date); err != nil {
				return err
			}
		}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(d.exported.ids[date]))) {
			if at := day.Find(id); at < 0 || !d.exported.has(date, day.Boards[at]) {
				d.Notices = append(d.Notices, fmt.Sprintf("The artwork of %s %s is of a board that the site will not show. Restore that day in %s, or export it again. If it is not to be printed, delete its line in %s.",
					date, id, archive.Folder, ExportedFile))
			}
		}
	}
	return nil
}

// gaps returns those of some rising dates that lie between the first stored day and the last that
// was stored in its turn.
func (d *Days) gaps(dates []civil.Date) ([]civil.Date, error) {
	if len(d.Stored) == 0 {
		return nil, nil
	}
	first, _ := slices.BinarySearch(dates, d.Stored[0])
	for _, stored := range slices.Backward(d.Stored) {
		end, _ := slices.BinarySearch(dates, stored)
		if end <= first {
			break
		}
		day, err := d.Day(stored)
		if err != nil || !d.exported.StoredEarly(day) {
			return dates[first:end], err
		}
	}
	return nil, nil
}
