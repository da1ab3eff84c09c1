package kind

import "gridpress/engine/puzzle"

// Thermo is Sudoku whose digits rise along each thermometer from its bulb.
var Thermo = &Kind{
	ID:        "thermo",
	shape:     puzzle.Boxed,
	Rises:     true,
	Symmetric: true,
	Levels: []Level{
		{Size: 9, Difficulty: Easy, Scores: Range{0, unbounded}, Givens: Range{0, 24}, Rises: Range{6, 8}, Length: Range{4, 6}},
		{Size: 9, Difficulty: Medium, Scores: Range{0, unbounded}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{4, 6}},
		{Size: 9, Difficulty: Hard, Scores: Range{0, unbounded}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
		{Size: 9, Difficulty: Expert, Scores: Range{0, unbounded}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
		{Size: 9, Difficulty: Extreme, Scores: Range{0, unbounded}, Givens: Range{0, 18}, Rises: Range{6, 8}, Length: Range{3, 6}},
	},
}
