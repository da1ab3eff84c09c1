package site

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridpress/templates"
)

// TemplateNames lists the built-in layouts, styles and scripts that a site can replace, by their
// paths from its templates folder. Generated files are not among them.
func TemplateNames() []string {
	var names []string
	for _, pattern := range []string{"*.html", "styles/*", assetsFolder + "/*.css", assetsFolder + "/*.js", serviceWorkerPath} {
		found, _ := fs.Glob(templates.Files, pattern) // the patterns are sound
		names = append(names, found...)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return catalogueModules[path.Base(name)] != nil || path.Base(name) == "go-runtime.js"
	})
}

// Template returns a built-in file, and its path in a site's folder. The name may be that path or
// any end of it, such as "theme.css".
func Template(typed string) (place string, data []byte, err error) {
	wanted := "/" + strings.ToLower(path.Clean(filepath.ToSlash(typed)))
	var near []string
	for _, name := range TemplateNames() {
		place = templatesFolder + "/" + name
		if strings.HasSuffix("/"+place, wanted) {
			data, err = templates.Files.ReadFile(name)
			return place, data, err
		}
		if stem(name) == stem(wanted) {
			near = append(near, name)
		}
	}
	if near != nil {
		return "", nil, fmt.Errorf("there is no built-in template %q: choose from %s", typed, strings.Join(near, ", "))
	}
	return "", nil, fmt.Errorf("there is no built-in template %q: 'gridpress template' lists them", typed)
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
