package palette

import (
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"
)

// ratio is WCAG's formula, apart from the package's own arithmetic.
func ratio(a, b color.RGBA) float64 {
	light := func(c color.RGBA) float64 {
		sum := 0.05
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			if v := float64([]uint8{c.R, c.G, c.B}[i]) / 255; v <= 0.04045 {
				sum += weight * v / 12.92
			} else {
				sum += weight * math.Pow((v+0.055)/1.055, 2.4)
			}
		}
		return sum
	}
	return max(light(a)/light(b), light(b)/light(a))
}

func checkReadable(t rapid.TB, choice Choice) {
	for _, theme := range []Theme{choice.Theme(), choice.Dark()} {
		want := func(texts []color.RGBA, grounds ...color.RGBA) {
			for _, text := range texts {
				for _, ground := range grounds {
					if got := ratio(text, ground); got < 4.5 {
						t.Fatalf("%s on %s gives %s on %s: %.3f to 1", Hex(choice.Accent), Hex(choice.Background), Hex(text), Hex(ground), got)
					}
				}
			}
		}
		want([]color.RGBA{theme.Ink, theme.Pen, theme.Right, theme.Wrong},
			theme.Paper, theme.Sheet, theme.SelectedTint, theme.CageTint, theme.PeerTint, theme.SameTint, theme.RightTint, theme.WrongTint)
		want([]color.RGBA{theme.Muted, theme.Accent}, theme.Paper, theme.Sheet)
		want([]color.RGBA{theme.OnBrand}, theme.Brand)
	}
	if theme := choice.Theme(); theme.Paper != choice.Background || theme.Brand != choice.Accent || !choice.Dark().IsDark {
		t.Fatalf("%v gives %v, and %v in the dark", choice, theme, choice.Dark())
	}
}

func TestTextIsReadableWhateverTheChoice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colour := rapid.Map(rapid.Uint32Range(0, 0xffffff), rgb)
		checkReadable(t, Choice{colour.Draw(t, "accent"), colour.Draw(t, "background")})
	})
	// An accent that equals its background is the hardest case, and middle greys the hardest backgrounds.
	for value := uint32(0); value <= 0xffffff; value += 4099 {
		checkReadable(t, Choice{rgb(value), rgb(value)})
	}
	for grey := range uint32(256) {
		checkReadable(t, Choice{white, rgb(grey * 0x010101)})
		checkReadable(t, Choice{black, rgb(grey * 0x010101)})
	}
}

// Text is pushed towards black or white until it is readable, so this is why that always succeeds.
func TestBlackOrWhiteIsReadableOnEveryColour(t *testing.T) {
	for value := range uint32(1 << 24) {
		if c := rgb(value); max(contrast(c, black), contrast(c, white)) < enough {
			t.Fatal(Hex(c))
		}
	}
}

func TestAReadableAccentIsUsedAsItIs(t *testing.T) {
	if got := (Choice{rgb(0x003b71), white}).Theme().Accent; got != rgb(0x003b71) {
		t.Errorf("navy on white became %s", Hex(got))
	}
}

func TestParse(t *testing.T) {
	for typed, want := range map[string]string{"#003B71": "#003b71", "003b71": "#003b71", "#FfF": "#ffffff", "Navy": "#000080", "#003b7": "", "": "", "#003b71ff": "", "bleu": ""} {
		if got, err := Parse(typed); (err != nil) != (want == "") || err == nil && Hex(got) != want {
			t.Errorf("%q gave %s, %v", typed, Hex(got), err)
		}
	}
}
