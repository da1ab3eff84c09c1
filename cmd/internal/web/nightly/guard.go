package nightly

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/web/site"
)

// A harm is something that going live would do to a day's folder in the output.
type harm int

const (
	harmless    harm = iota
	changed          // people may have started on boards that would be replaced
	unpublished      // and not by keep_days
	lastCopy         // its puzzles.json would go, and the archive lacks it
	occupied         // a later night would overwrite someone else's files
	emptied          // the output is new, but may replace a live site that has the day
)

// guardOutput is the one rule for the output: without --force, a build overwrites no file that
// gridpress did not write, and changes or takes away no day that visitors have been given.
func (b *build) guardOutput(staged []stagedUnit) error {
	if b.preview != nil {
		return nil
	}
	dates, err := b.datesInOutput()
	if err != nil {
		return err
	}
	g := guard{build: b, lastListed: b.lastListed(dates), demonstration: b.outputIsDemonstration(), kept: make(map[string]bool, len(staged))}
	// Hosts need no manifest, so it is often left behind. A day of this site shows whose folder it is.
	g.adopted = !b.folder.Known() && exists(filepath.Join(b.Out, "manifest.webmanifest")) && slices.ContainsFunc(dates, b.isStoredCopy)

	var foreign []string
	for _, s := range staged {
		if g.kept[s.path] = s.kept; !g.adopted {
			foreign = append(foreign, s.Foreign...)
		}
	}
	harms := map[harm][]civil.Date{}
	for _, date := range dates {
		h := g.judge(date)
		harms[h] = append(harms[h], date)
	}
	if !b.folder.Known() && len(dates) == 0 {
		harms[emptied] = b.daysLeftOut()
	}
	deeds, causes := b.describeHarm(foreign, harms)
	if len(deeds) == 0 {
		return nil
	}
	if b.Force {
		b.Notices = append(b.Notices, "--force let this build "+strings.Join(deeds, "; ")+".")
		return nil
	}
	var message strings.Builder
	for i := range deeds {
		fmt.Fprintf(&message, "- %s.\n  %s.\n", deeds[i], causes[i])
	}
	return fmt.Errorf("building into %s would:\n%sNothing was changed. If that is what you want, add --force", b.Out, &message)
}

// daysLeftOut lists the days that have begun if a build would show none, being before the start. A
// job that starts from a fresh checkout has no output to compare with, and deploys what it gets.
func (b *build) daysLeftOut() []civil.Date {
	if b.Today >= b.Settings.Start {
		return nil
	}
	begun, _ := slices.BinarySearch(b.days.Stored, b.Clock+1)
	return b.days.Stored[:begun]
}

func (b *build) describeHarm(foreign []string, harms map[harm][]civil.Date) (deeds, causes []string) {
	add := func(count int, deed, cause string) {
		if count > 0 {
			deeds, causes = append(deeds, deed), append(causes, cause)
		}
	}
	files := func(h harm, name string) string {
		paths := make([]string, len(harms[h]))
		for i, date := range harms[h] {
			paths[i] = site.DayFolder(date) + name
		}
		return b.listFiles(paths)
	}
	lost := "Days may have gone from " + filepath.Join(b.Source, archive.Folder) + ": restore them from git, or copy each " + dayFileName +
		" back. Or another site builds into this folder: give each its own --out"
	add(len(foreign), "overwrite files that gridpress did not write: "+b.listFiles(foreign),
		"The folder may hold another website: give --out a folder of its own. To keep a file as part of this site, move it to content/static")
	add(len(harms[changed]), "change days that are already published: "+files(changed, dayFileName), lost)
	add(len(harms[unpublished]), "unpublish "+listRuns(harms[unpublished])+" ("+files(unpublished, "")+")",
		fmt.Sprintf("Check --date and the machine's clock, by which today is %s, and start in %s, which is %s", b.Today, config.File, b.Settings.Start))
	add(len(harms[emptied]), "make a site with no puzzle for today, though the archive has "+listRuns(harms[emptied]),
		fmt.Sprintf("Check --date, and start in %s, which is %s. If the site is to begin later, take those days out of %s", config.File, b.Settings.Start, archive.Folder))
	add(len(harms[lastCopy]), "remove days that the archive lacks: "+files(lastCopy, dayFileName), lost)
	add(len(harms[occupied]), "leave files that gridpress did not write where a later night needs the place: "+files(occupied, ""),
		"Each day is published in a folder named after its date: move or rename them")
	return deeds, causes
}

type guard struct {
	*build
	lastListed    civil.Date // the today of the last build
	adopted       bool       // the folder is this site's, though its manifest is lost
	demonstration bool
	kept          map[string]bool // by unit: going live will not touch it
}

func (g guard) judge(date civil.Date) harm {
	ours := g.folder.Wrote(site.DayFolder(date), dayFileName) || g.adopted && g.days.Has(date)
	stays := date >= g.firstPublished() && date <= g.lastDue()
	switch {
	case !ours && date > g.lastDue() && date >= g.Settings.Start && g.isOccupied(date):
		return occupied
	case ours && g.demonstration, !ours && !stays:
		return harmless
	case date > g.Today && date <= g.lastListed && (date > g.Today+1 || g.Today < g.Clock || g.lastListed > date):
		return unpublished // a build for tomorrow may be followed by one for today, but time goes back no further
	case !stays && date <= g.Today && date >= g.firstKept():
		return unpublished
	case g.kept[site.DayFolder(date)]:
		return harmless
	}
	published, ok := g.publishedDay(date)
	switch {
	case !ok:
		return harmless
	case !stays && !g.days.Has(date), !g.days.WasStored(date) && date > g.Today && wasEdited(published):
		return lastCopy
	case date > g.Today || g.follows(published):
		return harmless
	case stays:
		return changed
	}
	return lastCopy
}

// publishedDay reads a day's puzzles.json. A missing or damaged one holds nothing to protect.
func (b *build) publishedDay(date civil.Date) (archive.File, bool) {
	raw, err := os.ReadFile(filepath.Join(b.Out, date.String(), dayFileName))
	return archive.File{Date: date, Raw: raw}, err == nil && len(raw) > 0
}

// wasEdited reports whether a day has had an editor's change, which rolling it again would lose.
func wasEdited(published archive.File) bool {
	day, err := published.Day()
	return err == nil && day.Edited()
}

// follows reports whether the site's day has the published boards, but for any that the editor
// withdrew in time. The build may come after midnight, when that day has begun.
func (b *build) follows(published archive.File) bool {
	if xxhash.Sum64(published.Raw) == b.days.Sum(published.Date) {
		return true
	}
	earlier, damaged := published.Day()
	day, err := b.days.Day(published.Date)
	return damaged != nil || err == nil && day.Follows(earlier)
}

func (b *build) isStoredCopy(date civil.Date) bool {
	published, ok := b.publishedDay(date)
	if !ok || !b.days.Has(date) {
		return false
	}
	stored, err := b.days.File(date)
	text, _ := stored.Text()
	return err == nil && bytes.Equal(text, published.Raw)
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

// lastListed returns the today of the last build. The first release did not record it.
func (b *build) lastListed(dates []civil.Date) civil.Date {
	if date, err := civil.Parse(b.folder.Note); err == nil {
		return date
	}
	for _, date := range slices.Backward(dates) {
		if b.folder.Wrote(site.DayFolder(date), dayFileName) || b.isStoredCopy(date) {
			return date - civil.Date(b.Settings.Ahead)
		}
	}
	return 0
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
