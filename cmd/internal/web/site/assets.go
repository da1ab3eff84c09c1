package site

import (
	"encoding/json"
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

// assets are the site's scripts, styles and pictures, each named after its content so that a
// browser can keep it for ever.
type assets struct {
	sources map[string]string
	paths   map[string]string // by plain name; "" while the asset's references are being followed
	files   []File            // each after those that it refers to
}

func newAssets(templates map[string]string) (*assets, error) {
	a := &assets{sources: map[string]string{}, paths: map[string]string{}}
	useBundles(templates)
	var parts []string
	for _, style := range styles {
		parts = append(parts, templates["styles/"+style+".css"])
	}
	a.sources[stylesheet] = strings.Join(parts, "\n")
	for name, source := range templates {
		if folder, base := path.Split(name); folder == assetsFolder+"/" {
			a.sources[base] = source
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.sources)) {
		if err := a.add(name); err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *assets) add(name string) error {
	if hashed, seen := a.paths[name]; seen {
		if hashed == "" {
			return fmt.Errorf("%s/%s/%s refers to itself, directly or through another asset: break the circle", templatesFolder, assetsFolder, name)
		}
		return nil
	}
	a.paths[name] = ""
	source := a.sources[name]
	if isText(name) {
		var err error
		if source, err = a.link(source); err != nil {
			return err
		}
	}
	hash, ext := fmt.Sprintf("%08x", uint32(xxhash.Sum64String(source))), path.Ext(name)
	a.paths[name] = assetsFolder + "/" + strings.TrimSuffix(name, ext) + "." + hash + ext
	a.files = append(a.files, File{Path: a.paths[name], Key: hash, Render: func() ([]byte, error) { return []byte(source), nil }})
	return nil
}

// link points each "./name" that names an asset at that asset's hashed name.
// Imports of types alone, which may go round in circles, leave out the ".js" and so are not followed.
func (a *assets) link(source string) (string, error) {
	const opening = `"./`
	pieces := strings.Split(source, opening)
	for i := 1; i < len(pieces); i++ {
		name, _, _ := strings.Cut(pieces[i], `"`)
		if _, isAsset := a.sources[name]; !isAsset {
			continue
		}
		if err := a.add(name); err != nil {
			return "", err
		}
		pieces[i] = path.Base(a.paths[name]) + pieces[i][len(name):]
	}
	return strings.Join(pieces, opening), nil
}

// path is the layouts' asset function.
func (a *assets) path(name string) (string, error) {
	if hashed, ok := a.paths[name]; ok {
		return hashed, nil
	}
	return "", fmt.Errorf("there is no %s/%s/%s", templatesFolder, assetsFolder, name)
}

const manifestPath = "manifest.webmanifest"

// manifest makes the site installable.
func (s *Site) manifest() File {
	return File{Path: manifestPath, Key: "manifest", Render: func() ([]byte, error) {
		icon := func(name, sizes, purpose string) map[string]string {
			return map[string]string{"src": s.assets.paths[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
		}
		return json.Marshal(map[string]any{
			"name": s.settings.Title, "lang": s.words.Tag(), "start_url": "./", "scope": "./", "display": "standalone",
			"icons": []any{icon("icon-192.png", "192x192", "any"), icon("icon-512.png", "512x512", "any maskable")},
		})
	}}
}
