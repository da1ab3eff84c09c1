package logic_test

import (
	"testing"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func TestRoundsEndInTheSolution(t *testing.T) {
	eachBoard(t, 3, func(t *testing.T, board kind.Board) {
		if len(board.Puzzle.Cages) == 0 {
			return
		}
		if rounds, grid := logic.Sweep(board.Puzzle); grid != board.Solution || board.Tier == 1 && rounds > 20 {
			t.Fatalf("%d rounds end in %v", rounds, grid)
		}
	})
}

// The generator's short cuts may make the solver give up, but never take other steps.
func TestShortCutsChangeNoGrade(t *testing.T) {
	eachBoard(t, 3, func(t *testing.T, board kind.Board) {
		p := board.Puzzle
		s := logic.Solver{Impatient: true, MostBurden: 100, Solution: board.Solution}
		s.Begin(p)
		if want := logic.Grade(p, logic.MaxTier); !s.Fill(p.All, logic.MaxTier) || s.Result() != want {
			t.Fatalf("got %+v, want %+v", s.Result(), want)
		}
		s.MostBurden = 1
		if s.Begin(p); len(p.Cages) > 0 && p.Size == kind.StandardSize && board.Tier > 2 && s.Fill(p.All, logic.MaxTier) {
			t.Fatal("no step rests on two eliminations")
		}
	})
}
