package browsertest

import (
	"slices"
	"strings"
	"testing"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func TestSignsAndThermometersAreSpokenKeptCopiedAndHinted(t *testing.T) {
	t.Parallel()
	b, boards := serveOrders(t, kind.Order{Kind: kind.Futoshiki, Size: 5, Difficulty: kind.Medium}, kind.Order{Kind: kind.Thermo, Size: 6, Difficulty: kind.Medium})
	for _, board := range boards {
		p, path := board.Puzzle, today.String()+"/"+board.ID+"/"
		b.open(path)
		b.wantRisesSpoken(p)

		smaller, larger, low, high := reversible(t, p)
		b.enter(smaller, high)
		b.enter(larger, low)
		b.await(`%s.matches(".wrong") && %s.matches(".wrong")`, cell(smaller), cell(larger))
		if p.HasSigns() {
			b.wantText(".strip", p.CellName(smaller)+" is less than "+p.CellName(larger))
		} else {
			b.wantText(".strip", "must rise")
		}

		marks := strings.Join(b.marks(), ",")
		b.run(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
		b.press("Copy this position")
		link := strings.TrimPrefix(eval[string](b, "copied"), b.host.url)
		b.key("z", "KeyZ", ctrl)
		b.key("z", "KeyZ", ctrl)
		b.followHints(path)

		b.open(link)
		b.awaitPlayer()
		b.await(`String(marks()) === %q`, marks)
		b.wantRisesSpoken(p)
	}
}

func (b *tab) wantRisesSpoken(p *puzzle.Puzzle) {
	b.Helper()
	var ranking puzzle.Ranking
	p.Rank(&ranking)
	cells := slices.DeleteFunc(b.hear(), func(node spokenNode) bool { return node.role != "gridcell" })
	for index := range p.Area() {
		rest, above, _ := strings.Cut(cells[index].name, "Less than")
		rest, below, _ := strings.Cut(rest, "Greater than")
		right := strings.Contains(rest, "Thermometer") == (p.HasThermometers() && ranking.Cells.Has(index))
		for other := range p.Area() {
			for way, said := range map[puzzle.Way]string{puzzle.Up: above, puzzle.Down: below} {
				right = right && strings.Contains(said, p.CellName(other)) == ranking.Next[way][index].Has(other)
			}
		}
		if !right {
			b.Fatalf("%s is spoken as %q", p.CellName(index), cells[index].name)
		}
	}
}

// reversible returns the first two cells of a rise, and digits that no given keeps them from
// holding in the wrong order.
func reversible(t *testing.T, p *puzzle.Puzzle) (smaller, larger, low, high int) {
	free := func(cell int) puzzle.Digits { return p.Digits() &^ p.Givens.DigitsIn(p.Peers[cell]) }
	for _, rise := range p.Rises {
		if high, low = free(rise[0]).Max(), free(rise[1]).Min(); p.Givens[rise[0]]+p.Givens[rise[1]] == 0 && low < high {
			return rise[0], rise[1], low, high
		}
	}
	t.Fatal("the board has no such cells")
	return 0, 0, 0, 0
}

func TestALatinSquareThatBreaksASignIsNotSolved(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	// Only the signs tell the answer, 123 231 312, from its mirror image.
	const address = "play/#kind=futoshiki&size=3&signs=0.1_1.2_0.3_3.4"
	b.openAfresh(address + "&digits=321132213")
	b.awaitPlayer()
	b.await(`%s.matches(".wrong") && !$(".finish")`, cell(0))

	// The one digit leaves no single in a house, so this can be finished only by reading the signs.
	b.openAfresh(address + "&digits=000200000")
	b.awaitPlayer()
	b.await(`marks().join("") === "...2....."`)
	b.press("Finish")
	b.click(`$(".advice .primary")`)
	b.await(`marks().join("") === "123231312"`)
}
