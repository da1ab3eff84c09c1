package cli_test

import (
	"bytes"
	"io/fs"
	"os/exec"
	"path"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/content"
)

func TestTheDifficultyPagesSurveyIsCurrent(t *testing.T) {
	names, _ := fs.Glob(content.Survey, "survey/*.json")
	if len(names) == 0 {
		t.Fatal("no survey is stored")
	}
	for _, name := range names {
		stored, err := fs.ReadFile(content.Survey, name)
		testtool.Must(t, err)
		command := "survey --kind killer --size 4 --attempts 4000 --seed guide --json --cages " + strings.TrimSuffix(path.Base(name), ".json")
		measured, err := exec.Command("gridpress", strings.Fields(command)...).Output()
		testtool.Must(t, err)
		if !bytes.Equal(bytes.TrimSpace(stored), bytes.TrimSpace(measured)) {
			t.Errorf("content/%s is out of date: run make survey", name)
		}
	}
}
