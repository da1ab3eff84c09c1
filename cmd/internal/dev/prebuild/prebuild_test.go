package main

import (
	"bytes"
	"compress/gzip"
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

func TestTheEngineMatchesItsSourceAndIsAtMost1MB(t *testing.T) {
	t.Chdir("../../../..")
	packed, err := os.ReadFile(engineFile)
	testtool.Must(t, err)
	if len(packed) > 1_000_000 {
		t.Errorf("%s is %d bytes", engineFile, len(packed))
	}
	engine, err := gzip.NewReader(bytes.NewReader(packed))
	testtool.Must(t, err)
	sources, err := engineSources()
	testtool.Must(t, err)
	if engine.Comment != stamp(sources) {
		t.Errorf("%s is out of date: run make engine", engineFile)
	}
}

func TestTheStampFollowsCodeAlone(t *testing.T) {
	of := func(code string) string { return stamp([]source{{code: []byte(code)}}) }
	if of("x := 1 // one\n") != of("x  :=  1\n\n") || of("x := 1\n") == of("x := 2\n") {
		t.Error("the stamp must ignore comments and spaces, and nothing else")
	}
}
