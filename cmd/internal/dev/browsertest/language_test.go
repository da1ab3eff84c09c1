package browsertest

import (
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/cmd/internal/web/site"
)

// inGreekLetters is the pseudo-language: English with no Latin letter left outside what keep matches.
func inGreekLetters(text, keep string) string {
	return regexp.MustCompile(keep+`|[A-Za-z]`).ReplaceAllStringFunc(text, func(match string) string {
		if len(match) > 1 {
			return match
		}
		return string([]rune("αβψδεφγηιξκλμνοπάρστθωέχυζ")[strings.ToLower(match)[0]-'a'])
	})
}

// servePseudoLanguage adds a language as an owner would. It is tagged as Greek, so that dates and
// lists have no Latin letters either.
func servePseudoLanguage(t *testing.T) *host {
	needChromium(t)
	job := newSite(t, t.TempDir())
	catalogue, err := words.File("en")
	testtool.Must(t, err)
	testtool.WriteFile(t, filepath.Join(job.Source, words.Folder, "el.toml"), inGreekLetters(string(catalogue), `(?m:^\[.*|^[\w.-]+ =)|\{\w+\}|\\u?.`))
	pages, err := site.StarterPages("el")
	testtool.Must(t, err)
	for name, page := range pages {
		testtool.WriteFile(t, filepath.Join(job.Source, name), inGreekLetters(string(page), "(?s:```(?:bands|combinations|survey).*?```)|(?m:^```.*|^show:.*|^caption:|^alt:)|\\{#.*?\\}|\\]\\(.*?\\)"))
	}
	job.Settings.Language, job.Settings.Title, job.Settings.BaseURL = "el", "Γρίφοι", "https://127.0.0.1/"
	report, err := nightly.Build(job)
	testtool.Must(t, err)
	if len(report.Notices) > 0 {
		t.Errorf("the build warns: %q", report.Notices)
	}
	return serveJob(t, job)
}

var (
	addresses  = regexp.MustCompile(`(https?://|127\.0\.0\.1)\S*`)
	latinWords = regexp.MustCompile(`[A-Za-z]{2,}|[A-Za-z]\d`)
)

func wantNoEnglish(t *testing.T, where, text string) {
	t.Helper()
	if stray := latinWords.FindAllString(addresses.ReplaceAllString(text, ""), 12); len(stray) > 0 || !strings.ContainsAny(text, "αειο") {
		t.Errorf("%s says %q", where, stray)
	}
}

// listenForWords gathers in window.heard whatever a page shows or speaks, for however short a time.
const listenForWords = `
	window.heard = new Set();
	window.hear = (node) => {
		if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.matches("script, style")) heard.add(node.data);
		for (const name of ["aria-label", "aria-description", "aria-roledescription", "alt", "title", "placeholder", "label"]) heard.add(node.getAttribute?.(name) ?? "");
		if (node.matches?.("meta:is([name=description], [property$=title], [property$=description], [property$=alt])")) heard.add(node.content);
		(node.content?.childNodes ?? node.childNodes).forEach(hear);
	};
	new MutationObserver((changes) => changes.forEach((change) => (change.addedNodes.length ? [...change.addedNodes] : [change.target]).forEach(hear)))
		.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label", "title"] });
	navigator.share = async (shared) => heard.add(shared.text ?? "");
	window.pressAll = async (selector) => {
		for (const button of $$(selector)) {
			button.click();
			await frame();
		}
	};`

func TestAPseudoLanguageLeavesNoEnglish(t *testing.T) {
	t.Parallel()
	h := servePseudoLanguage(t)
	b := visit(t, h)
	b.onEveryPage(listenForWords)
	check := func(where string) {
		t.Helper()
		wantNoEnglish(t, where, eval[string](b, `frame().then(() => (hear(document), [...heard].join("\n")))`))
	}

	b.open("")
	files := testtool.Tree(t, h.job.Out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasPrefix(name, "20") && !strings.HasPrefix(name, today.String()) {
			continue
		}
		switch path.Ext(name) {
		case ".html", ".svg":
			text := eval[string](b, `fetch(%q).then((r) => r.text()).then((text) =>
				(heard.clear(), hear(new DOMParser().parseFromString(text, "text/html")), [...heard].join("\n")))`, h.url+name)
			if path.Ext(name) == ".svg" {
				text += "α" // a picture need have no words
			}
			wantNoEnglish(t, name, text)
		case ".pdf":
			text, err := exec.Command(testtool.Need(t, "pdftotext"), "-htmlmeta", filepath.Join(h.job.Out, name), "-").Output()
			testtool.Must(t, err)
			wantNoEnglish(t, name, regexp.MustCompile(`<[^>]*>|&\w+;`).ReplaceAllString(string(text), " "))
		}
	}
	wantNoEnglish(t, "feed.xml", regexp.MustCompile(`<(id|updated|published)>[^<]*|<[^>]*>|&lt;.*?&gt;|&[#\w]+;`).ReplaceAllString(files["feed.xml"], " "))

	for _, id := range []string{"mini-classic", "mini-killer", "mini-keisan"} {
		_, page := boardOn(t, today, id)
		b.open(page)
		// The same digit everywhere breaks every rule.
		b.run(`(async () => { for (const cell of $$(".cell")) { cell.click(); $(".digits button").click(); await frame(); } })()`)
		b.run(`pressAll("[data-tool=hint]")`)
		b.run(`(async () => {
			const openMenu = () => ($(".tiles") || ($(".menu").hidden || $("[data-tool=more]").click(), $("[data-tool=more]").click()), $$(".tiles button"));
			for (let i = 0; i < openMenu().length; i++) await pressAll(".tiles :nth-child(" + (i + 1) + " of button)");
		})()`)
		b.run(`pressAll("main button")`)
		check(page)
		b.run(`localStorage.clear()`)
		b.open(page)
		b.run(`(async () => { while (!$(".finish")) {
			if ($(".advice").hidden) $("[data-tool=hint]").click(); else if (!$(".advice .primary").hidden) $(".advice .primary").click();
			await new Promise((resolve) => setTimeout(resolve));
		} })()`)
		b.run(`pressAll(".finish button")`)
		check(page)
		b.open(page + "solution/")
		b.run(`pressAll("main button, .cell")`)
		check(page + "solution/")
	}
	b.open("play/")
	b.await(`$(".typing")`)
	b.run(`pressAll(".digits button, .typing .primary")`)
	b.await(`$(".fault")?.textContent`)
	check("play/")
	// Each page, with the last thing that its script adds.
	for page, ready := range map[string]string{
		"": ".tally", today.String() + "/": ".tally", "archive/": "[name=kind] option + option", "archive/?kind=killer": ".found li",
		"progress/": ".best table", "practice/": ".up-next a", "practice/killer/cage-fit/": ".tools", "embed/killer/": ".tools",
	} {
		b.open(page)
		b.await(`$(%q)`, ready)
		check("/" + page)
	}
}
