package kind

import "gridpress/engine/puzzle"

// Futoshiki is a Latin square with signs between some neighbours.
var Futoshiki = &Kind{
	ID:    "futoshiki",
	shape: puzzle.Latin,
	Rises: true,
	Levels: []Level{
		{Size: 9, Difficulty: Easy, Scores: Range{0, unbounded}, Givens: Range{0, 20}, Rises: Range{48, 56}},
		{Size: 9, Difficulty: Medium, Scores: Range{0, unbounded}, Givens: Range{0, 12}, Rises: Range{44, 56}},
		{Size: 9, Difficulty: Hard, Scores: Range{0, unbounded}, Givens: Range{0, 10}, Rises: Range{40, 56}},
		{Size: 9, Difficulty: Expert, Scores: Range{0, unbounded}, Givens: Range{0, 10}, Rises: Range{40, 56}},
		{Size: 9, Difficulty: Extreme, Scores: Range{0, unbounded}, Givens: Range{0, 10}, Rises: Range{40, 56}},
	},
}
