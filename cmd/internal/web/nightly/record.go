package nightly

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
)

// lastBegun returns the last day of tonight's record. That is today, but a record that has reached
// tomorrow stays there: it was built with --date, or the site has moved to a zone further west.
func (b *build) lastBegun() civil.Date {
	if _, recorded := b.days.Record[b.Today+1]; recorded && b.Today >= b.Clock && !b.Force {
		return b.Today + 1
	}
	return b.Today
}

// archivesRecord returns what the source says has gone live.
func (b *build) archivesRecord() archive.Record {
	if b.days.Record != nil || b.folder.Known() {
		return b.days.Record
	}
	// An archive from before records does not say whether its days before the start were dropped on
	// purpose. They cannot have been if no day would be left.
	end, _ := slices.BinarySearch(b.days.Stored, min(b.Clock+1, b.Settings.Start))
	if end > 0 && b.Today < b.Settings.Start {
		return b.days.NewRecord(b.days.Stored[0], b.days.Stored[end-1])
	} else if end > 0 {
		b.Notices = append(b.Notices, fmt.Sprintf("The archive has %s, which the site leaves out, as start is %s.", listRuns(b.days.Stored[:end]), b.Settings.Start))
	}
	return nil
}

// outputsRecord returns what the output folder says has gone live. Where its copy of the record is
// lost, or it is older than records, the published days themselves tell.
func (b *build) outputsRecord(dates []civil.Date) archive.Record {
	if b.outputIsDemonstration() {
		return nil
	}
	if file := b.folder.Load(archive.RecordName); len(file) > 0 {
		if record, err := archive.ParseRecord(file); err == nil {
			return record
		}
	}
	record, last := archive.Record{}, civil.Date(0)
	for day, err := range parallel.Try(slices.Values(dates), b.publishedDay) {
		if err == nil { // a missing or damaged file holds nothing to protect
			record[day.Date], last = day.Hash(), day.Date
		}
	}
	lastBuild, err := civil.Parse(b.folder.LastBuild)
	if err != nil {
		lastBuild = last - civil.Date(b.Settings.Ahead)
	}
	maps.DeleteFunc(record, func(date civil.Date, _ uint64) bool { return date > lastBuild })
	return record
}

// publishedDay reads a day's puzzles.json from the output.
func (b *build) publishedDay(date civil.Date) (archive.Day, error) {
	raw, err := os.ReadFile(filepath.Join(b.Out, date.String(), dayFileName))
	if err != nil {
		return archive.Day{}, err
	}
	return archive.File{Date: date, Raw: raw}.Day()
}
