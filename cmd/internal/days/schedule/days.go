// Package schedule decides what each of a site's days holds. It lays the editor's plans over the
// archive, proves the boards, and rolls new days with no board that the site has had.
//
// All of that happens in memory. [Edit] then writes plans, and [Days.Store] the archive.
package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// Days are a site's stored days, with the planned ones and this run's changes laid over them.
type Days struct {
	Project
	Stored  []civil.Date   // in rising order, as they were found
	Record  archive.Record // as it was found; nil if there was none
	Notices []string       // for the owner

	// Made, if set, keeps rolled boards for later runs of the same process.
	Made *sync.Map

	archive    archive.Store
	oldArchive bool                        // it has days but no record
	local      map[civil.Date]bool         // the stored days that come from the local folder
	planned    map[civil.Date]archive.File // only those that came in time
	late       []archive.File              // plans that differ from a settled day
	pending    map[civil.Date]archive.File // rolled or changed by this run

	roller   *roller.Roller
	exported exportList
	proofs   *receipt.Ledger[uint64]
	proved   map[civil.Date]dayFacts
	used     map[puzzle.Identity]civil.Date
}

// Open finds a site's days. Call [Days.Prove] before publishing or changing any.
func Open(project Project) (*Days, error) {
	d := &Days{
		Project: project, archive: archive.Open(project.Source), roller: roller.New(project.Settings.Seed, project.Settings.Rules),
		local: map[civil.Date]bool{}, planned: map[civil.Date]archive.File{}, pending: map[civil.Date]archive.File{},
		proved: map[civil.Date]dayFacts{}, used: map[puzzle.Identity]civil.Date{},
	}
	var errs [4]error
	var planned []civil.Date
	d.Stored, errs[0] = d.archive.Dates()
	d.Record, errs[1] = d.archive.Record()
	d.exported, errs[2] = readExported(d.Source)
	planned, errs[3] = archive.Planned(d.Source).Dates()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	d.oldArchive = d.Record == nil && len(d.Stored) > 0
	if err := d.addLocalDays(planned); err != nil {
		return nil, err
	}
	return d, d.readPlans(planned)
}

func contains(rising []civil.Date, date civil.Date) bool {
	_, found := slices.BinarySearch(rising, date)
	return found
}

// WasStored reports whether a build had stored a day before this run.
func (d *Days) WasStored(date civil.Date) bool { return contains(d.Stored, date) }

// Has reports whether a day is stored, planned or just rolled.
func (d *Days) Has(date civil.Date) bool {
	return d.WasStored(date) || d.planned[date].Path != "" || d.pending[date].Path != ""
}

// Dates lists the stored and planned days, in rising order.
func (d *Days) Dates() []civil.Date {
	dates := slices.AppendSeq(slices.Clone(d.Stored), maps.Keys(d.planned))
	slices.Sort(dates)
	return slices.Compact(dates)
}

// ErrChanged is wrapped by the error for days that another process wrote in the meantime.
var ErrChanged = errors.New("changed while this command ran: run it again")

// File returns a day's file. Any goroutine may call it while no day is being changed.
func (d *Days) File(date civil.Date) (archive.File, error) {
	if file, ok := d.pending[date]; ok {
		return file, nil
	}
	if file, ok := d.planned[date]; ok {
		return file, nil
	}
	file, err := d.storedFile(date)
	if proved, ok := d.proved[date]; ok && err == nil && xxhash.Sum64(file.Raw) != proved.file {
		err = fmt.Errorf("%s %w", file.Path, ErrChanged)
	}
	return file, err
}

func (d *Days) storedFile(date civil.Date) (archive.File, error) {
	if d.local[date] {
		return archive.Local(d.Source).File(date)
	}
	return d.archive.File(date)
}

// Day is [Days.File], decoded.
func (d *Days) Day(date civil.Date) (archive.Day, error) {
	file, err := d.File(date)
	if err != nil {
		return archive.Day{}, err
	}
	return file.Day()
}
