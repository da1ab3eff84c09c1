package workflow

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// value returns what follows "key:" on the first line that has it, and that line's number.
func value(file []byte, key string) (text string, line int) {
	at := regexp.MustCompile(`(?m)^[ -]+` + key + `: *(?:"([^"\r\n]*)"|'([^'\r\n]*)'|([^#\r\n]*))`).FindSubmatchIndex(file)
	if at == nil {
		return "", 0
	}
	for group := range slices.Chunk(at[2:], 2) {
		if group[0] >= 0 {
			text = strings.TrimSpace(string(file[group[0]:group[1]]))
		}
	}
	return text, bytes.Count(file[:at[0]], []byte("\n")) + 1
}

// Parse finds the owner's choices in a workflow of any release. What it lacks is left empty.
func Parse(file []byte) Workflow {
	var w Workflow
	w.Source, _ = value(file, "GRIDPRESS_SOURCE")
	w.Version, _ = value(file, "GRIDPRESS_VERSION")
	w.Zone, _ = value(file, "timezone")
	w.Cron, _ = value(file, "cron")
	if seed := regexp.MustCompile(`sed -i "s/\^seed = \\"([\w ]+)\\"`).FindSubmatch(file); seed != nil {
		w.SampleSeed = string(seed[1])
		w.Source, w.Version = cmp.Or(w.Source, "."), cmp.Or(w.Version, "HEAD") // the first release named neither
	}
	return w
}

// isFork reports whether the workflow builds the gridpress that is in its own repository.
func (w Workflow) isFork() bool { return w.Source == "." }

// DeploysToPages reports whether a workflow still ends as ours does, and not with another host.
func DeploysToPages(file []byte) bool { return bytes.Contains(file, []byte("actions/deploy-pages@")) }

// CheckSchedule says how to mend a source's workflow if it runs by another zone than the site's.
func CheckSchedule(source string, zone *time.Location) (notices []string) {
	file, _ := os.ReadFile(filepath.Join(source, File)) // most sites have none
	if scheduled, line := value(file, "timezone"); line > 0 && scheduled != ZoneName(zone) && scheduled != zone.String() {
		return []string{fmt.Sprintf("%s:%d: the job runs after midnight in %s, but the site's day turns in %s. Change that line to timezone: %q",
			File, line, scheduled, zone, ZoneName(zone))}
	}
	return nil
}
