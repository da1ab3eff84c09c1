package browsertest

import (
	"path/filepath"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
)

// wantLegible requires an element to have, on its ground, a fair share of marks that differ much from it.
func (b *tab) wantLegible(where, selector string) {
	b.Helper()
	b.run(`Promise.all($$("img").map((picture) => picture.decode()))`)
	picture := b.screenshot(b.boxOf(`$("` + selector + `")`))
	all := picture.Bounds().Dx() * picture.Bounds().Dy()
	if dark, light := len(ink(picture, 90)), all-len(ink(picture, 160)); min(dark, light) < all/100 {
		b.Errorf("%s: of %d pixels of %s, %d are dark and %d light", where, all, selector, dark, light)
	}
}

func TestGridsAreLegibleWhereTheBrowserChoosesTheColours(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(800, 1200, 1)
	for _, mode := range []struct {
		name, scheme, forced string
		darken               bool
	}{{"darkened", "light", "none", true}, {"forced dark", "dark", "active", false}, {"forced light", "light", "active", false}} {
		b.call("Emulation.setAutoDarkModeOverride", params{"enabled": mode.darken}, nil)
		b.call("Emulation.setEmulatedMedia", params{"features": []params{
			{"name": "prefers-color-scheme", "value": mode.scheme}, {"name": "forced-colors", "value": mode.forced},
		}}, nil)
		for path, selector := range map[string]string{today.String() + "/killer/": ".board", "rules/classic/": ".diagram svg"} {
			b.open(path)
			b.wantLegible(mode.name, selector)
		}
	}
}

func TestAnOwnersPaperInGermanStaysReadableInTheDarkAndAtTwiceTheSize(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	testtool.WriteFile(t, filepath.Join(h.job.Source, "templates/styles/custom.css"),
		"@media (prefers-color-scheme: dark) { :root { --rule: #123456 } }\n:root { --paper: #fff; --rule: #ccc }")
	h.job.Settings.Language = "de"
	_, err := nightly.Build(h.job)
	testtool.Must(t, err)
	b := visit(t, h)
	b.resize(320, 600, 1)
	for theme, colours := range map[string]string{"light": "#fff #ccc", "dark": "#181818 #123456"} {
		b.setTheme(theme)
		b.open("about/")
		b.want(`["--paper", "--rule"].map((name) => getComputedStyle(document.body).getPropertyValue(name)).join(" ")`, colours)
		b.wantLegible(theme, "h1")
	}
	for _, path := range []string{"difficulty/", "rules/keisan/", "print/"} {
		b.open(path)
		b.run(`document.documentElement.style.fontSize = "200%%"`)
		if width := eval[int](b, `document.documentElement.scrollWidth`); width > 320 {
			t.Errorf("%s is %d pixels wide", path, width)
		}
	}
}
