package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"gridpress/cmd/internal/web/site"
)

const (
	assetsFolder  = "templates/assets"
	bundlesFolder = "templates/bundles"
)

func writeBundles() error {
	files, err := bundles()
	if err != nil {
		return err
	}
	errs := []error{os.RemoveAll(bundlesFolder), os.Mkdir(bundlesFolder, 0o777)}
	for name, content := range files {
		errs = append(errs, os.WriteFile(filepath.Join(bundlesFolder, name), content, 0o666))
	}
	return errors.Join(errs...)
}

// bundles returns the files of the bundles' folder, by name.
func bundles() (map[string][]byte, error) {
	modules, err := readModules()
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: entries(modules), Outdir: bundlesFolder, Bundle: true, Format: api.FormatESModule,
		Target: api.ES2022, Charset: api.CharsetUTF8, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		External: []string{"./catalogue*"},
	})
	worker, err := os.ReadFile("templates/sw.js")
	if err != nil {
		return nil, err
	}
	minified := api.Transform(string(worker), api.TransformOptions{MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
	if faults := slices.Concat(result.Errors, minified.Errors); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
	}
	files := map[string][]byte{
		filepath.Base(site.BundlesStamp):                 []byte(site.Stamp(modules)),
		filepath.Base(site.WorkerBundle(string(worker))): minified.Code,
	}
	for _, file := range result.OutputFiles {
		files[filepath.Base(file.Path)] = file.Contents
	}
	return files, nil
}

func readModules() (map[string]string, error) {
	files, err := filepath.Glob(assetsFolder + "/*.js")
	if err != nil {
		return nil, err
	}
	templates := map[string]string{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		templates["assets/"+filepath.Base(file)] = string(source)
	}
	return site.Modules(templates), nil
}

// entries lists the modules that run a page or a worker: those that no other imports, and
// site.js, which runs the pages that have no script of their own.
func entries(modules map[string]string) []string {
	var all strings.Builder
	for _, source := range modules {
		all.WriteString(source)
	}
	var paths []string
	for name := range modules {
		if name == "site.js" || !strings.Contains(all.String(), ` "./`+name+`";`) {
			paths = append(paths, "./"+assetsFolder+"/"+name)
		}
	}
	return paths
}
