package logic_test

import (
	"math"
	"testing"

	"gridpress/engine/exact"
	"gridpress/engine/internal/corpus"
	"gridpress/engine/logic"
)

// TestAgreesWithPublishers prints the table in docs/grading.md when run with -v.
func TestAgreesWithPublishers(t *testing.T) {
	for _, set := range []struct {
		name        string
		reach, rank float64
	}{
		{"killer-krazydad", 1, 0.80},
		{"killer-dailykillersudoku", 1, 0.62},
		{"keisan-7x7-levels", 1, 0.89},
		{"keisan-menneske", 0.99, 0.87},
		{"classic-sudoku-exchange", 1, 0.964},
		{"classic-human-times", 1, 0.66},
	} {
		// The weights were fitted to every other puzzle, from the first, and to none of menneske.no's.
		var scores, labels [2][]float64
		var all, tiers, largest, meanSize, allLabels []float64
		puzzles, solved := corpus.Load(t, set.name), 0.0
		for i, p := range puzzles {
			result, label := logic.Grade(p.Board.Puzzle, logic.MaxTier), p.Rating+float64(p.Level)+p.MeanSeconds
			if result.Solved {
				solved++
			}
			cells, cages := 0, p.Board.Puzzle.Cages
			for _, cage := range cages {
				cells = max(cells, cage.Cells.Count())
			}
			scores[i%2], labels[i%2] = append(scores[i%2], float64(result.Score)), append(labels[i%2], label)
			all, tiers, allLabels = append(all, float64(result.Score)), append(tiers, float64(result.Tier)), append(allLabels, label)
			largest, meanSize = append(largest, float64(min(cells, 5))), append(meanSize, -float64(len(cages)))
		}
		reach, rank := solved/float64(len(puzzles)), spearman(all, allLabels)
		t.Logf("%-25s %4d puzzles, finishes %.1f%%, rank %.3f (fitted half %.3f, other half %.3f); tier alone %.3f, largest cage up to five %.3f, mean cage %.3f",
			set.name, len(puzzles), 100*reach, rank, spearman(scores[0], labels[0]), spearman(scores[1], labels[1]),
			spearman(tiers, allLabels), spearman(largest, allLabels), spearman(meanSize, allLabels))
		if reach < set.reach || rank < set.rank || rank <= spearman(tiers, allLabels) {
			t.Errorf("%s: want it to finish %.0f%%, and to rank %.2f and above its tiers", set.name, 100*set.reach, set.rank)
		}
	}
}

func TestFinishesPublishedFutoshiki(t *testing.T) {
	for _, p := range corpus.Load(t, "futoshiki-janko") {
		if result := logic.Grade(p.Board.Puzzle, logic.MaxTier); !result.Solved || result.Grid.Text(p.Board.Puzzle.Size) != p.Solution {
			t.Errorf("%s: logic gets as far as %s", p.Name, result.Grid.Text(p.Board.Puzzle.Size))
		}
	}
}

func spearman(a, b []float64) float64 {
	x, y := centredRanks(a), centredRanks(b)
	var xy, xx, yy float64
	for i := range x {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks gives equal values their mean rank.
func centredRanks(values []float64) []float64 {
	ranks := make([]float64, len(values))
	for i, value := range values {
		for _, other := range values {
			if other < value {
				ranks[i]++
			} else if other > value {
				ranks[i]--
			}
		}
	}
	return ranks
}

func TestStepsHoldOnPublishedPuzzles(t *testing.T) {
	for _, set := range corpus.Sets(t) {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			for i, p := range corpus.Load(t, set) {
				if i%5 != 0 {
					continue
				}
				result, steps := solve(p.Board.Puzzle)
				verdict, solution := exact.Solve(p.Board.Puzzle)
				if result.Solved && verdict != exact.Unique {
					t.Fatalf("%s: logic finishes a puzzle with %d solutions", p.Name, verdict)
				}
				if verdict != exact.None {
					if err := checkSteps(p.Board.Puzzle, solution, result, steps); err != nil {
						t.Fatalf("%s: %v", p.Name, err)
					}
				}
			}
		})
	}
}
