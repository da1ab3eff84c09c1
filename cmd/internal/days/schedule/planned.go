package schedule

import (
	"bytes"
	"fmt"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

// settled reports whether a plan comes too late for a day: a build has run on or after its date, or
// it was stored and has ended. Pages turn at midnight by themselves, so such a day was played
// even if no build ran.
func (d *Days) settled(date civil.Date) bool {
	if _, recorded := d.Record[date]; recorded {
		return true
	}
	// With no record, the last of the days ahead shows that a build has run today.
	builtToday := d.Record == nil && d.WasStored(d.Today+civil.Date(d.Settings.Ahead))
	return d.WasStored(date) && (date < d.Today || date == d.Today && builtToday)
}

// readPlans sorts the planned days into those that came in time and those that did not. A plan that
// a settled day already follows is neither.
func (d *Days) readPlans(dates []civil.Date) error {
	for _, date := range dates {
		plan, err := archive.Planned(d.Source).File(date)
		if err != nil {
			return err
		}
		if !d.settled(date) || !d.WasStored(date) {
			d.planned[date] = plan
			continue
		}
		stored, err := d.storedFile(date)
		if err != nil {
			return err
		}
		if !sameDay(plan, stored) {
			d.late = append(d.late, plan)
		}
	}
	return nil
}

func sameDay(a, b archive.File) bool {
	if bytes.Equal(a.Raw, b.Raw) {
		return true
	}
	first, firstErr := a.Day()
	second, secondErr := b.Day()
	return firstErr == nil && secondErr == nil && first.Same(second)
}

// NoteLatePlans gives notice of each plan that is left out because its day is settled.
func (d *Days) NoteLatePlans() {
	for _, plan := range d.late {
		d.Notices = append(d.Notices, fmt.Sprintf("The change to %s came too late and is left out: that day had gone live, and keeps its boards. Delete %s, and give any puzzle of your own to another day.",
			plan.Date, plan.Path))
	}
}
