package naive

import (
	"slices"

	"gridpress/engine/puzzle"
)

// countRising is [Count] for a puzzle with rises and no cages.
func (b *position) countRising(rises []puzzle.Rise, limit int) int {
	notes := make([][]int, len(b.digits))
	for cell, given := range b.digits {
		for digit := 1; digit <= b.size; digit++ {
			if given == 0 || given == digit {
				notes[cell] = append(notes[cell], digit)
			}
		}
	}
	return b.countFrom(notes, rises, limit)
}

func (b *position) countFrom(notes [][]int, rises []puzzle.Rise, limit int) (found int) {
	if !b.prune(notes, rises) {
		return 0
	}
	fewest := -1
	for cell, digits := range notes {
		if len(digits) > 1 && (fewest < 0 || len(digits) < len(notes[fewest])) {
			fewest = cell
		}
	}
	if fewest < 0 {
		return 1
	}
	for _, digit := range notes[fewest] {
		guessed := slices.Clone(notes)
		guessed[fewest] = []int{digit}
		if found += b.countFrom(guessed, rises, limit-found); found == limit {
			break
		}
	}
	return found
}

// prune drops the notes that plainly break a rule, and reports whether the grid may yet be filled.
func (b *position) prune(notes [][]int, rises []puzzle.Rise) (possible bool) {
	possible, changed := true, true
	drop := func(cell int, wrong func(digit int) bool) {
		if possible && slices.ContainsFunc(notes[cell], wrong) {
			notes[cell], changed = slices.DeleteFunc(slices.Clone(notes[cell]), wrong), true
			possible = len(notes[cell]) > 0
		}
	}
	for changed && possible {
		changed = false
		var places [puzzle.MaxHouses][10]int // by house and digit
		for cell, digits := range notes {
			for _, house := range b.houses[cell] {
				for _, digit := range digits {
					places[house][digit]++
				}
			}
		}
		for cell, digits := range notes {
			for _, only := range digits {
				if slices.ContainsFunc(b.houses[cell], func(house int) bool { return places[house][only] == 1 }) {
					drop(cell, func(digit int) bool { return digit != only })
				}
			}
			for i := 0; len(digits) == 1 && i < len(b.rivals[cell]); i++ {
				drop(b.rivals[cell][i], func(digit int) bool { return digit == digits[0] })
			}
		}
		for _, rise := range rises {
			for i, larger := range rise[1:] {
				drop(larger, func(digit int) bool { return digit <= slices.Min(notes[rise[i]]) })
				drop(rise[i], func(digit int) bool { return digit >= slices.Max(notes[larger]) })
			}
		}
	}
	return possible
}
