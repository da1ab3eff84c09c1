package site

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"gridpress/content"
)

// fixed renders the pages of a source folder in a language, and gives the warnings about them.
func fixed(t *testing.T, language string, source map[string]string) (files map[string]string, warnings []string) {
	t.Helper()
	chosen := settings()
	chosen.Language = language
	s := must(New(chosen, folder(source)))(t)
	return renderAll(t, append(s.Fixed(), s.notFoundFile())), s.warnings
}

func TestLinksLeadWhereTheirWriterMeant(t *testing.T) {
	for written, want := range map[string]string{
		"../club.md#größe": "club/#größe", "../Club.MD": "club/", "../../club/": "club/", "../club": "club/", "/club/": "club/", "club.md": "club/",
		"/puzzles/club/": "club/", "/content/club.md": "club/", "../../club/index.html": "club/", `..\club.md`: "club/",
		"_index.md": "news/", "../": "news/", "/": "", "../../#killer": "#killer", "#prizes": "news/spring/#prizes",
		"../rules/killer.md#totals": "rules/killer/#totals", "../../archive/": "archive/", "/2027-02-01/killer/": "2027-02-01/killer/", "/feed.xml?a=1": "feed.xml?a=1",
		"<Our Stall.PNG>": "news/our-stall.png", "our%20stall.png": "news/our-stall.png", "../our%20stall.png": "news/our-stall.png",
		"../_pictures/café.png": "_pictures/café.png", "<../100% wool.pdf>": "100%-wool.pdf",
		"../../Logo.png": "Logo.png", "../static/Logo.png": "Logo.png", "/logo.png": "Logo.png", "../../old.md": "old.md",
	} {
		source := map[string]string{
			"content/club.md": "## Größe", "content/news/_index.md": "News", "content/news/Our Stall.PNG": "", "content/100% wool.pdf": "",
			norm.NFD.String("content/_pictures/café.png"): "", "content/static/Logo.png": "", "content/static/old.md": "",
			"content/news/spring.md": "[here](" + written + ")\n<a href=\"" + strings.Trim(written, "<>") + "\">here</a>\n## Prizes",
		}
		s := must(New(settings(), folder(source)))(t)
		page := must(s.pages[slices.IndexFunc(s.pages, func(p markdownPage) bool { return p.folder == "news/spring/" })].render())(t)
		links := regexp.MustCompile(`href="(.*?)">here`).FindAllStringSubmatch(string(page.HTML), -1)
		if len(links) != 2 || len(s.warnings) > 0 {
			t.Fatalf("%s gave %s and %q", written, page.HTML, s.warnings)
		}
		for _, link := range links {
			reached := must(must(url.Parse("/any/sub/path/news/spring/"))(t).Parse(link[1]))(t)
			if got := must(url.PathUnescape(reached.String()))(t); got != "/any/sub/path/"+want {
				t.Errorf("%s leads to %s, not %s", written, got, want)
			}
		}
		if isFile := strings.HasSuffix(want, ".png") || strings.HasSuffix(want, ".pdf"); isFile && !slices.ContainsFunc(s.Fixed(), func(f File) bool { return f.Path == want }) {
			t.Errorf("%s is not published", want)
		}
	}
}

func TestALinkThatLeadsNowhereWarnsWithItsLine(t *testing.T) {
	files, warnings := fixed(t, "en", map[string]string{
		"content/club.md": "---\ntitle: Club\n---\n[a](nwes.md)\nand ![b](gone.png)\n\n[c](plan.md) [ok](https://example.org/x) [ok](mailto:a@example.org)\n" +
			"[d](#nothing)\n[e](site.toml)\n[f](../../outside.png)\n<img src=\"C:\\Users\\a.png\">\n\n[g](../2020-01-01/)",
		"content/plan.md": "---\ndraft: true\n---\nSecret ![a](plan.png)", "content/plan.png": "Secret", "content/site.toml": "Secret", "outside.png": "Secret",
		"content/README.md": "Secret", "content/_notes/a.md": "Secret", "content/unlinked.docx": "Secret", "content/languages/de/about.md": "Secret",
		"content/404.md": "[The club](club.md)",
	})
	want := []string{`4: "nwes.md" leads nowhere`, `5: "gone.png"`, `7: "plan.md" leads nowhere: that page is a draft`, `8: "#nothing" leads to no heading`, `9: "site.toml"`, "10: ", "11: ", "11: removed <img>", "13: "}
	if !slices.EqualFunc(warnings, want, func(got, want string) bool { return strings.HasPrefix(got, "content/club.md: line "+want) }) {
		t.Errorf("the warnings are\n%s", strings.Join(warnings, "\n"))
	}
	for file, text := range files {
		if strings.Contains(text, "Secret") {
			t.Errorf("%s is published", file)
		}
	}
	wantIn(t, files, "404.html", `href="/puzzles/club/"`, true)
}

func TestAnAddressDoesNotDependOnTheSystemThatSavedTheFile(t *testing.T) {
	files, _ := fixed(t, "en", map[string]string{norm.NFD.String("content/Café.md"): "Open."})
	wantIn(t, files, "café/index.html", "<h1>Café</h1>", true)
}

func TestPagesInAnotherLanguage(t *testing.T) {
	source := map[string]string{
		"content/about.md":                        string(must(content.Pages.ReadFile("about.md"))(t)),
		"content/difficulty.md":                   "# Mine",
		"content/club.md":                         "# Club\n```diagram\nname: ours\nkind: classic\nsize: 4\ngivens: 1... .... .... ....\ncaption: One.\n```",
		"content/languages/it-CH/club.md":         "# Circolo\n```diagram\nshow: ours\ncaption: Uno.\n```\n[Regole](rules/index.md)",
		"content/languages/it/club.md":            "# Coperto",
		"content/languages/it/rules/index.md":     "# Regole\n```diagram\nshow: sudoku\ncaption: Ogni riga.\n```",
		"content/languages/it/stray.md":           "# Smarrito",
		"content/languages/it.toml":               "[axis]\nrow = \"R{row}\"",
		"content/languages/it-CH/combinations.md": string(must(StarterPages("it-CH"))(t)["content/languages/it-CH/combinations.md"]),
	}
	files, warnings := fixed(t, "it-CH", source)
	for file, texts := range map[string][]string{
		"club/index.html":         {"<figcaption>Uno.", ">Circolo</a>", `href="../rules/">Regole`},
		"rules/index.html":        {"<figcaption>Ogni riga.", ">R1<"},
		"difficulty/index.html":   {"Mine"},
		"about/index.html":        {`<div lang="en">`},
		"combinations/index.html": {`<div lang="en">`},
	} {
		for _, text := range texts {
			wantIn(t, files, file, text, true)
		}
	}
	count := len(must(StarterPages("it"))(t))
	if len(warnings) != 2 || !strings.HasPrefix(warnings[0], "content/languages/it/stray.md is not published") ||
		strings.Count(warnings[1], ".md") != count-2 || !strings.Contains(warnings[1], "fell back to English: about.md, combinations.md") {
		t.Errorf("the warnings are %q", warnings)
	}
}
