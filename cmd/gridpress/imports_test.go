package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A wing is a folder of cmd/internal, or one at the top. It may import its own packages, among
// which Go allows no cycle, and those of later wings.
var wings = []string{"gridpress", "dev", "cli", "web", "print", "days", "prose", "batch", "render", "lang", "base", "templates", "content", "engine"}

// The engine's packages may import only those of later lines.
var engineLayers = []string{
	"internal",
	"roller proof drill",
	"generate notation",
	"kind",
	"logic exact",
	"combo",
	"puzzle",
}

// rank is a package's place from the top, or -1 if it has none.
func rank(importPath string) int {
	parts := slices.DeleteFunc(strings.Split(importPath, "/")[1:], func(part string) bool { return part == "cmd" })
	if parts[0] == "internal" {
		parts = parts[1:]
	}
	if parts[0] != "engine" {
		return slices.Index(wings, parts[0])
	}
	layer := slices.IndexFunc(engineLayers, func(layer string) bool { return slices.Contains(strings.Fields(layer), parts[1]) })
	if layer < 0 {
		return -1
	}
	return len(wings) + layer
}

func TestImportsGoOneWay(t *testing.T) {
	list, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gridpress/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		fields := strings.Fields(line)
		importer := fields[0]
		inEngine := strings.HasPrefix(importer, "gridpress/engine/") && !strings.Contains(importer, "/internal/")
		if rank(importer) < 0 {
			t.Errorf("%s is in no wing or layer", importer)
		}
		for _, imported := range fields[1:] {
			ours := strings.HasPrefix(imported, "gridpress/")
			switch {
			case ours && rank(imported) < rank(importer):
				t.Errorf("%s imports %s, which is above it", importer, imported)
			case ours && inEngine && rank(imported) == rank(importer) && !strings.HasPrefix(importer, imported+"/"):
				t.Errorf("%s imports %s, which is beside it", importer, imported)
			case inEngine && slices.Contains([]string{"os", "net", "net/http", "io/fs", "crypto/rand"}, imported):
				t.Errorf("%s imports %s, but the engine is pure", importer, imported)
			case strings.Contains(imported, "gofpdf") && !strings.HasSuffix(importer, "/render/pdf"):
				t.Errorf("%s imports gofpdf, which is kept behind package pdf", importer)
			}
		}
	}
}
