package markdown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

func TestFrontMatter(t *testing.T) {
	for _, front := range []string{
		"---\ntitle: Club & nights\ndescription: When.\nauthor: secret@example.org\ntags: [a, b]\n---\n",
		"\ufeff\r\n--- \r\n# a remark\r\nTitle: \"Club & nights\"\r\ndescription: >\r\n  When.\r\ndraft: no\r\n...\r\n",
		"+++\ntitle = 'Club & nights'\ndescription = \"When.\"\ndraft = false\n[params]\nauthor = \"secret\"\n+++\n",
	} {
		page := render(t, front+"We meet.")
		if page.Title != "Club & nights" || page.Description != "When." || page.HTML != "<h1>Club &amp; nights</h1>\n<p>We meet.</p>\n" {
			t.Errorf("%q gave %+v", front, page)
		}
	}
	for _, front := range []string{"---\ndraft: true\n---", "---\nDraft: \"Yes\"\n---", "+++\ndraft = true\n+++"} {
		if d, err := Read("a.md", []byte(front)); err != nil || !d.Draft {
			t.Errorf("%q is no draft: %v", front, err)
		}
	}
	for source, want := range map[string]string{"---\n\nA rule above.\n\n---\n": "<hr>\n<p>A rule above.</p>\n<hr>\n", "---\n---\nEmpty.": "<p>Empty.</p>\n"} {
		if got := render(t, source).HTML; string(got) != want {
			t.Errorf("%q gave %q", source, got)
		}
	}
}

func TestAFileThatCannotBeReadIsRefusedByName(t *testing.T) {
	for source, want := range map[string]string{
		"# Club\n\nCaf\xe9":                              "line 3: a letter cannot be read: save the file as UTF-8",
		"#\x00 \x00C\x00":                                "line 1: a letter cannot be read",
		"---\ndraft: true\ntitle: Club: nights\n---":     "line 3: ",
		"---\ndraft:true\n---":                           "line 2: ",
		"---\ndraft: true\n\nText":                       "line 1: the front matter has no end",
		"+++\ndraft = true\ntitle = “Club”\n+++":         "line 3: ",
		"---\ndraft: maybe\n---":                         "the front matter's draft",
		"---\ntitle: A\n---\n" + fence + "bands\nkakuro": "line 4: unknown kind",
		fence + "diagram\nshow: absent":                  `line 2: show: no diagram is named "absent"`,
	} {
		if _, err := convert(source); err == nil || !strings.HasPrefix(err.Error(), "content/club.md: "+want) {
			t.Errorf("%q: want %q, got %v", source, want, err)
		}
	}
}

func TestWhatPeopleWrite(t *testing.T) {
	for source, want := range map[string]string{
		"Elm House<br>High Street":                            "Elm House<br>High Street",
		"<details><summary>Answer</summary>Seven</details>":   "<details><summary>Answer</summary>Seven</details>",
		"<details open>\n\n*Seven*\n\n</details>":             "<p><em>Seven</em></p>\n</details>",
		`<p align="center"><img src="a.png" alt="Jo’s: 50%">`: `<img src="a.png" alt="Jo’s: 50%">`,
		`<span style="color:red">Late</span> <!-- hush -->`:   `<span style="color: red">Late</span> </p>`,
		`<a name="x"></a><a href="tel:+4412">Ring</a>`:        `<a href="tel:+4412">Ring</a>`,
		"~~Monday~~ www.example.org":                          `<del>Monday</del> <a href="http://www.example.org">`,
		"Free.[^1]\n\n[^1]: Mostly.":                          `<li id="fn:1">`,
		`[a]({{< ref "our club.md" >}})`:                      `<a href="our%20club.md">`,
	} {
		if page := render(t, source); !strings.Contains(string(page.HTML), want) || page.Warnings != nil {
			t.Errorf("%q gave %+v", source, page)
		}
	}
	if page := render(t, "![a](a.png)\n\nElm<br>House.[^1]\n\n[^1]: Mostly."); page.Description != "Elm House." {
		t.Errorf("the description is %q", page.Description)
	}
}

func TestAnchorsKeepTheirLetters(t *testing.T) {
	page := render(t, "## Größe & Preis\n## Правила\n## "+norm.NFD.String("Café")+"\n## Café\n## Café\n## 規則\n## नियमों\n## ?\n## A_b {#own}")
	if want := []string{"größe--preis", "правила", "café", "café-1", "café-2", "規則", "नियमों", "heading", "own"}; !slices.Equal(page.Anchors, want) {
		t.Errorf("got %q", page.Anchors)
	}
}

func TestAnAnchorThatIsNotTextGivesWayToTheHeading(t *testing.T) {
	page := render(t, "## One {id=3}\n## Two {id=true}\n## Three {id=[1]}\nFour {id=4}\n---\n##")
	if want := []string{"one", "two", "three", "four", "heading"}; !slices.Equal(page.Anchors, want) || !strings.Contains(string(page.HTML), `<h2 id="one">One</h2>`) {
		t.Errorf("got %q in %s", page.Anchors, page.HTML)
	}
}

func TestEachTableOfCombinationsIsAnAnchor(t *testing.T) {
	if page := render(t, "```combinations\n4\n```"); !slices.Equal(page.Anchors, []string{"4x4-2", "4x4-3", "4x4-4"}) {
		t.Errorf("got %q", page.Anchors)
	}
}

func TestAnchorsLeaveOutMarkup(t *testing.T) {
	page := render(t, "## [Prize draw](https://example.org/draw)\n## Our <b>club</b>\n## *Fees*[^1]\n## Q&amp;A\n\n[^1]: a")
	if want := []string{"prize-draw", "our-club", "fees", "qa"}; !slices.Equal(page.Anchors, want) {
		t.Errorf("got %q", page.Anchors)
	}
}

func TestWhatIsRemovedIsReported(t *testing.T) {
	page := render(t, "---\ntitle: A\n---\nOne <script>alert(1)</script> two\n<b onclick=\"alert(1)\">three</b>\n\n<div>\n<iframe src=\"a.html\"></iframe>\n</div>\n\n[a](javascript:alert(1))\nSend <name> a note")
	var got []string
	for _, w := range page.Warnings {
		what, _, _ := strings.Cut(w.Message, ":")
		got = append(got, fmt.Sprint(w.Line, " ", what))
	}
	want := []string{"4 removed <script>", "5 removed onclick from <b>", "8 removed <iframe>", `11 removed the address "javascript`, "12 removed <name>"}
	if !slices.Equal(got, want) || strings.Contains(string(page.HTML), "alert") || !strings.Contains(string(page.HTML), "One  two\n<b>three</b>") {
		t.Errorf("got %q and %s", got, page.HTML)
	}
}

func FuzzNoPageRunsCode(f *testing.F) {
	for _, seed := range []string{
		sample, "---\ntitle: <script>\n---\n", "+++\na = 1\n+++\n", "a <script>*b* <i>c</i></script> <style>", "<div\n\nonclick=x>", "<img src=x onerror=\"a\n\n\">",
		"<svg><a href='javascript:a'>", "[a](jav&#97;script:a) <javascript:a>", "# a {onclick=a #b}", "![<b>a</b>](x)[^1]\n\n[^1]: <br>", "<textarea>\n\n<!--",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		page, _ := convert(source)
		root, err := html.Parse(strings.NewReader(string(page.HTML)))
		if err != nil {
			return // nested too deeply to check
		}
		for node := range root.Descendants() {
			runs := node.Type == html.ElementNode && slices.Contains([]string{"script", "iframe", "object", "embed", "form", "base", "meta"}, node.Data)
			if runs || slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
				return strings.HasPrefix(a.Key, "on") || (a.Key == "href" || a.Key == "src") && strings.HasPrefix(strings.ToLower(strings.TrimSpace(a.Val)), "javascript:")
			}) {
				t.Fatalf("%q gave %s", source, page.HTML)
			}
		}
	})
}
