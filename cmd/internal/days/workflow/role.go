package workflow

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"gridpress/cmd/internal/days/archive"
)

// A Role says whether this process's build is the one that writes a site's archive.
type Role int

// The roles.
const (
	Publisher Role = iota // no hosted job publishes the site, so any build writes the archive
	Job                   // this is the hosted job
	Bystander             // a hosted job publishes the site, and this is another machine
)

// RoleIn finds this process's role in a source folder, from its files and without running git.
func RoleIn(source string) Role {
	file, err := os.ReadFile(filepath.Join(source, File))
	_, notFetched := os.Stat(filepath.Join(source, fetchedFolder))
	switch {
	case err != nil:
		return Publisher
	case OnGitHub() || notFetched == nil:
		return Job
	case !hasRemote(source):
		return Publisher
	case Parse(file).isFork() && !tracksArchive(source):
		// Every clone of gridpress has the workflow, and few run it. Git ignores a clone's archive
		// until the job commits it, and pulls the job's first days over any that are there.
		return Publisher
	}
	return Bystander
}

// OnGitHub reports whether this process runs in GitHub Actions.
func OnGitHub() bool { return os.Getenv("GITHUB_ACTIONS") == "true" }

// hasRemote reports whether a folder is a git checkout that can be pushed somewhere.
func hasRemote(source string) bool {
	git := filepath.Join(source, ".git")
	if info, err := os.Stat(git); err != nil || !info.IsDir() {
		return err == nil // a worktree or submodule, whose settings are elsewhere
	}
	settings, _ := os.ReadFile(filepath.Join(git, "config"))
	return bytes.Contains(settings, []byte("[remote "))
}

// tracksArchive looks for the archive among the paths that git's index spells out. After a slash it
// would be part of another path.
func tracksArchive(source string) bool {
	index, _ := os.ReadFile(filepath.Join(source, ".git", "index"))
	return bytes.Count(index, []byte(archive.Folder+"/")) > bytes.Count(index, []byte("/"+archive.Folder+"/"))
}

// Warning returns the line of output that makes GitHub show a notice on the page of a run that passes.
func Warning(notice string) string {
	return "::warning::" + strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace(notice)
}
