// Package preview serves a built site as a static host would, and watches its source.
package preview

import (
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"strings"
	"time"
)

// Serve answers requests from the files of a folder until the listener fails.
func Serve(listener net.Listener, dir string) error {
	server := http.Server{Handler: handler(os.DirFS(dir)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func handler(files fs.FS) http.HandlerFunc {
	fileServer := http.FileServerFS(files)
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if published(files, r.URL.Path) {
			fileServer.ServeHTTP(w, r)
			return
		}
		page, _ := fs.ReadFile(files, "404.html")
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(page)
	}
}

// published reports whether a path is a file, or a folder with an index, and is not hidden.
func published(files fs.FS, urlPath string) bool {
	name := path.Clean("/" + urlPath)
	if strings.Contains(strings.TrimPrefix(name, "/.well-known"), "/.") {
		return false
	}
	name = path.Join(".", name)
	info, err := fs.Stat(files, name)
	if err == nil && info.IsDir() {
		_, err = fs.Stat(files, path.Join(name, "index.html"))
	}
	return err == nil
}
