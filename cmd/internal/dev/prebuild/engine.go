package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A program is a WebAssembly file that browsers run.
type program struct {
	file      string
	main      string // the package
	tags      string // for the build
	mostBytes int    // when gzipped
}

var programs = []program{
	{assetsFolder + "/engine.wasm.gz", "gridpress/cmd/internal/web/play/wasm", "", 2_000_000},
	{assetsFolder + "/press.wasm.gz", "gridpress/cmd/internal/web/pack/wasm", "fonts", 5_000_000},
}

var (
	// Inlining makes the file larger, so it is off outside the solvers, the generator and the drawing.
	buildFlags = []string{
		"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=std=-l", "-gcflags=math/...=",
		"-gcflags=gridpress/engine/notation=-l", "-gcflags=gridpress/cmd/internal/lang/...=-l", "-gcflags=gridpress/cmd/internal/web/...=-l",
	}
	buildEnvironment = []string{"GOOS=js", "GOARCH=wasm"}
)

const runtimeFile = assetsFolder + "/go-runtime.js"

// writeEngine builds every program. It also copies the toolchain's script for running them, as
// the two must come from one version of Go.
func writeEngine() error {
	goRoot, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	const header = "// @ts-nocheck\n// Go's lib/wasm/wasm_exec.js, copied by \"make engine\". Its licence is at https://go.dev/LICENSE.\n"
	errs := []error{os.WriteFile(runtimeFile, append([]byte(header), script...), 0o666)}
	for _, p := range programs {
		errs = append(errs, p.write())
	}
	return errors.Join(errs...)
}

// write keeps the stamp in the gzip header's comment, where a test finds it.
func (p program) write() error {
	stamp, err := p.stamp()
	if err != nil {
		return err
	}
	wasm, err := p.compile()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	w.Comment = stamp
	_, _ = w.Write(wasm) // writing to a buffer cannot fail
	_ = w.Close()
	return os.WriteFile(p.file, packed.Bytes(), 0o666)
}

func (p program) compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gridpress-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, "program.wasm")
	if _, err := goCommand(slices.Concat([]string{"build", "-o", out, "-tags", p.tags}, buildFlags, []string{p.main})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), buildEnvironment...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
