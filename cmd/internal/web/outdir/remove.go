package outdir

import (
	"iter"
	"maps"
	"os"
	"path"
	"slices"
)

func (f *Folder) removeStale() error {
	return f.remove(f.choose(func(group string, names []string) []string {
		wanted := f.after[group].names
		if slices.Equal(names, wanted) {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(wanted, name) })
	}))
}

// choose returns, by group, the names that pick picks from those that earlier runs wrote.
func (f *Folder) choose(pick func(group string, names []string) []string) map[string][]string {
	chosen := map[string][]string{}
	consider := func(group string, names []string) {
		if names = pick(group, names); len(names) > 0 {
			chosen[group] = append(chosen[group], names...)
		}
	}
	for path, g := range f.before {
		consider(path, g.names)
	}
	for path, names := range f.unsettled {
		consider(path, names)
	}
	return chosen
}

// remove deletes some files, pages before what they link to, and the folders that this leaves
// empty. It follows no link out of the folder.
func (f *Folder) remove(chosen map[string][]string) error {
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
