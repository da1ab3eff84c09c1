package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

const stagingName = "staging"

// Staged is a group whose changed files are written but not yet live.
type Staged struct {
	path string
	group
	additions, replacements []move

	// Foreign lists the files that it would replace and that no earlier run wrote.
	Foreign []string
}

// Sum returns the sum of the group's contents.
func (s Staged) Sum() uint64 { return s.sum }

// Files counts the group's files, changed or not.
func (s Staged) Files() int { return len(s.names) }

// A move puts something staged in the place of a group's file, or of the whole group.
type move struct {
	staged, group, name string
	brings              []string // the names of the files that it puts live
}

// Stage writes those of a group's files that differ from the folder's. They will go live in
// order, or all at once if the group is new.
func (f *Folder) Stage(path string, files []File) (Staged, error) {
	f.staging.RLock()
	defer f.staging.RUnlock()
	if f.closed {
		return Staged{}, fs.ErrClosed
	}
	described, measures, err := describe(files)
	if err != nil {
		return Staged{}, err
	}
	s := Staged{path: path, group: described}
	if len(f.obstacles) > 0 && f.obstructed.rival(path) != "" {
		return f.stageBehindObstacle(s, files)
	}
	if _, err := os.Lstat(f.path(path, "")); errors.Is(err, fs.ErrNotExist) {
		staged, err := f.write(files...)
		s.additions = []move{{staged, path, "", s.names}}
		return s, err
	}
	for i, file := range files {
		moves := &s.replacements
		switch old, err := onDisk(f.path(path, file.Name)).measure(); {
		case errors.Is(err, fs.ErrNotExist):
			moves = &s.additions
		case err != nil:
			return s, err
		case old == measures[i]:
			continue
		case !f.Wrote(path, file.Name):
			s.Foreign = append(s.Foreign, path+file.Name)
		}
		staged, err := f.write(File{Data: file.Data, Open: file.Open})
		if err != nil {
			return s, err
		}
		*moves = append(*moves, move{staged, path, file.Name, []string{file.Name}})
	}
	return s, nil
}

// stageBehindObstacle stages every file of a group as new, since its place will be cleared.
func (f *Folder) stageBehindObstacle(s Staged, files []File) (Staged, error) {
	for _, file := range files {
		staged, err := f.write(File{Data: file.Data, Open: file.Open})
		if err != nil {
			return s, err
		}
		s.additions = append(s.additions, move{staged, s.path, file.Name, []string{file.Name}})
		s.Foreign = append(s.Foreign, f.othersFilesAt(s.path+file.Name)...)
	}
	return s, nil
}

// write makes a file, or a folder of named files, out of sight. It does not wait for the disk:
// what a power cut cuts short, the next run finds by its size and makes again. That is also why
// this is not left to a library for atomic writes, all of which do wait.
func (f *Folder) write(files ...File) (string, error) {
	staged := filepath.Join(f.private(stagingName), strconv.FormatInt(f.stages.Add(1), 10))
	made := map[string]bool{}
	for _, file := range files {
		path := filepath.Join(staged, file.Name)
		if dir := filepath.Dir(path); !made[dir] {
			if err := os.MkdirAll(dir, 0o777); err != nil {
				return "", err
			}
			made[dir] = true
		}
		if err := file.writeTo(path); err != nil {
			return "", err
		}
	}
	return staged, nil
}
