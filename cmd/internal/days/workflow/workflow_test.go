package workflow_test

import (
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
	const elsewhere, day = "https://example.org/g.git", "content/days/2027/2027-01-02.json"
	git := testtool.Need(t, "git")
	for name, c := range map[string]struct {
		source, tracked, onGitHub string
		hasRemote                 bool
		want                      workflow.Role
	}{
		"no workflow":           {"", day, "true", true, workflow.Publisher},
		"never pushed":          {elsewhere, day, "", false, workflow.Publisher},
		"the owner's checkout":  {elsewhere, "README", "", true, workflow.Bystander},
		"on GitHub":             {elsewhere, day, "true", true, workflow.Job},
		"the job's steps":       {elsewhere, ".gridpress-source/go.mod", "", true, workflow.Job},
		"a clone of gridpress":  {".", "testdata/" + day, "", true, workflow.Publisher},
		"a fork that publishes": {".", day, "", true, workflow.Bystander},
	} {
		dir := t.TempDir()
		t.Setenv("GITHUB_ACTIONS", c.onGitHub)
		testtool.WriteFile(t, filepath.Join(dir, c.tracked), "")
		commands := [][]string{{"init"}, {"add", "--force", c.tracked}}
		if c.hasRemote {
			commands = append(commands, []string{"remote", "add", "origin", "../hub.git"})
		}
		for _, args := range commands {
			testtool.Must(t, exec.Command(git, append([]string{"-C", dir}, args...)...).Run())
		}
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
