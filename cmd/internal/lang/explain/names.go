package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// names makes slot values for the parts of one puzzle.
type names struct{ p *puzzle.Puzzle }

func (n names) cell(cell int) phrase.Phrase { return phrase.Cell(n.p.Shape, cell) }

func (n names) joinCells(join string, cells puzzle.Cells) phrase.List {
	list := phrase.List{Join: join, Items: make([]any, 0, cells.Count())}
	for cell := range cells.All() {
		list.Items = append(list.Items, n.cell(cell))
	}
	return list
}

func (n names) cells(cells puzzle.Cells) phrase.List { return n.joinCells(phrase.Conjunction, cells) }

func (n names) anyCell(cells puzzle.Cells) phrase.List { return n.joinCells(phrase.Disjunction, cells) }

func allDigits(digits puzzle.Digits) phrase.List { return phrase.And(slices.Collect(digits.All())...) }

func anyDigit(digits puzzle.Digits) phrase.List { return phrase.Or(slices.Collect(digits.All())...) }

// inTurn lists items that hold lists of their own, as in "1 and 3 in r1c1; 2 in r1c2".
func inTurn(items []phrase.Phrase) phrase.Phrase {
	if len(items) == 1 {
		return items[0]
	}
	return phrase.New("step.name.inTurn", "first", items[0], "rest", inTurn(items[1:]))
}

func (n names) house(house int) phrase.Phrase { return phrase.House(n.p.Houses[house]) }

// houses names houses, as in "row 4", "boxes 1 and 2" or "row 1 and box 3".
func (n names) houses(houses puzzle.Houses) any {
	first := n.p.Houses[houses.First()].Type
	var numbers []int
	var each []phrase.Phrase
	var corners puzzle.Cells
	for h := range houses.All() {
		if each = append(each, n.house(h)); n.p.Houses[h].Type == first {
			numbers, corners = append(numbers, n.p.Houses[h].Number), corners.With(n.p.Houses[h].Set.First())
		}
	}
	switch {
	case len(numbers) == 1 || len(numbers) < len(each) || first == puzzle.Diagonal:
		return phrase.And(each...)
	case first == puzzle.Region:
		return phrase.New("step.houses.region", "cells", n.cells(corners))
	}
	return phrase.New("step.houses."+first.String(), "numbers", phrase.And(numbers...))
}

// cage names a cage with no article, as in "17 cage at r4c7".
func (n names) cage(cage int) phrase.Phrase { return n.clueAt("step.name.cage", cage) }

// clue names a cage in a list of cages, as in "17 at r4c7".
func (n names) clue(cage int) phrase.Phrase { return n.clueAt("step.name.clue", cage) }

func (n names) clueAt(key string, cage int) phrase.Phrase {
	return phrase.New(key, "clue", n.p.Cages[cage].Clue(), "cell", n.cell(n.p.Cages[cage].Cells.First()))
}

// arithmetic writes a set as it makes the cage's target, as in "1+5+9" or "6÷2".
func arithmetic(set combo.Set, cage puzzle.Cage) phrase.List {
	digits, op := set.AppendTo(nil), cage.Op
	if op == puzzle.Hidden {
		for _, op = range [...]puzzle.Op{puzzle.Add, puzzle.Multiply, puzzle.Subtract, puzzle.Divide} {
			if op.Makes(cage.Target, digits) {
				break
			}
		}
	}
	if op == puzzle.Subtract || op == puzzle.Divide {
		slices.Reverse(digits)
	}
	return phrase.Joined(op.Symbol(), numbers(digits)...)
}

func numbers(digits []uint8) []int {
	list := make([]int, len(digits))
	for i, digit := range digits {
		list[i] = int(digit)
	}
	return list
}

func anySet(sets []combo.Set, cage puzzle.Cage) phrase.List {
	list := phrase.List{Join: phrase.Disjunction}
	for _, set := range sets {
		list.Items = append(list.Items, arithmetic(set, cage))
	}
	return list
}
