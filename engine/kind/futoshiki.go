package kind

import "gridpress/engine/puzzle"

// Futoshiki is a Latin square with signs between some neighbours.
var Futoshiki = &Kind{
	ID:    "futoshiki",
	shape: puzzle.Latin,
	Rises: true,
	Levels: []Level{
		{Size: 4, Difficulty: Easy, Scores: Range{0, 52}, Tiers: Range{1, 1}, Givens: Range{0, 3}, Rises: Range{3, 6}},
		{Size: 4, Difficulty: Medium, Scores: Range{53, 99}, Tiers: Range{2, 2}, Givens: Range{0, 2}, Rises: Range{3, 6}},
		{Size: 4, Difficulty: Hard, Scores: Range{100, unbounded}, Tiers: Range{3, 4}, Givens: Range{0, 2}, Rises: Range{3, 6}},
		{Size: 5, Difficulty: Easy, Scores: Range{0, 72}, Givens: Range{0, 4}, Rises: Range{6, 12}},
		{Size: 5, Difficulty: Medium, Scores: Range{73, 129}, Givens: Range{0, 3}, Rises: Range{6, 12}},
		{Size: 5, Difficulty: Hard, Scores: Range{130, 219}, Givens: Range{0, 3}, Rises: Range{6, 12}},
		{Size: 5, Difficulty: Expert, Scores: Range{220, unbounded}, Givens: Range{0, 3}, Rises: Range{6, 12}},
		{Size: 5, Difficulty: Extreme, Scores: Range{220, 999}, Givens: Range{0, 3}, Rises: Range{6, 12}},
		{Size: 6, Difficulty: Easy, Scores: Range{0, 96}, Givens: Range{0, 7}, Rises: Range{10, 19}},
		{Size: 6, Difficulty: Medium, Scores: Range{97, 159}, Givens: Range{0, 5}, Rises: Range{10, 19}},
		{Size: 6, Difficulty: Hard, Scores: Range{160, 279}, Givens: Range{0, 4}, Rises: Range{10, 19}},
		{Size: 6, Difficulty: Expert, Scores: Range{280, unbounded}, Givens: Range{0, 4}, Rises: Range{10, 19}},
		{Size: 6, Difficulty: Extreme, Scores: Range{280, 1299}, Givens: Range{0, 4}, Rises: Range{10, 19}},
		{Size: 7, Difficulty: Easy, Scores: Range{0, 120}, Givens: Range{0, 10}, Rises: Range{16, 27}},
		{Size: 7, Difficulty: Medium, Scores: Range{121, 189}, Givens: Range{0, 7}, Rises: Range{16, 27}},
		{Size: 7, Difficulty: Hard, Scores: Range{190, 329}, Givens: Range{0, 6}, Rises: Range{16, 27}},
		{Size: 7, Difficulty: Expert, Scores: Range{330, unbounded}, Givens: Range{0, 6}, Rises: Range{16, 27}},
		{Size: 7, Difficulty: Extreme, Scores: Range{330, 1599}, Givens: Range{0, 6}, Rises: Range{16, 27}},
		{Size: 8, Difficulty: Easy, Scores: Range{0, 151}, Givens: Range{0, 14}, Rises: Range{24, 37}},
		{Size: 8, Difficulty: Medium, Scores: Range{152, 229}, Givens: Range{0, 10}, Rises: Range{24, 37}},
		{Size: 8, Difficulty: Hard, Scores: Range{230, 399}, Givens: Range{0, 9}, Rises: Range{24, 37}},
		{Size: 8, Difficulty: Expert, Scores: Range{400, unbounded}, Givens: Range{0, 9}, Rises: Range{24, 37}},
		{Size: 8, Difficulty: Extreme, Scores: Range{400, 1899}, Givens: Range{0, 9}, Rises: Range{24, 37}},
		{Size: 9, Difficulty: Easy, Scores: Range{0, 179}, Givens: Range{0, 20}, Rises: Range{32, 50}},
		{Size: 9, Difficulty: Medium, Scores: Range{180, 279}, Givens: Range{0, 15}, Rises: Range{32, 50}},
		{Size: 9, Difficulty: Hard, Scores: Range{280, 469}, Givens: Range{0, 13}, Rises: Range{32, 50}},
		{Size: 9, Difficulty: Expert, Scores: Range{470, unbounded}, Givens: Range{0, 13}, Rises: Range{32, 50}},
		{Size: 9, Difficulty: Extreme, Scores: Range{470, 2199}, Givens: Range{0, 13}, Rises: Range{32, 50}},
	},
}
