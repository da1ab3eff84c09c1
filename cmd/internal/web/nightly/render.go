package nightly

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/web/outdir"
	"gridpress/cmd/internal/web/site"
)

// dayFileName is the published copy of a stored day.
const dayFileName = "puzzles.json"

// A unit is what is rendered or skipped as a whole: a day's folder, or any other one file.
type unit struct {
	path   string
	key    string // all that the files depend on, besides the binary and the site's fingerprint
	copied bool   // one of the owner's files: it has no key, and is compared every time
	render func() ([]outdir.File, error)
}

// A stagedUnit is ready to go live.
type stagedUnit struct {
	unit
	kept bool // the folder's files are right already
	outdir.Staged
}

// receipt stands for the fact that rendering a unit gave the files that have a certain hash.
func (b *build) receipt(u unit, filesSum uint64) receipt.Receipt {
	return receipt.For(filesSum, b.pages.Fingerprint(), u.path, u.key)
}

// stage renders what has changed, out of sight.
func (b *build) stage() ([]stagedUnit, error) {
	units := b.units()
	paths := make([]string, len(units))
	for i, u := range units {
		paths[i] = u.path
	}
	if err := b.folder.Expect(paths); err != nil {
		return nil, err
	}
	step, finish := b.Begin("Rendering", len(units))
	defer finish()
	var staged []stagedUnit
	for s, err := range parallel.Try(slices.Values(units), b.stageUnit) {
		if err != nil {
			return nil, err
		}
		if staged = append(staged, s); !s.copied {
			b.Rendered += s.Files()
		}
		step()
	}
	return staged, nil
}

func (b *build) stageUnit(u unit) (stagedUnit, error) {
	if !u.copied && b.receipts.Has(b.receipt(u, b.folder.Sum(u.path))) && b.folder.Intact(u.path) {
		return stagedUnit{unit: u, kept: true}, nil
	}
	files, err := u.render()
	if err != nil {
		return stagedUnit{}, err
	}
	staged, err := b.folder.Stage(u.path, files)
	return stagedUnit{unit: u, Staged: staged}, err
}

// goLive puts the staged units into the site, and removes what it no longer has.
func (b *build) goLive(staged []stagedUnit, record archive.Record) (err error) {
	if err := b.folder.MakeRoom(); err != nil {
		return err
	}
	for _, s := range staged {
		sum := s.Sum()
		if s.kept {
			sum = b.folder.Keep(s.path)
		} else if err := b.folder.Put(s.Staged); err != nil {
			return err
		}
		b.receipts.Add(b.receipt(s.unit, sum))
	}
	// Pages that browsers and proxies have cached still ask for the last set.
	b.folder.KeepPrevious(hashedAsset().MatchString)
	b.folder.LastBuild = b.Today.String()
	if b.Changes, err = b.folder.Commit(); err != nil {
		return err
	}
	return b.folder.Save(archive.RecordName, record.Text())
}

var hashedAsset = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^assets/[^/]+\.[0-9a-f]{8}(\.[^/]+)?$`) })

// units lists the whole site, each part after what it leads to.
func (b *build) units() []unit {
	calendar := site.Calendar{Dates: b.Published, Today: b.Today, Load: b.publicDay, Sums: map[civil.Date]uint64{}}
	var units []unit
	if b.Demonstration {
		units = append(units, fileUnit(site.File{Path: demonstrationFile, Render: func() ([]byte, error) { return []byte(demonstrationText), nil }}))
	}
	for _, file := range b.pages.Fixed() {
		units = append(units, fileUnit(file))
	}
	for i, date := range b.Published {
		calendar.Sums[date] = b.days.Sum(date)
		units = append(units, b.dayUnit(date, calendar.Place(i)))
	}
	for _, file := range b.pages.Shared(calendar) {
		units = append(units, fileUnit(file))
	}
	return units
}

// publicDay returns a day as visitors may see it today.
func (b *build) publicDay(date civil.Date) (archive.Day, error) {
	day, err := b.days.Day(date)
	return day.AsOf(b.Today), err
}

func fileUnit(file site.File) unit {
	return unit{path: file.Path, key: file.Key, copied: file.Open != nil, render: func() ([]outdir.File, error) {
		if file.Open != nil {
			return []outdir.File{{Open: file.Open}}, nil
		}
		data, err := file.Render()
		return []outdir.File{{Data: data}}, err
	}}
}

func (b *build) dayUnit(date civil.Date, place site.Place) unit {
	folder := site.DayFolder(date)
	// Up to its last reveal, a day with a prize puzzle also depends on what day it is.
	key := fmt.Sprint(b.days.Sum(date), place, b.pages.NoteKey(date), min(b.Today, b.days.LastReveal(date)))
	return unit{path: folder, key: key, render: func() ([]outdir.File, error) {
		stored, err := b.days.File(date)
		if err != nil {
			return nil, err
		}
		day, text, err := stored.Published(b.Today)
		if err != nil {
			return nil, err
		}
		files := []outdir.File{{Name: dayFileName, Data: text}}
		for _, file := range b.pages.Day(day, place) {
			data, err := file.Render()
			if err != nil {
				return nil, err
			}
			files = append(files, outdir.File{Name: strings.TrimPrefix(file.Path, folder), Data: data})
		}
		return files, nil
	}}
}
