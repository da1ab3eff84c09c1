package workflow

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Ignored is a site's .gitignore.
const Ignored = `# The output is built again each night. Keep content/days: it is the archive.
/public/
`

// StageDays adds the paths that hold a site's days to git's index, if it is in a repository that
// keeps them. The workflow stores the same days, and git refuses to pull a file over an untracked
// twin, but not over a staged one.
func StageDays(source string, paths ...string) {
	// Failure means no git, no repository or ignored days, and none of those blocks a pull.
	for _, path := range paths {
		if _, err := os.Stat(filepath.Join(source, path)); err == nil {
			_ = exec.Command("git", "-C", source, "add", "--ignore-removal", path).Run()
		}
	}
}
