package schedule

import (
	"path/filepath"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

func TestTheListOfExportsIsReadWithAnyLineEnding(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		source := t.TempDir()
		testtool.WriteFile(t, filepath.Join(source, ExportedFile), "2027-01-02 killer 1f"+end+end+"2027-01-03 killer 2e"+end)
		list, err := readExported(source)
		testtool.Must(t, err)
		if !list.lines["2027-01-02 killer 1f"] || !list.lines["2027-01-03 killer 2e"] {
			t.Errorf("lines that end in %q are read as %v", end, list.lines)
		}
	}
}
