// Package schedule decides what each of a site's days holds. It proves the stored days, rolls new
// ones with no board that the site has had, and makes the editor's changes. All of that happens
// in memory until [Days.Store].
package schedule

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/dirlock"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// A Project is a site's source folder, with its settings, on a certain day.
type Project struct {
	Source   string
	Settings config.Settings
	Today    civil.Date

	// Progress, if set, is told of each stage as it begins, and returns what to call after each
	// step of it and at its end.
	Progress func(stage string, steps int) (step, finish func())
	// Waiting, if set, is called before waiting for another process.
	Waiting func()
}

// Begin starts a stage of the work. See [Project.Progress].
func (p Project) Begin(stage string, steps int) (step, finish func()) {
	if p.Progress == nil {
		return func() {}, func() {}
	}
	return p.Progress(stage, steps)
}

// SourceFlag returns what a command that a message suggests needs in order to find the site.
func (p Project) SourceFlag() string {
	if p.Source == "." {
		return ""
	}
	return " --source " + config.Argument(p.Source)
}

// Days are a site's stored days, with the changes that are not stored yet laid over them.
type Days struct {
	Project
	Stored  []civil.Date // in rising order, as they were found
	Notices []string     // for the owner

	// Made, if set, keeps rolled boards for later runs of the same process.
	Made *sync.Map

	store    archive.Store
	roller   *roller.Roller
	exported Exported
	proofs   *receipt.Ledger[puzzle.Identity]
	sums     map[civil.Date]uint64 // of the stored files, as they were proved
	pending  map[civil.Date]pendingDay
	used     map[puzzle.Identity]civil.Date
}

type pendingDay struct {
	archive.File
	sum uint64
}

// Open lists a site's days. Call [Days.Prove] before reading or changing any.
func Open(site Project) (*Days, error) {
	d := &Days{
		Project: site, store: archive.Open(site.Source), roller: roller.New(site.Settings.Seed, site.Settings.Rules),
		sums: map[civil.Date]uint64{}, pending: map[civil.Date]pendingDay{}, used: map[puzzle.Identity]civil.Date{},
	}
	var err error
	if d.Stored, err = d.store.Dates(); err != nil {
		return nil, err
	}
	d.exported, err = ReadExported(site.Source)
	return d, err
}

// Prove proves each stored day that this binary has not proved in its present state. The record
// of that is kept in the folder cache.
func (d *Days) Prove(cache string) error {
	step, finish := d.Begin("Checking the archive", len(d.Stored))
	defer finish()
	d.proofs = receipt.Open[puzzle.Identity](cache, "proofs")
	type proof struct {
		date   civil.Date
		sum    uint64
		boards []puzzle.Identity
	}
	prove := func(date civil.Date) (proof, error) {
		file, err := d.store.File(date)
		sum := xxhash.Sum64(file.Raw)
		if boards, proved := d.proofs.Find(receipt.For(sum, date.String())); err != nil || proved {
			return proof{date, sum, boards}, err
		}
		findings, err := file.Prove()
		return proof{date, sum, findings.Identities()}, err
	}
	for p, err := range parallel.Try(slices.Values(d.Stored), prove) {
		if err != nil {
			return err
		}
		d.sums[p.date] = p.sum
		d.trust(p.date, p.sum, p.boards)
		step()
	}
	return nil
}

func (d *Days) trust(date civil.Date, sum uint64, boards []puzzle.Identity) {
	d.proofs.Add(receipt.For(sum, date.String()), boards...)
	for _, board := range boards {
		d.used[board] = date
	}
}

// put lines a day up to be stored.
func (d *Days) put(day archive.Day) error {
	file, err := d.store.Encode(day)
	if err == nil {
		d.pending[day.Date] = pendingDay{file, xxhash.Sum64(file.Raw)}
		d.trust(day.Date, d.Sum(day.Date), day.Identities())
	}
	return err
}

// WasStored reports whether the archive had a day.
func (d *Days) WasStored(date civil.Date) bool {
	_, found := slices.BinarySearch(d.Stored, date)
	return found
}

// Has reports whether a day is stored or lined up.
func (d *Days) Has(date civil.Date) bool { return d.WasStored(date) || d.pending[date].Raw != nil }

// Sum returns the hash of a day's file.
func (d *Days) Sum(date civil.Date) uint64 {
	if day, ok := d.pending[date]; ok {
		return day.sum
	}
	return d.sums[date]
}

// ErrChanged is wrapped by the error for a day that another process stored in the meantime.
var ErrChanged = errors.New("changed while this command ran: run it again")

// File returns a day's file. Any goroutine may call it while no day is being changed.
func (d *Days) File(date civil.Date) (archive.File, error) {
	if day, ok := d.pending[date]; ok {
		return day.File, nil
	}
	file, err := d.store.File(date)
	if err == nil && xxhash.Sum64(file.Raw) != d.sums[date] {
		err = fmt.Errorf("%s %w", file.Path, ErrChanged)
	}
	return file, err
}

// Day is [Days.File], decoded.
func (d *Days) Day(date civil.Date) (archive.Day, error) {
	file, err := d.File(date)
	if err != nil {
		return archive.Day{}, err
	}
	return file.Day()
}

// Store writes the days that are lined up, unless another process has stored any of them otherwise.
func (d *Days) Store() error {
	if len(d.pending) == 0 && len(d.exported.unsaved) == 0 {
		return nil
	}
	cache, err := receipt.MakeFolder(d.Source)
	if err != nil {
		return err
	}
	unlock, err := dirlock.Lock(cache, d.Waiting) // after any output's lock, so builds cannot deadlock
	if err != nil {
		return err
	}
	defer unlock()
	var files []archive.File
	for _, date := range slices.Sorted(maps.Keys(d.pending)) {
		day := d.pending[date]
		raw, err := os.ReadFile(day.Path)
		switch sum := xxhash.Sum64(raw); {
		case errors.Is(err, os.ErrNotExist) || err == nil && sum == d.sums[date]:
			files = append(files, day.File)
		case err != nil:
			return err
		case sum != day.sum:
			return fmt.Errorf("%s %w", day.Path, ErrChanged)
		}
	}
	if err := errors.Join(d.store.Tidy(), d.exported.save()); err != nil {
		return err
	}
	for _, file := range files {
		if err := file.Write(); err != nil {
			return err
		}
	}
	return nil
}

// SaveProofs spares the next run from proving the same days.
func (d *Days) SaveProofs() { d.proofs.Save() }
