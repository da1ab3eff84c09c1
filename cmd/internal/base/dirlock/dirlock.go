// Package dirlock makes processes take turns at a folder.
package dirlock

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// File is the name of the lock in its folder.
const File = "lock"

// Lock takes the lock that is kept in a folder, calling waiting, if it is set, before it waits for
// another process. The system frees the lock however the process ends.
//
// The holder may delete the lock's file before unlocking. Those who were waiting then start again.
func Lock(dir string, waiting func()) (unlock func(), err error) {
	for {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return nil, err
		}
		lock := flock.New(filepath.Join(dir, File), flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if err == nil && !locked {
			if waiting != nil {
				waiting()
			}
			err = lock.Lock()
		}
		var held, present fs.FileInfo
		if err == nil {
			held, err = lock.Stat()
		}
		if err == nil {
			present, err = os.Stat(lock.Path())
		}
		if err == nil && os.SameFile(held, present) {
			return func() { lock.Close() }, nil
		}
		if lock.Close(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("locking %s: %w", lock.Path(), err)
		}
	}
}
