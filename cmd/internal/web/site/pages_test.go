package site

import (
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/base/civil"
	"gridpress/content"
)

// fixed renders the pages of a source folder in a language, and gives the warnings about them.
func fixed(t *testing.T, language string, source map[string]string) (files map[string]string, warnings []string) {
	t.Helper()
	chosen := settings()
	chosen.Language = language
	s := must(New(chosen, folder(source), start))(t)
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
		s := must(New(settings(), folder(source), start))(t)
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

func TestFilesWithOneSlugStayApart(t *testing.T) {
	source := map[string]string{}
	names := []string{"my pic.png", "my-pic.png", "My Pic.png", "my  pic.png", "static/a b.png", "static/a-b.png", "static/c-d.png", "c d.png"}
	for _, name := range names {
		source["content/"+name] = name
		source["content/club.md"] += "![](<" + strings.TrimPrefix(name, "static/") + ">)\n"
	}
	files, warnings := fixed(t, "en", source)
	var shown []string
	for _, link := range linksOf(t, "club/index.html", regexp.MustCompile(`(?s)<article.*`).FindString(files["club/index.html"])) {
		shown = append(shown, files[link])
	}
	if !slices.Equal(shown, names) || len(warnings) > 0 || files["my-pic.png"] != "my-pic.png" {
		t.Errorf("the page shows %q, with warnings %q", shown, warnings)
	}
}

func TestNoNameLeadsOutOfTheSite(t *testing.T) {
	for _, name := range []string{" ...md", " ..md", " .md", "a/ .md", " ../a.md", "\t../ ../a.md", " /a.md", " .gridpress/a.md"} {
		if _, err := New(settings(), folder(map[string]string{"content/" + name: "Text."}), start); err == nil || !strings.HasSuffix(err.Error(), "rename it") {
			t.Errorf("%q gives %v", name, err)
		}
	}
	files, warnings := fixed(t, "en", map[string]string{"content/ ../a.png": "Secret", "content/club.md": "![](%20../a.png)"})
	if _, escaped := files["../a.png"]; escaped || len(warnings) != 1 {
		t.Errorf("the picture is published: %t, with warnings %q", escaped, warnings)
	}
}

func TestADatedPageAppearsOnItsDay(t *testing.T) {
	source := folder(map[string]string{"content/contest.markdown": "---\ndate: 2027-01-31\n---\n# SECRET\n![](a.png)", "content/a.png": "SECRET"})
	for today, want := range map[civil.Date]bool{start: false, start + 1: true} {
		s := must(New(settings(), source, today))(t)
		files := renderAll(t, s.Fixed())
		wantIn(t, files, "about/index.html", "SECRET", want)
		if (files["contest/index.html"] != "") != want || (files["a.png"] != "") != want || (len(s.warnings) == 0) != want {
			t.Errorf("on %s the page should be published: %t. The warnings are %q", today, want, s.warnings)
		}
	}
}

func TestPicturesAndFilmsKeepTheirAlternatives(t *testing.T) {
	files, warnings := fixed(t, "en", map[string]string{
		"content/a.png": "a", "content/a,b.png": "b", "content/c.webp": "c", "content/de.vtt": "d",
		"content/club.md": `<picture><source srcset="c.webp" media="(min-width: 40em)" type="image/webp">` +
			`<img src="a.png" srcset="a.png, a,b.png 2x,https://example.org/a.png 3x" sizes="50vw"></picture>` +
			"\n\n" + `<video controls><track src="de.vtt" kind="captions" srclang="de" label="Deutsch" default></video>`,
	})
	for _, kept := range []string{`srcset="../c.webp" media=`, `srcset="../a.png, ../a,b.png 2x, https://example.org/a.png 3x" sizes="50vw"`, `<track src="../de.vtt" kind="captions" srclang="de" label="Deutsch" default`} {
		wantIn(t, files, "club/index.html", kept, true)
	}
	if len(warnings) > 0 || files["a,b.png"]+files["c.webp"]+files["de.vtt"] != "bcd" {
		t.Errorf("a file is not published, or there are warnings: %q", warnings)
	}
}

func TestTheAboutPageOfAnEarlierInitHidesNoTranslation(t *testing.T) {
	files, _ := fixed(t, "de", map[string]string{"content/about.md": string(must(os.ReadFile("testdata/about-155f325.md"))(t))})
	wantIn(t, files, "about/index.html", "Dein Spielstand", true)
}
