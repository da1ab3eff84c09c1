package kind

import (
	"fmt"
	"slices"
	"strings"

	"gridpress/engine/puzzle"
)

// Operators is a choice among + - * and /, in that order. The empty choice leaves it to the level.
type Operators string

const everyOperator = "+-*/"

// ParseOperators reads signs in any order, as typed or as printed, with or without commas.
func ParseOperators(text string) (Operators, error) {
	signs := strings.NewReplacer("−", "-", "–", "-", "×", "*", "x", "*", "X", "*", "÷", "/", ":", "/", ",", "", " ", "").Replace(text)
	if text != "" && signs == "" || strings.Trim(signs, everyOperator) != "" {
		return "", fmt.Errorf(`%.30q is not a choice of operators: give any of + - x and / in quotes, as in "+-"`, text)
	}
	chosen := slices.DeleteFunc([]byte(everyOperator), func(sign byte) bool { return !strings.Contains(signs, string(sign)) })
	return Operators(chosen), nil
}

// Has reports whether the operator is among those chosen.
func (o Operators) Has(op puzzle.Op) bool { return strings.IndexByte(string(o), byte(op)) >= 0 }

// hardest returns the hardest label that boards with just these operators earn reliably. Few
// pairs of digits divide, and cages of two cells seldom call for the fourth tier.
func (o Operators) hardest() Difficulty {
	switch o {
	case "/":
		return Easy
	case "-", "-/":
		return Hard
	}
	return Extreme
}

// withOnly returns the level with its cage sizes changed to suit the chosen operators.
func (l Level) withOnly(chosen Operators) *Level {
	l.Ops = slices.DeleteFunc(slices.Clone(allOps), func(op puzzle.Op) bool { return !chosen.Has(op) })
	switch {
	case chosen.Has(puzzle.Add):
	case chosen.Has(puzzle.Multiply):
		// A small product gives its digits away, so these boards need larger cages.
		if l.Difficulty == Expert {
			l.Sizes, l.Largest = []int{0, 1, 3, 4, 2}, Range{4, 5}
		} else if l.Difficulty > Easy && l.Size > 4 {
			l.Sizes, l.Largest = []int{0, 2, 5, 3}, Range{4, 5}
		}
	default:
		// Every cage is a pair, and a cell that finds no partner stands alone.
		l.Sizes, l.Largest = []int{0, 1}, Range{2, 2}
		l.Singles.Max = max(l.Singles.Max, l.Size*l.Size/3)
	}
	return &l
}
