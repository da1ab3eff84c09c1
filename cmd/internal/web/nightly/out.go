package nightly

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/web/outdir"
)

// checkOut refuses an output folder that would overwrite a site's source or publish its seed.
func checkOut(source, out string) error {
	refuse := func(reason string) error {
		return fmt.Errorf("cannot build into %s: %s. Give --out a folder of its own, such as %s", out, reason, filepath.Join(source, "public"))
	}
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return refuse("it is a file")
	}
	realOut := resolve(out)
	if within(resolve(source), realOut) {
		return refuse("it holds the site's source")
	}
	// Any of these may be a link to somewhere else.
	parts := []string{"content", "content/static", archive.Folder, archive.PlannedFolder, archive.LocalFolder, config.File, "templates", receipt.Folder, ".git"}
	for _, part := range append(parts, linkedFolders(source)...) {
		if realPart := resolve(filepath.Join(source, part)); within(realOut, realPart) || within(realPart, realOut) {
			return refuse("it overlaps the source's " + part)
		}
	}
	if _, err := os.Stat(filepath.Join(out, config.File)); err == nil {
		return refuse("it holds the source of another site")
	}
	return nil
}

// CheckUnpublished refuses a path for a coming day's puzzles or answers if it would reach the
// visitors of a site: the one in source, or any whose source or output holds the path.
func CheckUnpublished(source, path string) error {
	target := resolve(path)
	isPartOf := func(source string) bool {
		return exists(filepath.Join(source, config.File)) && slices.ContainsFunc(append(linkedFolders(source), "public", "content", "templates"), func(part string) bool {
			return within(target, resolve(filepath.Join(source, part)))
		})
	}
	public := isPartOf(source)
	for above := target; above != filepath.Dir(above); above = filepath.Dir(above) {
		public = public || isPartOf(above) || exists(filepath.Join(above, outdir.Private, "manifest"))
	}
	if public {
		return fmt.Errorf("writing to %s would publish the puzzles early, as it is part of a site: write to a folder of its own, such as %s", path, filepath.Join(source, "artwork"))
	}
	return nil
}

// linkedFolders lists the links to folders among a source's pages and static files.
func linkedFolders(source string) []string {
	var links []string
	files := os.DirFS(source)
	_ = fs.WalkDir(files, "content", func(path string, entry fs.DirEntry, err error) error { // reading the site reports any fault
		if err != nil || path == archive.Folder && entry.IsDir() {
			return fs.SkipDir
		}
		if entry.Type()&fs.ModeSymlink != 0 {
			if info, err := fs.Stat(files, path); err == nil && info.IsDir() {
				links = append(links, path)
			}
		}
		return nil
	})
	return links
}

// resolve makes a path absolute and follows its links, as far as it exists.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// within reports whether a resolved path is a folder or inside it. Comparing the files as well
// as their names covers disks that ignore letter case, and a folder mounted twice.
func within(path, folder string) bool {
	folderInfo, _ := os.Stat(folder)
	for ; path != folder; path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, folderInfo) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}
