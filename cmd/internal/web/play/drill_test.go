package play

import (
	"encoding/json"
	"slices"
	"testing"

	"gridpress/cmd/internal/batch/course"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

func TestADrillsHintAndExplanationUseItsTechnique(t *testing.T) {
	t.Parallel()
	for _, lesson := range course.All(kind.All()) {
		for _, code := range lesson.Drills()[:3] {
			order := DrillOrder{Kind: lesson.Kind.ID, Technique: lesson.Technique.ID(), Code: code}
			d, err := order.drill()
			if err != nil {
				t.Fatal(err)
			}
			p, pencil, places := d.Board.Puzzle, pencilOf(&d), d.Move.Places()
			_, hint, _ := logic.NextHint(p, d.Position, pencil, lesson.Technique.Tier(), logic.AnyCell)
			if !slices.ContainsFunc(hint.Steps, func(s logic.Step) bool { return s.Technique == lesson.Technique }) {
				t.Errorf("%s: a hint goes without the technique", lesson.ID())
			}
			steps, _ := Explain(&Attempt{order, places.Cell, places.Digit})
			if !slices.ContainsFunc(steps, func(s HintStep) bool { return s.Technique == order.Technique }) {
				t.Errorf("%s: the explanation goes without the technique", lesson.ID())
			}
		}
	}
}

func TestAWrongDigitInTheDrillsCellIsRuledOutByAStep(t *testing.T) {
	for _, lesson := range []course.Lesson{{Kind: kind.Killer, Technique: logic.InnieOutie}, {Kind: kind.Classic, Technique: logic.XWing}} {
		order := DrillOrder{Kind: lesson.Kind.ID, Technique: lesson.Technique.ID(), Code: lesson.Drills()[0]}
		d, _ := order.drill()
		wrong := d.KeyStep().Places
		if removes := d.KeyStep().Removes; len(removes) > 0 {
			wrong = logic.Candidate{Cell: removes[0].Cell, Digit: removes[0].Digits.Min()}
		} else {
			wrong.Digit = (d.Position.Notes[wrong.Cell] &^ puzzle.Digit(int(d.Board.Solution[wrong.Cell]))).Min()
		}
		if steps, err := Explain(&Attempt{order, wrong.Cell, wrong.Digit}); err != nil || len(steps) != 1 {
			t.Errorf("%s: %d steps, %v", lesson.ID(), len(steps), err)
		}
		if _, err := Explain(&Attempt{order, 81, 1}); err == nil {
			t.Error("a cell outside the grid is explained")
		}
	}
}

func TestAFreshBoardIsTheNearestThatIsOffered(t *testing.T) {
	for wish, want := range map[Wish]string{
		{Kind: "killer", Size: 6, Level: kind.Hard}:    `[6,3]`,
		{Kind: "killer", Size: 4, Level: kind.Extreme}: `[4,1]`,
		{Kind: "classic"}:                      `[9,1]`,
		{Kind: "classic", Needs: "skyscraper"}: `[9,4]`,
		{Kind: "classic", Needs: "parity"}:     `[null,null]`,
		{Kind: "kakuro"}:                       `[null,null]`,
	} {
		answer := Fresh(&wish)
		board, _ := answer["board"].(Answer)
		if got, _ := json.Marshal([]any{board["size"], board["level"]}); string(got) != want || (board == nil) != (answer["refusal"] != nil) {
			t.Errorf("%+v gives %s, want %s", wish, got, want)
		}
	}
}
