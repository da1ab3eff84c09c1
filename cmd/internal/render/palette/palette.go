// Package palette works out all of a site's colours from the two that its owner chooses. Whatever
// those are, text has a contrast of at least 4.5 to 1 with anything that it stands on.
package palette

import "image/color"

// A Choice is what an owner sets.
type Choice struct{ Accent, Background color.RGBA }

// Default is the choice of a site that sets neither colour.
func Default() Choice { return Choice{light.Accent, light.Paper} }

// A Theme is a set of colours that go together. Most are the variables of styles/theme.css.
type Theme struct {
	IsDark bool // it has light text on dark grounds

	// Brand is the accent exactly as chosen, for a field of colour. OnBrand is for text on that.
	Brand, OnBrand color.RGBA

	Paper color.RGBA // the page
	Sheet color.RGBA // grids and keys
	Rule  color.RGBA // faint lines

	// Text. Pen is for the player's digits.
	Ink, Muted, Accent, Pen, Right, Wrong color.RGBA

	// Highlighted cells and messages.
	SelectedTint, CageTint, PeerTint, SameTint, RightTint, WrongTint color.RGBA
}

// The built-in themes. A test in web/site holds them equal to styles/theme.css.
var (
	light = Theme{
		Paper: rgb(0xf8f4ea), Sheet: rgb(0xfffefb), Rule: rgb(0xd6cebc),
		Ink: rgb(0x1e1b16), Muted: rgb(0x635c50), Accent: rgb(0xab2f18), Pen: rgb(0x1a4a9c), Right: rgb(0x1f6b3d), Wrong: rgb(0xb3151b),
		SelectedTint: rgb(0xffdf70), CageTint: rgb(0xfff2c2), PeerTint: rgb(0xf1ede3),
		SameTint: rgb(0xcfe0f7), RightTint: rgb(0xcdebd3), WrongTint: rgb(0xfbd9d5),
	}
	dark = Theme{
		IsDark: true,
		Paper:  rgb(0x171614), Sheet: rgb(0x201f1c), Rule: rgb(0x413d36),
		Ink: rgb(0xebe5d8), Muted: rgb(0xaaa293), Accent: rgb(0xf2906f), Pen: rgb(0xa3c6ff), Right: rgb(0x86d3a0), Wrong: rgb(0xffa79e),
		SelectedTint: rgb(0x5b490d), CageTint: rgb(0x3b341b), PeerTint: rgb(0x2d2b27),
		SameTint: rgb(0x243b5c), RightTint: rgb(0x1e452c), WrongTint: rgb(0x582220),
	}
)

// Contrasts in hundredths: WCAG's levels AA and AAA.
const enough, ample = 450, 700

// Theme returns the colours on the chosen background.
func (c Choice) Theme() Theme {
	if isDark(c.Background) {
		return c.finish(dark.on(c.Background))
	}
	return c.finish(light.on(c.Background))
}

// Dark returns the colours for visitors who prefer dark pages. A dark background serves them too.
func (c Choice) Dark() Theme {
	switch {
	case isDark(c.Background):
		return c.Theme()
	case c.Background == light.Paper:
		return c.finish(dark)
	}
	return c.finish(dark.on(Mix(rgb(0x0c0c0c), c.Background, 5)))
}

// on moves a built-in theme to other paper. Its greys take on that paper's hue.
func (t Theme) on(paper color.RGBA) Theme {
	if paper == t.Paper {
		return t
	}
	t.Paper = paper
	if t.IsDark {
		// A grid must stay darker than its tints.
		for t.Sheet = Mix(paper, white, 4); luminance(t.Sheet) > luminance(dark.Sheet)*5/4; {
			t.Sheet = darker(t.Sheet)
		}
		t.Ink, t.PeerTint = Mix(white, paper, 9), Mix(t.Sheet, white, 6)
	} else {
		t.Sheet = Mix(paper, white, 90)
		t.Ink, t.PeerTint = Mix(rgb(0x121212), paper, 4), Mix(t.Sheet, black, 6)
	}
	t.Muted, t.Rule = Mix(t.Ink, paper, 32), Mix(paper, t.Ink, 19)
	return t
}

// finish adds the accent, and makes each colour of text readable wherever it is used.
func (c Choice) finish(t Theme) Theme {
	t.Brand, t.OnBrand = c.Accent, black
	if isDark(c.Accent) {
		t.OnBrand = white
	}
	if c.Accent != light.Accent {
		if t.Accent = c.Accent; t.IsDark {
			t.Accent = readable(c.Accent, ample, t.Sheet) // colour looks dimmer on a dark page than its contrast says
		}
	}
	plain := []color.RGBA{t.Paper, t.Sheet}
	tinted := append([]color.RGBA{t.SelectedTint, t.CageTint, t.PeerTint, t.SameTint, t.RightTint, t.WrongTint}, plain...)
	t.Ink = readable(readable(t.Ink, ample, plain...), enough, tinted...)
	t.Muted = readable(t.Muted, enough, t.Paper, t.Sheet, t.CageTint, t.PeerTint)
	t.Accent = readable(t.Accent, enough, plain...)
	t.Pen, t.Right, t.Wrong = readable(t.Pen, enough, tinted...), readable(t.Right, enough, tinted...), readable(t.Wrong, enough, tinted...)
	return t
}
