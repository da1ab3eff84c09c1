package preview

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Editors save in several steps, so a change counts once the files have been still this long.
const settleTime = 100 * time.Millisecond

// A watcher tells when the parts of a source folder that an owner edits have changed.
type watcher struct {
	Changed <-chan struct{}

	events *fsnotify.Watcher
	source string
	roots  atomic.Pointer[[]string]
}

// newWatcher returns a watcher that is idle until [watcher.Watch].
func newWatcher(source string) (*watcher, error) {
	source, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", source, err)
	}
	changed := make(chan struct{}, 1)
	w := &watcher{Changed: changed, events: events, source: source}
	go w.relay(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	return w, nil
}

// Close stops watching.
func (w *watcher) Close() { w.events.Close() }

// Watch covers content/, templates/ and a font, if one is named. Call it before each build, to take
// in new folders.
func (w *watcher) Watch(font string) error {
	roots := []string{filepath.Join(w.source, "content"), filepath.Join(w.source, "templates")}
	if absolute, err := filepath.Abs(font); font != "" && err == nil {
		roots = append(roots, absolute)
	}
	w.roots.Store(&roots)
	for _, root := range roots {
		// The folder above shows a root being made or replaced.
		err := w.events.Add(filepath.Dir(root))
		if err == nil {
			err = w.addFolder(root, map[string]bool{})
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("watching %s: %w", root, err)
		}
	}
	return nil
}

// addFolder covers a folder and those in it, following links.
func (w *watcher) addFolder(path string, seen map[string]bool) error {
	resolved, _ := filepath.EvalSymlinks(path)
	entries, err := os.ReadDir(path)
	if err != nil || seen[resolved] {
		return nil //nolint:nilerr // not a folder, or one that the build will report
	}
	seen[resolved] = true
	err = w.events.Add(path)
	for _, entry := range entries {
		if err == nil && !entry.Type().IsRegular() {
			err = w.addFolder(filepath.Join(path, entry.Name()), seen)
		}
	}
	return err
}

func (w *watcher) matters(path string) bool {
	return slices.ContainsFunc(*w.roots.Load(), func(root string) bool {
		inside, err := filepath.Rel(root, path)
		return err == nil && filepath.IsLocal(inside)
	})
}

func (w *watcher) relay(notify func()) {
	settled := time.AfterFunc(time.Hour, notify)
	settled.Stop()
	defer settled.Stop()
	for open := true; open; {
		var event fsnotify.Event
		select {
		case event, open = <-w.events.Events:
			if !open || event.Op == fsnotify.Chmod || !w.matters(event.Name) {
				continue
			}
		case _, open = <-w.events.Errors: // events were lost, so anything may have changed
		}
		settled.Reset(settleTime)
	}
}
