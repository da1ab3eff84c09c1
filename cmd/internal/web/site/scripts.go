package site

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Bundles are made ahead, by "make bundles": running the bundler would take longer than all the
// rest of a day's build.
const (
	bundlesFolder = "bundles/"

	// BundlesStamp is the template that names the modules from which the bundles were made.
	BundlesStamp = bundlesFolder + "stamp.txt"
)

// Modules picks out, by plain name, the scripts that bundles are made from. The catalogue's are
// not among them, as each site has its own.
func Modules(templates map[string]string) map[string]string {
	modules := map[string]string{}
	for name, source := range templates {
		if folder, base := path.Split(name); folder == assetsFolder+"/" && path.Ext(base) == ".js" && catalogueModules[base] == nil {
			modules[base] = source
		}
	}
	return modules
}

// Stamp changes with any of the modules.
func Stamp(modules map[string]string) string {
	var parts []any
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		parts = append(parts, name, modules[name])
	}
	return digest(parts...) + "\n"
}

// WorkerBundle names the template that holds a minified copy of just this service worker.
func WorkerBundle(source string) string { return bundlesFolder + "sw-" + digest(source) + ".js" }

// useBundles puts one script a page in the modules' place, with its words inside it, so that it
// comes in one round trip. Where the site has scripts of its own, the modules stay as written.
func useBundles(templates map[string]string) {
	if minified, ok := templates[WorkerBundle(templates[serviceWorkerPath])]; ok {
		templates[serviceWorkerPath] = minified
	}
	modules := Modules(templates)
	if Stamp(modules) != templates[BundlesStamp] {
		return
	}
	for name := range modules {
		delete(templates, assetsFolder+"/"+name)
	}
	imports := regexp.MustCompile(`import ([\w$]+) from"\./([\w-]+\.js)";`)
	inline := func(statement string) string {
		parts := imports.FindStringSubmatch(statement)
		return strings.Replace(templates[assetsFolder+"/"+parts[2]], "export default ", "var "+parts[1]+"=", 1)
	}
	for name := range modules {
		if bundle, ok := templates[bundlesFolder+name]; ok {
			templates[assetsFolder+"/"+name] = imports.ReplaceAllStringFunc(bundle, inline)
		}
	}
}
