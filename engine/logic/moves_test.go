package logic_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridpress/engine/generate"
	"gridpress/engine/internal/corpus"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

var plainTechniques = []logic.Technique{logic.HiddenSingle, logic.CageLastCell, logic.NakedSingle}

// checkMove checks the form of a move from a position.
func checkMove(p *puzzle.Puzzle, pos logic.Position, move logic.Move, tier int) error {
	for i, step := range move.Steps {
		switch last := i == len(move.Steps)-1; {
		case last != (step.Places.Digit != 0):
			return fmt.Errorf("step %d of %d places %v", i+1, len(move.Steps), step.Places)
		case step.Technique.Tier() > tier:
			return fmt.Errorf("%s is above tier %d", step.Technique.ID(), tier)
		}
	}
	for _, technique := range plainTechniques {
		if len(move.Steps) > 1 && len(logic.Find(p, pos, technique)) > 0 {
			return fmt.Errorf("takes %d steps where one %s would do", len(move.Steps), technique.ID())
		}
	}
	return nil
}

func TestMovesKeepToTheTierAndTakeSinglesFirst(t *testing.T) {
	eachBoard(t, 3, func(t *testing.T, board kind.Board) {
		p := board.Puzzle
		result, moves := logic.Moves(p, logic.MaxTier)
		if result.Tier != board.Tier || result.Score != board.Score || result.Grid != board.Solution {
			t.Fatalf("the moves end in %+v, for a board of tier %d and score %d", result, board.Tier, board.Score)
		}
		pos := logic.Start(p)
		for i, move := range moves {
			if err := checkMove(p, pos, move, board.Tier); err != nil {
				t.Fatalf("move %d: %v", i+1, err)
			}
			for _, step := range move.Steps {
				pos.Apply(p, step)
			}
		}
	})
}

// A player fills a grid in any order, and may slip.
func TestNextMoveFromAnyPosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.SampledFrom(kind.Offered()).Draw(t, "order")
		board, err := generate.Make(order, generate.Stream(strconv.Itoa(rapid.Int().Draw(t, "seed"))))
		if err != nil {
			t.Fatal(err)
		}
		p, cells := board.Puzzle, rapid.IntRange(0, board.Puzzle.Area()-1)
		pos := logic.Start(p)
		for _, cell := range rapid.SliceOfN(cells, 0, p.Size).Draw(t, "filled") {
			pos.Apply(p, logic.Step{Places: logic.Candidate{Cell: cell, Digit: int(board.Solution[cell])}})
		}
		move, found := logic.NextMove(p, pos, logic.MaxTier, logic.AnyCell)
		if found != (pos.Digits != board.Solution) {
			t.Fatalf("found is %v", found)
		}
		if err := checkMove(p, pos, move, logic.MaxTier); err != nil {
			t.Fatal(err)
		}
		move, _ = logic.NextMove(p, pos, logic.MaxTier, cells.Draw(t, "preferred"))
		for _, step := range move.Steps {
			if err := checkStep(board.Solution, &pos, step); err != nil {
				t.Fatal(step.Technique.ID(), err)
			}
			pos.Apply(p, step)
		}
		slip := logic.Candidate{Cell: cells.Draw(t, "slip"), Digit: rapid.IntRange(1, p.Size).Draw(t, "digit")}
		pos.Apply(p, logic.Step{Places: slip})
		if move, found = logic.NextMove(p, pos, board.Tier, logic.AnyCell); found && pos.Digits[move.Places().Cell] != 0 {
			t.Fatal("after a slip, the move fills a filled cell")
		}
	})
}

func TestASingleInThePreferredCellWins(t *testing.T) {
	eachBoard(t, 1, func(t *testing.T, board kind.Board) {
		p, pos := board.Puzzle, logic.Start(board.Puzzle)
		for _, technique := range plainTechniques {
			for _, single := range logic.Find(p, pos, technique) {
				if move, _ := logic.NextMove(p, pos, board.Tier, single.Places.Cell); move.Places() != single.Places {
					t.Fatalf("asked for %v, got %v", single.Places, move.Places())
				}
			}
		}
	})
}

func storedBoards(t *testing.T, name string) (boards []kind.Board) {
	file, err := os.ReadFile("testdata/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(file) {
		board, err := notation.ParseJSON(line)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, board)
	}
	return boards
}

// The Keisan needs a strike that plain fitting misses once a digit is placed. The Killer needs a
// digit with one place in a cage too large to be fitted cell by cell.
func TestMovesKeepToTheTierWhereFittingIsRough(t *testing.T) {
	for _, board := range storedBoards(t, "tier-traps") {
		result, steps := solve(board.Puzzle)
		if err := replay(board.Puzzle, steps); err != nil || result.Grid.Filled() != board.Puzzle.All {
			t.Fatalf("%s ends in %v: %v", board.Kind.ID, result.Grid, err)
		}
		for _, step := range steps {
			if step.Technique.Tier() > result.Tier {
				t.Errorf("%s of tier %d is taught with %s", board.Kind.ID, result.Tier, step.Technique.ID())
			}
		}
	}
}

// grandName says why a step's technique is more than it takes, or returns nil.
func grandName(p *puzzle.Puzzle, pos logic.Position, step *logic.Step) error {
	if cells := step.Pattern.Count(); step.Technique == logic.Colouring && cells < 4 || step.Technique == logic.AlternatingChain && step.Size < 2 {
		return fmt.Errorf("%s has only %d cells", step.Technique.ID(), cells)
	}
	if step.Technique.Tier() < 3 || step.Places.Digit != 0 {
		return nil
	}
	for easier := logic.CageSets; easier.Tier() < step.Technique.Tier(); easier++ {
		for _, other := range logic.Find(p, pos, easier) {
			after := pos
			after.Apply(p, other)
			if other.Places.Digit == 0 && !slices.ContainsFunc(step.Needed, func(n logic.Note) bool { return after.Notes[n.Cell]&n.Digits != 0 }) {
				return fmt.Errorf("%s does the work of %s", step.Technique.ID(), easier.ID())
			}
		}
	}
	return nil
}

// Each stored board has a move in which the search comes upon a hard technique's smallest case.
func TestNoGrandNameForASmallThing(t *testing.T) {
	check := func(t *testing.T, board kind.Board) {
		_, steps := solve(board.Puzzle)
		pos := logic.Start(board.Puzzle)
		for i := range steps {
			if err := grandName(board.Puzzle, pos, &steps[i]); err != nil {
				t.Errorf("%s, step %d: %v", board.Kind.ID, i, err)
			}
			pos.Apply(board.Puzzle, steps[i])
		}
		if err := replay(board.Puzzle, steps); err != nil {
			t.Error(err)
		}
	}
	eachBoard(t, 2, check)
	for _, board := range storedBoards(t, "small-cases") {
		check(t, board)
	}
}

// In a move of each of these, a finder sees a step only after another on which it does not rest: a
// smaller pair of almost locked sets lies within the pair that is needed, say.
func TestNoStepServesOnlyToUncoverAnother(t *testing.T) {
	for _, board := range storedBoards(t, "uncovering") {
		result, steps := solve(board.Puzzle)
		if err := replay(board.Puzzle, steps); err != nil || !result.Solved {
			t.Fatalf("%s: solved is %v: %v", board.Kind.ID, result.Solved, err)
		}
		for i, step := range steps {
			restsOnIt := func(later logic.Step) bool { return slices.Contains(later.RestsOn, i) }
			if step.Places.Digit == 0 && (len(step.Needed) == 0 || !slices.ContainsFunc(steps, restsOnIt)) {
				t.Errorf("%s: nothing rests on step %d, %s", board.Kind.ID, i, step.Technique.ID())
			}
		}
	}
}

// TestMovesAreShort prints the figures in docs/grading.md when run with -v.
func TestMovesAreShort(t *testing.T) {
	for _, set := range []struct {
		name           string
		steps, longest int
	}{
		{"killer-dailykillersudoku", 97, 4},
		{"killer-krazydad", 100, 5},
		{"keisan-janko", 97, 3},
	} {
		var totals, longest []int
		unused := 0
		for _, p := range corpus.Load(t, set.name) {
			if p.Board.Puzzle.Size < kind.StandardSize {
				continue
			}
			result, moves := logic.Moves(p.Board.Puzzle, logic.MaxTier)
			total, most := 0, 0
			for _, move := range moves {
				total, most = total+len(move.Steps), max(most, len(move.Steps))
				for _, step := range move.Steps[:len(move.Steps)-1] {
					if step.Technique.Tier() > result.Tier {
						t.Errorf("%s: %s is above tier %d", p.Name, step.Technique.ID(), result.Tier)
					}
					if len(step.Needed) == 0 {
						unused++
					}
				}
			}
			totals, longest = append(totals, total), append(longest, most)
		}
		t.Logf("%-25s %d puzzles, median steps %d, longest move %d, unused steps %d", set.name, len(totals), median(totals), median(longest), unused)
		if median(totals) > set.steps || median(longest) > set.longest || unused > 0 {
			t.Errorf("%s: want at most %d steps, %d in a move and none unused", set.name, set.steps, set.longest)
		}
	}
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
