package dirlock_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"gridpress/cmd/internal/base/dirlock"
	"gridpress/cmd/internal/dev/testtool"
)

func TestOneWhoWaitedForADeletedLockHoldsTheNewOne(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, dirlock.File)
	first, err := dirlock.Lock(dir, nil)
	testtool.Must(t, err)
	waiting, locked := make(chan bool, 1), make(chan func())
	go func() {
		second, _ := dirlock.Lock(dir, func() { waiting <- true })
		locked <- second
	}()
	<-waiting
	_ = os.Remove(path) // Windows refuses, which is as safe
	first()
	defer (<-locked)()
	if third, err := flock.New(path).TryLock(); third || err != nil {
		t.Errorf("a third got the lock too: %t, %v", third, err)
	}
}
