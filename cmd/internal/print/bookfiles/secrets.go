package bookfiles

import (
	"os"
	"path/filepath"
	"slices"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/engine/puzzle"
)

// SitesAround lists the sites' folders that are, or hold, any of some paths.
func SitesAround(paths ...string) (sources []string) {
	for _, path := range paths {
		path, _ = filepath.Abs(path)
		for last := ""; path != last; last, path = path, filepath.Dir(path) {
			if _, err := os.Stat(filepath.Join(path, config.File)); err == nil && !slices.Contains(sources, path) {
				sources = append(sources, path)
			}
		}
	}
	return sources
}

// HasComing reports whether any of some puzzles belongs to a day that is still to come, or is a
// prize whose answer is. It goes by the puzzles themselves, as they may have come through a file or a pipe.
func HasComing(days *schedule.Days, puzzles []*puzzle.Puzzle) (bool, error) {
	coming := map[puzzle.Identity]bool{}
	for _, date := range days.Dates() {
		if max(date, days.LastReveal(date)) <= days.Today {
			continue
		}
		day, err := days.Day(date)
		if err != nil {
			return false, err
		}
		for _, board := range day.Boards {
			coming[board.Puzzle.Identity()] = date > days.Today || board.SecretOn(days.Today)
		}
	}
	return slices.ContainsFunc(puzzles, func(p *puzzle.Puzzle) bool { return coming[p.Identity()] }), nil
}
