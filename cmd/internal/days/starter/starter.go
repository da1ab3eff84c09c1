// Package starter writes the files with which a site begins, and brings its workflow up to date.
package starter

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gridpress/cmd/internal/base/release"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/content"
)

// GitHub Pages stops a deploy after ten minutes, and a site that only grows would one night meet that.
const keepDaysOnPages = 730

// A Folder has a site, or is to have one.
type Folder struct {
	Dir      string
	IsNew    bool
	Settings config.Settings

	workflow []byte // to write, if one was asked for
	existing []byte // the workflow that is there
}

// Open reads the settings of the site in a folder, or else gives it the defaults.
func Open(dir string) (*Folder, error) {
	if _, err := os.Lstat(filepath.Join(dir, config.File)); err != nil {
		return &Folder{Dir: dir, IsNew: true, Settings: config.Defaults()}, nil //nolint:nilerr // writing will report it
	}
	settings, err := config.Load(dir)
	return &Folder{Dir: dir, Settings: settings}, err
}

// AddWorkflow prepares the nightly workflow. Each of its values is the chosen one, or else that of
// the workflow that is there, or else this binary's or the site's.
func (f *Folder) AddWorkflow(chosen workflow.Workflow) (w workflow.Workflow, err error) {
	f.existing, _ = os.ReadFile(filepath.Join(f.Dir, workflow.File)) // there may be none
	w = workflow.Parse(f.existing)
	w.Source, w.Version = cmp.Or(chosen.Source, w.Source, release.Origin()), cmp.Or(chosen.Version, w.Version, release.Ref())
	w.Zone = cmp.Or(w.Zone, workflow.ZoneName(f.Settings.Timezone))
	var wanted []string
	if w.Source == "" {
		wanted = append(wanted, "--gridpress-source with the address of its git repository")
	}
	if w.Version == "" {
		wanted = append(wanted, "--gridpress-version with a tag or a whole commit hash there")
	}
	if len(wanted) > 0 {
		return w, fmt.Errorf("the workflow must fetch gridpress, and this copy does not know where it came from: give %s", strings.Join(wanted, ", and "))
	}
	if f.IsNew {
		f.Settings.KeepDays = keepDaysOnPages
	}
	f.workflow, err = w.Render()
	return w, err
}

// HadWorkflow reports whether [Folder.AddWorkflow] found one.
func (f *Folder) HadWorkflow() bool { return f.existing != nil }

// Write makes the files that the folder lacks, through create, which must refuse to overwrite.
func (f *Folder) Write(now time.Time, create func(path string, data []byte) error) (notices []string, err error) {
	type file struct {
		name string
		data []byte
	}
	var files []file
	if f.HadWorkflow() {
		notice, err := f.updateWorkflow()
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice)
	} else if f.workflow != nil {
		files = append(files, file{workflow.File, f.workflow})
	}
	if f.IsNew || !f.HadWorkflow() {
		files = append(files, file{".gitignore", []byte(workflow.Ignored)})
	}
	if f.IsNew {
		about, err := content.Pages.ReadFile("about.md")
		if err != nil {
			return nil, err
		}
		// The settings go last, so that a try that fails part-way can be repeated.
		files = append(files, file{"content/about.md", about}, file{config.File, config.Starter(f.Settings, now)})
	}
	for _, file := range files {
		path := filepath.Join(f.Dir, file.name)
		if err := create(path, file.data); errors.Is(err, fs.ErrExist) {
			if there, _ := os.ReadFile(path); !bytes.Equal(there, file.data) {
				notices = append(notices, path+" already exists and was left as it is.")
			}
		} else if err != nil {
			return notices, err
		}
	}
	return notices, nil
}

// updateWorkflow loses nothing that the owner has written. GitHub runs only files that end in .yml
// or .yaml, so the copy that it leaves is idle.
func (f *Folder) updateWorkflow() (notice string, err error) {
	path := filepath.Join(f.Dir, workflow.File)
	switch {
	case bytes.Equal(bytes.ReplaceAll(f.existing, []byte("\r\n"), []byte("\n")), f.workflow):
		return path + " is up to date.", nil
	case !workflow.DeploysToPages(f.existing):
		return fmt.Sprintf("%s deploys elsewhere than to GitHub Pages, and was left as it is. The present workflow is in %[1]s.new: copy what you need from it.", path),
			os.WriteFile(path+".new", f.workflow, 0o666)
	}
	backup := path + ".old"
	for n := 2; ; n++ {
		if _, err := os.Lstat(backup); err != nil {
			break
		}
		backup = fmt.Sprint(path, ".old", n)
	}
	if err := os.WriteFile(backup, f.existing, 0o666); err != nil {
		return "", err
	}
	return fmt.Sprintf("Brought %s up to date. The earlier one is %s: copy over any steps of your own, and delete it.", path, backup), os.WriteFile(path, f.workflow, 0o666)
}
