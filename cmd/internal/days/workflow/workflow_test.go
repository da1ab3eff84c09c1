package workflow_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/dev/testtool"
)

const repository = "../../../.."

// UPDATE_GOLDEN=1 writes the repository's workflow again.
func TestTheRepositorysWorkflowComesFromTheTemplate(t *testing.T) {
	settings, err := config.Load(repository)
	testtool.Must(t, err)
	if settings.Seed != sampleSeed {
		t.Skip("skipped: this fork publishes a site, so its workflow is its own")
	}
	want, err := workflow.Workflow{Source: ".", Version: "HEAD", Timezone: time.UTC, SampleSeed: sampleSeed}.Render()
	testtool.Must(t, err)
	path := filepath.Join(repository, workflow.WorkflowFile)
	if os.Getenv("UPDATE_GOLDEN") != "" {
		testtool.WriteFile(t, path, string(want))
	}
	if got, _ := os.ReadFile(path); string(got) != string(want) {
		t.Errorf("%s differs from the template: run this test with UPDATE_GOLDEN=1", workflow.WorkflowFile)
	}
}

const sampleSeed = "gridpress sample"

func TestTheWorkflowsPassActionlint(t *testing.T) {
	zone, err := config.ParseZone("Asia/Kolkata")
	testtool.Must(t, err)
	sites, err := workflow.Workflow{Source: "https://example.org/gridpress.git", Version: "1234567e89", Timezone: zone}.Render()
	testtool.Must(t, err)
	path := filepath.Join(t.TempDir(), "nightly.yml")
	testtool.WriteFile(t, path, string(sites))
	ours, _ := filepath.Glob(repository + "/.github/workflows/*.yml")
	if out, err := exec.Command(testtool.Need(t, "actionlint"), append(ours, path)...).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
