// Package workflow writes what a site needs in order to live in git and publish itself.
package workflow

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"time"
)

// File is where a source folder keeps its nightly workflow.
const File = ".github/workflows/nightly.yml"

// fetchedFolder is where the job puts gridpress's source, in its checkout of the site.
const fetchedFolder = ".gridpress-source"

// Ignored is a site's .gitignore.
const Ignored = `# The output is built again each night. Keep content/days: it is the archive.
/public/
`

//go:embed nightly.yml
var workflowTemplate string

// A Workflow is the nightly job on GitHub.
type Workflow struct {
	Source     string // the git address of gridpress
	Version    string // a tag or a whole commit hash there
	Zone       string // of the schedule; see [ZoneName]
	Cron       string // empty for every night
	SampleSeed string // if set, the first run replaces this seed with a random one
}

// Render writes the workflow's file.
func (w Workflow) Render() ([]byte, error) {
	// Quoting cannot stop GitHub from evaluating an expression.
	if strings.Contains(w.Source+w.Version, "${{") {
		return nil, errors.New("the address and version of gridpress cannot hold ${{")
	}
	if address, err := url.Parse(w.Source); err == nil && (address.User != nil || address.RawQuery != "") {
		return nil, errors.New("the address of gridpress would be committed, so give it with no user name, password or token")
	}
	if regexp.MustCompile(`^[0-9a-fA-F]{7,39}$`).MatchString(w.Version) {
		return nil, fmt.Errorf("%s looks like a short hash, which git cannot fetch: give all 40 digits, as 'git rev-parse %[1]s' prints them. If it is a tag, write refs/tags/%[1]s", w.Version)
	}
	w.Cron = cmp.Or(w.Cron, "23 0 * * *")
	layout, err := template.New(File).Delims("[[", "]]").Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(workflowTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = layout.Execute(&out, w)
	return out.Bytes(), err
}

// Public reports whether GitHub could fetch the source.
func (w Workflow) Public() bool { return strings.HasPrefix(w.Source, "https://") || w.isFork() }

// ZoneName names a time zone as a schedule does.
func ZoneName(zone *time.Location) string {
	if zone.String() == "UTC" {
		return "Etc/UTC"
	}
	return zone.String()
}
