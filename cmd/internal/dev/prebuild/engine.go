package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	enginePackage = "gridpress/cmd/internal/web/play/wasm"
	engineFile    = assetsFolder + "/engine.wasm.gz"
	runtimeFile   = assetsFolder + "/go-runtime.js"
)

// Inlining in these packages would cost 60 KB, and a hint spends little time in them.
var notInlined = []string{"runtime", "gridpress/cmd/...", "gridpress/engine/notation"}

// Package fmt would be a sixth of the engine, and serves only to word errors for site owners.
// The engine's packages are compiled against this in its place.
//
//go:embed wordless/fmt.go
var wordlessFmt []byte

// writeEngine also copies the toolchain's script for running WebAssembly, as the two must match.
func writeEngine() error {
	sources, err := engineSources()
	if err != nil {
		return err
	}
	wasm, err := compile(sources)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	w.Comment = stamp(sources)
	_, _ = w.Write(wasm) // a buffer takes it all
	_ = w.Close()
	goRoot, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	const header = "// @ts-nocheck\n// Go's lib/wasm/wasm_exec.js, copied by \"make engine\". Its licence is at https://go.dev/LICENSE.\n"
	return errors.Join(os.WriteFile(engineFile, packed.Bytes(), 0o666), os.WriteFile(runtimeFile, append([]byte(header), runtime...), 0o666))
}

type source struct {
	path string
	code []byte
}

// engineSources reads this module's part of the engine.
func engineSources() ([]source, error) {
	list, err := goCommand("list", "-deps", "-f", `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`, enginePackage)
	if err != nil {
		return nil, err
	}
	var sources []source
	for line := range strings.Lines(list) {
		path := filepath.Clean(strings.TrimSpace(line))
		code, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source{path, code})
	}
	return sources, nil
}

// stamp changes with the code, but not with its comments, its layout or the version of Go.
func stamp(sources []source) string {
	hash := sha256.New()
	for _, s := range append(sources, source{code: wordlessFmt}) {
		var tokens scanner.Scanner
		tokens.Init(token.NewFileSet().AddFile("", -1, len(s.code)), s.code, nil, 0)
		for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
			fmt.Fprintln(hash, kind, text)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func compile(sources []source) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gridpress-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	// An overlay shows the compiler other files in place of ours, and a package that is not on disk.
	stub, err := filepath.Abs(filepath.Join("fmt", "fmt.go"))
	if err != nil {
		return nil, err
	}
	replace := map[string]string{}
	var errs []error
	for i, s := range append(sources, source{stub, wordlessFmt}) {
		replace[s.path] = filepath.Join(scratch, fmt.Sprint(i, ".go"))
		errs = append(errs, os.WriteFile(replace[s.path], bytes.Replace(s.code, []byte("\"fmt\"\n"), []byte("\"gridpress/fmt\"\n"), 1), 0o666))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace})
	overlayFile, out := filepath.Join(scratch, "overlay.json"), filepath.Join(scratch, "engine.wasm")
	if err := errors.Join(append(errs, os.WriteFile(overlayFile, overlay, 0o666))...); err != nil {
		return nil, err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-overlay", overlayFile, "-o", out}
	for _, cold := range notInlined {
		args = append(args, "-gcflags="+cold+"=-l")
	}
	if _, err := goCommand(append(args, enginePackage)...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return slim(wasm)
}

func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
