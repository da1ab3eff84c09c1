package kind

import "gridpress/engine/puzzle"

// Killer is Sudoku whose cages add up to a total and never repeat a digit.
var Killer = &Kind{
	ID:        "killer",
	shape:     puzzle.Boxed,
	Ops:       sums,
	Distinct:  true,
	Single:    puzzle.Add,
	Symmetric: true,
	Levels: []Level{
		{Size: 4, Difficulty: Easy, Scores: Range{3, 15}, Tiers: Range{1, 1}, Singles: Range{0, 3}, Largest: Range{2, 3}, Sizes: []int{0, 6, 3}, Ops: sums},
		{Size: 6, Difficulty: Easy, Scores: Range{0, 9}, Tiers: Range{1, 1}, Singles: Range{4, 6}, Largest: Range{2, 3}, Sizes: []int{0, 7, 2}, Ops: sums},
		{Size: 6, Difficulty: Medium, Scores: Range{10, 16}, Tiers: Range{1, 2}, Singles: Range{1, 3}, Largest: Range{3, 4}, Sizes: []int{0, 5, 4, 1}, Ops: sums},
		{Size: 6, Difficulty: Hard, Scores: Range{17, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 1}, Largest: Range{4, 5}, Sizes: []int{0, 0, 5, 3}, Ops: sums},
		{Size: 9, Difficulty: Easy, Scores: Range{0, 41}, Singles: Range{7, 12}, Largest: Range{3, 4}, Sizes: []int{0, 12, 7, 1}, Ops: sums},
		{Size: 9, Difficulty: Medium, Scores: Range{42, 61}, Singles: Range{0, 4}, Largest: Range{3, 4}, Sizes: []int{0, 6, 5, 1}, Ops: sums},
		{Size: 9, Difficulty: Hard, Scores: Range{62, 89}, Singles: Range{0, 1}, Largest: Range{5, 6}, Giants: 25, Sizes: []int{0, 8, 6, 3, 2}, Ops: sums},
		{Size: 9, Difficulty: Expert, Scores: Range{90, unbounded}, Singles: Range{0, 1}, Largest: Range{5, 6}, Giants: 25, Sizes: []int{0, 5, 6, 5, 3}, Ops: sums},
		{Size: 9, Difficulty: Extreme, Scores: Range{90, 269}, Singles: Range{0, 1}, Largest: Range{5, 6}, Giants: 25, Sizes: []int{0, 4, 6, 5, 4}, Ops: sums},
	},
}

var sums = []puzzle.Op{puzzle.Add}
