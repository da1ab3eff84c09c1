package play

import (
	"cmp"
	"slices"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

// A Wish asks for a fresh board: one that needs a technique, or else one of a size and difficulty.
type Wish struct {
	Kind  string
	Needs string
	Size  int
	Level kind.Difficulty
	Seed  string
}

// Fresh makes a board, and answers as [Open] does.
func Fresh(wish *Wish) Answer {
	k, err := kind.Parse(wish.Kind)
	if err != nil {
		return refuse("play.refused.order")
	}
	order := kind.Order{Kind: k, Size: kind.StandardSize, Needs: wish.Needs}.WithDifficulty()
	if wish.Needs == "" {
		order = nearestOffered(k, cmp.Or(wish.Size, kind.StandardSize), wish.Level)
	}
	board, err := generate.MakeTeachable(order, generate.Stream(wish.Seed))
	if err != nil {
		return refuse("play.refused.order")
	}
	return opened(keyOf(&board), &board)
}

// nearestOffered is for "another like this", since a pasted puzzle may be of any size and grade.
func nearestOffered(k *kind.Kind, size int, difficulty kind.Difficulty) kind.Order {
	apart := func(a, b int) int { return max(a-b, b-a) }
	level := slices.MinFunc(k.Levels, func(a, b kind.Level) int {
		return cmp.Or(apart(a.Size, size)-apart(b.Size, size), apart(int(a.Difficulty), int(difficulty))-apart(int(b.Difficulty), int(difficulty)))
	})
	return kind.Order{Kind: k, Size: level.Size, Difficulty: level.Difficulty}
}
