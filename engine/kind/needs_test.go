package kind_test

import (
	"slices"
	"testing"

	"gridpress/engine/generate"
	"gridpress/engine/internal/naive"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// needing lists the orders with a technique that can be made, rare or common.
func needing(rare bool) (orders []kind.Order) {
	for _, order := range kind.Offered() {
		for _, technique := range logic.Techniques() {
			if order.Needs = technique.ID(); order.Check() == nil && rare == (len(order.Examples()) > 0) {
				orders = append(orders, order)
			}
		}
	}
	return orders
}

func checkNeeds(t *testing.T, order kind.Order, board kind.Board) {
	t.Helper()
	technique, _ := kind.ParseTechnique(order.Needs)
	result, _ := logic.Moves(board.Puzzle, logic.MaxTier)
	if label := order.Kind.Label(board.Puzzle, result); result.Uses[technique] == 0 || result.Tier != technique.Tier() || label != order.Difficulty {
		t.Errorf(`%s: the board is %s, of tier %d, with %d such steps; run "make practice"`, order, label, result.Tier, result.Uses[technique])
	}
}

func TestEveryExampleNeedsItsTechnique(t *testing.T) {
	t.Parallel()
	for _, order := range needing(true) {
		for _, code := range order.Examples() {
			board, err := order.Kind.ParseCode(order.Size, code)
			if err != nil || !generate.Meets(order, board) {
				t.Fatalf(`%s: an example no longer meets the order (%v); run "make practice"`, order, err)
			}
			checkNeeds(t, order, board)
		}
	}
}

func TestBoardsNeedWhatWasOrdered(t *testing.T) {
	t.Parallel()
	for _, rare := range []bool{false, true} {
		orders := needing(rare)
		for i := 0; i < len(orders); i += len(orders) / 12 {
			order := orders[i]
			board := boards(t, order, 1)[0]
			checkNeeds(t, order, board)
			p := board.Puzzle
			if _, err := order.Kind.Puzzle(order.Size, p.Givens, slices.Clone(p.Cages), p.SetsOf(puzzle.Region)...); err != nil || naive.Check(p, board.Solution) != nil {
				t.Errorf("%s: the board breaks its rules: %v", order, err)
			}
			if givens := p.Givens.Filled(); order.Size == kind.StandardSize && order.Kind.Symmetric && p.Turned(givens) != givens || slices.Contains(order.Examples(), board.Code()) {
				t.Errorf("%s: the board has lost its symmetry, or is just its example", order)
			}
		}
	}
}

func TestEveryOfferedBoardCanNeedSomethingAndEveryTechniqueIsNeeded(t *testing.T) {
	orders := append(needing(false), needing(true)...)
	for _, offered := range kind.Offered() {
		if !slices.ContainsFunc(orders, func(o kind.Order) bool { o.Needs = ""; return o == offered }) {
			t.Errorf(`%s is not in needs.txt; run "make practice"`, offered)
		}
	}
	for _, technique := range logic.Techniques() {
		if !slices.ContainsFunc(orders, func(o kind.Order) bool { return o.Needs == technique.ID() }) {
			t.Errorf("no board needs %s", technique.ID())
		}
	}
}

func TestMoreGivensKeepTheAnswerAndTheSymmetry(t *testing.T) {
	for _, order := range kind.Offered() {
		if order.Difficulty > kind.Medium {
			continue
		}
		area := order.Size * order.Size
		for _, order.Givens = range []int{area * 3 / 4, area - 2} {
			board := boards(t, order, 1)[0]
			p, givens := board.Puzzle, board.Puzzle.Givens.Filled()
			if extra := givens.Count() - order.Givens; extra < 0 || extra > 1 || !p.Solves(&board.Solution) {
				t.Errorf("%s: asked for %d givens, and has %d", order, order.Givens, givens.Count())
			}
			if order.Size == kind.StandardSize && order.Kind.Symmetric && p.Turned(givens) != givens {
				t.Errorf("%s: the givens differ after a half turn", order)
			}
			if result := logic.Grade(p, logic.MaxTier); order.Kind.Label(p, result) != board.Difficulty || result.Score != board.Score {
				t.Errorf("%s: labelled %s, which the grader does not say", order, board.Difficulty)
			}
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for i, k := range kind.All() {
		order := kind.Order{Kind: k, Size: kind.StandardSize, Difficulty: kind.Easy}
		board := boards(f, order, 1)[0]
		if read, err := k.ParseCode(order.Size, board.Code()); err != nil || read.Puzzle.Identity() != board.Puzzle.Identity() {
			f.Errorf("the code of a %s reads as another board: %v", order, err)
		}
		f.Add(uint8(i), order.Size, board.Code())
	}
	f.Fuzz(func(t *testing.T, k uint8, size int, code string) {
		if board, err := kind.All()[int(k)%len(kind.All())].ParseCode(size, code); err == nil && naive.Check(board.Puzzle, board.Solution) != nil {
			t.Error("read a board that its solution does not solve")
		}
	})
}
