package browsertest

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

type spokenNode struct {
	role, name string
	focused    bool
}

// hear returns the accessibility tree, which is all that a screen reader has.
func (b *tab) hear() []spokenNode {
	b.Helper()
	type value struct{ Value any }
	var tree struct {
		Nodes []struct {
			Ignored    bool
			Role, Name value
			Properties []struct {
				Name  string
				Value value
			}
		}
	}
	b.call("Accessibility.getFullAXTree", params{}, &tree)
	var nodes []spokenNode
	for _, node := range tree.Nodes {
		heard := spokenNode{role: fmt.Sprint(node.Role.Value), name: fmt.Sprint(node.Name.Value)}
		for _, property := range node.Properties {
			heard.focused = heard.focused || property.Name == "focused" && property.Value.Value == true
		}
		if !node.Ignored {
			nodes = append(nodes, heard)
		}
	}
	return nodes
}

func TestMiniKillerCanBeSolvedByEarAndKeyboard(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open(today.String() + "/mini-killer/")
	const size = 6
	label := regexp.MustCompile(`^Empty, row (\d), column (\d), box \d\. Cage (\d+), total (\d+), (\d) cells?$`)
	cages, spokenSizes := make([]puzzle.Cage, size*size), make([]int, size*size)
	for _, node := range b.hear() {
		if node.role != "gridcell" {
			continue
		}
		parts := label.FindStringSubmatch(node.name)
		if parts == nil {
			t.Fatalf("a cell is spoken as %q", node.name)
		}
		number := func(i int) int { n, _ := strconv.Atoi(parts[i]); return n - 1 }
		cage := &cages[number(3)]
		*cage = puzzle.Cage{Cells: cage.Cells.With(number(1)*size + number(2)), Op: puzzle.Add, Target: number(4) + 1}
		spokenSizes[number(3)] = number(5) + 1
	}
	for i, cage := range cages {
		if cage.Cells.Count() != spokenSizes[i] {
			t.Errorf("cage %d has %d cells, but is said to have %d", i+1, cage.Cells.Count(), spokenSizes[i])
		}
	}
	heard, err := kind.Killer.Puzzle(size, puzzle.Grid{}, slices.DeleteFunc(cages, func(c puzzle.Cage) bool { return c.Cells.Empty() }))
	testtool.Must(t, err)
	answer := logic.Grade(heard, logic.MaxTier).Grid

	for tabs := 0; !slices.ContainsFunc(b.hear(), func(n spokenNode) bool { return n.focused && n.role == "gridcell" }); tabs++ {
		if tabs > 15 {
			t.Fatal("Tab does not reach the grid")
		}
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	for index := range size * size {
		if index%size > 0 {
			b.key("ArrowRight", "ArrowRight", 0)
		} else if index > 0 {
			b.key("Home", "Home", 0)
			b.key("ArrowDown", "ArrowDown", 0)
		}
		b.typeDigit(int(answer[index]))
	}
	if !slices.ContainsFunc(b.hear(), func(n spokenNode) bool { return n.focused && n.name == "Solved" }) {
		t.Error("the focus is not on the word Solved")
	}
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	axe, err := os.ReadFile("../../../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		testtool.Missing(t, "axe-core (run .ci/lint-js)")
	}
	audit := func(what string) {
		t.Helper()
		if !eval[bool](b, "!!window.axe") {
			b.run("%s", axe)
		}
		// Only colours differ between the themes.
		for theme, options := range map[string]string{"light": "", "dark": `runOnly: ["cat.color"]`} {
			b.setTheme(theme)
			for _, fault := range eval[[]string](b, `axe.run({resultTypes: ["violations"], rules: {"color-contrast-enhanced": {enabled: false}}, %s}).then(({violations}) =>
				violations.map((v) => v.id + ": " + v.nodes[0].html.slice(0, 200) + " " + v.nodes[0].failureSummary))`, options) {
				t.Errorf("%s, %s: %s", what, theme, fault)
			}
		}
	}
	b.open(today.String() + "/killer/")
	audit("a newcomer's first board")
	b.press("Fill notes")
	b.click(cell(40))
	b.press("Colours")
	b.press("Red")
	b.press("More")
	audit("colours and the menu")
	b.press("Colours")
	b.enter(1, 1)
	b.enter(2, 1)
	b.press("Settings")
	audit("notes, digits, a broken rule and the settings")
	b.press("Undo")
	b.press("Undo")
	audit("a selected cage")
	for _, mark := range []string{".struck", ".placed"} {
		b.run(`followHints(%q)`, mark)
		audit("a hint with " + mark)
	}
	b.press("Pause")
	audit("a paused board")
	b.press("Resume")
	b.run("followHints()")
	audit("a solved board")
	for _, path := range pageTypes {
		b.open(path)
		audit("/" + path)
	}
}
