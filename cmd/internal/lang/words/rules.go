package words

import (
	"slices"
	"strings"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// Rules gives the short rules of one or more puzzles of a kind: a paragraph for their houses,
// and one for their cages or rises if they have any. It names only the operators that they use.
func (c *Catalogue) Rules(puzzles ...*puzzle.Puzzle) []string {
	mixed := slices.ContainsFunc(puzzles, func(p *puzzle.Puzzle) bool { return p.Size != puzzles[0].Size })
	return c.rules(puzzles, mixed, "rule.")
}

// RulesForAnySize is [Catalogue.Rules] in words that name no size, for a page of several.
func (c *Catalogue) RulesForAnySize(puzzles ...*puzzle.Puzzle) []string {
	return c.rules(puzzles, true, "rule.")
}

// RulesReworded is [Catalogue.Rules] with the sentences of another table, such as "child.", wherever
// that table has one.
func (c *Catalogue) RulesReworded(table string, puzzles ...*puzzle.Puzzle) []string {
	return c.rules(puzzles, false, table)
}

func (c *Catalogue) rules(puzzles []*puzzle.Puzzle, anySize bool, table string) []string {
	var paragraphs []string
	for _, keys := range [][]string{houseRules(puzzles[0].Shape, anySize), cageRules(puzzles), riseRules(puzzles)} {
		sentences := make([]string, len(keys))
		for i, key := range keys {
			if other := table + strings.TrimPrefix(key, "rule."); c.Has(other) {
				key = other
			}
			sentences[i] = c.Say(key, "size", puzzles[0].Size)
		}
		if len(keys) > 0 {
			paragraphs = append(paragraphs, strings.Join(sentences, " "))
		}
	}
	return paragraphs
}

func houseRules(shape *puzzle.Shape, anySize bool) []string {
	key := "rule.lines"
	switch {
	case shape.Has(puzzle.Box):
		key = "rule.boxes"
	case shape.Has(puzzle.Region):
		key = "rule.regions"
	}
	if anySize {
		key += "-any-size"
	}
	if shape.Has(puzzle.Diagonal) {
		return []string{key, "rule.diagonals"}
	}
	return []string{key}
}

func riseRules(puzzles []*puzzle.Puzzle) []string {
	switch {
	case slices.ContainsFunc(puzzles, (*puzzle.Puzzle).HasSigns):
		return []string{"rule.signs"}
	case slices.ContainsFunc(puzzles, (*puzzle.Puzzle).HasThermometers):
		return []string{"rule.thermometers"}
	}
	return nil
}

// cageSentences lists what may be said of cages, in order, and the cage that calls for each.
var cageSentences = []struct {
	key       string
	calledFor func(p *puzzle.Puzzle, cage puzzle.Cage) bool
}{
	{"rule.distinct-cages", func(_ *puzzle.Puzzle, cage puzzle.Cage) bool { return cage.Distinct }},
	{"rule.cages", func(_ *puzzle.Puzzle, cage puzzle.Cage) bool { return !cage.Distinct }},
	{"rule.add", signed(puzzle.Add)},
	{"rule.subtract", signed(puzzle.Subtract)},
	{"rule.multiply", signed(puzzle.Multiply)},
	{"rule.divide", signed(puzzle.Divide)},
	{"rule.hidden", signed(puzzle.Hidden)},
	{"rule.single", signed(puzzle.Equal)},
	{"rule.repeats", func(p *puzzle.Puzzle, cage puzzle.Cage) bool {
		return !cage.Distinct && !combo.Apart(cage.Cells, &p.Peers)
	}},
}

func signed(op puzzle.Op) func(*puzzle.Puzzle, puzzle.Cage) bool {
	return func(_ *puzzle.Puzzle, cage puzzle.Cage) bool { return !cage.Distinct && cage.Op == op }
}

func cageRules(puzzles []*puzzle.Puzzle) (keys []string) {
	for _, sentence := range cageSentences {
		if slices.ContainsFunc(puzzles, func(p *puzzle.Puzzle) bool {
			return slices.ContainsFunc(p.Cages, func(cage puzzle.Cage) bool { return sentence.calledFor(p, cage) })
		}) {
			keys = append(keys, sentence.key)
		}
	}
	return keys
}
