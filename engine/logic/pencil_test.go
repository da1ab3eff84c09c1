package logic_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gridpress/engine/combo"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A habit is how a simulated player pencils a position.
type habit func(board kind.Board, pos logic.Position, random *rand.Rand) logic.Pencil

// worked returns the position after every strike that the techniques have, again and again.
func worked(p *puzzle.Puzzle, pos logic.Position, techniques ...logic.Technique) logic.Position {
	for before := (logic.Position{}); before != pos; {
		before = pos
		for _, technique := range techniques {
			for _, step := range logic.Find(p, pos, technique) {
				pos.Apply(p, logic.Step{Removes: step.Removes})
			}
		}
	}
	return pos
}

func notesNothing(kind.Board, logic.Position, *rand.Rand) logic.Pencil { return logic.Pencil{} }

// notesCages pencils most cages with the digits of their sets.
func notesCages(board kind.Board, pos logic.Position, random *rand.Rand) (pencil logic.Pencil) {
	pos = worked(board.Puzzle, pos, logic.CageSets)
	for _, cage := range board.Puzzle.Cages {
		if random.IntN(4) > 0 {
			for cell := range cage.Cells.All() {
				pencil.Notes[cell] = pos.Notes[cell]
			}
		}
	}
	return pencil
}

// notesEverything pencils every cell, and keeps the notes trimmed by some easy techniques.
func notesEverything(board kind.Board, pos logic.Position, random *rand.Rand) logic.Pencil {
	techniques := []logic.Technique{logic.CageSets, logic.Pointing, logic.CageFit, logic.NakedPair, logic.CageMustHold}
	return logic.Pencil{Notes: worked(board.Puzzle, pos, techniques[:random.IntN(len(techniques)+1)]...).Notes}
}

// strikesSets strikes most sets that are not the answer, with or without a reason.
func strikesSets(board kind.Board, _ logic.Position, random *rand.Rand) (pencil logic.Pencil) {
	for c, cage := range board.Puzzle.Cages {
		for _, set := range setsOf(board.Puzzle, cage) {
			if set != setIn(&board.Solution, cage) && random.IntN(4) > 0 {
				pencil.Struck = append(pencil.Struck, logic.StruckSet{Cage: c, Set: set})
			}
		}
	}
	return pencil
}

// scribbles writes notes and strikes sets at random, true or not.
func scribbles(board kind.Board, _ logic.Position, random *rand.Rand) (pencil logic.Pencil) {
	for cell := range board.Puzzle.Area() {
		pencil.Notes[cell] = puzzle.Digits(random.Uint32()) & board.Puzzle.Digits()
	}
	for c, cage := range board.Puzzle.Cages {
		sets := setsOf(board.Puzzle, cage)
		pencil.Struck = append(pencil.Struck, logic.StruckSet{Cage: c, Set: sets[random.IntN(len(sets))]})
	}
	return pencil
}

func setsOf(p *puzzle.Puzzle, cage puzzle.Cage) []combo.Set {
	var group combo.Group
	group.Prepare(cage, p.Size, &p.Peers)
	return group.Sets
}

func setIn(grid *puzzle.Grid, cage puzzle.Cage) (set combo.Set) {
	for cell := range cage.Cells.And(grid.Filled()).All() {
		set = set.With(puzzle.Digit(int(grid[cell])))
	}
	return set
}

// ruledOut returns, by cell, the digits that a reader of the pencil would take to be gone.
func ruledOut(p *puzzle.Puzzle, pos *logic.Position, pencil *logic.Pencil) (gone [puzzle.MaxCells]puzzle.Digits) {
	for cell, notes := range pencil.Notes {
		if notes != 0 {
			gone[cell] = ^notes
		}
	}
	for c, cage := range p.Cages {
		var left puzzle.Digits
		filled, anyStruck := setIn(&pos.Digits, cage), false
		for _, set := range setsOf(p, cage) {
			if slices.Contains(pencil.Struck, logic.StruckSet{Cage: c, Set: set}) {
				anyStruck = true
			} else if filled&^set == 0 {
				left |= (set &^ filled).Digits()
			}
		}
		for cell := range cage.Cells.All() {
			if anyStruck && left != 0 {
				gone[cell] |= ^left
			}
		}
	}
	return gone
}

// checkHint checks that a hint is true, within the tier and all news, and that what it leaves
// unsaid is in the pencil and follows by logic.
func checkHint(board kind.Board, pos logic.Position, pencil *logic.Pencil, from logic.Position, move logic.Move) error {
	p := board.Puzzle
	gone := ruledOut(p, &pos, pencil)
	for cell := range p.Area() {
		if silent := pos.Notes[cell] &^ from.Notes[cell]; silent&^gone[cell] != 0 || silent.Has(int(board.Solution[cell])) {
			return fmt.Errorf("%s lost %s in silence", p.CellName(cell), silent)
		}
	}
	if err := checkMove(p, from, move, board.Tier); err != nil {
		return err
	}
	for _, step := range move.Steps {
		if err := checkStep(board.Solution, &from, step); err != nil {
			return err
		}
		if slices.ContainsFunc(step.Removes, func(note logic.Note) bool { return note.Digits&gone[note.Cell] != 0 }) {
			return errors.New(step.Technique.ID() + " tells the player what they have noted")
		}
		from.Apply(p, step)
	}
	return nil
}

// stuck returns a position with no single, reached by filling cells in a random order, if it finds one.
func stuck(board kind.Board, random *rand.Rand) (logic.Position, bool) {
	p, pos := board.Puzzle, logic.Start(board.Puzzle)
	for _, cell := range random.Perm(p.Area())[:random.IntN(p.Size)] {
		pos.Apply(p, logic.Step{Places: logic.Candidate{Cell: cell, Digit: int(board.Solution[cell])}})
	}
	for before := (puzzle.Grid{}); before != pos.Digits; {
		before = pos.Digits
		for _, technique := range plainTechniques {
			for _, single := range logic.Find(p, pos, technique) {
				pos.Apply(p, single)
			}
		}
	}
	return pos, pos.Digits != board.Solution
}

func TestHintsAreNewsToEveryKindOfPlayer(t *testing.T) {
	habits := map[string]habit{"nothing": notesNothing, "cages": notesCages, "everything": notesEverything, "sets": strikesSets, "scribbles": scribbles}
	spared := map[string]int{} // hints in which something went unsaid
	eachBoard(t, 4, func(t *testing.T, board kind.Board) {
		p := board.Puzzle
		pos, isStuck := stuck(board, generate.Stream(board.Solution.Text(p.Size)))
		if !isStuck {
			return
		}
		for name, habit := range habits {
			random := generate.Stream(name, board.Solution.Text(p.Size))
			pencil := habit(board, pos, random)
			from, move, found := logic.NextHint(p, pos, &pencil, board.Tier, random.IntN(p.Area()+1)-1)
			if !found {
				t.Fatalf("%s: no hint", name)
			}
			if err := checkHint(board, pos, &pencil, from, move); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if from != pos {
				spared[name]++
			}
		}
	})
	for name := range habits {
		if (spared[name] == 0) != (name == "nothing") {
			t.Errorf("%s: %d hints left something unsaid", name, spared[name])
		}
	}
}

// What the easy techniques have struck costs nothing: the hint is that of the worked position.
func TestNotedStepsAreFree(t *testing.T) {
	eachBoard(t, 2, func(t *testing.T, board kind.Board) {
		p := board.Puzzle
		pos, isStuck := stuck(board, generate.Stream(board.Solution.Text(p.Size)))
		if !isStuck || board.Tier < 2 {
			return
		}
		noted := worked(p, pos, logic.CageSets, logic.Pointing, logic.Claiming)
		want, _ := logic.NextMove(p, noted, board.Tier, logic.AnyCell)
		from, move, _ := logic.NextHint(p, pos, &logic.Pencil{Notes: noted.Notes}, board.Tier, logic.AnyCell)
		if from != noted || move.Cost != want.Cost || move.Places() != want.Places() {
			t.Fatalf("got %v at cost %d, want %v at %d", move.Places(), move.Cost, want.Places(), want.Cost)
		}
	})
}

// A player who has pencilled just the answer in a cell, by luck, is not told that it follows.
func TestNotesAreNoProof(t *testing.T) {
	board, err := generate.Make(kind.Order{Kind: kind.Classic, Size: 9, Difficulty: kind.Easy}, generate.Stream("luck"))
	if err != nil {
		t.Fatal(err)
	}
	var pencil logic.Pencil
	for cell, digit := range board.Solution {
		pencil.Notes[cell] = puzzle.Digit(int(digit))
	}
	start := logic.Start(board.Puzzle)
	if from, _, _ := logic.NextHint(board.Puzzle, start, &pencil, board.Tier, logic.AnyCell); from != start {
		t.Error("a Sudoku of tier 1 has no strikes to prove, but some were made")
	}
}
