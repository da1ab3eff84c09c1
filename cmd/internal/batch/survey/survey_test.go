package survey_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/batch/survey"
	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func TestMiniKillersMatchThePublishedFigures(t *testing.T) {
	for _, want := range []struct {
		least, most, singles int
		unique, tierOne      float64
	}{{1, 2, 6, 72.3, 100}, {1, 3, 4, 45.8, 99.2}, {2, 2, 0, 14.5, 100}, {2, 3, 1, 27.9, 96.9}} {
		recipe, err := generate.Survey(kind.Killer, 4, want.least, want.most)
		if err != nil {
			t.Fatal(err)
		}
		var tally survey.Tally
		for i := range 4000 {
			tally.Add(recipe.Sample(generate.Stream(strconv.Itoa(i))))
		}
		got := tally.Report()
		if math.Abs(got.UniquePercent-want.unique) > 5 || math.Abs(got.TierPercent[0]-want.tierOne) > 5 ||
			got.MedianSingles != want.singles || got.MaxScore >= 16 || got.MedianScore < 3 || got.MedianScore > 5 {
			t.Errorf("want about %+v, got %+v", want, got)
		}
	}
}

func TestOnlyUniqueLayoutsAreGraded(t *testing.T) {
	var tally survey.Tally
	for _, sample := range []generate.Sample{
		{Verdict: exact.Several, Singles: 9},
		{Verdict: exact.Undecided, Singles: 9},
		{Verdict: exact.Unique, Singles: 1, Grade: logic.Result{Solved: true, Tier: 1, Score: 10}},
		{Verdict: exact.Unique, Singles: 2, Grade: logic.Result{Solved: true, Tier: 3, Score: 11}},
		{Verdict: exact.Unique, Singles: 3, Grade: logic.Result{Tier: 3, Score: 40}},
	} {
		tally.Add(sample)
	}
	got := tally.Report()
	if got.UniquePercent != 60 || got.Undecided != 1 || got.MedianSingles != 2 || got.MedianScore != 11 || got.MaxScore != 40 ||
		got.TierPercent != [5]float64{33.3, 0, 33.3} || got.BeyondPercent != 33.3 {
		t.Errorf("got %+v", got)
	}
	if text := got.Text(); !strings.Contains(text, "10-11        2  "+strings.Repeat("█", 40)+"\n") || !strings.Contains(text, "40-41        1") {
		t.Errorf("the histogram is wrong:\n%s", text)
	}
}
