package site

import (
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strings"
)

const serviceWorkerPath = "sw.js"

// guides are the pages that a solver looks things up in. The offline page offers them.
var guides = []string{"rules/", "combinations/", "techniques/"}

// isFetchedOnDemand picks out the hint engine, which is many times the size of all the rest, and
// the pictures that only the device or other sites ask for. The worker keeps them once fetched.
func isFetchedOnDemand(asset string) bool {
	return strings.Contains(asset, ".wasm") || strings.HasPrefix(asset, assetsFolder+"/drill.") || strings.HasPrefix(asset, assetsFolder+"/icon-")
}

// serviceWorker lists what must work offline. The list changes each night and with each new
// asset, and a changed script is what makes a browser fetch the new files.
func (s *Site) serviceWorker(c Calendar, loaded recent) File {
	days, key := loaded.pick(slices.Concat(c.latest(1), c.ahead()))
	var assets []string
	for _, asset := range s.assets.files {
		if !isFetchedOnDemand(asset.Path) {
			assets = append(assets, escapePath(asset.Path))
		}
	}
	pages := append([]string{"./", manifestPath, progressFolder, playFolder, playFolder + gridFile}, guides...)
	if s.hasPractice() {
		pages = append(pages, practiceFolder)
	}
	for _, day := range days {
		pages = append(pages, DayFolder(day.Date))
		for _, board := range day.Boards {
			folder := boardFolder(day.Date, board)
			pages = append(pages, folder, folder+gridFile, folder+walkthroughFolder)
			if !board.Withheld() {
				pages = append(pages, folder+answerFile)
			}
			if rules := "rules/" + board.Kind.ID + "/"; !slices.Contains(pages, rules) {
				pages = append(pages, rules)
			}
		}
	}
	return File{Path: serviceWorkerPath, Key: key, Render: func() ([]byte, error) {
		words := map[string]string{"language": s.words.Tag()}
		for _, name := range []string{"title", "missing", "available"} {
			words[name] = html.EscapeString(s.words.Say("offline." + name))
		}
		edition, err := json.Marshal(map[string]any{
			"version": digest(key, s.fingerprint), "paths": slices.Concat(assets, pages), "guides": guides, "theme": s.layouts.theme, "words": words,
			"engine": s.assets.paths["engine.wasm.gz"],
		})
		return fmt.Appendf(nil, "const EDITION = %s;\n%s", edition, s.layouts.serviceWorker), err
	}}
}
