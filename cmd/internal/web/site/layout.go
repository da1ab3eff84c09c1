package site

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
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
	l := layouts{parsed: map[string]func() (*template.Template, error){}, serviceWorker: templates[serviceWorkerPath], theme: templates[themeStyles]}
	_, ownSVG := templates[assetsFolder+"/"+squareLogo]
	l.brand = sync.OnceValues(func() (brand, error) { return readBrand(assets, ownSVG) })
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
	Nav                []link
	Practice           bool          // whether the site has practice/
	Body, Head, Footer template.HTML // the output of the layout, head.html and footer.html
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
		if err := s.addOwnersParts(&p); err != nil {
			return nil, fmt.Errorf("rendering /%s: %w", folder, err)
		}
		return s.layouts.execute("frame", &p)
	}}
}

// addOwnersParts fills in a page's Head and Footer.
func (s *Site) addOwnersParts(p *page) error {
	head, err := s.layouts.execute("head", p)
	p.Head = template.HTML(bytes.TrimSpace(head))
	if err != nil || p.Layout == "embed" {
		return err
	}
	footer, err := s.layouts.execute("footer", p)
	p.Footer = template.HTML(bytes.TrimSpace(footer))
	return err
}

// checkFrame warns of a head.html or footer.html that the owner's copy of the frame would not show.
func checkFrame(source fs.FS, templates map[string]string) (warnings []string) {
	for _, field := range []string{"Head", "Footer"} {
		file := templatesFolder + "/" + strings.ToLower(field) + ".html"
		if _, err := fs.Stat(source, file); err == nil && !strings.Contains(templates["frame.html"], "."+field) {
			warnings = append(warnings, fmt.Sprintf("%s is not shown, as %s/frame.html has no {{.%s}}: add that, or remove the frame", file, templatesFolder, field))
		}
	}
	return warnings
}

func (s *Site) locate(p *page, folder string) {
	p.Path, p.Root = escapePath(folder), strings.Repeat("../", strings.Count(folder, "/"))
	if folder == "" {
		p.Root = "./"
	}
	p.SiteTitle, p.BaseURL, p.Zone, p.Nav = s.settings.Title, s.settings.BaseURL, s.settings.Timezone.String(), s.nav
	p.Language, p.Practice = s.words.Tag(), s.hasPractice()
	if p.Script == "" {
		p.Script = "site.js"
	}
}

// Landing reports whether the page gets the full set of tags for link previews. Walkthroughs do
// not: they are half of all pages, and seldom shared.
func (p *page) Landing() bool { return p.Layout != "solution" }
