package site

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
)

const (
	assetsFolder = "assets"
	stylesheet   = "site.css"
)

// The parts of the stylesheet, in cascade order.
var styles = []string{"theme", "frame", "front", "calendar", "board", "player", "walkthrough", "paper", "custom"}

func joinStyles(templates map[string]string) string {
	var parts []string
	for _, style := range styles {
		parts = append(parts, templates["styles/"+style+".css"])
	}
	return strings.Join(parts, "\n")
}

// assets are the site's scripts, styles and pictures. Each is published under a name that holds a
// hash of its content, so that a browser can keep it for ever.
type assets struct {
	sources map[string]string // by plain name, such as "site.css"
	paths   map[string]string // by plain name, such as "assets/site.5f3a09c1.css"
	files   []File
}

func newAssets(templates map[string]string, drawn map[string]drawnAsset) *assets {
	a := &assets{sources: map[string]string{}, paths: map[string]string{}}
	a.sources[stylesheet] = joinStyles(templates)
	for name, source := range templates {
		if folder, base := path.Split(name); folder == assetsFolder+"/" {
			a.sources[base] = source
		}
	}
	for name, asset := range drawn {
		a.sources[name] = asset.recipe
	}
	names := slices.Sorted(maps.Keys(a.sources))
	sums, mentions := map[string]uint64{}, map[string][]string{}
	for _, name := range names {
		sums[name] = xxhash.Sum64String(a.sources[name])
		a.rewrite(name, func(other string) string {
			mentions[name] = append(mentions[name], other)
			return other
		})
	}
	for _, name := range names {
		// A published file holds the hashed names of those that it mentions, so it changes when they do.
		var contents []any
		for _, reached := range reachedFrom(name, mentions) {
			contents = append(contents, reached, sums[reached])
		}
		hash, ext := digest(contents...)[:8], path.Ext(name)
		a.paths[name] = assetsFolder + "/" + strings.TrimSuffix(name, ext) + "." + hash + ext
		a.files = append(a.files, File{Path: a.paths[name], Key: hash, Render: func() ([]byte, error) {
			if asset, ok := drawn[name]; ok {
				return asset.draw()
			}
			return []byte(a.rewrite(name, func(other string) string { return path.Base(a.paths[other]) })), nil
		}})
	}
	return a
}

// reachedFrom lists an asset, those that it mentions, those that they mention, and so on.
func reachedFrom(name string, mentions map[string][]string) []string {
	reached := []string{name}
	for i := 0; i < len(reached); i++ {
		for _, other := range mentions[reached[i]] {
			if !slices.Contains(reached, other) {
				reached = append(reached, other)
			}
		}
	}
	return reached
}

var closers = map[string]string{`"`: `"`, "'": "'", "`": "`", "(": ")"}

// rewrite returns an asset's content with each mention of another asset renamed. A mention is
// ./NAME between quotes of any kind or in brackets, whatever the language around it.
func (a *assets) rewrite(name string, rename func(other string) string) string {
	if !isText(name) {
		return a.sources[name]
	}
	const opening = "./"
	pieces := strings.Split(a.sources[name], opening)
	for i := 1; i < len(pieces); i++ {
		before := pieces[i-1]
		closer, enclosed := closers[before[max(0, len(before)-1):]]
		end := strings.Index(pieces[i], closer)
		if !enclosed || end < 0 {
			continue
		}
		if _, isAsset := a.sources[pieces[i][:end]]; isAsset {
			pieces[i] = rename(pieces[i][:end]) + pieces[i][end:]
		}
	}
	return strings.Join(pieces, opening)
}

// path gives an asset's published path. Layouts call it as "asset".
func (a *assets) path(name string) (string, error) {
	if hashed, ok := a.paths[name]; ok {
		return hashed, nil
	}
	return "", fmt.Errorf("there is no %s/%s/%s", templatesFolder, assetsFolder, name)
}
