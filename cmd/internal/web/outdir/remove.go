package outdir

import (
	"fmt"
	"iter"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// Expect takes the paths of all the groups that the run will put or keep. It refuses two that
// need the same place, and removes old groups that stand in the way of one.
func (f *Folder) Expect(paths []string) error {
	// Letter case is ignored, as it is on the disks of most Macs and Windows machines.
	place := func(group string) string { return strings.ToLower(strings.TrimSuffix(group, "/")) }
	taken := make(map[string]string, len(paths))
	taken[Private] = Private + "/"
	holding := map[string]string{}
	rival := func(group string) string {
		for parent := range parents(place(group)) {
			if taken[parent] != "" {
				return taken[parent]
			}
		}
		if other := taken[place(group)]; other != "" {
			return other
		}
		return holding[place(group)]
	}
	for _, group := range paths {
		if other := rival(group); other != "" {
			return fmt.Errorf("the site's %s and %s need the same place: rename the page or the file in content/static that makes one of them", other, group)
		}
		taken[place(group)] = group
		for parent := range parents(place(group)) {
			holding[parent] = group
		}
	}
	return f.remove(func(group string, names []string) []string {
		if other := rival(group); other != "" && other != group {
			return names
		}
		return nil
	})
}

func (f *Folder) removeStale() error {
	return f.remove(func(group string, names []string) []string {
		wanted := f.after[group].names
		if slices.Equal(names, wanted) {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(wanted, name) })
	})
}

// remove deletes the files that choose picks from those that earlier runs wrote, pages before what
// they link to, and the folders that this leaves empty. It follows no link out of the folder.
func (f *Folder) remove(choose func(group string, names []string) []string) error {
	chosen := map[string][]string{}
	consider := func(group string, names []string) {
		if names = choose(group, names); len(names) > 0 {
			chosen[group] = append(chosen[group], names...)
		}
	}
	for path, g := range f.before {
		consider(path, g.names)
	}
	for path, names := range f.unsettled {
		consider(path, names)
	}
	if len(chosen) == 0 {
		return nil
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, group := range slices.Sorted(maps.Keys(chosen)) {
		for _, name := range slices.Backward(chosen[group]) {
			if err := f.removeFile(root, group+name); err != nil {
				return err
			}
		}
	}
	// Another spelling of a removed path may be written next, and must not be removed again.
	for group := range chosen {
		delete(f.before, group)
		delete(f.unsettled, group)
	}
	return nil
}

func (f *Folder) removeFile(root *os.Root, file string) error {
	if info, err := root.Lstat(file); err == nil && info.Mode().IsRegular() {
		if err := root.Remove(file); err != nil {
			return err
		}
		f.changes.Removed++
	}
	for parent := range parents(file) {
		if info, err := root.Lstat(parent); err == nil && (!info.IsDir() || root.Remove(parent) != nil) {
			break
		}
	}
	return nil
}

// parents yields the folders that hold a path, innermost first.
func parents(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := path.Dir(file); dir != "." && dir != "/"; dir = path.Dir(dir) {
			if !yield(dir) {
				return
			}
		}
	}
}
