package nightly

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/web/site"
)

// A harm is something that going live would do, and its likely cause with what to do about it.
type harm struct{ deed, cause string }

// guard refuses, unless the build is forced, to take back a day that has gone live or to overwrite
// someone else's files.
func (b *build) guard(record archive.Record, staged []stagedUnit) error {
	if b.preview != nil {
		return nil
	}
	dates, err := b.datesInOutput()
	if err != nil {
		return err
	}
	harms := slices.Concat(b.harmToFiles(staged, dates), b.harmToDays(record, b.archivesRecord(), b.outputsRecord(dates)))
	if len(harms) == 0 {
		return nil
	}
	var deeds []string
	var message strings.Builder
	for _, h := range harms {
		deeds = append(deeds, h.deed)
		fmt.Fprintf(&message, "- %s.\n  %s.\n", h.deed, h.cause)
	}
	if b.Force {
		b.Notices = append(b.Notices, "--force let this build "+strings.Join(deeds, "; ")+".")
		return nil
	}
	return fmt.Errorf("building into %s would:\n%sNothing was changed. If that is what you want, add --force", b.Out, &message)
}

// harmToDays holds the build to one rule: its record must have every line of the earlier ones.
func (b *build) harmToDays(record archive.Record, earlier ...archive.Record) (harms []harm) {
	var changed, dropped []civil.Date
	for _, lines := range earlier {
		for date, hash := range lines {
			switch now, kept := record[date]; {
			case !kept && (date >= b.firstKept() || !b.days.Has(date)): // start may pass days that keep_days has retired
				dropped = append(dropped, date)
			case kept && now != hash && !b.days.IsTheJobs(date):
				changed = append(changed, date)
			}
		}
	}
	if len(changed) > 0 {
		harms = append(harms, harm{"change days that are already published: " + listRuns(changed), fmt.Sprintf(
			"They were changed in %s, or have gone from it: restore them from git, or copy each day's %s back from the site. Or another site builds into this folder: give each its own --out",
			filepath.Join(b.Source, archive.Folder), dayFileName)})
	}
	if len(dropped) > 0 {
		harms = append(harms, harm{"unpublish " + listRuns(dropped), fmt.Sprintf(
			"Check --date and the machine's clock, by which today is %s, and start in %s, which is %s. To retire old days, set keep_days instead",
			b.Today, config.File, b.Settings.Start)})
	}
	return harms
}

// harmToFiles finds files that gridpress did not write, in places that it needs tonight or later.
func (b *build) harmToFiles(staged []stagedUnit, dates []civil.Date) (harms []harm) {
	// Hosts need no manifest, so it is often left behind. A day of this site shows whose folder it is.
	adopted := !b.folder.Known() && exists(filepath.Join(b.Out, "manifest.webmanifest")) && slices.ContainsFunc(dates, b.isStoredCopy)
	var foreign, occupied []string
	for _, s := range staged {
		foreign = append(foreign, s.Foreign...)
	}
	for _, date := range dates {
		if ours := adopted && b.days.Has(date); !ours && date > b.lastDue && date >= b.Settings.Start && b.isOccupied(date) {
			occupied = append(occupied, site.DayFolder(date))
		}
	}
	if len(foreign) > 0 && !adopted {
		harms = append(harms, harm{"overwrite files that gridpress did not write: " + b.listFiles(foreign),
			"The folder may hold another website: give --out a folder of its own. To keep a file as part of this site, move it to content/static"})
	}
	if len(occupied) > 0 {
		harms = append(harms, harm{"leave files that gridpress did not write where a later night needs the place: " + b.listFiles(occupied),
			"Each day is published in a folder named after its date: move or rename them"})
	}
	return harms
}

// isStoredCopy reports whether the output has a day as the archive does.
func (b *build) isStoredCopy(date civil.Date) bool {
	if !b.days.WasStored(date) {
		return false
	}
	published, publishedErr := b.publishedDay(date)
	stored, storedErr := b.days.Day(date)
	return publishedErr == nil && storedErr == nil && stored.Hash() == published.Hash()
}

func (b *build) isOccupied(date civil.Date) bool {
	place := filepath.Join(b.Out, date.String())
	if info, err := os.Stat(place); err == nil && !info.IsDir() {
		return !b.folder.Wrote(date.String(), "")
	}
	return slices.ContainsFunc(append(site.DayFileNames(), dayFileName), func(name string) bool {
		return exists(filepath.Join(place, name)) && !b.folder.Wrote(site.DayFolder(date)+name, "") && !b.folder.Wrote(site.DayFolder(date), name)
	})
}

// datesInOutput lists the output's folders and files that are named like a day, in rising order.
func (b *build) datesInOutput() ([]civil.Date, error) {
	entries, err := os.ReadDir(b.Out)
	var dates []civil.Date
	for _, entry := range entries {
		if date, err := civil.Parse(entry.Name()); err == nil && date.String() == entry.Name() {
			dates = append(dates, date)
		}
	}
	return dates, err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
