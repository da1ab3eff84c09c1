package site

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"gridpress/cmd/internal/lang/words"
)

// A bundle is a page's script with all that it imports, in one small file. Bundles are made ahead,
// by "make bundles": running the bundler would take longer than all the rest of a day's build.
const (
	bundlesFolder = "bundles/"

	// BundlesStamp is the file that holds the [Stamp] of the modules that were last bundled.
	BundlesStamp = bundlesFolder + "stamp.txt"
)

// Modules returns, by plain name, the scripts that bundles are made from. Each site has its own
// words, so a module that holds words has a placeholder for them here.
func Modules(templates map[string]string) map[string]string {
	modules := map[string]string{}
	for name, source := range templates {
		if folder, base := path.Split(name); folder == assetsFolder+"/" && isScript(base) {
			modules[base] = source
		}
	}
	for name := range catalogueModules {
		modules[name] = exporting(wordsPlaceholder(name))
	}
	return modules
}

// wordsPlaceholder is an undeclared variable, which a bundler leaves as it is.
func wordsPlaceholder(module string) string { return "WORDS_" + digest(module) }

func exporting(value string) string { return "export default " + value + ";\n" }

// Stamp is a hash of all the modules.
func Stamp(modules map[string]string) string {
	var parts []any
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		parts = append(parts, name, modules[name])
	}
	return digest(parts...) + "\n"
}

// WorkerBundle names the minified copy of a service worker after its source, so that a changed
// worker has none.
func WorkerBundle(source string) string { return bundlesFolder + "sw-" + digest(source) + ".js" }

// prepareScripts gives the scripts their words, and replaces the modules by the bundles, so that a
// page's script comes in one round trip. If an owner has changed or added a module, the bundles no
// longer match, and the modules stay.
func prepareScripts(templates map[string]string, catalogue *words.Catalogue) {
	if minified, ok := templates[WorkerBundle(templates[serviceWorkerPath])]; ok {
		templates[serviceWorkerPath] = minified
	}
	modules := Modules(templates)
	var fillings []string
	for name, tables := range catalogueModules {
		excerpt, _ := json.Marshal(catalogue.Excerpt(tables...)) // maps of strings cannot fail
		templates[assetsFolder+"/"+name] = exporting(string(excerpt))
		fillings = append(fillings, wordsPlaceholder(name), "("+string(excerpt)+")")
	}
	if Stamp(modules) != templates[BundlesStamp] {
		return
	}
	fill := strings.NewReplacer(fillings...)
	for name := range modules {
		delete(templates, assetsFolder+"/"+name)
		if bundle, ok := templates[bundlesFolder+name]; ok {
			templates[assetsFolder+"/"+name] = fill.Replace(bundle)
		}
	}
}
