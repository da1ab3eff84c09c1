package nightly

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
)

func (b *build) listFiles(paths []string) string {
	return list(paths, func(path string) string { return filepath.Join(b.Out, path) })
}

func listRuns(dates []civil.Date) string {
	return list(civil.Runs(slices.Compact(slices.Sorted(slices.Values(dates)))), civil.Run.String)
}

// list names the first few items, and counts the rest.
func list[T any](items []T, name func(T) string) string {
	const mostNamed = 5
	var names []string
	for _, item := range items[:min(len(items), mostNamed)] {
		names = append(names, name(item))
	}
	if len(items) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(items)-mostNamed)
	}
	return strings.Join(names, ", ")
}
