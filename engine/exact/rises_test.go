package exact

import (
	"math/rand/v2"
	"testing"

	"gridpress/engine/internal/naive"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func TestRisesAreCountedAsNaively(t *testing.T) {
	random, verdicts := rand.New(rand.NewPCG(3, 2)), map[Verdict]int{}
	for i := range 600 {
		shape := []*puzzle.Shape{puzzle.Latin(3), puzzle.Latin(4), puzzle.Latin(5), puzzle.Boxed(4), puzzle.Boxed(6)}[i%5]
		var solution puzzle.Grid
		fill(shape, &solution, 0, random)
		p := recipe{shape: shape, givens: random.IntN(shape.Size)}.puzzleOver(&solution, random)
		for range 4 * p.Area() {
			// Now and then a sign points the wrong way.
			a, b := random.IntN(p.Area()), random.IntN(p.Area())
			if p.Rises = append(p.Rises, puzzle.Rise{a, b}); solution[a] >= solution[b] && random.IntN(20) > 0 || p.Validate() != nil {
				p.Rises = p.Rises[:len(p.Rises)-1]
			}
		}
		verdict, grid := Solve(p)
		if want := Verdict(naive.Count(p, 2)); verdict != want || verdict != None && naive.Check(p, grid) != nil {
			t.Fatalf("%s with %v: verdict %d, want %d", p.Givens.Text(p.Size), p.Rises, verdict, want)
		}
		verdicts[verdict]++
	}
	if min(verdicts[None], verdicts[Unique], verdicts[Several]) < 30 {
		t.Errorf("some verdict is seldom tried: %v", verdicts)
	}
}

// Logic finishes this board at tier 3. A search that blames only the guessed cell gives up on it.
func TestASparseFutoshikiTakesFewGuesses(t *testing.T) {
	board, err := kind.Futoshiki.ParseCode(9, `c1562d9789837462155498173624372698e1621975483796582134a543986278724315962f8153g49,,,,/0+09+2;+9B+;D+<E+=<+@?+BA+H?+I@+IH+KL+OF+PY+QZ+RI+SR+U^+VU+WV+Yb+Z[+]\+^g+f]+fe+ml+qz+ri+vm+zy+`)
	if err != nil {
		t.Fatal(err)
	}
	if verdict, grid := SolveWithin(board.Puzzle, 20_000); verdict != Unique || grid != board.Solution {
		t.Errorf("verdict %d", verdict)
	}
}
