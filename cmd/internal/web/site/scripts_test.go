package site

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/words"
	"gridpress/templates"
)

const killerFolder = "2027-01-30/killer/"

// loadedWith lists a page and all that it loads before the first move.
func loadedWith(t *testing.T, files map[string]string, page string) []string {
	t.Helper()
	loaded := []string{page}
	for i := 0; i < len(loaded); i++ {
		for _, link := range linksOf(t, loaded[i], files[loaded[i]]) {
			later := path.Ext(link) == ".png" || strings.HasPrefix(link, "assets/engine")
			if strings.HasPrefix(link, assetsFolder) && !later && !slices.Contains(loaded, link) {
				loaded = append(loaded, link)
			}
		}
	}
	return loaded
}

func TestABoardPageIsAtMost50KBGzippedWithOneScript(t *testing.T) {
	for _, language := range words.BuiltIn() {
		t.Run(language, func(t *testing.T) {
			s := settings()
			s.Language = language
			weighBoardPage(t, build(t, s, nil, 1))
		})
	}
}

func weighBoardPage(t *testing.T, files map[string]string) {
	total, scripts := 0, 0
	for _, name := range append(loadedWith(t, files, killerFolder+indexFile), killerFolder+gridFile, serviceWorkerPath, manifestPath) {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		must(w.Write([]byte(files[name])))(t)
		must(0, w.Close())(t)
		t.Logf("%6d %s", packed.Len(), name)
		total += packed.Len()
		if strings.HasPrefix(name, assetsFolder) && path.Ext(name) == ".js" {
			scripts++
		}
	}
	if t.Logf("%6d in all", total); total > 50_000 || scripts != 1 {
		t.Errorf("%d bytes, with %d scripts. If a script has changed, run make bundles", total, scripts)
	}
}

func TestAnOwnersModuleRunsInPlaceOfTheBundle(t *testing.T) {
	const addition = "window.club = true;"
	module := string(must(templates.Files.ReadFile("assets/dom.js"))(t)) + addition
	files := build(t, settings(), map[string]string{"templates/assets/dom.js": module}, 1)
	if !slices.ContainsFunc(loadedWith(t, files, killerFolder+indexFile), func(name string) bool { return strings.Contains(files[name], addition) }) {
		t.Error("the board's page does not load the owner's module")
	}
}

func TestACopyOfAScriptThatNoLongerFitsIsRefused(t *testing.T) {
	own := map[string]string{"templates/assets/club.js": `import { gone } from "./dom.js";`}
	for _, file := range must(fs.Glob(templates.Files, "assets/*.js"))(t) {
		own["templates/"+file] = string(must(templates.Files.ReadFile(file))(t))
	}
	must(New(settings(), folder(own), start))(t)

	dom := own["templates/assets/dom.js"]
	for want, source := range map[string]map[string]string{
		"imports findAll, which dom.js does not": {"templates/assets/dom.js": strings.ReplaceAll(dom, "findAll", "findAllOnce")},
		"share.js imports gone, which dom.js":    {"templates/assets/share.js": "import {\n  find,\n  gone as other,\n} from \"./dom.js\";\nexport * from './dom.js';"},
		`imports "./route.js", which is not`:     {"templates/assets/embed.js": `import { route } from "./route.js";`},
		`imports "./dom", which is not`:          {"templates/assets/embed.js": `import './dom'`},
		"embed.js imports gone, which dom.js":    {"templates/assets/embed.js": `/* first */ import{gone}from'./dom.js'`},
		"embed.js imports default, which dom.js": {"templates/assets/embed.js": `import dom from './dom.js'`},
		"club.js imports gone, which dom.js":     {"templates/assets/embed.js": `import './club.js'`, "templates/assets/club.js": `export { gone } from './dom.js'`},
		"imports b, which club.js":               {"templates/assets/embed.js": `import { b } from './club.js'`, "templates/assets/club.js": "// export const b\nexport const a = b"},
	} {
		if _, err := New(settings(), folder(source), start); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "templates/assets/") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnOwnersScriptsAndStylesFindAssetsHoweverTheyAreQuoted(t *testing.T) {
	source := map[string]string{
		"templates/assets/embed.js":      "import club, { a, b, C, d as e } from './club.js'; import { find } from './dom.js'; import(`./site.js`);\n// import { gone } from './dom.js'",
		"templates/assets/club.js":       `import './embed.js'; export const { a, list: [b] } = {}; export class C {}; const x = 1; export { x as d }; export default 1`,
		"templates/assets/crest (1).png": "1", "templates/assets/flag.png": "1",
		"templates/styles/custom.css": `a { background: url('./crest (1).png'), url(./flag.png), url("../flag.png") }`,
	}
	s := must(New(settings(), folder(source), start))(t)
	files := renderAll(t, s.assets.files)
	for name, mentioned := range map[string][]string{"embed.js": {"club.js", "dom.js", "site.js"}, "club.js": {"embed.js"}, stylesheet: {"crest (1).png", "flag.png"}} {
		for _, other := range mentioned {
			wantIn(t, files, s.assets.paths[name], "./"+path.Base(s.assets.paths[other]), true)
		}
	}
	wantIn(t, files, s.assets.paths[stylesheet], `"../flag.png"`, true)

	source["templates/assets/club.js"] += "\nlet ="
	changed := must(New(settings(), folder(source), start))(t)
	if changed.assets.paths["embed.js"] == s.assets.paths["embed.js"] || changed.assets.paths["dom.js"] != s.assets.paths["dom.js"] {
		t.Error("a script's name must change with what it imports, and with nothing else")
	}
	if len(s.warnings) != 0 || len(changed.warnings) != 1 || !strings.HasPrefix(changed.warnings[0], "templates/assets/club.js: line 2: ") {
		t.Errorf("the warnings are %q, and then %q", s.warnings, changed.warnings)
	}
}

func TestAnOwnersLayoutKeepsItsSpaces(t *testing.T) {
	const verse = "<pre>one\n    two  \n\tthree</pre>"
	files, _ := fixed(t, "en", map[string]string{"templates/page.html": verse})
	wantIn(t, files, "about/index.html", verse, true)
}
