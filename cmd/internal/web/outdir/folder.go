// Package outdir keeps a folder in step with a set of files, so that it can be served at any
// moment: every file is whole, unchanged files are not touched, and only its own are deleted.
//
// Files are staged out of sight. New ones go live when they are put, as nothing links to them
// yet. Those that replace others wait for [Folder.Commit], so a run that fails leaves the old site
// as it was.
package outdir

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Private is the folder, inside the output, that holds its manifest and work in progress.
const Private = ".gridpress"

// A Folder is an output folder being brought up to date, a group of files at a time. A group is
// a folder, whose path ends in "/", or one file with an empty name.
// After [Folder.Expect], any goroutine may ask about groups and stage them; one puts them in order.
type Folder struct {
	dir string

	// LastBuild is the date of the last build that finished, which the manifest keeps.
	LastBuild string

	// What earlier runs left.
	manifest  []byte
	committed time.Time
	before    map[string]group
	retired   []string            // the groups that were kept by [Folder.KeepPrevious]
	unsettled map[string][]string // by group, the names that an unfinished run may have written

	obstacles  map[string][]string // by group, the old files that are in the way of new ones
	obstructed places              // where they are

	after        map[string]group
	journal      *os.File
	replacements []move
	changes      Changes

	staging sync.RWMutex // held by those who stage, so that Close can wait for them
	closed  bool
	stages  atomic.Int64
}

// Changes counts what a run did to the files.
type Changes struct{ Written, Removed int }

// Open starts a run. The caller must see to it that no other has the folder until [Folder.Close].
func Open(dir string) (*Folder, error) {
	f := &Folder{dir: dir, after: map[string]group{}}
	return f, errors.Join(f.readManifest(), f.readJournal(), os.RemoveAll(f.private(stagingName)))
}

// Close ends the run and drops whatever was not committed.
func (f *Folder) Close() {
	f.staging.Lock()
	defer f.staging.Unlock()
	f.closed = true
	if f.journal != nil {
		f.journal.Close()
	}
	os.RemoveAll(f.private(stagingName)) // or else the next run does
}

func (f *Folder) private(name string) string { return filepath.Join(f.dir, Private, name) }

func (f *Folder) path(group, name string) string {
	return f.dir + string(filepath.Separator) + filepath.FromSlash(group+name)
}

// Keep leaves a group as the last run left it, and returns the sum of its contents.
func (f *Folder) Keep(path string) uint64 {
	f.after[path] = f.before[path]
	return f.Sum(path)
}

// KeepPrevious keeps one old generation of some groups, such as a site's assets: those that this
// run drops stay on the disk until a later run drops others. Call it once every group is put or kept.
func (f *Folder) KeepPrevious(inSet func(path string) bool) {
	var leaving, left []string
	for path := range f.before {
		if _, stays := f.after[path]; stays || !inSet(path) {
			continue
		}
		if slices.Contains(f.retired, path) {
			left = append(left, path)
		} else {
			leaving = append(leaving, path)
		}
	}
	if f.retired = left; len(leaving) > 0 {
		f.retired = leaving
	}
	slices.Sort(f.retired)
	for _, path := range f.retired {
		f.Keep(path)
	}
}

// Put puts a staged group's new files live, and lines up those that replace others.
func (f *Folder) Put(staged Staged) error {
	f.after[staged.path] = staged.group
	f.replacements = append(f.replacements, staged.replacements...)
	return f.place(staged.additions)
}

// Commit puts the replacements live in the order in which they came, and then removes what
// earlier runs wrote and this one neither put nor kept.
func (f *Folder) Commit() (Changes, error) {
	if err := f.place(f.replacements); err != nil {
		return Changes{}, err
	}
	if err := f.removeStale(); err != nil {
		return Changes{}, err
	}
	if err := f.writeManifest(); err != nil {
		return Changes{}, err
	}
	return f.changes, f.removeJournal()
}

func (f *Folder) place(moves []move) error {
	for _, m := range moves {
		if err := f.claim(m.group, m.brings); err != nil {
			return err
		}
		path := filepath.Clean(f.path(m.group, m.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := robustio.Rename(m.staged, path); err != nil {
			return err
		}
		f.changes.Written += len(m.brings)
	}
	return nil
}
