package combo_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// fillings returns, by brute force, the digits that each cell has in some filling.
func fillings(cage puzzle.Cage, peers *combo.Peers, candidates *combo.Candidates) []puzzle.Digits {
	cells := cage.Cells.List()
	used, digits := make([]puzzle.Digits, len(cells)), make([]uint8, len(cells))
	var fill func(i int)
	fill = func(i int) {
		if i == len(cells) {
			if cage.Op.Makes(cage.Target, digits) {
				for j, digit := range digits {
					used[j] |= puzzle.Digit(int(digit))
				}
			}
			return
		}
	next:
		for digit := range candidates[cells[i]].All() {
			for j := range i {
				if int(digits[j]) == digit && (cage.Distinct || peers[cells[i]].Has(cells[j])) {
					continue next
				}
			}
			digits[i] = uint8(digit)
			fill(i + 1)
		}
	}
	fill(0)
	return used
}

func TestFitAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			checkFit(t)
		}
	})
}

func checkFit(t *rapid.T) {
	shape := puzzle.Latin(rapid.IntRange(4, 9).Draw(t, "size"))
	var cage puzzle.Cage
	var grid puzzle.Grid
	var candidates combo.Candidates
	for _, at := range rapid.SliceOfNDistinct(rapid.IntRange(0, 11), 1, 7, rapid.ID).Draw(t, "cells") {
		cell := at/4*shape.Size + at%4
		cage.Cells = cage.Cells.With(cell)
		grid[cell] = uint8((at/4+at%4)%shape.Size + 1)
		candidates[cell] = puzzle.Digits(rapid.IntRange(1, int(shape.Digits())).Draw(t, "candidates"))
		if rapid.IntRange(0, 9).Draw(t, "keep") > 0 {
			candidates[cell] |= puzzle.Digit(int(grid[cell]))
		}
	}
	cage.Op = rapid.SampledFrom([]puzzle.Op{puzzle.Add, puzzle.Multiply, puzzle.Subtract, puzzle.Divide}).Draw(t, "op")
	target, ok := cage.Op.Apply(cage.Digits(nil, &grid))
	if !ok {
		return
	}
	cage.Target, cage.Distinct = target, rapid.Bool().Draw(t, "distinct")
	if rapid.Bool().Draw(t, "hidden") {
		cage.Op = puzzle.Hidden
	}

	var group combo.Group
	var fit combo.Fit
	group.Prepare(cage, shape.Size, &shape.Peers)
	fits := group.Fit(group.Sets, &candidates, &fit)
	var skimmed combo.Fit
	if group.FitDigits(group.Sets, &candidates, &skimmed) != fits || fits && (skimmed.Allowed != fit.Allowed || skimmed.Must != fit.Must) {
		t.Fatalf("%+v: the digits alone fit as %+v, but with the sets as %+v", cage, skimmed, fit)
	}
	for i, want := range fillings(cage, &shape.Peers, &candidates) {
		got := fit.Allowed[i]
		if !fits {
			got = 0
		}
		if want&^got != 0 || cage.Cells.Count() <= 3 && got != want {
			t.Fatalf("%+v: cell %d is allowed %q, but fillings use %q", cage, i, got, want)
		}
	}
}

func TestDistinctSums(t *testing.T) {
	sums := combo.DistinctSums(9, 3, 22)
	if len(sums) != 2 || sums[0].String() != "589" || sums[1].String() != "679" {
		t.Errorf("three digits that make 22: got %v", sums)
	}
	if sums := combo.DistinctSums(6, 2, 12); len(sums) != 0 {
		t.Errorf("two digits up to 6 that make 12: got %v", sums)
	}
}
