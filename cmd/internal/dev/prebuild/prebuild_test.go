package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

func TestBundlesMatchTheScripts(t *testing.T) {
	t.Chdir("../../../..")
	files, err := bundles()
	testtool.Must(t, err)
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join(bundlesFolder, name)); !bytes.Equal(got, want) {
			t.Errorf("%s/%s is out of date: run make bundles", bundlesFolder, name)
		}
	}
}
