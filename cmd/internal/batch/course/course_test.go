package course

import (
	"slices"
	"testing"

	"gridpress/engine/drill"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func TestEveryDrillIsProved(t *testing.T) {
	for _, lesson := range All(kind.All()) {
		t.Run(lesson.ID(), func(t *testing.T) {
			t.Parallel()
			codes := lesson.Drills()
			if distinct := slices.Compact(slices.Sorted(slices.Values(codes))); len(distinct) != Length {
				t.Fatalf(`%d different drills; run "make practice"`, len(distinct))
			}
			for i, code := range codes {
				d, err := drill.Parse(lesson.Kind, lesson.Technique, code) // which finds that nothing easier gives a digit
				if err != nil {
					t.Fatalf(`drill %d: %v; run "make practice"`, i+1, err)
				}
				if problem := prove(d); problem != "" {
					t.Errorf("drill %d: %s", i+1, problem)
				}
			}
		})
	}
}

// prove holds a drill's notes and move to the one solution that the exact solver finds.
func prove(d drill.Drill) (problem string) {
	verdict, solution := exact.Solve(d.Board.Puzzle)
	if verdict != exact.Unique || solution != d.Board.Solution {
		return "the board does not have just its own solution"
	}
	if len(d.Move.Steps) > 3 || !slices.ContainsFunc(d.Move.Steps, func(s logic.Step) bool { return s.Technique == d.Technique }) {
		return "the move is long, or goes without the technique"
	}
	pos := d.Position
	for _, step := range d.Move.Steps {
		pos.Apply(d.Board.Puzzle, step)
	}
	for cell, digit := range solution[:d.Board.Puzzle.Area()] {
		if pos.Digits[cell] != digit && !pos.Notes[cell].Has(int(digit)) {
			return "the notes or the move go against the solution"
		}
	}
	return ""
}

func TestEveryTechniqueIsTaughtTierByTier(t *testing.T) {
	for _, technique := range logic.Techniques() {
		if !slices.ContainsFunc(All(kind.All()), func(l Lesson) bool { return l.Technique == technique }) {
			t.Errorf("no lesson has %s", technique.ID())
		}
	}
	for _, k := range kind.All() {
		lessons := For(k)
		if lessons[0].Kind != k || !slices.IsSortedFunc(lessons, func(a, b Lesson) int { return a.Technique.Tier() - b.Technique.Tier() }) {
			t.Errorf("the lessons of %s start on another kind, or go back a tier", k)
		}
	}
}

func TestTheFirstDrillsCoverATechniquesForms(t *testing.T) {
	for _, technique := range []logic.Technique{logic.HouseTotal, logic.InnieOutie, logic.InnieOutiePair} {
		var forms []string
		for _, code := range (Lesson{kind.Killer, technique}).Drills()[:Length*3/5] {
			d, _ := drill.Parse(kind.Killer, technique, code)
			forms = append(forms, d.Form())
		}
		for _, form := range []string{"innie row", "innie column", "innie box", "outie row", "outie column", "outie box"} {
			if !slices.Contains(forms, form) {
				t.Errorf("%s starts with %q, and no %s", technique.ID(), forms, form)
			}
		}
	}
}
