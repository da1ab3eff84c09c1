package testtool

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// A Failer is a *testing.T or a *rapid.T.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must ends the test at an error.
func Must(t Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// WriteFile writes a file and the folders that it needs.
func WriteFile(t Failer, path, data string) {
	t.Helper()
	Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	Must(t, os.WriteFile(path, []byte(data), 0o666))
}

// Tree returns the contents of the files under a folder, which need not exist, by their paths
// from it. Folders are listed too, with a "/" at the end.
func Tree(t Failer, dir string) map[string]string {
	t.Helper()
	tree, files := map[string]string{}, os.DirFS(dir)
	Must(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == ".":
			return nil
		case err != nil || entry.IsDir():
			tree[path+"/"] = ""
			return err
		}
		data, err := fs.ReadFile(files, path)
		tree[path] = string(data)
		return err
	}))
	return tree
}

// SameTree ends the test at the first difference between two results of [Tree].
func SameTree(t Failer, got, want map[string]string) {
	t.Helper()
	for _, path := range slices.Sorted(maps.Keys(want)) {
		if data, ok := got[path]; !ok {
			t.Fatalf("%s is missing", path)
		} else if data != want[path] {
			t.Fatalf("%s differs", path)
		}
	}
	for path := range got {
		if _, ok := want[path]; !ok {
			t.Fatalf("%s should not be there", path)
		}
	}
}
