package schedule

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/text"
	"gridpress/cmd/internal/days/archive"
)

// ExportedFile lists the boards that have gone to a printer, one a line: date, ID and identity.
// It is kept beside the days so that exporting a stored day does not rewrite it.
const ExportedFile = "content/exported.txt"

// An exportList is what a site's [ExportedFile] says.
type exportList struct {
	path    string
	lines   map[string]bool
	ids     map[civil.Date][]string
	unsaved []string
}

// readExported reads the list, which need not exist.
func readExported(source string) (exportList, error) {
	e := exportList{path: filepath.Join(source, filepath.FromSlash(ExportedFile)), lines: map[string]bool{}, ids: map[civil.Date][]string{}}
	data, err := os.ReadFile(e.path)
	if errors.Is(err, os.ErrNotExist) {
		return e, nil
	}
	if err == nil {
		data, err = text.Decode(data)
	}
	for line := range strings.FieldsFuncSeq(string(data), func(char rune) bool { return char == '\n' || char == '\r' }) {
		if fields := strings.Fields(line); len(fields) == 3 {
			date, _ := civil.Parse(fields[0])
			e.lines[strings.Join(fields, " ")], e.ids[date] = true, append(e.ids[date], fields[1])
		}
	}
	return e, err
}

func exportedLine(date civil.Date, board archive.Entry) string {
	return fmt.Sprintf("%s %s %x", date, board.ID, uint64(board.Puzzle.Identity()))
}

func (e *exportList) has(date civil.Date, board archive.Entry) bool {
	return len(e.ids[date]) > 0 && e.lines[exportedLine(date, board)]
}

// Pin sees to it that the site will show a board that has gone to a printer: its day is planned, if
// the archive lacks it, and a reroll of the whole day will keep the board. Call it within [Edit].
func (d *Days) Pin(date civil.Date, board archive.Entry) error {
	if d.WasStored(date) && (date <= d.Today || d.settled(date)) {
		return nil
	}
	if e := &d.exported; !e.has(date, board) {
		line := exportedLine(date, board)
		e.lines[line], e.ids[date], e.unsaved = true, append(e.ids[date], board.ID), append(e.unsaved, line)
	}
	if _, planned := d.planned[date]; planned || !d.local[date] {
		return nil
	}
	file, err := d.File(date)
	d.pending[date] = file
	return err
}

func (e *exportList) save() error {
	if len(e.unsaved) == 0 {
		return nil
	}
	file, err := os.OpenFile(e.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	// A blank line comes first, to end any line that an editor or a full disk left open.
	_, err = file.WriteString("\n" + strings.Join(e.unsaved, "\n") + "\n")
	return errors.Join(err, file.Close())
}

// NoteMisprints gives notice of each coming board that went to a printer and is no longer in its day.
func (d *Days) NoteMisprints() (err error) {
	for _, date := range slices.Sorted(maps.Keys(d.exported.ids)) {
		var day archive.Day
		if date <= d.Today {
			continue
		} else if d.Has(date) {
			if day, err = d.Day(date); err != nil {
				return err
			}
		}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(d.exported.ids[date]))) {
			if at := day.Find(id); at < 0 || !d.exported.has(date, day.Boards[at]) {
				d.Notices = append(d.Notices, fmt.Sprintf("The artwork of %s %s is of a board that the site will not show. Restore that day in %s, or export it again. If it is not to be printed, delete its line in %s.",
					date, id, archive.PlannedFolder, ExportedFile))
			}
		}
	}
	return nil
}
