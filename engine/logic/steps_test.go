package logic_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

func solve(p *puzzle.Puzzle) (result logic.Result, steps []logic.Step) {
	result, moves := logic.Moves(p, logic.MaxTier)
	for _, move := range moves {
		steps = append(steps, move.Steps...)
	}
	return result, steps
}

// checkSteps replays the steps against a solution.
func checkSteps(p *puzzle.Puzzle, solution puzzle.Grid, result logic.Result, steps []logic.Step) error {
	pos := logic.Start(p)
	for i, step := range steps {
		if err := checkStep(solution, &pos, step); err != nil {
			return fmt.Errorf("step %d (%s) %w", i, step.Technique.ID(), err)
		}
		if !slices.IsSorted(step.RestsOn) || len(step.RestsOn) > 0 && step.RestsOn[len(step.RestsOn)-1] >= i {
			return fmt.Errorf("step %d rests on %v", i, step.RestsOn)
		}
		pos.Apply(p, step)
	}
	if pos.Digits != result.Grid || result.Solved != (pos.Digits == solution) {
		return errors.New("the steps do not lead to the result")
	}
	return nil
}

func checkStep(solution puzzle.Grid, pos *logic.Position, step logic.Step) error {
	place := step.Places
	switch {
	case (place.Digit == 0) == (len(step.Removes) == 0):
		return errors.New("should either place or remove")
	case step.Pattern.Empty():
		return errors.New("has no pattern")
	case step.Technique == logic.Contradiction && len(step.Reason.(logic.Refutation).Consequences) > logic.MaxContradiction:
		return errors.New("is too long to follow")
	case place.Digit == 0:
	case int(solution[place.Cell]) != place.Digit || pos.Digits[place.Cell] != 0:
		return errors.New("places a wrong digit")
	}
	for _, note := range step.Removes {
		switch {
		case note.Digits.Has(int(solution[note.Cell])):
			return errors.New("removes a true digit")
		case note.Digits&^pos.Notes[note.Cell] != 0:
			return errors.New("removes what is already gone")
		}
	}
	return nil
}

func eachBoard(t *testing.T, count int, visit func(t *testing.T, board kind.Board)) {
	for _, order := range kind.Offered() {
		t.Run(order.String(), func(t *testing.T) {
			for i := range count {
				order.HiddenOps = order.Kind == kind.Keisan && i%4 == 3
				board, err := generate.Make(order, generate.Stream("steps", order.String(), strconv.Itoa(i)))
				if err != nil {
					t.Fatal(err)
				}
				visit(t, board)
			}
		})
	}
}

func TestStepsHoldOnGeneratedBoards(t *testing.T) {
	eachBoard(t, 8, func(t *testing.T, board kind.Board) {
		result, steps := solve(board.Puzzle)
		if err := checkSteps(board.Puzzle, board.Solution, result, steps); err != nil {
			t.Fatal(err)
		}
	})
}

// A hint shows only the steps that the next one rests on, so those must be enough for it.
func TestEveryTechniqueFollowsFromWhatItRestsOn(t *testing.T) {
	uses := map[logic.Technique]int{}
	eachBoard(t, 8, func(t *testing.T, board kind.Board) {
		if err := replay(board.Puzzle, logic.SolveShowily(board.Puzzle, uses)); err != nil {
			t.Fatal(err)
		}
	})
	for _, technique := range logic.Techniques() {
		if uses[technique] == 0 {
			t.Errorf("no %s was replayed", technique.ID())
		}
	}
}

func TestMovesFollowFromWhatTheyRestOn(t *testing.T) {
	eachBoard(t, 4, func(t *testing.T, board kind.Board) {
		_, steps := solve(board.Puzzle)
		if err := replay(board.Puzzle, steps); err != nil {
			t.Fatal(err)
		}
	})
}

// With clues taken away a puzzle has several solutions, and every step must hold in each.
// With a clue spoilt it may have none, and logic must not finish it.
func TestSpoiltPuzzles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.SampledFrom(kind.Offered()).Draw(t, "order")
		order.Difficulty = min(order.Difficulty, kind.Hard)
		board, err := generate.Make(order, generate.Stream(strconv.Itoa(rapid.Int().Draw(t, "seed"))))
		if err != nil {
			t.Fatal(err)
		}
		p := spoil(t, board)
		if p.Validate() != nil {
			return
		}
		result, steps := solve(p)
		verdict, solution := exact.Solve(p)
		if result.Solved && verdict != exact.Unique {
			t.Fatalf("logic finishes a puzzle with %d solutions", verdict)
		}
		for _, grid := range []puzzle.Grid{solution, board.Solution} {
			if p.Solves(&grid) {
				if err := checkSteps(p, grid, result, steps); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

func spoil(t *rapid.T, board kind.Board) *puzzle.Puzzle {
	p := *board.Puzzle
	p.Cages, p.Rises = slices.Clone(p.Cages), slices.Clone(p.Rises)
	for range rapid.IntRange(1, 4).Draw(t, "changes") {
		cell := rapid.IntRange(0, p.Area()-1).Draw(t, "cell")
		switch {
		case rapid.IntRange(0, 5).Draw(t, "wrong") == 5:
			p.Givens[cell] = uint8(rapid.IntRange(1, p.Size).Draw(t, "digit"))
		case len(p.Rises) > 1 && cell%3 == 0:
			p.Rises = p.Rises[1:]
		case len(p.Rises) > 0 && cell%3 == 1:
			turned := slices.Clone(p.Rises[cell%len(p.Rises)])
			slices.Reverse(turned)
			p.Rises[cell%len(p.Rises)] = turned
		case len(p.Cages) == 0:
			p.Givens[cell] = 0
		default:
			i := cell % len(p.Cages)
			j := slices.IndexFunc(p.Cages, func(c puzzle.Cage) bool {
				return c.Cells != p.Cages[i].Cells && p.Connected(c.Cells.Or(p.Cages[i].Cells))
			})
			if j >= 0 {
				merged := &p.Cages[i]
				merged.Cells, merged.Op = merged.Cells.Or(p.Cages[j].Cells), puzzle.Add
				merged.Target, _ = puzzle.Add.Apply(merged.Digits(nil, &board.Solution))
				p.Cages = slices.Delete(p.Cages, j, j+1)
			}
		}
	}
	return &p
}
