package nightly_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/dev/testtool"
)

var boardIDs = []string{"classic", "killer", "keisan", "mini-classic", "mini-killer", "mini-keisan"}

func dayFiles() []string {
	files := []string{"index.html", "puzzles.pdf", "puzzles.json"}
	for _, id := range boardIDs {
		for _, name := range []string{"index.html", "grid.svg", "solution.svg", "puzzle.pdf", "solution/index.html"} {
			files = append(files, id+"/"+name)
		}
	}
	return files
}

func TestTenDays(t *testing.T) {
	s := newSite(t, "base_url = '"+baseURL+"'")
	s.build(8)
	public := s.tree("public")

	t.Run("every file is there", func(t *testing.T) {
		names := strings.Fields("index.html 404.html feed.xml sitemap.xml")
		for folder := range strings.FieldsSeq("archive print about rules rules/classic rules/killer rules/keisan techniques combinations difficulty") {
			names = append(names, folder+"/index.html")
		}
		for n := 1; n <= 10; n++ {
			for _, name := range dayFiles() {
				names = append(names, day(n).String()+"/"+name)
			}
		}
		for _, name := range names {
			if public[name] == "" {
				t.Errorf("%s is missing", name)
			}
		}
	})
	t.Run("no dead link", func(t *testing.T) { checkLinks(t, public) })
	t.Run("a day takes at most 270 KB", func(t *testing.T) {
		for n := 1; n <= 10; n++ {
			size := 0
			for name, data := range public {
				if strings.HasPrefix(name, day(n).String()) {
					size += len(data)
				}
			}
			if size > 270_000 {
				t.Errorf("%s takes %d bytes", day(n), size)
			}
		}
	})
	t.Run("nothing private is published", func(t *testing.T) {
		for name, data := range public {
			if strings.Contains(data, seed) || strings.Contains(data, s.source) {
				t.Errorf("%s holds the seed or the source's path", name)
			}
		}
	})
	t.Run("the same bytes on one core in another zone", func(t *testing.T) {
		twin := newSite(t, "base_url = '"+baseURL+"'")
		twin.run(8, "GOMAXPROCS=1", "TZ=Pacific/Kiritimati")
		twin.sameAs(s)
	})
	t.Run("qpdf finds no fault", func(t *testing.T) {
		qpdf := testtool.Need(t, "qpdf")
		for name := range public {
			if filepath.Ext(name) == ".pdf" {
				if out, err := exec.Command(qpdf, "--check", s.path("public/"+name)).CombinedOutput(); err != nil {
					t.Errorf("%s: %s", name, out)
				}
			}
		}
	})
	t.Run("nginx serves it at any path", func(t *testing.T) {
		client := startNginx(t, s.path("public"))
		for _, root := range []string{"http://top/", "http://nested/sub/"} {
			reached := crawl(t, root, []string{root}, func(address string) (string, bool) { return get(t, client, address) })
			for n := 1; n <= 8; n++ {
				for _, name := range []string{"", "puzzles.pdf", "killer/", "killer/puzzle.pdf", "killer/solution/"} {
					if address := root + day(n).String() + "/" + name; reached[address] == "" {
						t.Errorf("no link leads to %s", address)
					}
				}
			}
		}
	})
}

func get(t *testing.T, client *http.Client, address string) (body string, ok bool) {
	t.Helper()
	response, err := client.Get(address)
	testtool.Must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	testtool.Must(t, err)
	return string(data), response.StatusCode == http.StatusOK
}

const nginxConfig = `daemon off; master_process off; pid nginx.pid; events {}
http {
	access_log off; client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	server { listen %[1]s; server_name top; root %[2]q; }
	server { listen %[1]s; server_name nested; location / { return 404; } location /sub/ { alias %[2]q; } }
}`

// startNginx serves a folder as http://top/ and http://nested/sub/ to the client that it returns.
func startNginx(t *testing.T, dir string) *http.Client {
	nginx, home := testtool.Need(t, "nginx", "/usr/sbin/nginx"), t.TempDir()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	testtool.Must(t, err)
	address := free.Addr().String()
	testtool.WriteFile(t, filepath.Join(home, "nginx.conf"), fmt.Sprintf(nginxConfig, address, dir+"/"))
	server := exec.Command(nginx, "-p", home, "-c", "nginx.conf", "-e", "stderr")
	server.Stderr = t.Output()
	free.Close()
	ended := start(t, server)
	dial := func(context.Context, string, string) (net.Conn, error) {
		for {
			if conn, err := net.Dial("tcp", address); err == nil || len(ended) > 0 {
				return conn, err
			}
			time.Sleep(5 * time.Millisecond) // nginx is still starting
		}
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial}, Timeout: time.Minute}
}
