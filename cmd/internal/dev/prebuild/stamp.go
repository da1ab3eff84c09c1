package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"regexp"
	"strings"
)

const recipeFile = "cmd/internal/dev/prebuild/engine.go"

// listInputs makes "go list" print each file of ours that a package compiles or embeds, and the
// version of each package from another module.
const listInputs = `{{with .Module}}{{if .Main}}
{{range $.GoFiles}}file {{$.Dir}}/{{.}}
{{end}}{{range $.EmbedFiles}}file {{$.Dir}}/{{.}}
{{end}}{{else}}{{.}} {{.Sum}}{{end}}{{end}}`

var goVersionLines = regexp.MustCompile(`(?m)^(go|toolchain|godebug) [^\r\n]*`)

// stamp is a hash of all that goes into the program: our code, embedded files, other modules,
// the Go that go.mod asks for, the recipe with its flags, and the script that runs the result.
// Comparing a fresh build instead would fail whenever a developer had another patch release of Go.
func (p program) stamp() (string, error) {
	inputs, err := goCommand("list", "-deps", "-tags", p.tags, "-f", listInputs, p.main)
	if err != nil {
		return "", err
	}
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%s\n", goVersionLines.FindAll(goMod, -1))
	for _, input := range append(strings.Split(inputs, "\n"), "file "+recipeFile, "file "+runtimeFile) {
		path, isFile := strings.CutPrefix(input, "file ")
		if !isFile {
			fmt.Fprint(hash, input)
			continue
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		if strings.HasSuffix(path, ".go") {
			writeTokens(hash, content)
		} else {
			hash.Write(content)
		}
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// writeTokens leaves out layout and comments, so that rewording one needs no new binary in git.
// Comments that instruct the compiler count as code.
func writeTokens(w io.Writer, code []byte) {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(code)), code, nil, scanner.ScanComments)
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		if kind != token.COMMENT || strings.HasPrefix(text, "//go:") {
			fmt.Fprintln(w, kind, text)
		}
	}
}
