package outdir

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// places finds groups that cannot both be on a disk: two with one path, or one inside the other.
// Letter case is ignored, as it is on the disks of most Macs and Windows machines.
type places struct {
	taken   map[string]string // by path, the group that has it
	holding map[string]string // by folder, one of the groups inside it
}

func newPlaces() places { return places{map[string]string{}, map[string]string{}} }

func placeOf(group string) string { return strings.ToLower(strings.TrimSuffix(group, "/")) }

func (p places) add(group string) {
	p.taken[placeOf(group)] = group
	for parent := range parents(placeOf(group)) {
		p.holding[parent] = group
	}
}

// rival returns a group that needs the same place as another, or "".
func (p places) rival(group string) string {
	for parent := range parents(placeOf(group)) {
		if p.taken[parent] != "" {
			return p.taken[parent]
		}
	}
	return cmp.Or(p.taken[placeOf(group)], p.holding[placeOf(group)])
}

// Expect takes the paths of all the groups that the run will put or keep, and refuses two that need
// the same place. It notes the old groups that stand in the way of a new one, such as a folder
// where a file is to be, for [Folder.MakeRoom] to remove.
func (f *Folder) Expect(paths []string) error {
	wanted := newPlaces()
	wanted.add(Private + "/")
	for _, group := range paths {
		if other := wanted.rival(group); other != "" {
			return fmt.Errorf("the site's %s and %s need the same place: rename the page or the file in content/static that makes one of them", other, group)
		}
		wanted.add(group)
	}
	f.obstacles, f.obstructed = f.choose(func(group string, names []string) []string {
		if other := wanted.rival(group); other != "" && other != group {
			return names
		}
		return nil
	}), newPlaces()
	for group := range f.obstacles {
		f.obstructed.add(group)
	}
	return nil
}

// MakeRoom removes the groups that are in the way. Call it before the first [Folder.Put]: it is the
// run's first change to the live files.
func (f *Folder) MakeRoom() error { return f.remove(f.obstacles) }

// othersFilesAt lists the files at or below a path that [Folder.MakeRoom] will not remove.
func (f *Folder) othersFilesAt(path string) (others []string) {
	ours := map[string]bool{}
	for group, names := range f.obstacles {
		for _, name := range names {
			ours[placeOf(group+name)] = true
		}
	}
	_ = fs.WalkDir(os.DirFS(f.dir), path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !ours[placeOf(name)] {
			others = append(others, name)
		}
		return nil // what cannot be read there is no file to lose
	})
	return others
}
