package site

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/render/palette"
	"gridpress/templates"
)

func TestTheBuiltInStylesAndPaletteAgree(t *testing.T) {
	styled := readVariables(string(must(templates.Files.ReadFile(themeStyles))(t)))
	for name, want := range variablesOf(palette.Default().Theme()) {
		if inDark := variablesOf(palette.Default().Dark())[name]; styled.always[name] != want || styled.dark[name] != inDark {
			t.Errorf("%s is %s and %s in theme.css, but %s and %s in package palette", name, styled.always[name], styled.dark[name], want, inDark)
		}
	}
	for name, source := range must(readTemplates(folder(nil)))(t) {
		if path.Ext(name) == ".css" && strings.Count(source, "prefers-color-scheme: dark") != strings.Count(source, inTheDark) {
			t.Errorf("%s must ask for the dark as %q, or a site with a dark background will miss those rules", name, inTheDark)
		}
	}
}

func pixel(t *testing.T, file string, x, y int) string {
	t.Helper()
	return palette.Hex(color.RGBAModel.Convert(must(png.Decode(strings.NewReader(file)))(t).At(x, y)).(color.RGBA))
}

func TestTheSitesColoursReachEveryPicture(t *testing.T) {
	chosen := settings()
	chosen.Colours = palette.Choice{Accent: must(palette.Parse("#003b71"))(t), Background: must(palette.Parse("#eef4ff"))(t)}
	for _, s := range []*Site{
		must(New(chosen, folder(nil), start))(t),
		must(New(settings(), folder(map[string]string{"templates/styles/custom.css": "HTML, a{--accent:#003B71;--paper: #eef4ff !important}"}), start))(t),
	} {
		card := s.cardFile(s.newDayView(must(calendar(1).Load(start))(t), Place{}))
		files := renderAll(t, append(s.assets.files, card, s.manifest(), s.notFoundFile()))
		got := []string{pixel(t, files[card.Path], 0, 0), pixel(t, files[s.assets.paths[smallIcon]], 0, 0), pixel(t, files[s.assets.paths[largeIcon]], 0, 0)}
		if !slices.Equal(got, []string{"#eef4ff", "#003b71", "#003b71"}) {
			t.Errorf("the card and icons are %v", got)
		}
		for _, file := range []string{manifestPath, "404.html", s.assets.paths[stylesheet]} {
			wantIn(t, files, file, "#003b71", true)
			wantIn(t, files, file, "#eef4ff", true)
		}
		wantIn(t, files, s.assets.paths[squareLogo], "#003b71", true)
	}
}

func TestASquareLogoMakesTheIcons(t *testing.T) {
	logo := image.NewNRGBA(image.Rect(0, 0, 100, 90))
	draw.Draw(logo, logo.Rect.Inset(2), image.NewUniform(color.RGBA{G: 0x80, A: 0xff}), image.Point{}, draw.Src)
	source := map[string]string{"templates/assets/logo.png": string(must(encodePNG(logo))(t))}
	s := must(New(settings(), folder(source), start))(t)
	files := renderAll(t, s.assets.files)
	small, large := files[s.assets.paths[smallIcon]], files[s.assets.paths[largeIcon]]
	// The logo fills the small icon, and in the large one keeps inside the circle to which phones crop.
	got := []string{pixel(t, small, 10, 96), pixel(t, small, 0, 0), pixel(t, large, 256, 256), pixel(t, large, 110, 110)}
	if !slices.Equal(got, []string{"#008000", "#f8f4ea", "#008000", "#f8f4ea"}) {
		t.Errorf("the icons have %v", got)
	}

	source["templates/assets/"+smallIcon] = "mine"
	s = must(New(settings(), folder(source), start))(t)
	wantIn(t, renderAll(t, s.assets.files), s.assets.paths[smallIcon], "mine", true)
}

func TestHeadAndFooterAreOnEveryPage(t *testing.T) {
	const tag = `<script defer data-domain="example.org" src="https://example.org/count.js"></script>`
	source := map[string]string{"templates/head.html": "\ufeff" + tag + "\r\n", "templates/footer.html": `<form action="{{.Root}}join"></form>`}
	files := build(t, settings(), source, 1)
	for file, text := range files {
		if path.Ext(file) != ".html" {
			continue
		}
		head, _, _ := strings.Cut(text, "<main")
		if hasFooter := strings.Contains(text, `join"></form></footer>`); !strings.Contains(head, tag) || hasFooter == strings.HasPrefix(file, embedFolder) {
			t.Errorf("%s lacks the tag, or has a footer: %t", file, hasFooter)
		}
	}
	wantIn(t, files, killerFolder+indexFile, `action="../../join"`, true)
	wantIn(t, files, "404.html", `action="/puzzles/join"`, true)

	source["templates/frame.html"] = "{{.Head}}{{.Body}}"
	if _, warnings := fixed(t, "en", source); len(warnings) != 1 || !strings.HasPrefix(warnings[0], "templates/footer.html is not shown") {
		t.Errorf("an older frame gives %q", warnings)
	}
}

func TestTheMenuOrdersAndHides(t *testing.T) {
	source := folder(map[string]string{
		"content/Our Club.md": "# Club", "content/shop.md": "# Shop", "content/news/spring.md": "# Spring",
		"content/soon.md": "---\ndate: 2099-01-01\n---", "content/plan.md": "---\ndraft: true\n---",
	})
	for want, menu := range map[string][]string{
		"[{ Today} {about/ About} {our-club/ Club} {archive/ Archive}]": {"today", "about", "our club", "soon", "plan", "/archive/", "about.md"},
		"[{ Today} {news/spring/ Spring}]":                              {"news/spring"},
		"[{ Today}]":                                                    {},
		`content/site.toml: menu: there is no page "archiv": choose from archive, `: {"archiv"},
	} {
		chosen := settings()
		chosen.Menu = menu
		s, err := New(chosen, source, start)
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && fmt.Sprint(s.nav) != want {
			t.Errorf("%q does not give %s: %v", menu, want, err)
		}
	}
}

func TestCopiesOfEveryTemplateMakeTheSameSite(t *testing.T) {
	source := map[string]string{}
	for _, name := range TemplateNames() {
		place, data, err := Template(path.Base(name))
		if source[place] = string(data); err != nil || place != "templates/"+name {
			t.Fatalf("%s went to %s: %v", name, place, err)
		}
	}
	spaces := regexp.MustCompile(`\s+`)
	same := func(a, b string) bool {
		return a == b || spaces.ReplaceAllString(a, "") == spaces.ReplaceAllString(b, "")
	}
	builtIn, _ := fixed(t, "en", nil)
	if copied, warnings := fixed(t, "en", source); !maps.EqualFunc(builtIn, copied, same) || len(warnings) > 0 {
		t.Errorf("the sites differ by more than spaces, or there are warnings: %q", warnings)
	}
}
