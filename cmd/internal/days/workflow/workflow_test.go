package workflow_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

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
	want, err := workflow.Workflow{Source: ".", Version: "HEAD", Zone: "Etc/UTC", SampleSeed: sampleSeed}.Render()
	testtool.Must(t, err)
	path := filepath.Join(repository, workflow.File)
	if os.Getenv("UPDATE_GOLDEN") != "" {
		testtool.WriteFile(t, path, string(want))
	}
	if got, _ := os.ReadFile(path); string(got) != string(want) {
		t.Errorf("%s differs from the template: run this test with UPDATE_GOLDEN=1", workflow.File)
	}
}

const sampleSeed = "gridpress sample"

func TestTheWorkflowsPassActionlint(t *testing.T) {
	sites, err := workflow.Workflow{Source: "https://example.org/gridpress.git", Version: strings.Repeat("1", 37) + "e89", Zone: "Asia/Kolkata"}.Render()
	testtool.Must(t, err)
	path := filepath.Join(t.TempDir(), "nightly.yml")
	testtool.WriteFile(t, path, string(sites))
	ours, _ := filepath.Glob(repository + "/.github/workflows/*.yml")
	if out, err := exec.Command(testtool.Need(t, "actionlint"), append(ours, path)...).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheOwnersChoicesAreReadBack(t *testing.T) {
	for _, want := range []workflow.Workflow{
		{Source: "https://example.org/g.git#x", Version: "v1.2.3", Zone: "Asia/Kolkata", Cron: "23 0 * * 1"},
		{Source: ".", Version: "HEAD", Zone: "Etc/UTC", Cron: "5 4 * * *", SampleSeed: sampleSeed},
	} {
		file, err := want.Render()
		testtool.Must(t, err)
		edited := strings.NewReplacer("\n", "\r\n", `"v1.2.3"`, "v1.2.3", `"Asia/Kolkata"`, "'Asia/Kolkata'").Replace(string(file))
		if got, again := workflow.Parse(file), workflow.Parse([]byte(edited)); got != want || again != want {
			t.Errorf("got %+v and %+v, want %+v", got, again, want)
		}
	}
}

func TestOnlyACheckoutThatAJobCanPublishIsABystander(t *testing.T) {
	const remote, mark = "[remote \"origin\"]", "content/days/hosted.txt"
	for name, c := range map[string]struct {
		source, git, file, onGitHub string
		want                        workflow.Role
	}{
		"no workflow":           {"", remote, mark, "true", workflow.Publisher},
		"never pushed":          {"https://example.org/g.git", "[core]", "", "", workflow.Publisher},
		"the owner's checkout":  {"https://example.org/g.git", remote, "", "", workflow.Bystander},
		"on GitHub":             {"https://example.org/g.git", remote, "", "true", workflow.Job},
		"the job's steps":       {"https://example.org/g.git", remote, ".gridpress-source/go.mod", "", workflow.Job},
		"a clone of gridpress":  {".", remote, "", "", workflow.Publisher},
		"a fork that publishes": {".", remote, mark, "", workflow.Bystander},
	} {
		dir := t.TempDir()
		t.Setenv("GITHUB_ACTIONS", c.onGitHub)
		testtool.WriteFile(t, filepath.Join(dir, ".git/config"), c.git)
		testtool.WriteFile(t, filepath.Join(dir, cmp.Or(c.file, "README")), "")
		if c.source != "" {
			file, err := workflow.Workflow{Source: c.source, Version: "HEAD"}.Render()
			testtool.Must(t, err)
			testtool.WriteFile(t, filepath.Join(dir, workflow.File), string(file))
		}
		if got := workflow.RoleIn(dir); got != c.want {
			t.Errorf("%s: got role %d, want %d", name, got, c.want)
		}
	}
}
