package schedule

import (
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
)

// An Audit is what [Days.Verify] found.
type Audit struct {
	Dates   []civil.Date // stored or planned
	Boards  int          // of the sound days
	Notes   []string
	Damage  []error      // one for each day that is not sound
	Missing []civil.Date // between the start and the last day that a build stored
	Reach   civil.Date   // the last day that is ready, with no break since that build
}

// Verify proves every stored and planned day afresh, and holds each to the record.
func (d *Days) Verify() Audit {
	audit := Audit{Dates: d.Dates()}
	step, finish := d.Begin("Proving", len(audit.Dates))
	defer finish()
	prove := func(date civil.Date) (findings archive.Findings, err error) {
		file, err := d.File(date)
		if err == nil {
			findings, err = file.Prove()
		}
		if hash, recorded := d.Record[date]; err == nil && recorded && hash != findings.Hash() && !d.IsTheJobs(date) {
			err = fmt.Errorf("%s has other boards than those that went live: restore it from git, or from the site's %s/puzzles.json", file.Path, date)
		}
		findings.Date = date
		return findings, err
	}
	built := d.Settings.Start - 1
	for date := range d.Record {
		built = max(built, date)
	}
	for findings, err := range parallel.Try(slices.Values(audit.Dates), prove) {
		if err != nil {
			audit.Damage = append(audit.Damage, err)
		}
		// Releases up to 0.3.1 put the editor's days straight into the archive, however far ahead.
		if early := findings.Edited() || len(d.exported.ids[findings.Date]) > 0; d.WasStored(findings.Date) && !early {
			built = max(built, findings.Date)
		}
		audit.Boards += len(findings.Boards)
		audit.Notes = append(audit.Notes, findings.Notes...)
		step()
	}
	audit.Missing = archive.Missing(audit.Dates, d.Settings.Start, built)
	audit.Reach = built + civil.Date(d.Ahead(built))
	d.NoteLatePlans()
	audit.Notes = append(audit.Notes, d.Notices...)
	return audit
}

// Ahead counts the stored or planned days that follow a date without a break.
func (d *Days) Ahead(date civil.Date) (count int) {
	for d.Has(date + civil.Date(count+1)) {
		count++
	}
	return count
}
