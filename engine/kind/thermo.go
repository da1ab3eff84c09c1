package kind

import "gridpress/engine/puzzle"

// Thermo is Sudoku whose digits rise along each thermometer from its bulb.
var Thermo = &Kind{
	ID:        "thermo",
	shape:     puzzle.Boxed,
	Rises:     true,
	Symmetric: true,
	Levels: []Level{
		{Size: 6, Difficulty: Easy, Scores: Range{0, 79}, Tiers: Range{1, 1}, Givens: Range{0, 8}, Rises: Range{4, 4}, Length: Range{3, 5}},
		{Size: 6, Difficulty: Medium, Scores: Range{80, 149}, Tiers: Range{2, 2}, Givens: Range{0, 6}, Rises: Range{4, 4}, Length: Range{3, 5}},
		{Size: 6, Difficulty: Hard, Scores: Range{150, unbounded}, Tiers: Range{3, 4}, Givens: Range{0, 4}, Rises: Range{4, 4}, Length: Range{3, 5}},
		{Size: 9, Difficulty: Easy, Scores: Range{0, 134}, Givens: Range{0, 24}, Rises: Range{6, 8}, Length: Range{4, 6}},
		{Size: 9, Difficulty: Medium, Scores: Range{135, 219}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{4, 6}},
		{Size: 9, Difficulty: Hard, Scores: Range{220, 379}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
		{Size: 9, Difficulty: Expert, Scores: Range{380, unbounded}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
		{Size: 9, Difficulty: Extreme, Scores: Range{380, 1999}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
	},
}
