package installtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/dev/testtool"
)

// A runner stands in for GitHub: a bare repository, the cache, and what Pages was last given.
type runner struct {
	dir      string
	deployed map[string]string
}

// night runs the workflow's shell steps as they are written, in a new checkout.
func (r *runner) night(t *testing.T) {
	t.Helper()
	checkout, temp := t.TempDir(), t.TempDir()
	shell(t, checkout, `git clone -q "$HUB/site.git" .`, "HUB="+r.dir)
	file, err := os.ReadFile(filepath.Join(checkout, workflow.File))
	testtool.Must(t, err)
	var workflow struct {
		Env  map[string]string
		Jobs map[string]struct {
			Steps []struct {
				Uses, Run string
				With, Env map[string]string
			}
		}
	}
	testtool.Must(t, yaml.Unmarshal(file, &workflow))
	cache, cached := filepath.Join(r.dir, "cache"), ""
	for _, step := range workflow.Jobs["publish"].Steps {
		env := []string{"RUNNER_TEMP=" + temp, "GITHUB_ACTIONS=true"}
		for _, variables := range []map[string]string{workflow.Env, step.Env} {
			for name, value := range variables {
				env = append(env, name+"="+strings.ReplaceAll(value, "${{ steps.pages.outputs.base_url }}", "http://pages.example.org/site"))
			}
		}
		switch path := filepath.Join(checkout, step.With["path"]); {
		case step.Run != "":
			shell(t, checkout, step.Run, env...)
		case strings.HasPrefix(step.Uses, "actions/setup-go@"):
			shell(t, checkout, `grep -Eqx '1\.[0-9]+' `+step.With["go-version-file"]) // a patch number would pin that patch
		case strings.HasPrefix(step.Uses, "actions/cache@"):
			cached = path
			_ = os.Rename(cache, cached) // there is none on the first night
		case strings.HasPrefix(step.Uses, "actions/upload-pages-artifact@"):
			r.deployed = testtool.Tree(t, path)
		}
	}
	testtool.Must(t, os.Rename(cached, cache))
}

func (r *runner) count(pattern string) (files int) {
	for path := range r.deployed {
		if matches, _ := filepath.Match(pattern, path); matches {
			files++
		}
	}
	return files
}

func TestASiteFromInitPublishesItselfForThreeNights(t *testing.T) {
	clone, _ := freshClone(t)
	shell(t, clone, "make binary")
	t.Setenv("GRIDPRESS_NOW", "2027-03-01T00:23:00Z")
	t.Setenv("GITHUB_ACTIONS", "")
	hub := &runner{dir: t.TempDir()}
	owner := func(script string) string {
		t.Helper()
		return shell(t, hub.dir, "mkdir -p site; cd site; "+script, "PATH="+filepath.Join(clone, "bin")+":"+os.Getenv("PATH"))
	}
	owner(`git init -q --bare -b main ../site.git; gridpress init . --host github
		git init -q -b main; git add .; git commit -qm Start; git remote add origin ../site.git; git push -qu origin main`)
	edit := func(script string) {
		t.Helper()
		owner(script + "; git add .; git commit -qm Edit; git push -q")
	}
	check := func(date string, days, stylesheets int, address string) {
		t.Helper()
		t.Setenv("GRIDPRESS_NOW", date+"T00:23:00Z")
		owner("gridpress build")
		hub.night(t)
		if status := owner("git pull -q; git status --porcelain"); status != "" {
			t.Errorf("after the pull: %s", status)
		}
		stored := len(strings.Fields(owner("git ls-tree -r --name-only origin/main content/days/2027")))
		if stored != days || hub.count("*/puzzles.json") != stored {
			t.Errorf("%d days stored and %d deployed, want %d", stored, hub.count("*/puzzles.json"), days)
		}
		if hub.count("assets/site.*.css") != stylesheets || hub.count(".gridpress/") != 0 {
			t.Errorf("deployed %d stylesheets, want %d, and %d private folders", hub.count("assets/site.*.css"), stylesheets, hub.count(".gridpress/"))
		}
		mustContain(t, hub.deployed["feed.xml"], address)
	}

	check("2027-03-01", 3, 1, "https://pages.example.org/site/")
	edit(`mkdir -p templates/styles; echo 'p{color:red}' >templates/styles/custom.css`)
	check("2027-03-02", 4, 2, "https://pages.example.org/site/")
	edit(`echo 'base_url = "https://puzzles.example.org/"' | cat - content/site.toml >new; mv new content/site.toml`)
	check("2027-03-03", 5, 1, "https://puzzles.example.org/")

	// The job rolls a day before the owner pushes a puzzle for it, and settles another that was rerolled.
	owner("echo 1.3..4.22.4..3.1 | gridpress add - --date 2027-03-06 --title Special; gridpress reroll --date 2027-03-04; gridpress build")
	t.Setenv("GRIDPRESS_NOW", "2027-03-04T00:23:00Z")
	hub.night(t)
	live := hub.deployed["2027-03-04/puzzles.json"]
	owner("gridpress build; git add .; git commit -qm Edit; git pull -q --rebase; git push -q")
	before := owner("git rev-parse origin/main")
	hub.night(t)
	mustContain(t, hub.deployed["2027-03-06/puzzles.json"], "Special")
	mustContain(t, hub.deployed["2027-03-04/puzzles.json"], live)
	if owner("git pull -q; git rev-parse origin/main") == before {
		t.Error("a run with no new day left the next run a commit that is already deployed")
	}
}
