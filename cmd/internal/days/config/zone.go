package config

import (
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // for machines that have no zone data

	"github.com/agnivade/levenshtein"
)

// zoneNames lists the zones in time/tzdata, which has no list of its own. Going by it also shuts
// out names such as "Local", whose meaning depends on the machine.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vx Factory | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

// ParseZone finds a zone by its IANA name, in any letter case and with spaces for underscores.
func ParseZone(typed string) (*time.Location, error) {
	wanted := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(typed), " ", "_"))
	for name := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(name, wanted) {
			return time.LoadLocation(name)
		}
	}
	return nil, fmt.Errorf("unknown zone %q: give an IANA name, such as %s or UTC", typed, strings.Join(nearestZones(wanted), ", "))
}

// nearestZones returns the zones whose name or city is spelt much like the text, or else examples.
func nearestZones(text string) []string {
	const maxSlips, maxShown = 2, 3
	slips := func(name string) int {
		return levenshtein.ComputeDistance(path.Base(text), strings.ToLower(path.Base(name)))
	}
	// Etc/GMT+2 is two hours behind, the opposite of what someone who types GMT+2 means.
	near := slices.DeleteFunc(strings.Fields(zoneNames), func(name string) bool {
		return !strings.Contains(name, "/") || strings.HasPrefix(name, "Etc/") || slips(name) > maxSlips
	})
	if len(near) == 0 {
		return []string{"Europe/London", "America/New_York", "Asia/Tokyo"}
	}
	slices.SortStableFunc(near, func(a, b string) int { return slips(a) - slips(b) })
	return near[:min(len(near), maxShown)]
}
