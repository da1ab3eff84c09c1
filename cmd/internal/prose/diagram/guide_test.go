package diagram

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/words"
	"gridpress/content"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

var fence = regexp.MustCompile("(?ms)^```diagram\n(.*?)^```$")

func readPage(t testing.TB, files fs.FS, name string) string {
	t.Helper()
	page, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// guidePages returns the built-in pages and the manual's page on diagrams, by name.
func guidePages(t testing.TB) map[string]string {
	pages := map[string]string{"diagrams.md": readPage(t, os.DirFS("../../../../docs"), "diagrams.md")}
	for _, pattern := range []string{"*.md", "*/*.md"} {
		names, _ := fs.Glob(content.Pages, pattern)
		for _, name := range names {
			pages[name] = readPage(t, content.Pages, name)
		}
	}
	return pages
}

func diagramsIn(t *testing.T, page string) []*Diagram {
	t.Helper()
	var all []*Diagram
	var scope Scope
	for _, match := range fence.FindAllStringSubmatch(page, -1) {
		d, err := scope.Parse(match[1])
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, match[1])
		}
		all = append(all, d)
	}
	if want := strings.Count(page, "\n```diagram"); len(all) != want {
		t.Fatalf("read %d of %d diagrams", len(all), want)
	}
	return all
}

func TestEveryDiagramIsProved(t *testing.T) {
	for name, page := range guidePages(t) {
		for _, d := range diagramsIn(t, page) {
			if err := prove(d); err != nil {
				t.Errorf("%s, %q: %v", name, d.caption, err)
			}
		}
	}
}

func TestProofRefusesWhatIsUntrue(t *testing.T) {
	const block = `kind: classic
size: 4
givens: .1.4 ..3. 1... .21.
step: hidden-single places r1c1=3
caption: So r1c1 is 3.`
	for old, changes := range map[string][]string{
		"So":            {"So"},
		"hidden-single": {"naked-single", "pointing"},
		"r1c1=3":        {"r1c1=2"},
		"r1c1 is 3":     {"r1c1 is 2", "r2c1 is 2", "it is 3", "r1c1 is 3 and r2c1 cannot be 2"},
		"..3. 1... .21.": {
			"..3. .... ....",
			"..3. 1... .21.\ncrop: box 1",
			"..3. 1... .21.\nnotes: r4c4=24",
			"..3. 1... .21.\nkey: r4c4=3",
			"..3. 1... .21.\ndigits: .... .... .... ...2",
			"..3. 1... .21.\nstrong: r1c1=3 r2c1=3",
		},
	} {
		for _, change := range changes {
			d, err := new(Scope).Parse(strings.Replace(block, old, change, 1))
			if err != nil {
				t.Fatal(err)
			}
			if err := prove(d); (err == nil) != (old == change) {
				t.Errorf("with %q for %q, the proof gives %v", change, old, err)
			}
		}
	}
}

func TestEveryTechniqueHasAWorkedExampleInItsTier(t *testing.T) {
	page := guidePages(t)["techniques.md"]
	for _, technique := range logic.Techniques() {
		before, section, found := strings.Cut(page, "\n### "+words.English().Text(explain.Name(technique))+" {#"+technique.ID()+"}\n")
		if !found {
			t.Errorf("techniques.md has no section %q with the anchor %s", words.English().Text(explain.Name(technique)), technique.ID())
			continue
		}
		if tier := strings.Count(before, "\n## Tier "); tier != technique.Tier() {
			t.Errorf("%s is under tier %d, but is of tier %d", technique.ID(), tier, technique.Tier())
		}
		if listed := `(?m)^` + strconv.Itoa(technique.Tier()) + `\. .*\(#` + technique.ID() + `\)`; !regexp.MustCompile(listed).MatchString(page) {
			t.Errorf("%s is not in its tier's line of the contents", technique.ID())
		}
		section, _, _ = strings.Cut(section, "\n##")
		if all := diagramsIn(t, section); len(all) == 0 || len(all[0].steps) == 0 || all[0].steps[0].technique != technique {
			t.Errorf("%s has no diagram of such a step", technique.ID())
		}
	}
	if sections := strings.Count(page, "\n### "); sections != len(logic.Techniques()) {
		t.Errorf("techniques.md has %d sections for %d techniques", sections, len(logic.Techniques()))
	}
	for _, bound := range []string{strconv.Itoa(logic.MaxChainLinks) + " strong links", strconv.Itoa(logic.MaxContradiction) + " deductions"} {
		if !strings.Contains(page, "more than "+bound) {
			t.Errorf("techniques.md does not give the solver's bound of %s", bound)
		}
	}
}

func TestEachKindsRulesSolveAMiniStepByStep(t *testing.T) {
	for _, k := range kind.All() {
		page := guidePages(t)["rules/"+k.ID+".md"]
		var byStepsAlone logic.Position
		solved, stepped := false, false
		for _, d := range diagramsIn(t, page) {
			if d.before.Digits == d.puzzle.Givens {
				byStepsAlone = d.before
			}
			for _, s := range d.steps {
				s.play(d.puzzle, &byStepsAlone)
			}
			stepped = stepped || d.kind == k && len(d.steps) > 0
			solved = solved || d.kind == k && d.puzzle.Solves(&byStepsAlone.Digits)
		}
		hasMini := k.Levels[0].Size < kind.StandardSize
		if hasMini && !solved || !stepped {
			t.Errorf("the rules of %s need proved steps, which solve a mini if it has one", k)
		}
		// Only a default kind is sure to be on the front page.
		if linked := strings.Contains(page, "#easy-"+k.ID+")"); linked != slices.Contains(kind.Default(), k) {
			t.Errorf("whether the rules of %s link to an easy board is %t", k, linked)
		}
	}
}

func TestSumsInTheGuideAreRight(t *testing.T) {
	equation := regexp.MustCompile(`(\d+(?: [+−×÷] \d+)+) = \**(\d+)`)
	checked := 0
	for name, page := range guidePages(t) {
		for _, match := range equation.FindAllStringSubmatch(page, -1) {
			terms := strings.Fields("+ " + match[1])
			value := 0.0
			for term := range slices.Chunk(terms, 2) {
				n, _ := strconv.ParseFloat(term[1], 64)
				value = map[string]float64{"+": value + n, "−": value - n, "×": value * n, "÷": value / n}[term[0]]
			}
			if checked++; strconv.FormatFloat(value, 'f', -1, 64) != match[2] {
				t.Errorf("%s: %s is wrong", name, match[0])
			}
		}
	}
	if checked == 0 {
		t.Error("no sums were found")
	}
}
