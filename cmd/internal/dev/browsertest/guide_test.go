package browsertest

import (
	"bytes"
	"testing"

	"gridpress/engine/kind"
)

func TestTheWholeRulesAreOnAPhonesFirstScreen(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 568, 1)
	for _, k := range kind.All() {
		b.open("rules/" + k.ID + "/")
		b.want(`document.querySelector(".prose ol + p").getBoundingClientRect().bottom <= innerHeight ? "fits" : location.pathname`, "fits")
	}
}

func TestCombinationsPrintOnTwoSheets(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("combinations/")
	for _, paper := range [][2]float64{{8.27, 11.69}, {8.5, 11}} {
		var printed struct{ Data []byte }
		b.call("Page.printToPDF", params{"paperWidth": paper[0], "paperHeight": paper[1]}, &printed)
		if sheets := bytes.Count(printed.Data, []byte("/Type /Page\n")); sheets < 1 || sheets > 2 {
			t.Errorf("the tables take %d sheets of %v inches", sheets, paper)
		}
	}
}
