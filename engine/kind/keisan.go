package kind

import "gridpress/engine/puzzle"

// Keisan is a Latin square whose cages make a target by one operator and may repeat a digit.
var Keisan = &Kind{
	ID:     "keisan",
	shape:  puzzle.Latin,
	Single: puzzle.Equal,
	Ops:    []puzzle.Op{puzzle.Add, puzzle.Subtract, puzzle.Multiply, puzzle.Divide, puzzle.Equal, puzzle.Hidden},
	Levels: []Level{
		{Size: 3, Difficulty: Easy, Scores: Range{0, unbounded}, Tiers: Range{1, 1}, Singles: Range{1, 3}, Largest: Range{2, 3}, Sizes: []int{0, 6, 2}, Ops: plainOps},
		{Size: 4, Difficulty: Easy, Scores: Range{0, 3}, Tiers: Range{1, 1}, Singles: Range{2, 4}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 4, Difficulty: Medium, Scores: Range{4, 5}, Tiers: Range{1, 2}, Singles: Range{1, 2}, Largest: Range{3, 3}, Sizes: []int{0, 5, 3}, Ops: allOps, Redrawn: 70},
		{Size: 4, Difficulty: Hard, Scores: Range{6, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 1}, Largest: Range{3, 4}, Sizes: []int{0, 4, 4, 2}, Ops: allOps, Redrawn: 100},
		{Size: 5, Difficulty: Easy, Scores: Range{0, 6}, Tiers: Range{1, 1}, Singles: Range{3, 5}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 5, Difficulty: Medium, Scores: Range{7, 10}, Tiers: Range{1, 2}, Singles: Range{1, 3}, Largest: Range{3, 4}, Sizes: []int{0, 5, 3}, Ops: allOps, Redrawn: 70},
		{Size: 5, Difficulty: Hard, Scores: Range{11, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 1}, Largest: Range{3, 4}, Sizes: []int{0, 4, 4, 2}, Ops: allOps, Redrawn: 100},
		{Size: 6, Difficulty: Easy, Scores: Range{0, 10}, Tiers: Range{1, 1}, Singles: Range{4, 7}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 6, Difficulty: Medium, Scores: Range{11, 17}, Tiers: Range{1, 2}, Singles: Range{2, 3}, Largest: Range{3, 4}, Sizes: []int{0, 5, 3}, Ops: allOps, Redrawn: 70},
		{Size: 6, Difficulty: Hard, Scores: Range{18, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 1}, Largest: Range{3, 4}, Sizes: []int{0, 4, 4, 2}, Ops: allOps, Redrawn: 100},
		{Size: 7, Difficulty: Easy, Scores: Range{0, 15}, Tiers: Range{1, 1}, Singles: Range{5, 9}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 7, Difficulty: Medium, Scores: Range{16, 29}, Tiers: Range{2, 2}, Singles: Range{2, 4}, Largest: Range{3, 4}, Sizes: []int{0, 5, 3}, Ops: allOps, Redrawn: 70},
		{Size: 7, Difficulty: Hard, Scores: Range{30, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 2}, Largest: Range{3, 4}, Sizes: []int{0, 4, 4, 2}, Ops: allOps, Redrawn: 100},
		{Size: 8, Difficulty: Easy, Scores: Range{0, 22}, Tiers: Range{1, 1}, Singles: Range{7, 12}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 8, Difficulty: Medium, Scores: Range{23, 44}, Tiers: Range{2, 2}, Singles: Range{3, 6}, Largest: Range{3, 4}, Sizes: []int{0, 5, 3}, Ops: allOps, Redrawn: 70},
		{Size: 8, Difficulty: Hard, Scores: Range{45, unbounded}, Tiers: Range{2, 3}, Singles: Range{0, 2}, Largest: Range{3, 4}, Sizes: []int{0, 4, 4, 2}, Ops: allOps, Redrawn: 100},
		{Size: 9, Difficulty: Easy, Scores: Range{0, 30}, Singles: Range{9, 15}, Largest: Range{2, 3}, Sizes: []int{0, 8, 1}, Ops: plainOps},
		{Size: 9, Difficulty: Medium, Scores: Range{31, 59}, Singles: Range{4, 8}, Largest: Range{3, 4}, Sizes: []int{0, 6, 3}, Ops: allOps, Redrawn: 75},
		{Size: 9, Difficulty: Hard, Scores: Range{60, 114}, Singles: Range{2, 4}, Largest: Range{3, 4}, Sizes: []int{0, 8, 2, 1}, Ops: moreSums, Redrawn: 90},
		{Size: 9, Difficulty: Expert, Scores: Range{115, unbounded}, Singles: Range{0, 2}, Largest: Range{4, 5}, Sizes: []int{0, 6, 4, 2}, Ops: allOps, Redrawn: 92},
		{Size: 9, Difficulty: Extreme, Scores: Range{115, 269}, Singles: Range{0, 1}, Largest: Range{4, 5}, Sizes: []int{0, 7, 4, 1}, Ops: allOps, Redrawn: 97},
	},
}

// Division suits few pairs of digits, so it is favoured where it does.
var (
	plainOps = []puzzle.Op("++--////")
	allOps   = []puzzle.Op("++--**////")
	moreSums = []puzzle.Op("++-*///") // tier 3's innies and outies work only on sums
)
