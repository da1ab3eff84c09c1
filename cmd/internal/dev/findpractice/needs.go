package main

import (
	"log"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/proof"
)

const (
	// A technique is common if it turns up this often in a sample. A 9×9 with cages or rises is
	// slow to make, so its sample is smaller.
	commonHits, quickSample, slowSample = 10, 1500, 300

	examplesEach = 4 // for a rare technique

	// How many boards the search for those looks at. One without cages is far quicker to solve.
	rareBoards, rareBoardsWithoutCages = 6000, 30000
)

func findNeeds() (lines []string, err error) {
	for found, err := range parallel.Try(slices.Values(kind.Offered()), needsOf) {
		if err != nil {
			return nil, err
		}
		lines = append(lines, found...)
	}
	return lines, nil
}

// A census is what the boards of one order have been seen to need.
type census struct {
	order    kind.Order
	random   *rand.Rand
	boards   int
	hits     map[logic.Technique]int
	examples map[logic.Technique][]kind.Board
}

// needsOf returns the order's lines of needs.txt. Rare techniques are sought only at the standard size.
func needsOf(order kind.Order) (lines []string, err error) {
	c := census{order, generate.Stream("needs", order.String()), 0, map[logic.Technique]int{}, map[logic.Technique][]kind.Board{}}
	sample := quickSample
	if order.Size == kind.StandardSize && (len(order.Kind.Ops) > 0 || order.Kind.Rises) {
		sample = slowSample
	}
	for range sample {
		board, err := generate.Make(order, c.random)
		if err != nil {
			return nil, err
		}
		for _, technique := range generate.Needed(board) {
			c.hits[technique]++
		}
	}
	if order.Size == kind.StandardSize {
		if err := c.findRare(); err != nil {
			return nil, err
		}
	}
	for _, technique := range logic.Techniques() {
		line := []string{c.needing(technique).NeedsKey()}
		for _, example := range c.examples[technique] {
			line = append(line, example.Code())
		}
		if len(line) > 1 || c.hits[technique] >= commonHits {
			lines = append(lines, strings.Join(line, " "))
		}
	}
	log.Printf("%s: %d techniques", order, len(lines))
	return lines, nil
}

func (c *census) needing(technique logic.Technique) kind.Order {
	order := c.order
	order.Needs = technique.ID()
	return order
}

// findRare collects examples of the techniques that are not common. Boards that need one rare
// technique are often a small change away from needing another, so it looks among their neighbours too.
func (c *census) findRare() error {
	listed := slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return c.needing(t).Check() != nil })
	for _, technique := range listed {
		for _, code := range c.needing(technique).Examples() {
			if board, holds := c.mended(code, technique); holds && c.hits[technique] < commonHits {
				c.examples[technique] = append(c.examples[technique], board)
			}
		}
	}
	isShort := func(t logic.Technique) bool { return c.hits[t] < commonHits && len(c.examples[t]) == 0 }
	limit := rareBoards
	if len(c.order.Kind.Ops) == 0 {
		limit = rareBoardsWithoutCages
	}
	for c.boards < limit && (len(listed) == 0 || slices.ContainsFunc(listed, isShort)) {
		board, err := generate.Make(c.order, c.random)
		if err != nil {
			return err
		}
		taken := map[logic.Technique]bool{} // neighbours are too alike for two to be examples of one technique
		hasScarce := func(board kind.Board) (has bool) {
			c.boards++
			for _, technique := range generate.Needed(board) {
				if c.hits[technique] >= commonHits {
					continue
				}
				if !taken[technique] && len(c.examples[technique]) < examplesEach {
					c.examples[technique], taken[technique] = append(c.examples[technique], board), true
				}
				has = true
			}
			return has
		}
		if hasScarce(board) && len(taken) > 0 {
			if _, err := generate.Vary(c.order, board, c.random, hasScarce); err != nil {
				return err
			}
		}
	}
	return c.makeUpExamples()
}

// makeUpExamples varies the last example of each technique that has too few, again and again.
func (c *census) makeUpExamples() (err error) {
	const variations = 10
	for _, technique := range slices.Sorted(maps.Keys(c.examples)) {
		needs := func(board kind.Board) bool { return generate.Needs(board, technique) }
		for found := c.examples[technique]; len(found) < examplesEach; c.examples[technique] = found {
			board := found[len(found)-1]
			for range variations {
				if board, err = generate.Vary(c.order, board, c.random, needs); err != nil {
					return err
				}
			}
			found = append(found, board)
		}
	}
	return nil
}

// mended returns an old example if it still needs the technique, or else a board near it that does.
func (c *census) mended(code string, technique logic.Technique) (mended kind.Board, holds bool) {
	const variations = 5
	board, err := c.order.Kind.ParseCode(c.order.Size, code)
	if err != nil {
		return board, false
	}
	comesClose := func(near kind.Board) bool {
		if !holds {
			mended, holds = near, generate.Needs(near, technique)
		}
		moved, _ := logic.Moves(near.Puzzle, near.Tier)
		return moved.Uses[technique]+logic.Grade(near.Puzzle, near.Tier).Uses[technique] > 0
	}
	if board, _ = proof.Grade(board); !generate.Meets(c.order, board) {
		return board, false
	}
	comesClose(board)
	for i := 0; i < variations && !holds && err == nil; i++ {
		board, err = generate.Vary(c.order, board, c.random, comesClose)
	}
	return mended, holds
}
