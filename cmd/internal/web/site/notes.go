package site

import (
	"cmp"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/prose/markdown"
)

const notesFolder = "notes/"

// A note is the owner's text for one day. It is rendered once for each place that shows it, as its
// links start from there.
type note struct {
	onDay, onHome, inFeed template.HTML
	dated                 civil.Date // by its front matter, or zero
}

// noteDate returns the day for which a Markdown file with this address is the note, or zero.
func noteDate(folder string) civil.Date {
	name, isInside := strings.CutPrefix(folder, notesFolder)
	if !isInside {
		return 0
	}
	date, _ := civil.Parse(strings.TrimSuffix(name, "/"))
	return date
}

var (
	onlyNumbers    = regexp.MustCompile(`^` + notesFolder + `(\d+[-_./]\d+[-_./]\d+|\d{8})/$`)
	startsWithDate = regexp.MustCompile(`^` + notesFolder + `\d{4}-\d\d-\d\d`)
)

// checkNoteName catches a page that was probably meant as a note, and would be published early.
func checkNoteName(file, folder string) (warning string, err error) {
	const advice = "A day's note is named after its date alone, as year-month-day, such as " + contentFolder + "/" + notesFolder + "2027-02-14.md"
	switch {
	case onlyNumbers.MatchString(folder):
		return "", fmt.Errorf("%s is not named after a day. %s", file, advice)
	case startsWithDate.MatchString(folder):
		return fmt.Sprintf("%s is published as a page of its own. %s", file, advice), nil
	}
	return "", nil
}

// checkNoteEnding catches a note that a plain text editor saved under its own ending.
func checkNoteEnding(name string) (warnings []string) {
	if lower := slug(name); path.Ext(lower) == ".txt" && startsWithDate.MatchString(lower) {
		warnings = append(warnings, fmt.Sprintf("%s/%s is not shown as a day's note, as its name does not end in .md", contentFolder, name))
	}
	return warnings
}

// readNote renders a day's note. It may give something away, such as the day before's answer, so it
// waits for its day unless its front matter dates it earlier. Until then it is only checked, so that
// the pictures that it links to stay private too.
func (s *Site) readNote(date, today civil.Date, v version, setting markdown.Setting, links *linker) error {
	setting.Title = ""
	n := note{dated: v.Date()}
	if cmp.Or(n.dated, date) > today || date > today+civil.Date(s.settings.Ahead) {
		_, err := v.Render(setting)
		return err
	}
	folder := DayFolder(date)
	for _, place := range []struct {
		html *template.HTML
		way  func(address string) string
	}{
		{&n.onDay, func(address string) string { return relative(folder, address) }},
		{&n.onHome, func(address string) string { return relative("", address) }},
		{&n.inFeed, s.fromHostRoot},
	} {
		resolve := links.from(v, folder, place.way)
		if setting.Resolve = resolve; place.html == &n.inFeed {
			setting.Resolve = func(line int, target string) string { return s.absolute(folder, resolve(line, target)) }
		}
		rendered, err := v.Render(setting)
		if err != nil {
			return err
		}
		*place.html = rendered.HTML
		links.warnAll(v.Name, rendered.Warnings)
	}
	if strings.TrimSpace(string(n.onDay)) != "" {
		s.notes[date] = n
	}
	return nil
}

// NoteKey changes with a day's note, which is not part of the stored day or of the fingerprint.
func (s *Site) NoteKey(date civil.Date) string {
	if n, ok := s.notes[date]; ok {
		return digest(n)
	}
	return ""
}

func (s *Site) notesKey(days []archive.Day) string {
	var key strings.Builder
	for _, day := range days {
		key.WriteString(s.NoteKey(day.Date) + " ")
	}
	return key.String()
}
