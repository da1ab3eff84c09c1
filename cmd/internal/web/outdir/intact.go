package outdir

import (
	"os"
	"slices"
)

// Sum returns the sum of a group's contents as the last finished run left them, or 0.
func (f *Folder) Sum(path string) uint64 { return f.before[path].sum }

// Known reports whether the folder has a manifest, which lists the files that earlier runs wrote.
func (f *Folder) Known() bool { return len(f.before) > 0 }

// Wrote reports whether an earlier run wrote a group's file.
func (f *Folder) Wrote(path, name string) bool {
	return slices.Contains(f.before[path].names, name) || slices.Contains(f.unsettled[path], name)
}

// Intact reports whether all of a group's files are still as the last finished run left them.
// It reads only those that have been touched since.
func (f *Folder) Intact(path string) bool {
	if _, known := f.before[path]; !known || f.unsettled[path] != nil {
		return false
	}
	g, size, touched := f.before[path], int64(0), false
	for _, name := range g.names {
		info, err := os.Lstat(f.path(path, name))
		if err != nil {
			return false
		}
		size += info.Size()
		touched = touched || !info.ModTime().Before(f.committed)
	}
	return size == g.size && (!touched || f.holds(path, g))
}

func (f *Folder) holds(path string, g group) bool {
	files := make([]File, len(g.names))
	for i, name := range g.names {
		files[i] = onDisk(f.path(path, name))
		files[i].Name = name
	}
	found, _, err := describe(files)
	return err == nil && found.sum == g.sum
}
