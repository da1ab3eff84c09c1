package site

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"gridpress/templates"
)

// A script is what one JavaScript module takes from others and gives to them.
type script struct {
	imports   []scriptImport
	exports   []string
	exportAny bool // it has "export * from", or could not be parsed, so no name counts as missing
}

type scriptImport struct {
	from  string // as written, such as "./dom.js"
	names []string
}

// checkImports refuses an owner's script that does not fit the built-in ones, as a copy from an
// earlier release may not. A browser runs none of a page's scripts if one import is missing.
// Only the scripts that built-in pages run are checked.
func checkImports(source fs.FS, files map[string]string) (warnings []string, err error) {
	const folder = templatesFolder + "/" + assetsFolder + "/"
	owners, _ := fs.Glob(source, folder+"*.js") // the pattern is sound
	if len(owners) == 0 {
		return nil, nil
	}
	scripts := map[string]script{}
	var toCheck []string
	for _, file := range slices.Sorted(maps.Keys(files)) {
		name, isAsset := strings.CutPrefix(file, assetsFolder+"/")
		if !isAsset || !isScript(name) {
			continue
		}
		if scripts[name], err = parseScript(files[file]); err != nil {
			warnings = append(warnings, fmt.Sprintf("%s%s: %v. A browser may not run it", folder, name, err))
		}
		if _, err := fs.Stat(templates.Files, file); err == nil {
			toCheck = append(toCheck, name)
		}
	}
	for i := 0; i < len(toCheck); i++ {
		importer := toCheck[i]
		for _, wanted := range scripts[importer].imports {
			if !strings.HasPrefix(wanted.from, ".") {
				continue // it is elsewhere on the web
			}
			name := strings.TrimPrefix(wanted.from, "./")
			if _, exists := files[assetsFolder+"/"+name]; !exists {
				return nil, unfitScripts([]string{folder + importer}, fmt.Sprintf(`it imports %q, which is not "./" and the name of a file in %s`, wanted.from, folder))
			}
			exporter, isModule := scripts[name]
			if !isModule {
				continue // JSON, say
			}
			for _, needed := range wanted.names {
				if !exporter.exportAny && !slices.Contains(exporter.exports, needed) {
					culprits := slices.DeleteFunc([]string{folder + importer, folder + name}, func(file string) bool { return !slices.Contains(owners, file) })
					return nil, unfitScripts(culprits, fmt.Sprintf("%s imports %s, which %s does not export", importer, needed, name))
				}
			}
			if !slices.Contains(toCheck, name) {
				toCheck = append(toCheck, name)
			}
		}
	}
	return warnings, nil
}

func isScript(name string) bool { return path.Ext(name) == ".js" || path.Ext(name) == ".mjs" }

func unfitScripts(files []string, reason string) error {
	return fmt.Errorf("%s: %s, so the site's pages would not run. A copy from an earlier release must be removed, or made again from this release's",
		strings.Join(files, " and "), reason)
}

func parseScript(source string) (script, error) {
	module, err := js.Parse(parse.NewInputString(source), js.Options{})
	if fault, ok := errors.AsType[*parse.Error](err); ok {
		err = fmt.Errorf("line %d: %s", fault.Line, fault.Message)
	}
	if err != nil {
		return script{exportAny: true}, err
	}
	var s script
	for _, statement := range module.List {
		switch statement := statement.(type) {
		case *js.ImportStmt:
			names := importedNames(statement.List)
			if statement.Default != nil {
				names = append(names, "default")
			}
			s.imports = append(s.imports, scriptImport{unquoted(statement.Module), names})
		case *js.ExportStmt:
			if statement.Module != nil {
				s.imports = append(s.imports, scriptImport{unquoted(statement.Module), importedNames(statement.List)})
			}
			s.exports = append(s.exports, exportedNames(statement)...)
		}
	}
	s.exportAny = slices.Contains(s.exports, "*")
	return s, nil
}

func unquoted(token []byte) string { return strings.Trim(string(token), `"'`) }

// importedNames gives a and b for {a, b as c}.
func importedNames(list []js.Alias) []string {
	var names []string
	for _, alias := range list {
		if alias.Name == nil {
			alias.Name = alias.Binding
		}
		if name := unquoted(alias.Name); name != "" && name != "*" {
			names = append(names, name)
		}
	}
	return names
}

func exportedNames(statement *js.ExportStmt) []string {
	if statement.Default {
		return []string{"default"}
	}
	var names variableNames
	for _, alias := range statement.List {
		names = append(names, unquoted(alias.Binding))
	}
	switch declared := statement.Decl.(type) {
	case *js.FuncDecl:
		js.Walk(&names, declared.Name)
	case *js.ClassDecl:
		js.Walk(&names, declared.Name)
	case *js.VarDecl:
		for _, element := range declared.List {
			js.Walk(&names, element.Binding)
		}
	}
	return names
}

// variableNames collects the variables in a part of a script, such as a and b in {a, list: [b]}.
type variableNames []string

func (n *variableNames) Enter(node js.INode) js.IVisitor {
	if variable, ok := node.(*js.Var); ok {
		*n = append(*n, string(variable.Name()))
	}
	return n
}

func (*variableNames) Exit(js.INode) {}
