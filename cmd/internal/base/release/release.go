// Package release says which gridpress this is, and where its source can be fetched.
package release

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"
)

// version is the release that this source is, or leads up to. The Makefile reads this line.
const version = "0.4.0"

// The linker sets these, with the flags that .release/stamp prints.
var origin, commit, tag string

// Origin returns the address of the git repository that this was built from, or "".
func Origin() string { return origin }

// Ref returns the tag that this was built from, or else the commit, or "".
func Ref() string { return cmp.Or(tag, revision()) }

// Describe gives the version and, where it is known, the commit.
func Describe() string {
	number := cmp.Or(strings.TrimPrefix(tag, "v"), version)
	if revision := revision(); revision != "" {
		return fmt.Sprintf("%s (%.12s)", number, revision)
	}
	return number
}

// revision is stamped, or else it is what `go install` in a clone records by itself.
func revision() string {
	if info, ok := debug.ReadBuildInfo(); ok && commit == "" {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return commit
}
