package outdir

import (
	"os"
	"path/filepath"

	"gridpress/cmd/internal/base/dirlock"
)

// LockFolder takes an output folder's lock. Where no run has ever written a file, unlocking
// leaves no trace of it.
func LockFolder(dir string, waiting func()) (unlock func(), err error) {
	_, missing := os.Stat(dir)
	private := filepath.Join(dir, Private)
	release, err := dirlock.Lock(private, waiting)
	return func() {
		entries, _ := os.ReadDir(private)
		unused, lock := len(entries) == 1, filepath.Join(private, dirlock.File)
		stillThere := unused && os.Remove(lock) != nil
		if release(); stillThere { // Windows does not remove an open file
			os.Remove(lock)
		}
		if unused && os.Remove(private) == nil && missing != nil {
			os.Remove(dir)
		}
	}, err
}
