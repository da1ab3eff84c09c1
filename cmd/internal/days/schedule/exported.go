package schedule

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/text"
	"gridpress/cmd/internal/days/archive"
)

// ExportedFile lists the boards that have gone to a printer, one a line: date, ID and identity.
// It is kept beside the days so that exporting a stored day does not rewrite it.
const ExportedFile = "content/exported.txt"

// Exported is what a site's [ExportedFile] says.
type Exported struct {
	path    string
	lines   map[string]bool
	ids     map[civil.Date][]string
	unsaved []string
}

// ReadExported reads the list, which need not exist.
func ReadExported(source string) (Exported, error) {
	e := Exported{path: filepath.Join(source, filepath.FromSlash(ExportedFile)), lines: map[string]bool{}, ids: map[civil.Date][]string{}}
	data, err := os.ReadFile(e.path)
	if errors.Is(err, os.ErrNotExist) {
		return e, nil
	}
	if err == nil {
		data, err = text.Decode(data)
	}
	for line := range strings.Lines(string(data)) {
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

func (e *Exported) has(date civil.Date, board archive.Entry) bool {
	return len(e.ids[date]) > 0 && e.lines[exportedLine(date, board)]
}

// MarkExported lines up the record of a board having been exported. Today's and earlier stored
// days need none, as nothing changes them.
func (d *Days) MarkExported(date civil.Date, board archive.Entry) {
	if e := &d.exported; (date > d.Today || !d.WasStored(date)) && !e.has(date, board) {
		line := exportedLine(date, board)
		e.lines[line], e.ids[date], e.unsaved = true, append(e.ids[date], board.ID), append(e.unsaved, line)
	}
}

func (e *Exported) save() error {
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

// StoredEarly reports whether the editor may have stored a day ahead of its turn, so that days
// missing before it are no gap.
func (e *Exported) StoredEarly(day archive.Day) bool {
	return len(e.ids[day.Date]) > 0 || day.Edited()
}
