package markdown

import (
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gridpress/cmd/internal/lang/words"
	"gridpress/content"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const fence = "```"

const sample = "# Our *club* & you\n\nWe meet\non [Mondays](../).\n\n## When {#times}\n\n" + fence + `diagram
kind: classic
size: 4
givens: .1.4 ..3. 1... .21.
caption: A <b>mini</b>
` + fence + "\n\n- In a list:\n\n  " + fence + "Diagram\n  area: row 2\n  " + fence + "\n\n" + fence + "text\nkind: code\n" + fence + "\n"

func convert(source string) (Page, error) {
	d, err := Read("content/club.md", []byte(source))
	if err != nil {
		return Page{}, err
	}
	return d.Render(Setting{Words: words.English()})
}

func render(t testing.TB, source string) Page {
	t.Helper()
	page, err := convert(source)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// builtIn returns the sources of the built-in pages, by address.
func builtIn(t testing.TB) map[string]string {
	sources := map[string]string{}
	err := fs.WalkDir(content.Pages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(content.Pages, name)
		sources[strings.TrimSuffix("/"+strings.TrimSuffix(name, ".md"), "/index")] = string(source)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func TestAPageWithDiagrams(t *testing.T) {
	page := render(t, sample)
	if page.Title != "Our club & you" || page.Description != "We meet on Mondays." {
		t.Errorf("got the title %q and the description %q", page.Title, page.Description)
	}
	for want, times := range map[string]int{`<figure class="diagram"`: 2, "A &lt;b&gt;mini": 1, `<h2 id="times">When<`: 1, ">kind: code\n</code>": 1} {
		if got := strings.Count(string(page.HTML), want); got != times {
			t.Errorf("%q appears %d times, not %d, in %s", want, got, times, page.HTML)
		}
	}
}

func TestAnyWayOfSavingGivesTheSamePage(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for _, saved := range []string{"\ufeff" + sample, wide, strings.ReplaceAll(sample, "\n", "\r\n"), strings.ReplaceAll(sample, "\n", "\r")} {
		if !reflect.DeepEqual(render(t, saved), render(t, sample)) {
			t.Errorf("%q gives another page", saved)
		}
	}
}

func TestAPageCannotCarryScript(t *testing.T) {
	html := render(t, "# A {onclick=\"alert(1)\"}\n\n<script>alert(1)</script>\n\n[a](javascript:alert(1))").HTML
	if strings.Contains(string(html), "alert") {
		t.Errorf("got %s", html)
	}
}

func TestAMalformedBlockNamesItsFileAndLine(t *testing.T) {
	for source, want := range map[string]string{
		strings.Replace(sample, ".21.", ".25.", 1):       "line 11: givens: r4c3",
		strings.Replace(sample, "row 2", "row 7", 1):     "line 18: area: ",
		strings.Replace(sample, fence+"\n\n- ", "\n", 1): "line 14: this text belongs to no field",
		"Text\n\n" + fence + "diagram\n" + fence:         "line 3: the first diagram",
		"\r\n" + fence + "combinations\r\n5":             "line 2: killer has no grid of size 5",
		fence + "combinations\nnine":                     "line 1: a combinations block",
		fence + "bands\nkakuro":                          "line 1: unknown kind",
		fence + "survey\n9":                              "line 1: a survey block",
	} {
		if _, err := convert(source); err == nil || !strings.HasPrefix(err.Error(), "content/club.md: "+want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestCombinationsListEverySetOnceUnderItsTotal(t *testing.T) {
	for _, size := range []int{4, 6, 9} {
		var listed, want []string
		tables := strings.Split(string(render(t, fence+"combinations\n"+strconv.Itoa(size)).HTML), "<caption>")
		for _, table := range tables[1:] {
			for _, row := range regexp.MustCompile(`(\d+)<td>(<mark>)?([\d ]+)`).FindAllStringSubmatch(table, -1) {
				sets := strings.Fields(row[3])
				if (len(sets) == 1) != (row[2] != "") {
					t.Errorf("%s: only a total's one set is to be marked", row[0])
				}
				for _, set := range sets {
					listed = append(listed, table[:1]+" cells make "+row[1]+" as "+set)
				}
			}
		}
		for set := range puzzle.UpTo(size) + 1 {
			if set.Count() > 1 {
				want = append(want, strconv.Itoa(set.Count())+" cells make "+strconv.Itoa(set.Sum())+" as "+set.String())
			}
		}
		slices.Sort(listed)
		if slices.Sort(want); !slices.Equal(listed, want) {
			t.Errorf("size %d lists %q", size, listed)
		}
	}
}

func TestBandsShowWhatIsOffered(t *testing.T) {
	html := string(render(t, fence+"bands\nkiller").HTML)
	if row := regexp.MustCompile(`>Medium<td>none<td>\d+–\d+<td>42–61<`); !row.MatchString(html) || !strings.Contains(html, "<td>0–41<") {
		t.Errorf("got %s", html)
	}
}

// The difficulty page's argument rests on these.
func TestMeasured4x4KillersAreAllEasy(t *testing.T) {
	all, err := readMeasurements()
	if err != nil || len(all) == 0 {
		t.Fatalf("read %d measurements: %v", len(all), err)
	}
	medium, _ := kind.Order{Kind: kind.Killer, Size: 9, Difficulty: kind.Medium}.Band()
	html := string(render(t, fence+"survey").HTML)
	scores := map[int]bool{}
	for _, m := range all {
		if m.TierPercent[0] < 90 || m.MaxScore >= medium/2 || !strings.Contains(html, "%<td>"+strconv.Itoa(m.MaxScore)+"<") {
			t.Errorf("the page does not bear out %+v", m)
		}
		for _, s := range m.Scores {
			scores[s.Score] = true
		}
	}
	if bars := strings.Count(html, `class="bar"`); bars != len(scores) {
		t.Errorf("%d bars for %d scores", bars, len(scores))
	}
}

func BenchmarkBuiltInPages(b *testing.B) {
	sources := builtIn(b)
	b.ReportAllocs()
	for b.Loop() {
		for _, source := range sources {
			render(b, source)
		}
	}
}
