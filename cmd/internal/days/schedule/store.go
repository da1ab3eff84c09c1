package schedule

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/workflow"
)

// NewRecord returns the record of a site that lists the days from first to last.
func (d *Days) NewRecord(first, last civil.Date) archive.Record {
	record := make(archive.Record, len(d.Record)+1)
	for date := range first.Through(last) {
		record[date] = d.proved[date].boards
	}
	return record
}

// Store is the build's one change to the source. It writes the days just rolled, the planned ones
// that are due by last, and then the record. It refuses if another process has written since [Open].
func (d *Days) Store(last civil.Date, record archive.Record) error {
	files, err := d.unstored(last)
	if err != nil {
		return err
	}
	if len(files) == 0 && maps.Equal(record, d.Record) && (d.Record != nil || len(d.Stored) == 0) {
		return nil
	}
	unlock, err := d.lock()
	if err != nil {
		return err
	}
	defer unlock()
	now, err := Open(d.Project)
	if err != nil {
		return err
	}
	samePlan := func(a, b archive.File) bool { return bytes.Equal(a.Raw, b.Raw) }
	if !slices.Equal(now.Stored, d.Stored) || !maps.Equal(now.Record, d.Record) || !maps.EqualFunc(now.planned, d.planned, samePlan) {
		return fmt.Errorf("the days of %s %w", d.Source, ErrChanged)
	}
	store := d.destination()
	if err := store.Tidy(); err != nil {
		return err
	}
	for _, file := range files {
		if err := store.Copy(file).Write(); err != nil {
			return err
		}
	}
	if err := store.WriteRecord(record); err != nil {
		return err
	}
	return d.tidyLocalFolder()
}

// unstored lists, by date, the files that [Days.Store] must write.
func (d *Days) unstored(last civil.Date) ([]archive.File, error) {
	files := maps.Clone(d.pending)
	for date := range d.local {
		if d.Role != workflow.Bystander {
			file, err := d.File(date)
			if err != nil {
				return nil, err
			}
			files[date] = file
		}
	}
	for date, plan := range d.planned {
		if d.WasStored(date) {
			if stored, err := d.storedFile(date); err != nil || !bytes.Equal(stored.Raw, plan.Raw) {
				files[date] = plan
			}
		} else if date >= d.Settings.Start && date <= last {
			files[date] = plan
		}
	}
	return slices.SortedFunc(maps.Values(files), func(a, b archive.File) int { return cmp.Compare(a.Date, b.Date) }), nil
}
