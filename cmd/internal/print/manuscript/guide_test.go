package manuscript

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func entries(t *testing.T, k *kind.Kind, difficulties ...kind.Difficulty) (all []typeset.Entry) {
	for i, d := range difficulties {
		board, err := generate.Make(kind.Order{Kind: k, Size: 9, Difficulty: d}, generate.Stream("guide", strconv.Itoa(i)))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, typeset.Entry{Board: board})
	}
	return all
}

func guide(t *testing.T, tag string, source fstest.MapFS) *Guide {
	g, err := setting(t, tag).ReadGuide(source)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheWholeGuidePrintsInEveryLanguageAndNamesNoColour(t *testing.T) {
	every := map[logic.Technique]bool{}
	for _, technique := range logic.Techniques() {
		every[technique] = true
	}
	colour := regexp.MustCompile(`(?i)\b(blue|yellow|green|blau|gelb|grün|azul|amarill|verde\b|bleu|jaune|verte?s?\b)\pL*`)
	killer := entries(t, kind.Killer, kind.Easy)
	for _, tag := range words.BuiltIn() {
		g := guide(t, tag, nil)
		part := g.For(every, killer)
		if found := colour.FindAllString(outline([]typeset.Part{part}), -1); found != nil || g.English {
			t.Errorf("%s: the guide says %q: add those words to guide.greys", tag, found)
		}
		for technique := range every {
			i := slices.IndexFunc(part.Paragraphs, func(p typeset.Paragraph) bool { return p.Anchor == technique.ID() })
			if i < 0 || part.Paragraphs[i+1].Spans == nil || part.Paragraphs[i+1].Heading > 0 {
				t.Errorf("%s: %s is not explained", tag, technique.ID())
			}
		}
		press, err := typeset.New(typeset.Settings{Paper: "6x9in", Words: g.Words})
		if err == nil {
			err = press.Check(typeset.Book{Entries: killer, PerPage: 1, Format: typeset.Paperback, Guide: []typeset.Part{part}})
		}
		if err != nil {
			t.Errorf("%s: %v", tag, err)
		}
	}
}

func TestTheGuideHoldsJustWhatIsNeeded(t *testing.T) {
	part := guide(t, "en", nil).For(map[logic.Technique]bool{logic.XWing: true, logic.AlternatingChain: true}, nil)
	var anchors []string
	for _, p := range part.Paragraphs {
		if p.Heading > 0 {
			anchors = append(anchors, p.Anchor)
		}
	}
	// Chains use the links that tier 4 opens with.
	if got := strings.Join(anchors, " "); got != "reading-the-pictures tier-3 x-wing tier-4 tier-5 alternating-chain" {
		t.Errorf("its headings are %s", got)
	}
	if text := outline([]typeset.Part{part}); strings.Contains(text, "cages in conflict") {
		t.Errorf("it mentions a technique that it leaves out: %s", text)
	}
}

func TestTheGuideSendsNoReaderToAPageOfTheSite(t *testing.T) {
	part := guide(t, "en", nil).For(map[logic.Technique]bool{logic.CageSets: true, logic.HouseTotal: true}, nil)
	if found := regexp.MustCompile(`Killer rules|combinations table|A hint`).FindString(outline([]typeset.Part{part})); found != "" {
		t.Errorf("it says %q", found)
	}
}

func TestTheGuideIntroducesExamplesFromKindsThatTheBookLacks(t *testing.T) {
	text := func(k *kind.Kind, technique logic.Technique) string {
		part := guide(t, "en", nil).For(map[logic.Technique]bool{technique: true}, entries(t, k, kind.Easy))
		return outline([]typeset.Part{part})
	}
	borrowed := text(kind.Thermo, logic.SignChain)
	for _, want := range []string{"not in this book", "Futoshiki – No digit repeats", "Futoshiki example."} {
		if !strings.Contains(borrowed, want) {
			t.Errorf("a Thermo book's guide lacks %q: %s", want, borrowed)
		}
	}
	if own := text(kind.Futoshiki, logic.SignChain); strings.Contains(own, "example") {
		t.Errorf("a Futoshiki book's guide treats its own kind as another: %s", own)
	}
}

func TestAnOwnersGuideReplacesOurs(t *testing.T) {
	own := fstest.MapFS{"content/languages/de/techniques.md": {Data: []byte("# Kniffe\n\n### Eins {#hidden-single}\n\nDer blaue Block und Grün.\n\n```diagram\nshow: hidden-single\n```\n")}}
	part := guide(t, "de", own).For(map[logic.Technique]bool{logic.HiddenSingle: true}, entries(t, kind.Classic, kind.Easy))
	if got := outline([]typeset.Part{part}); got != "[Kniffe copyright=false]|###{1}Eins|Der hellgraue Block und ein Ring.|" || part.Paragraphs[2].Diagram == nil {
		t.Errorf("got %q", got)
	}
}

// It follows each puzzle to its hint, and each hint to the guide, as a reader would.
func TestHintsLeadToTheGuide(t *testing.T) {
	all := append(entries(t, kind.Classic, kind.Easy, kind.Hard), entries(t, kind.Killer, kind.Expert)...)
	b := typeset.Book{Entries: all, PerPage: 1, Format: typeset.Paperback, Hints: true}
	b.Guide = []typeset.Part{guide(t, "en", nil).For(Study(all, func() {}), all)}
	press, _ := typeset.New(typeset.Settings{Paper: "6x9in"})
	pages := testtool.SavePDF(t)(press.Book(b)).Pages()
	on := func(number string) string {
		n, _ := strconv.Atoi(number)
		return pages[n-1].Words.String()
	}
	var hintPages []string
	for i, page := range pages {
		if found := regexp.MustCompile(`Hint on page (\d+)`).FindStringSubmatch(page.Words.String()); found != nil {
			hintPages = append(hintPages, found[1])
		}
		if page.SmallestType < 7*testtool.Point || page.FinestLine < 75 {
			t.Errorf("page %d has type of %d and a line of %d", i+1, page.SmallestType, page.FinestLine)
		}
	}
	for i, e := range all {
		hardest := 0
		for _, hint := range e.Hints {
			hardest = max(hardest, hint.Technique.Tier())
			name := words.English().Say("technique." + hint.Technique.ID())
			found := regexp.MustCompile(regexp.QuoteMeta(words.English().Text(hint.Where)+" "+name) + `, p\.[\s\x{a0}](\d+)`).FindStringSubmatch(on(hintPages[i]))
			if found == nil || !strings.Contains(on(found[1]), name) {
				t.Errorf("puzzle %d's hint of %s is not on its page, or names the wrong page: %s", i+1, name, on(hintPages[i]))
			}
		}
		if hardest != e.Tier || len(e.Hints) > 2 {
			t.Errorf("puzzle %d is of tier %d, and has the hints %v", i+1, e.Tier, e.Hints)
		}
	}
}
