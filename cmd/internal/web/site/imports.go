package site

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"gridpress/templates"
)

// checkImports refuses an owner's copy of a script that no longer fits the others. A browser runs
// none of a page's scripts if one name that they import is missing.
func checkImports(source fs.FS, modules map[string]string) error {
	const folder = templatesFolder + "/" + assetsFolder + "/"
	owned, _ := fs.Glob(source, folder+"*.js") // the pattern is sound
	if len(owned) == 0 {
		return nil
	}
	imports := regexp.MustCompile(`(?m)^import\s*\{([^}]*)\}\s*from\s*"\./([^"/]+\.js)"`)
	for _, importer := range slices.Sorted(maps.Keys(modules)) {
		if _, err := fs.Stat(templates.Files, path.Join(assetsFolder, importer)); err != nil {
			continue // no built-in page runs it
		}
		for _, statement := range imports.FindAllStringSubmatch(modules[importer], -1) {
			exporter := statement[2]
			copies := slices.DeleteFunc([]string{folder + importer, folder + exporter}, func(file string) bool { return !slices.Contains(owned, file) })
			for item := range strings.SplitSeq(statement[1], ",") {
				if name := strings.Fields(item); len(copies) > 0 && len(name) > 0 && !mayExport(modules[exporter], name[0]) {
					return fmt.Errorf("%s: %s imports %s, which %s does not export, so the site's pages would not run. "+
						"A copy from an earlier release must be removed, or made again from this release's", strings.Join(copies, " and "), importer, name[0], exporter)
				}
			}
		}
	}
	return nil
}

// mayExport gives any form of export that it cannot follow the benefit of the doubt.
func mayExport(module, name string) bool {
	word := regexp.QuoteMeta(name) + `(?:[^\w$]|$)`
	return regexp.MustCompile(`\bexport\s*(?:\*|(?:async\s+)?function[\s*]+` + word + `|class\s+` + word +
		`|(?:\{[^}]*?|(?:const|let|var)\b[^;]*?)` + word + `)`).MatchString(module)
}
