// Package play answers the player's scripts: it describes a board, opens a pasted puzzle and
// finds hints. It runs in the build and, as WebAssembly, in the browser. Its answers travel as
// JSON. They name lines of the catalogue, which the scripts put into the site's language.
package play

import (
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// An Answer becomes a JavaScript object.
type Answer = map[string]any

// Describe gives a board as assets/puzzle.js reads it. The key names it in browsers' storage.
func Describe(key string, board *kind.Board) Answer {
	p := board.Puzzle
	described := Answer{
		"key": key, "kind": board.Kind.ID, "level": int(board.Difficulty), "tier": board.Tier, "size": p.Size,
		"givens": p.Givens.Text(p.Size), "solution": board.Solution.Text(p.Size), "houses": houseMaps(p.Shape),
		"cages": each(p.Cages, func(cage puzzle.Cage) any {
			distinct := 0
			if cage.Distinct {
				distinct = 1
			}
			return []any{cage.Target, string(rune(cage.Op)), distinct, cage.Cells.List()}
		}),
	}
	if len(p.Rises) > 0 {
		described["rises"] = each(p.Rises, func(rise puzzle.Rise) any { return []int(rise) })
	}
	return described
}

// houseMaps writes the houses compactly, in their order. Each map is a type of house and a
// character for every cell: the number of its house of that type, or a dot if it is in none. The
// boxes of a 4×4 are ["box", "1122112233443344"]. Two diagonals that share a cell take a map each.
func houseMaps(shape *puzzle.Shape) []any {
	var maps []any
	for rest := shape.Houses; len(rest) > 0; {
		var numbers puzzle.Grid
		houseType := rest[0].Type
		for ; len(rest) > 0 && rest[0].Type == houseType && numbers.DigitsIn(rest[0].Set) == 0; rest = rest[1:] {
			for _, cell := range rest[0].Cells {
				numbers[cell] = uint8(rest[0].Number)
			}
		}
		maps = append(maps, []any{houseType.String(), numbers.Text(shape.Size)})
	}
	return maps
}

func each[T any](items []T, plain func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = plain(item)
	}
	return list
}
