package typeface

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"pgregory.net/rapid"

	"gridpress/cmd/internal/dev/testtool"
)

func face(t testing.TB, file []byte) *Face {
	f, err := New(file, "en")
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (l *Line) text() (seen string) {
	for _, cluster := range l.Clusters {
		seen += cluster.Text
	}
	return seen
}

func (l *Line) glyph(i int) *Glyph { return l.Clusters[i].Glyphs[0].Glyph }

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"Zażółć Ωμέγα Судоку Ґ Việt": "Zażółć Ωμέγα Судоку Ґ Việt",
		"Cafe\u0301": "Café",
		"🧩 Daily 👩🏽‍🏫 Puzzles ❤️🇬🇧": "Daily Puzzles",
		"1️⃣ ‼️ ⭐ \U0001faf9 Top™":  "1 Top™",
		"two\r\nlines\x00\xff":      "two lines",
	} {
		if got, err := face(t, nil).Printable(text); got != want || err != nil {
			t.Errorf("Printable(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestMissingLettersAreNamedOnce(t *testing.T) {
	for text, want := range map[string]string{"数独 数": "lacks 数 独:", "باب": "lacks ب ا:", "11 ℃": "lacks ℃:"} {
		if _, err := face(t, nil).Printable(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Printable(%q) gave %v, want %q", text, err, want)
		}
	}
}

func noto(t *testing.T, name string) *Face {
	return face(t, testtool.SystemFont(t, "truetype/noto/"+name+"-Regular.ttf"))
}

func TestRightToLeftScripts(t *testing.T) {
	hebrew := noto(t, "NotoSansHebrew")
	for text, want := range map[string]string{"Daily (2027)": "Daily (2027)", "אבג 2027": "2027 גבא", "Club אבג": "Club גבא"} {
		if got := hebrew.Line(text, Regular).text(); got != want {
			t.Errorf("%q is set as %q, want %q", text, got, want)
		}
	}
	if lines := hebrew.Wrap("אבג דהו", Regular, 2500); len(lines) != 2 || lines[0].text() != "גבא" || !lines[0].Leftwards {
		t.Errorf("the first word is not on the first of two lines: %v", lines)
	}
}

func TestLettersJoinAndReorder(t *testing.T) {
	if beh := noto(t, "NotoNaskhArabic").Line("ببب", Regular); beh.glyph(0) == beh.glyph(1) || beh.glyph(1) == beh.glyph(2) || beh.glyph(0) == beh.glyph(2) {
		t.Error("an Arabic letter has one form in two places")
	}
	devanagari := noto(t, "NotoSansDevanagari")
	if ki := devanagari.Line("कि", Regular).Clusters[0].Glyphs; len(ki) != 2 || ki[1].Glyph != devanagari.Line("क", Regular).glyph(0) {
		t.Error("the vowel sign does not stand before its consonant")
	}
}

func TestWrappingKeepsEveryLetterAndTheWidth(t *testing.T) {
	f := face(t, nil)
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringMatching(`[a-zW]{1,14}([ -][a-zW]{1,14}){0,12}`).Draw(t, "text"), rapid.IntRange(1000, 20000).Draw(t, "width")
		var seen []string
		for _, line := range f.Wrap(text, Bold, width) {
			if seen = append(seen, line.text()); line.Width > width || line.Clusters[0].Glyphs[0].At.X != 0 {
				t.Fatalf("%q is %d wide, or is indented", line.text(), line.Width)
			}
		}
		unspaced := strings.NewReplacer(" ", "").Replace
		if unspaced(strings.Join(seen, "")) != unspaced(text) {
			t.Fatalf("it is set as %q", seen)
		}
		if f.WidestWord(text, Bold) <= width && strings.ReplaceAll(strings.Join(seen, " "), "- ", "-") != text {
			t.Fatalf("a word is broken in %q", seen)
		}
	})
}

func TestNoLetterIsLostAfterTheEndOfALine(t *testing.T) {
	f := face(t, nil)
	for _, end := range []string{"\n", "\r", "\r\n", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		var seen []string
		for _, line := range f.WrapSpans([]Span{{"one" + end + "two" + end, Regular}, {"three" + end + "four", Bold}}, 20000) {
			seen = append(seen, line.text())
		}
		if got := strings.Join(seen, "|"); got != "one|two|three|four" {
			t.Errorf("with %q, it is set as %q", end, got)
		}
	}
}

func TestSubsetReadsBackWithTheSameShapes(t *testing.T) {
	for _, f := range []*Face{face(t, nil), face(t, goregular.TTF)} {
		glyphs := map[rune]*Glyph{}
		for _, r := range "7 AaßΩЖ×÷−ệ’" {
			glyphs[r] = f.Line(string(r), Bold).glyph(0)
		}
		subset := NewSubset("A (name)", glyphs)
		if sum := checksum(subset.File); sum != 0xb1b0afba || !strings.HasSuffix(subset.Name, "+Aname") {
			t.Errorf("the checksum of %s is %x", subset.Name, sum)
		}
		named, err := sfnt.Parse(subset.File)
		if err != nil {
			t.Fatal(err)
		}
		parsed, err := font.ParseTTF(bytes.NewReader(subset.File))
		if err != nil {
			t.Fatal(err)
		}
		for r, want := range glyphs {
			id, _ := parsed.NominalGlyph(r)
			outline, _ := parsed.GlyphDataOutline(id)
			if got := contours(outline.Segments, whole); int(parsed.HorizontalAdvance(id)) != want.Advance || !slices.EqualFunc(got, want.Contours, alike) {
				t.Errorf("%q reads back as %v, want %v", r, got, want.Contours)
			}
			if name, _ := named.GlyphName(nil, sfnt.GlyphIndex(id)); r > '~' && name != GlyphName(r) || r == '7' && name != "seven" {
				t.Errorf("%q is named %q", r, name)
			}
		}
	}
}

func whole(n float32) int { return int(n) }

func alike(a, b Contour) bool {
	return slices.EqualFunc(a, b, func(p, q Point) bool { return p.Control == q.Control && p.Sub(q.Point).In(image.Rect(-2, -2, 3, 3)) })
}

func TestCubicCurvesAreFollowed(t *testing.T) {
	quarterCircle := []opentype.Segment{
		{Op: opentype.SegmentOpMoveTo, Args: [3]opentype.SegmentPoint{{X: 400}}},
		{Op: opentype.SegmentOpCubeTo, Args: [3]opentype.SegmentPoint{{X: 400, Y: 221}, {X: 221, Y: 400}, {Y: 400}}},
	}
	got := contours(quarterCircle, whole)[0]
	if want := (Contour{{image.Pt(400, 0), false}, {image.Pt(400, 166), true}, {image.Pt(283, 283), false}, {image.Pt(166, 400), true}, {image.Pt(0, 400), false}}); !alike(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOwnersFontComesFirstAndTheBuiltInOneFillsItsGaps(t *testing.T) {
	owners := face(t, goregular.TTF)
	if line := owners.Line("aệ", Regular); line.glyph(0).Font != "Go" || line.glyph(1).Font != "FiraSans" {
		t.Error("a letter came from the wrong font")
	}
	if thin, thick := owners.Line("I", Regular).glyph(0).Bounds, owners.Line("I", Bold).glyph(0).Bounds; !thin.Inset(-10).In(thick) {
		t.Errorf("in bold, %v has grown only to %v", thin, thick)
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("Судоку 🧩\xff لا אב (1)\nकि\u200d \u00ad", 3000)
	builtIn := face(f, nil)
	f.Fuzz(func(t *testing.T, text string, width int) {
		half := len(text) / 2
		for _, line := range builtIn.WrapSpans([]Span{{text[:half], Italic}, {text[half:], Bold}}, width) {
			if len(line.Clusters) > 0 && len(line.Clusters[0].Glyphs) == 0 {
				t.Errorf("%q has a cluster with no glyph", text)
			}
		}
	})
}
