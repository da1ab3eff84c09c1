package site

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/base/text"
	"gridpress/templates"
)

const (
	templatesFolder = "templates"
	contentFolder   = "content"
	staticFolder    = "content/static"
)

// Hosts read these dot-files. Any other, such as .git or .DS_Store, is private or litter.
var publicDotFiles = []string{".well-known", ".nojekyll", ".htaccess"}

// walk visits each regular file under a folder, by its path from that folder. The folder need not
// exist. Symbolic links are followed, to folders too.
func walk(files fs.FS, folder string, skip []string, visit func(name string, info fs.FileInfo) error) error {
	var enter func(file string, above []fs.FileInfo) error
	enter = func(file string, above []fs.FileInfo) error {
		info, err := fs.Stat(files, file)
		switch {
		case file == folder && (errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir()):
			return nil
		case err != nil:
			return err
		case info.Mode().IsRegular():
			return visit(strings.TrimPrefix(file, folder+"/"), info)
		case !info.IsDir() || slices.Contains(skip, file):
			return nil
		case slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }):
			return fmt.Errorf("%s leads back to a folder that holds it: remove the link on that path, or point it elsewhere", file)
		}
		entries, err := fs.ReadDir(files, file)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if name := entry.Name(); !strings.HasPrefix(name, ".") || slices.Contains(publicDotFiles, name) {
				if err := enter(path.Join(file, name), append(above, info)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	return enter(folder, nil)
}

// readTemplates returns the built-in templates by name, each replaced by the owner's if there is one.
func readTemplates(source fs.FS) (map[string]string, error) {
	all := map[string]string{}
	err := walk(templates.Files, ".", nil, func(name string, _ fs.FileInfo) error {
		data, err := templates.Files.ReadFile(name)
		if all[name] = string(data); path.Ext(name) == ".html" {
			all[name] = unindent(all[name])
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, walk(source, templatesFolder, nil, func(name string, _ fs.FileInfo) error {
		file := templatesFolder + "/" + name
		if _, builtIn := all[name]; !builtIn && path.Dir(name) != assetsFolder {
			return unusedTemplate(name, all)
		}
		data, err := fs.ReadFile(source, file)
		if err == nil && isText(name) {
			data, err = text.Decode(data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		if all[name] = string(data); (name == "head.html" || name == "footer.html") && strings.ContainsRune(all[name], utf8.RuneError) {
			return fmt.Errorf("%s: a letter cannot be read: save the file as UTF-8", file)
		}
		return nil
	})
}

// unindent keeps a built-in layout's indentation out of thousands of pages. An owner's layout is
// left alone, as its spaces may matter, in a <pre> for instance.
func unindent(source string) string {
	var out strings.Builder
	for line := range strings.Lines(source) {
		out.WriteString(strings.TrimSpace(line) + "\n")
	}
	return out.String()
}

func isText(name string) bool {
	return isScript(name) || path.Ext(name) == ".html" || path.Ext(name) == ".css"
}

// unusedTemplate refuses a file that looks meant to replace a template but replaces none.
func unusedTemplate(name string, all map[string]string) error {
	if !isText(name) {
		return nil
	}
	choices := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(other string) bool { return path.Ext(other) != path.Ext(name) })
	return fmt.Errorf("%s/%s replaces no built-in template. Move it out, or name it one of: %s", templatesFolder, name, strings.Join(choices, ", "))
}

// staticFiles lists content/static, which is copied to the site's root.
func staticFiles(source fs.FS) ([]File, error) {
	var files []File
	err := walk(source, staticFolder, nil, func(name string, _ fs.FileInfo) error {
		files = append(files, copied(source, staticFolder+"/"+name, norm.NFC.String(name)))
		return nil
	})
	return files, err
}

// copied is a file of the source that is published as it is.
func copied(source fs.FS, from, to string) File {
	return File{
		Path:   to,
		Open:   func() (io.ReadCloser, error) { return source.Open(from) },
		Render: func() ([]byte, error) { return fs.ReadFile(source, from) },
	}
}
