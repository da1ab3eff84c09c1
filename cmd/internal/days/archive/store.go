package archive

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/moby/sys/atomicwriter"
	"github.com/rogpeppe/go-internal/robustio"

	"gridpress/cmd/internal/base/civil"
)

// The folders in which a source keeps days. Each has one writer, so that git never has two
// versions of a file to merge.
const (
	Folder        = "content/days"    // the archive, written by the build that publishes
	PlannedFolder = "content/planned" // days as the editor wants them, written by add, reroll, export and book
	LocalFolder   = ".gridpress-days" // written by other builds where a hosted job publishes; not in git
)

// unfinishedPrefix begins the name under which atomicwriter fills a file.
const unfinishedPrefix = ".tmp-"

// A Store is a folder of days, which need not exist yet.
type Store struct {
	dir     string
	planned bool
}

// Open returns the archive of the site in a source folder.
func Open(source string) Store { return Store{dir: filepath.Join(source, filepath.FromSlash(Folder))} }

// Planned returns a source's [PlannedFolder].
func Planned(source string) Store {
	return Store{dir: filepath.Join(source, filepath.FromSlash(PlannedFolder)), planned: true}
}

// Local returns a source's [LocalFolder].
func Local(source string) Store { return Store{dir: filepath.Join(source, LocalFolder)} }

// Path returns the file that holds a day.
func (s Store) Path(date civil.Date) string {
	name := date.String()
	return filepath.Join(s.dir, name[:4], name+".json")
}

// File reads a day's file.
func (s Store) File(date civil.Date) (File, error) {
	path := s.Path(date)
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s is not in the archive (%s is missing): 'gridpress build' stores each day from the site's start", date, path)
	}
	return File{date, path, raw, s.planned}, err
}

// Read returns a stored day.
func (s Store) Read(date civil.Date) (Day, error) {
	file, err := s.File(date)
	if err != nil {
		return Day{}, err
	}
	return file.Day()
}

// Dates lists the stored days in rising order. A day's file in the wrong place is an error,
// because a build would otherwise roll that day again.
func (s Store) Dates() ([]civil.Date, error) {
	var dates []civil.Date
	err := s.walk(func(folder, name string) error {
		extension := filepath.Ext(name)
		if !strings.EqualFold(extension, ".json") {
			return nil
		}
		if date, err := civil.Parse(strings.TrimSuffix(name, extension)); err == nil {
			if name != date.String()+".json" || folder != name[:4] {
				return fmt.Errorf("%s is in the wrong place: move it to %s", filepath.Join(s.dir, folder, name), s.Path(date))
			}
			dates = append(dates, date)
		}
		return nil
	})
	return dates, err
}

// walk visits, in order of name, what is in the archive's folder and in its years' folders.
func (s Store) walk(visit func(folder, name string) error) error {
	var walk func(folder string) error
	walk = func(folder string) error {
		entries, err := os.ReadDir(filepath.Join(s.dir, folder))
		for _, entry := range entries {
			name := entry.Name()
			if isYear := folder == "" && len(name) == 4 && strings.Trim(name, "0123456789") == ""; isYear {
				err = walk(name)
			} else {
				err = visit(folder, name)
			}
			if err != nil {
				break
			}
		}
		return err
	}
	if _, err := os.Lstat(s.dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return walk("")
}

// Encode returns the file that would hold a day, without storing it.
func (s Store) Encode(day Day) (File, error) {
	raw, err := encode(day)
	return File{day.Date, s.Path(day.Date), raw, s.planned}, err
}

// Copy returns a file as this store would hold it, without storing it.
func (s Store) Copy(file File) File { return File{file.Date, s.Path(file.Date), file.Raw, s.planned} }

// Write stores a file whole and on the disk, or not at all. Two processes must not write at once.
func (f File) Write() error {
	// The atomic writer gives up on a file that a virus scanner has open, as they do on Windows.
	finished := filepath.Join(filepath.Dir(f.Path), unfinishedPrefix+filepath.Base(f.Path)+".whole")
	err := os.MkdirAll(filepath.Dir(f.Path), 0o777)
	if err == nil {
		err = atomicwriter.WriteFile(finished, f.Raw, 0o644)
	}
	if err == nil {
		err = robustio.Rename(finished, f.Path)
	}
	if err != nil {
		return fmt.Errorf("storing %s: %w", f.Path, err)
	}
	return nil
}

// Tidy removes what a killed [File.Write] left behind. No other process may be writing.
func (s Store) Tidy() error {
	return s.walk(func(folder, name string) error {
		ours := unfinishedPrefix + RecordName
		if folder != "" {
			ours = unfinishedPrefix + folder + "-"
		}
		if strings.HasPrefix(name, unfinishedPrefix) && strings.Contains(name, ours) {
			return os.Remove(filepath.Join(s.dir, folder, name))
		}
		return nil
	})
}
