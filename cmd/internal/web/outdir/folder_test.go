package outdir_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/outdir"
)

// A site is groups of files by path.
type site map[string][]outdir.File

func single(data string) []outdir.File { return []outdir.File{{Data: []byte(data)}} }

// write puts a site's first groups, and commits if that is all of them. Like a killed process,
// it does not close the folder.
func write(t testtool.Failer, dir string, s site, groups int) (*outdir.Folder, outdir.Changes) {
	t.Helper()
	folder, err := outdir.Open(dir)
	testtool.Must(t, err)
	paths := slices.Sorted(maps.Keys(s))
	testtool.Must(t, folder.Expect(paths))
	var all []outdir.Staged
	for _, path := range paths[:min(groups, len(paths))] {
		staged, err := folder.Stage(path, s[path])
		testtool.Must(t, err)
		all = append(all, staged)
	}
	testtool.Must(t, folder.MakeRoom())
	for _, staged := range all {
		testtool.Must(t, folder.Put(staged))
	}
	if groups <= len(paths) {
		return folder, outdir.Changes{}
	}
	changes, err := folder.Commit()
	testtool.Must(t, err)
	return folder, changes
}

func publish(t testtool.Failer, dir string, s site) outdir.Changes {
	t.Helper()
	folder, changes := write(t, dir, s, len(s)+1)
	folder.Close()
	return changes
}

// anySite draws sites in which the same place is a file, a folder or spelt another way.
func anySite(t *rapid.T) site {
	s, data := site{}, rapid.SampledFrom([]string{"", "one", "two", "three"})
	for _, choices := range [][]string{{"a", "A", "a/b", "a/b/c"}, {"odd \"name\"\n", "z/y"}, {"day/", "day/index"}} {
		switch path := rapid.SampledFrom(append(choices, "")).Draw(t, "path"); path {
		case "":
		case "day/":
			for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"index", "x/1", "x/y/2"}), 1, 3, rapid.ID).Draw(t, "names") {
				s[path] = append(s[path], outdir.File{Name: name, Data: []byte(data.Draw(t, "data"))})
			}
		default:
			s[path] = single(data.Draw(t, "data"))
		}
	}
	return s
}

func TestAnyHistoryEndsLikeAFirstRunAndSparesOtherFiles(t *testing.T) {
	tempDir := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		var dirs [2]string
		for i := range dirs {
			dirs[i] = tempDir()
			testtool.WriteFile(t, filepath.Join(dirs[i], "CNAME"), "example.org")
			testtool.WriteFile(t, filepath.Join(dirs[i], "z", "theirs"), "theirs")
		}
		for range rapid.IntRange(1, 4).Draw(t, "runs") {
			folder, _ := write(t, dirs[0], anySite(t), rapid.IntRange(0, 5).Draw(t, "groups"))
			defer folder.Close()
		}
		last := anySite(t)
		publish(t, dirs[0], last)
		publish(t, dirs[1], last)
		testtool.SameTree(t, testtool.Tree(t, dirs[0]), testtool.Tree(t, dirs[1]))
		tree := testtool.Tree(t, dirs[0])
		for path, files := range last {
			for _, file := range files {
				if got, ok := tree[path+file.Name]; !ok || got != string(file.Data) {
					t.Fatalf("%s holds %q, want %q", path+file.Name, got, file.Data)
				}
			}
		}
		if tree["CNAME"] != "example.org" || tree["z/theirs"] != "theirs" {
			t.Fatalf("the owner's files are gone: %v", tree)
		}
	})
}

func TestReplacementsAndRemovalsWaitForTheCommit(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, site{"index": single("old"), "old.css": single("old")})
	folder, _ := write(t, dir, site{"index": single("new"), "new.css": single("new")}, 2)
	defer folder.Close()
	if tree := testtool.Tree(t, dir); tree["index"] != "old" || tree["old.css"] != "old" || tree["new.css"] != "new" {
		t.Errorf("before the commit: %v", tree)
	}
	changes, err := folder.Commit()
	if tree := testtool.Tree(t, dir); err != nil || tree["index"] != "new" || tree["old.css"] != "" || changes != (outdir.Changes{Written: 2, Removed: 1}) {
		t.Errorf("after the commit: %v, %+v, %v", tree, changes, err)
	}
}

func TestIntactSeesEveryKindOfHarm(t *testing.T) {
	longAgo := time.Unix(1e9, 0)
	for name, c := range map[string]struct {
		harm   func(path string) error
		intact bool
	}{
		"none":              {func(string) error { return nil }, true},
		"touched":           {func(path string) error { return os.WriteFile(path, []byte("grid"), 0o666) }, true},
		"deleted":           {os.Remove, false},
		"edited, same size": {func(path string) error { return os.WriteFile(path, []byte("grit"), 0o666) }, false},
		"cut by a power cut": {func(path string) error {
			_ = os.Truncate(path, 0)
			return os.Chtimes(path, longAgo, longAgo)
		}, false},
	} {
		dir := t.TempDir()
		publish(t, dir, site{"day/": {{Name: "index", Data: []byte("day")}, {Name: "x/grid", Data: []byte("grid")}}})
		testtool.Must(t, c.harm(filepath.Join(dir, "day/x/grid")))
		folder, err := outdir.Open(dir)
		testtool.Must(t, err)
		if folder.Intact("day/") != c.intact || folder.Intact("other") {
			t.Errorf("%s: Intact is %v", name, !c.intact)
		}
		folder.Close()
	}
}

func TestTwoGroupsCannotShareAPlace(t *testing.T) {
	for _, paths := range [][]string{{"a", "a"}, {"a", "A"}, {"a", "a/b"}, {"a/b", "a"}, {"day/x", "day/"}, {".gridpress/manifest"}} {
		folder, err := outdir.Open(t.TempDir())
		testtool.Must(t, err)
		if err := folder.Expect(paths); err == nil || !strings.Contains(err.Error(), paths[0]) {
			t.Errorf("%v: got %v", paths, err)
		}
	}
}

func TestNothingOutsideIsDeleted(t *testing.T) {
	base := t.TempDir()
	dir, outside := filepath.Join(base, "out"), filepath.Join(base, "outside")
	testtool.WriteFile(t, filepath.Join(outside, "file"), "precious")
	testtool.WriteFile(t, filepath.Join(dir, ".gridpress/manifest"),
		"gridpress manifest 1\nnames \"\"\ngroup \"../outside/file\" 1 1\ngroup \"link/file\" 1 1\ngroup \""+filepath.ToSlash(outside)+"/file\" 1 1\n")
	_ = os.Symlink(outside, filepath.Join(dir, "link")) // not every Windows account may
	publish(t, dir, site{"index": single("")})
	if data, err := fs.ReadFile(os.DirFS(outside), "file"); string(data) != "precious" {
		t.Errorf("got %q, %v", data, err)
	}
}

func FuzzAnyManifestAndJournalAreSurvived(f *testing.F) {
	f.Add("names \"\"\ngroup \"index\" 3 1\ngroup \"x\" 1", "\n \"day/\" \"a\" \"b")
	f.Add("names \"a\" \"\"\ngroup \"\" 0 0\ngroup \".gridpress/\" 0 0\n", "\x00\x00")
	f.Fuzz(func(t *testing.T, manifest, journal string) {
		dir := t.TempDir()
		testtool.WriteFile(t, filepath.Join(dir, ".gridpress/manifest"), "gridpress manifest 1\n"+manifest)
		testtool.WriteFile(t, filepath.Join(dir, ".gridpress/journal"), journal)
		publish(t, dir, site{"index": single("new")})
		if tree := testtool.Tree(t, dir); tree["index"] != "new" {
			t.Errorf("got %v", tree)
		}
	})
}
