package site

import (
	"bytes"
	"fmt"
	"html/template"
	"path"
	"strings"
	"sync"

	"gridpress/cmd/internal/lang/words"
)

const indexFile = "index.html"

// layouts are the HTML templates. Each is parsed when first used, and the frame is a template of
// its own, so that html/template works out its escaping once and not once a layout.
type layouts struct {
	parsed        map[string]func() (*template.Template, error)
	serviceWorker string
	theme         string
	digest        string
	brand         func() (brand, error)
}

func newLayouts(templates map[string]string, assets *assets, catalogue *words.Catalogue) layouts {
	l := layouts{parsed: map[string]func() (*template.Template, error){}, serviceWorker: templates[serviceWorkerPath], theme: templates["styles/theme.css"]}
	l.brand = sync.OnceValues(func() (brand, error) { return readBrand(assets) })
	sources := map[string]string{}
	for name, source := range templates {
		if path.Ext(name) != ".html" {
			continue
		}
		sources[name] = source
		l.parsed[name] = sync.OnceValues(func() (*template.Template, error) {
			return template.New(templatesFolder + "/" + name).Funcs(template.FuncMap{"asset": assets.path, "say": catalogue.Say}).Parse(source)
		})
	}
	l.digest = digest(sources, l.serviceWorker)
	return l
}

// Buffers are reused, as a new one would grow several times for each page.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (l layouts) execute(name string, data any) ([]byte, error) {
	layout, err := l.parsed[name+".html"]()
	if err != nil {
		return nil, err
	}
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	if err := layout.Execute(out, data); err != nil {
		return nil, err
	}
	return bytes.Clone(out.Bytes()), nil
}

// A link leads to a page, from the site's root.
type link struct{ Path, Name string }

// A page is what every layout is given. docs/templates.md lists the fields for owners.
type page struct {
	Layout      string
	Path        string // from the root, ending in a slash; empty for the home page
	Title       string
	Description string
	Script      string // the asset that runs the page
	Unlisted    bool
	Card        string // the picture for link previews, from the root; may be empty
	Data        any    // what the layout is about

	// Set by htmlFile.
	Root, SiteTitle, BaseURL, Zone, Language string
	brand
	Nav  []link
	Body template.HTML
}

// htmlFile renders a page inside the frame. describe is called only if the file is rendered.
func (s *Site) htmlFile(folder, key string, describe func() (page, error)) File {
	return File{Path: folder + indexFile, Key: key, Render: func() ([]byte, error) {
		p, err := describe()
		if err != nil {
			return nil, err
		}
		s.locate(&p, folder)
		if p.brand, err = s.layouts.brand(); err != nil {
			return nil, err
		}
		body, err := s.layouts.execute(p.Layout, &p)
		if err != nil {
			return nil, fmt.Errorf("rendering /%s: %w", folder, err)
		}
		p.Body = template.HTML(body)
		return s.layouts.execute("frame", &p)
	}}
}

func (s *Site) locate(p *page, folder string) {
	p.Path, p.Root = escapePath(folder), strings.Repeat("../", strings.Count(folder, "/"))
	if folder == "" {
		p.Root = "./"
	}
	p.SiteTitle, p.BaseURL, p.Zone, p.Nav = s.settings.Title, s.settings.BaseURL, s.settings.Timezone.String(), s.nav
	p.Language = s.words.Tag()
	if p.Script == "" {
		p.Script = "site.js"
	}
}

// Landing reports whether the page gets the full set of tags for link previews. Walkthroughs do
// not: they are half of all pages, and seldom shared.
func (p *page) Landing() bool { return p.Layout != "solution" }

// Menu is the navigation's links, with the current section marked.
func (p *page) Menu() template.HTML {
	var menu strings.Builder
	for _, item := range p.Nav {
		menu.WriteString(`<a href="` + template.HTMLEscapeString(p.Root+item.Path) + `"`)
		if item.Path == p.Path || item.Path != "" && strings.HasPrefix(p.Path, item.Path) {
			menu.WriteString(` aria-current="page"`)
		}
		menu.WriteString(">" + template.HTMLEscapeString(item.Name) + "</a> ")
	}
	return template.HTML(menu.String())
}
