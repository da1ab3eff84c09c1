package main

import (
	"encoding/json"
	"errors"
	"maps"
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
	options := api.BuildOptions{
		Outdir: bundlesFolder, Bundle: true, Format: api.FormatESModule, Plugins: []api.Plugin{loadFrom(modules)},
		Target: api.ES2022, Charset: api.CharsetUTF8, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	}
	if options.EntryPoints, err = entries(modules, options); err != nil {
		return nil, err
	}
	result := api.Build(options)
	worker, err := os.ReadFile("templates/sw.js")
	if err != nil {
		return nil, err
	}
	minified := api.Transform(string(worker), api.TransformOptions{MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
	if err := asError(slices.Concat(result.Errors, minified.Errors)); err != nil {
		return nil, err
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

// loadFrom makes the bundler read the modules as given, and not from the disk.
func loadFrom(modules map[string]string) api.Plugin {
	return api.Plugin{Name: "modules", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.js$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: new(modules[filepath.Base(file.Path)]), ResolveDir: filepath.Dir(file.Path)}, nil
		})
	}}
}

// entries lists the modules that run a page or a worker: those that no import statement names, and
// site.js, which runs the pages that have no script of their own. A trial bundling of every module
// tells what each imports.
func entries(modules map[string]string, options api.BuildOptions) ([]string, error) {
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		options.EntryPoints = append(options.EntryPoints, assetsFolder+"/"+name)
	}
	options.Metafile = true
	trial := api.Build(options)
	if err := asError(trial.Errors); err != nil {
		return nil, err
	}
	var graph struct {
		Inputs map[string]struct{ Imports []struct{ Path, Kind string } }
	}
	err := json.Unmarshal([]byte(trial.Metafile), &graph)
	imported := map[string]bool{}
	for _, module := range graph.Inputs {
		for _, other := range module.Imports {
			imported[other.Path] = imported[other.Path] || other.Kind == "import-statement"
		}
	}
	return slices.DeleteFunc(options.EntryPoints, func(file string) bool { return imported[file] && file != assetsFolder+"/site.js" }), err
}

func asError(faults []api.Message) error {
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
}
