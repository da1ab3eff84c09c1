package kind_test

import (
	"slices"
	"testing"

	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/internal/naive"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func TestRisesLookSetByHand(t *testing.T) {
	orders := slices.DeleteFunc(kind.Offered(), func(o kind.Order) bool { return !o.Kind.Rises })
	eachOrder(t, orders, func(t *testing.T, order kind.Order) {
		made := boards(t, order, 5)
		if order.Difficulty == kind.Medium {
			varied, err := generate.Vary(order, made[0], generate.Stream(), func(kind.Board) bool { return true })
			if err != nil || varied.Solution == made[0].Solution {
				t.Fatalf("no other board came of varying one: %v", err)
			}
			made = append(made, varied)
		}
		for _, board := range made {
			p := board.Puzzle
			plain := &puzzle.Puzzle{Shape: p.Shape, Givens: p.Givens}
			if _, other := exact.Another(plain, &board.Solution); other == board.Solution || naive.Check(plain, other) != nil {
				t.Fatal("the board has one solution without its rises")
			}
			if err := p.Validate(); err != nil || p.Givens.Filled().Count() > p.Area()*3/10 {
				t.Fatalf("%s is not valid (%v), or has many givens", board.Code(), err)
			}
			if p.HasSigns() {
				checkSigns(t, p)
			} else {
				checkThermometers(t, p)
			}
		}
	})
}

func checkSigns(t *testing.T, p *puzzle.Puzzle) {
	for smaller, larger := range p.Pairs() {
		if low, high := int(p.Givens[smaller]), int(p.Givens[larger]); low == 1 || high == p.Size || low*high > 0 {
			t.Errorf("the sign between %s and %s says nothing", p.CellName(smaller), p.CellName(larger))
		}
	}
	if p.Size >= 7 && !slices.ContainsFunc(p.Rises, func(a puzzle.Rise) bool {
		return slices.ContainsFunc(p.Rises, func(b puzzle.Rise) bool { return a[1] == b[0] })
	}) {
		t.Errorf("the signs %v make no chain", p.Rises)
	}
}

func checkThermometers(t *testing.T, p *puzzle.Puzzle) {
	var taken puzzle.Cells
	for _, thermometer := range p.Rises {
		cells := puzzle.CellsOf(thermometer...)
		touches := 0
		for cell := range cells.All() {
			touches += p.Neighbours[cell].And(cells).Count()
		}
		if cells.Meets(taken) || touches != 2*(len(thermometer)-1) {
			t.Errorf("%v meets another, runs on a slant or runs beside itself", thermometer)
		}
		if !slices.ContainsFunc(p.Rises, func(other puzzle.Rise) bool {
			return puzzle.CellsOf(other...) == p.Turned(cells) && other[0] == p.Opposite(thermometer[0])
		}) {
			t.Errorf("%v has no twin after a half turn", thermometer)
		}
		taken = taken.Or(cells)
	}
}
