package manuscript

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/typeface"
)

// outline writes pages in short, with each style's number before its text.
func outline(pages []typeset.Part) (out string) {
	for _, page := range pages {
		out += fmt.Sprintf("[%s copyright=%t]", page.Title, page.Copyright)
		for _, p := range page.Paragraphs {
			out += "|" + strings.Repeat("#", p.Heading) + strings.Repeat(">", p.Depth) + p.Marker
			last := typeface.Regular
			for _, span := range p.Spans {
				if span.Style != last {
					out, last = out+fmt.Sprintf("{%d}", span.Style), span.Style
				}
				out += span.Text
			}
		}
	}
	return out
}

func setting(t testing.TB, tag string) Setting {
	face, faceErr := typeface.New(nil, tag)
	catalogue, err := words.Load(tag, nil)
	if err := cmp.Or(faceErr, err); err != nil {
		t.Fatal(err)
	}
	return Setting{Face: face, Words: catalogue}
}

func front(t testing.TB, text string) ([]typeset.Part, error) {
	return setting(t, "en").Read("front.md", []byte(text), func(name string) ([]byte, error) {
		if name == "my pic.jpg" {
			return os.ReadFile("../../render/picture/testdata/turned.jpg")
		}
		return []byte("<svg/>"), nil
	})
}

func TestFigures(t *testing.T) {
	const text = "# Tips {#tips}\n\n## 2⁴ {#power}\n\nSee [below](#x): ![me](my%20pic.jpg \"Me\")\n\n| a | b |\n|---|--:|\n| *1* |\n\n" +
		"```diagram\nkind: classic\nsize: 4\ngivens: 1... .... .... ....\ncaption: One.\n```\n\n```combinations\n4\n```\n"
	parts, err := front(t, text)
	if err != nil || outline(parts) != "[Tips copyright=false]|##{1}2⁴|See below: |Me||One.|||" {
		t.Fatalf("got %q, %v", outline(parts), err)
	}
	p := parts[0].Paragraphs
	if p[0].Anchor != "power" || p[2].Picture.Size != image.Pt(100, 600) || p[4].Diagram.Puzzle.Givens[0] != 1 {
		t.Errorf("got %+v", p)
	}
	if table, sums := fmt.Sprint(*p[3].Table), fmt.Sprint(p[5].Table.Rows[3]); table != "{[[[{a 1}] [{b 1}]] [[{1 2}] []]] [0 2] false}" || sums != "[[{5 0}] [{14   23 0}]]" {
		t.Errorf("got the table %s and the sums %s", table, sums)
	}
}

func TestFront(t *testing.T) {
	const text = "&copy; Me \\*\\\nISBN\n1\n\n<!-- note -->\n\n# A *title*\n\n## Tips\n\n3. *a* **b** ***c***\n   - d [site](https://e.example)\n4. `f&amp;`\n\n---\n\nFor Jo<br>x\n"
	const want = "[ copyright=true]|© Me *\nISBN 1[A title copyright=false]|##{1}Tips|>3.{2}a{0} {1}b{0} {3}c|>>•d site (https://e.example)|>4.f&amp;[ copyright=true]|For Jo\nx"
	for name, saved := range map[string]string{"clean": text, "Windows": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "old Mac": strings.ReplaceAll(text, "\n", "\r")} {
		if pages, err := front(t, saved); err != nil || outline(pages) != want {
			t.Errorf("%s: got %q, %v; want %q", name, outline(pages), err, want)
		}
	}
}

func TestFrontIsTypesetAndItsFrontMatterHidden(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: Preface\nauthor: me@example.org\n---\nHello":   "[Preface copyright=false]|Hello",
		"+++\ntitle = 'Hidden'\n+++\n# Jo's book\nHello":            "[Jo’s book copyright=false]|Hello",
		"It's \"easy\" -- or `\"not\"`... ISBN 978-0-00, a 'pair'.": "[ copyright=true]|It’s “easy” – or \"not\"… ISBN 978-0-00, a ‘pair’.",
	} {
		if pages, err := front(t, text); err != nil || outline(pages) != want {
			t.Errorf("got %q, %v; want %q", outline(pages), err, want)
		}
	}
}

func TestFrontRefusesWhatItWouldLose(t *testing.T) {
	for text, want := range map[string]string{
		"a\n\n![](logo.svg)":                               "line 3: the picture logo.svg cannot be printed: it is not a PNG or JPEG",
		"![](https://e.example/a.png)":                     "save it beside this file",
		"a\n\n```diagram\nkind: classic\nfocus: r0c0\n```": "front.md: line 5: ",
		"```bands\n```":                                    "line 1: a book cannot set a chart",
		"<div>a</div>\n":                                   "line 1: a book cannot set HTML",
		"a\nb 数\n":                                         "line 2: the font lacks 数",
		"a\n\nCopyright \xa9 2027\n":                       "front.md: line 3: a letter cannot be read",
		"a\n\nb[^1]\n\n[^1]: c\n":                          "line 3: a book cannot set a footnote",
		"\n\n":                                             "no text",
		strings.Repeat("a", longestFile+1):                 "256 KB",
	} {
		if _, err := front(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzFront(f *testing.F) {
	f.Add("# a\n\n- *b*\n\n  > c\n\n***\n    d")
	f.Add("|a|\n|-|\n|![](b)|\n\n```diagram\nkind: classic\n```")
	f.Fuzz(func(t *testing.T, text string) {
		if pages, err := front(t, text); err == nil && len(pages) == 0 {
			t.Error("there is neither a page nor an error")
		}
	})
}
