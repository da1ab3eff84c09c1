// Package workflow writes what a site needs in order to live in git and publish itself.
package workflow

import (
	"bytes"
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

// WorkflowFile is where a source folder keeps its nightly workflow.
const WorkflowFile = ".github/workflows/nightly.yml"

//go:embed nightly.yml
var workflowTemplate string

// A Workflow is the nightly job on GitHub.
type Workflow struct {
	Source     string // the git address of gridpress
	Version    string // a tag or a whole commit hash there
	Timezone   *time.Location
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
	layout, err := template.New(WorkflowFile).Delims("[[", "]]").Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(workflowTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = layout.Execute(&out, struct {
		Workflow
		Zone string
	}{w, scheduleZone(w.Timezone)})
	return out.Bytes(), err
}

// Public reports whether GitHub could fetch the source.
func (w Workflow) Public() bool { return strings.HasPrefix(w.Source, "https://") }

func scheduleZone(zone *time.Location) string {
	if zone.String() == "UTC" {
		return "Etc/UTC"
	}
	return zone.String()
}

// CheckSchedule says how to mend a workflow that runs by another zone than the site's, or returns "".
func CheckSchedule(workflow []byte, zone *time.Location) string {
	line := regexp.MustCompile(`(?m)^ +timezone: *["']?([\w/+-]+)`).FindSubmatchIndex(workflow)
	if line == nil {
		return ""
	}
	if scheduled := string(workflow[line[2]:line[3]]); scheduled != scheduleZone(zone) && scheduled != zone.String() {
		return fmt.Sprintf("%s:%d: the job runs after midnight in %s, but the site's day turns in %s. Change that line to timezone: %q",
			WorkflowFile, bytes.Count(workflow[:line[0]], []byte("\n"))+1, scheduled, zone, scheduleZone(zone))
	}
	return ""
}
