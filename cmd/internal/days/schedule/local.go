package schedule

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/workflow"
)

// Where a hosted job publishes, a build on the owner's machine must not write the archive, or the
// next pull would conflict. But nothing on that machine shows whether the job really runs, and the
// build may be deployed by hand. So it keeps its days in a local folder, which fills in for whatever
// the archive lacks.

// addLocalDays takes in the local folder's days and record. It must see the archive's own first.
func (d *Days) addLocalDays(planned []civil.Date) error {
	store := archive.Local(d.Source)
	dates, err := store.Dates()
	if err != nil {
		return err
	}
	for _, date := range dates {
		// A planned change to one of the archive's coming days is stored locally too.
		if _, recorded := d.Record[date]; !d.WasStored(date) || !recorded && contains(planned, date) {
			d.local[date] = true
		}
	}
	record, err := store.Record()
	if err != nil || len(dates)+len(record) == 0 {
		return err
	}
	d.Stored = slices.Compact(slices.Sorted(slices.Values(append(dates, d.Stored...))))
	if record != nil {
		maps.Copy(record, d.Record)
		d.Record = record
	}
	return nil
}

// IsTheJobs reports whether a hosted job decides a day's boards, whatever a local build showed before.
func (d *Days) IsTheJobs(date civil.Date) bool {
	return d.Role == workflow.Bystander && d.WasStored(date) && !d.local[date]
}

// destination returns the folder that this process's build may write.
func (d *Days) destination() archive.Store {
	if d.Role == workflow.Bystander {
		return archive.Local(d.Source)
	}
	return d.archive
}

// tidyLocalFolder keeps the folder out of git, or removes it once its days are in the archive.
func (d *Days) tidyLocalFolder() error {
	local := filepath.Join(d.Source, archive.LocalFolder)
	if d.Role == workflow.Bystander {
		return os.WriteFile(filepath.Join(local, ".gitignore"), []byte("*\n"), 0o666)
	}
	return os.RemoveAll(local)
}
