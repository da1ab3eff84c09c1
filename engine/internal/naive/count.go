package naive

import (
	"slices"

	"gridpress/engine/puzzle"
)

// An option is one way to fill a cage, or an uncaged cell, with the facts that it uses up.
type option struct {
	uses [5]uint64 // a bit for each digit of each house
}

// Count counts the puzzle's solutions, stopping at limit. It lists every filling of every
// cage and picks one for each so that no house gets a digit twice.
func Count(p *puzzle.Puzzle, limit int) int {
	b := newPosition(p, p.Givens)
	if len(p.Rises) > 0 {
		return b.countRising(p.Rises, limit)
	}
	var choices [][]option
	for cell, c := range b.cageOf {
		if b.digits[cell] != 0 && b.clashes(cell) {
			return 0
		}
		switch {
		case c == nil:
			var options []option
			for digit := 1; digit <= b.size; digit++ {
				options = append(options, b.options(&cage{[]int{cell}, '=', digit, false})...)
			}
			choices = append(choices, options)
		case c.cells[0] == cell:
			choices = append(choices, b.options(c))
		}
	}
	return count(choices, limit)
}

func (b *position) options(c *cage) []option {
	var options []option
	b.eachFilling(c, func() bool {
		var o option
		for _, cell := range c.cells {
			for _, house := range b.houses[cell] {
				bit := house*9 + b.digits[cell] - 1
				o.uses[bit/64] |= 1 << (bit % 64)
			}
		}
		options = append(options, o)
		return true
	})
	return options
}

func (o option) clashes(other option) bool {
	return o.uses[0]&other.uses[0]|o.uses[1]&other.uses[1]|o.uses[2]&other.uses[2]|o.uses[3]&other.uses[3]|o.uses[4]&other.uses[4] != 0
}

func count(choices [][]option, limit int) int {
	if len(choices) == 0 {
		return 1
	}
	fewest := 0
	for i := range choices {
		if len(choices[i]) < len(choices[fewest]) {
			fewest = i
		}
	}
	others := slices.Delete(slices.Clone(choices), fewest, fewest+1)
	found := 0
	for _, picked := range choices[fewest] {
		if rest, ok := narrow(others, picked); ok {
			if found += count(rest, limit-found); found == limit {
				break
			}
		}
	}
	return found
}

// narrow drops the options that clash with the picked one, or with what all the options of
// another choice have in common.
func narrow(choices [][]option, picked option) ([][]option, bool) {
	rest := slices.Clone(choices)
	common := make([]option, len(rest))
	for changed := true; changed; {
		changed = false
		for i, options := range rest {
			taken := picked
			for w := range taken.uses {
				taken.uses[w] &^= common[i].uses[w]
			}
			if slices.ContainsFunc(options, taken.clashes) {
				rest[i] = slices.DeleteFunc(slices.Clone(options), taken.clashes)
			}
			if len(rest[i]) == 0 {
				return nil, false
			}
			common[i] = rest[i][0]
			for _, o := range rest[i] {
				for w := range o.uses {
					common[i].uses[w] &= o.uses[w]
				}
			}
			for w, shared := range common[i].uses {
				changed = changed || shared&^picked.uses[w] != 0
				picked.uses[w] |= shared
			}
		}
	}
	return rest, true
}
