package manuscript

import (
	"fmt"
	"strings"
	"testing"

	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/typeface"
)

// outline writes pages in short, with each style's number before its text.
func outline(pages []typeset.FrontPage) (out string) {
	for _, page := range pages {
		out += fmt.Sprintf("[%s imprint=%t]", page.Title, page.Imprint)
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

func front(t testing.TB, text string) ([]typeset.FrontPage, error) {
	face, err := typeface.New(nil, "en")
	if err != nil {
		t.Fatal(err)
	}
	return Front("front.md", []byte(text), face, "en-GB")
}

func TestFront(t *testing.T) {
	const text = "&copy; Me \\*\\\nISBN\n1\n\n<!-- note -->\n\n# A *title*\n\n## Tips\n\n3. *a* **b** ***c***\n   - d [site](https://e.example)\n4. `f&amp;`\n\n---\n\nFor Jo<br>x\n"
	const want = "[ imprint=true]|© Me *\nISBN 1[A title imprint=false]|##{1}Tips|>3.{2}a{0} {1}b{0} {3}c|>>•d site (https://e.example)|>4.f&amp;[ imprint=true]|For Jo\nx"
	for name, saved := range map[string]string{"clean": text, "Windows": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "old Mac": strings.ReplaceAll(text, "\n", "\r")} {
		if pages, err := front(t, saved); err != nil || outline(pages) != want {
			t.Errorf("%s: got %q, %v; want %q", name, outline(pages), err, want)
		}
	}
}

func TestFrontIsTypesetAndItsFrontMatterHidden(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: Preface\nauthor: me@example.org\n---\nHello":   "[Preface imprint=false]|Hello",
		"+++\ntitle = 'Hidden'\n+++\n# Jo's book\nHello":            "[Jo’s book imprint=false]|Hello",
		"It's \"easy\" -- or `\"not\"`... ISBN 978-0-00, a 'pair'.": "[ imprint=true]|It’s “easy” – or \"not\"… ISBN 978-0-00, a ‘pair’.",
	} {
		if pages, err := front(t, text); err != nil || outline(pages) != want {
			t.Errorf("got %q, %v; want %q", outline(pages), err, want)
		}
	}
}

func TestFrontRefusesWhatItWouldLose(t *testing.T) {
	for text, want := range map[string]string{
		"a\n\n| x | y |\n|---|---|\n| 1 | 2 |\n": "line 3: a book cannot set a table",
		"<div>a</div>\n":                         "line 1: a book cannot set HTML",
		"a\nb 数\n":                               "line 2: the font lacks 数",
		"a\n\nCopyright \xa9 2027\n":             "front.md: line 3: a letter cannot be read",
		"a\n\nb[^1]\n\n[^1]: c\n":                "line 3: a book cannot set a footnote",
		"\n\n":                                   "no text",
		strings.Repeat("a", longestFront+1):      "256 KB",
	} {
		if _, err := front(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzFront(f *testing.F) {
	f.Add("# a\n\n- *b*\n\n  > c\n\n***\n    d")
	f.Fuzz(func(t *testing.T, text string) {
		if pages, err := front(t, text); err == nil && len(pages) == 0 {
			t.Error("there is neither a page nor an error")
		}
	})
}
