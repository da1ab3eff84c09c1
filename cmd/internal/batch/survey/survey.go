// Package survey samples a way of laying out cages, and reports how hard the puzzles come out.
package survey

import (
	"math"
	"strconv"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/logic"
)

// Run samples so many layouts, on all processors, and calls done after each. The same seed gives
// the same report.
func Run(recipe generate.Recipe, seed string, attempts int, done func()) Report {
	var tally Tally
	for samples := range parallel.Batches(parallel.Count(attempts), func(i int) generate.Sample {
		return recipe.Sample(generate.Stream(seed, "survey", strconv.Itoa(i)))
	}) {
		for _, sample := range samples {
			tally.Add(sample)
			done()
		}
	}
	return tally.Report()
}

// A Report is a survey's figures. Those after Undecided are over the layouts with one solution.
type Report struct {
	Attempts      int     `json:"attempts"`
	UniquePercent float64 `json:"unique_percent"`
	Undecided     int     `json:"undecided"` // too slow to count the solutions of

	MedianSingles int                    `json:"median_singles"`
	TierPercent   [logic.MaxTier]float64 `json:"tier_percent"`
	BeyondPercent float64                `json:"beyond_logic_percent"`
	MedianScore   int                    `json:"median_score"`
	MaxScore      int                    `json:"max_score"`
	Scores        []Count                `json:"scores"` // lowest first
}

// A Count is how many layouts have one score.
type Count struct {
	Score int `json:"score"`
	Count int `json:"count"`
}

// A Tally gathers samples in memory that does not grow with their number.
type Tally struct {
	attempts, undecided, unique, beyond int
	tiers                               [logic.MaxTier]int
	singles, scores                     histogram
}

// A histogram holds how often each value has occurred.
type histogram []int

func (h *histogram) add(value int) {
	for len(*h) <= value {
		*h = append(*h, 0)
	}
	(*h)[value]++
}

// median returns the middle of total values, or the lower of two.
func (h histogram) median(total int) int {
	seen := 0
	for value, count := range h {
		if seen += count; 2*seen >= total {
			return value
		}
	}
	return 0
}

// Add counts one sample.
func (t *Tally) Add(sample generate.Sample) {
	t.attempts++
	if sample.Verdict == exact.Undecided {
		t.undecided++
	}
	if sample.Verdict != exact.Unique {
		return
	}
	t.unique++
	t.singles.add(sample.Singles)
	t.scores.add(sample.Grade.Score)
	if sample.Grade.Solved {
		t.tiers[sample.Grade.Tier-1]++
	} else {
		t.beyond++
	}
}

// Report returns the figures so far.
func (t *Tally) Report() Report {
	r := Report{
		Attempts: t.attempts, UniquePercent: percent(t.unique, t.attempts), Undecided: t.undecided,
		MedianSingles: t.singles.median(t.unique), BeyondPercent: percent(t.beyond, t.unique),
		MedianScore: t.scores.median(t.unique), MaxScore: max(len(t.scores)-1, 0), Scores: []Count{},
	}
	for i, count := range t.tiers {
		r.TierPercent[i] = percent(count, t.unique)
	}
	for score, count := range t.scores {
		if count > 0 {
			r.Scores = append(r.Scores, Count{score, count})
		}
	}
	return r
}

func percent(part, whole int) float64 {
	return math.Round(float64(1000*part)/float64(max(whole, 1))) / 10
}
