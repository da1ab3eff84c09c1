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
		release() // first, as Windows does not remove an open file
		if len(entries) == 1 && os.Remove(filepath.Join(private, dirlock.File)) == nil && os.Remove(private) == nil && missing != nil {
			os.Remove(dir)
		}
	}, err
}
