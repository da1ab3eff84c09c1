package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// The manifest lists the files that are ours. After its heading, its lines give the date of the
// last build, the groups that [Folder.KeepPrevious] kept, and each group with its size and hash. A
// group's files are those of the nearest "names" line above it:
//
//	note "2027-01-02"
//	retired "assets/site.5f3a09c1.css"
//	names "puzzles.json" "index.html"
//	group "2027-01-02/" 1234 9f86d081884c7d65
//
// The journal lists what an unfinished run may have written besides: a group's path and some
// names on each line.
const (
	manifestName    = "manifest"
	manifestHeading = "gridpress manifest 1\n"
	journalName     = "journal"
)

// readManifest takes what it can read. Forgetting a file costs only making it again or leaving
// it behind, which is no reason to miss a night.
func (f *Folder) readManifest() (err error) {
	f.before = map[string]group{}
	info, err := os.Stat(f.private(manifestName))
	if err == nil {
		f.committed = info.ModTime()
		f.manifest, err = os.ReadFile(f.private(manifestName))
	}
	if err != nil {
		return unlessMissing(err)
	}
	body, known := strings.CutPrefix(string(f.manifest), manifestHeading)
	if !known {
		return nil
	}
	var names []string
	for line := range strings.Lines(body) {
		word, rest, _ := strings.Cut(line, " ")
		quoted, rest := unquoteAll(rest)
		switch numbers := strings.Fields(rest); {
		case word == "note" && len(quoted) == 1:
			f.LastBuild = quoted[0]
		case word == "retired":
			f.retired = quoted
		case word == "names":
			names = quoted
		case word == "group" && len(quoted) == 1 && len(numbers) == 2:
			size, _ := strconv.ParseInt(numbers[0], 10, 64)
			sum, _ := strconv.ParseUint(numbers[1], 16, 64)
			f.before[quoted[0]] = group{names, measure{size, sum}}
		}
	}
	return nil
}

func (f *Folder) writeManifest() error {
	manifest := append(make([]byte, 0, len(f.manifest)+4096), manifestHeading...)
	manifest = append(appendQuoted(append(manifest, "note"...), f.LastBuild), '\n')
	manifest = append(appendQuoted(append(manifest, "retired"...), f.retired...), '\n')
	var names []string
	for _, path := range slices.Sorted(maps.Keys(f.after)) {
		g := f.after[path]
		if !slices.Equal(g.names, names) {
			names = g.names
			manifest = append(appendQuoted(append(manifest, "names"...), names...), '\n')
		}
		manifest = fmt.Appendf(appendQuoted(append(manifest, "group"...), path), " %d %x\n", g.size, g.sum)
	}
	return f.replacePrivate(manifestName, f.manifest, manifest)
}

// Load returns what [Folder.Save] kept under a name, or nothing.
func (f *Folder) Load(name string) []byte {
	data, _ := os.ReadFile(f.private(name))
	return data
}

// Save keeps a file beside the manifest, where it is no part of the site.
func (f *Folder) Save(name string, data []byte) error {
	return f.replacePrivate(name, f.Load(name), data)
}

func (f *Folder) replacePrivate(name string, old, data []byte) error {
	if bytes.Equal(data, old) {
		return nil
	}
	staged, err := f.write(File{Data: data})
	if err != nil {
		return err
	}
	return robustio.Rename(staged, f.private(name))
}

func (f *Folder) readJournal() error {
	f.unsettled = map[string][]string{}
	journal, err := os.ReadFile(f.private(journalName))
	for line := range strings.Lines(string(journal)) {
		if quoted, _ := unquoteAll(line); len(quoted) > 1 {
			f.unsettled[quoted[0]] = append(f.unsettled[quoted[0]], quoted[1:]...)
		}
	}
	return unlessMissing(err)
}

// claim records files before they are written, so that a killed run cannot orphan them.
func (f *Folder) claim(path string, names []string) (err error) {
	if f.journal == nil {
		if f.journal, err = os.OpenFile(f.private(journalName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
			return err
		}
	}
	// The line break comes first, to end any line that a full disk cut short.
	_, err = f.journal.Write(appendQuoted(appendQuoted([]byte("\n"), path), names...))
	return err
}

func (f *Folder) removeJournal() error {
	if f.journal != nil {
		f.journal.Close() // Windows does not remove an open file
	}
	return unlessMissing(os.Remove(f.private(journalName)))
}

func appendQuoted(line []byte, texts ...string) []byte {
	for _, text := range texts {
		line = strconv.AppendQuote(append(line, ' '), text)
	}
	return line
}

// unquoteAll returns the quoted strings that begin a line, and the rest of it.
func unquoteAll(line string) (texts []string, rest string) {
	for {
		line = strings.TrimPrefix(line, " ")
		quoted, err := strconv.QuotedPrefix(line)
		if err != nil {
			return texts, line
		}
		text, _ := strconv.Unquote(quoted)
		texts, line = append(texts, text), line[len(quoted):]
	}
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
