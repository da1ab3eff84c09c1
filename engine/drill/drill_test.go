package drill_test

import (
	"slices"
	"testing"

	"gridpress/engine/drill"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

func TestAFreshDrillSurvivesItsCodeAndIsOfOneTechnique(t *testing.T) {
	for k, technique := range map[*kind.Kind]logic.Technique{kind.Classic: logic.XWing, kind.Killer: logic.InnieOutie, kind.Keisan: logic.CageFit, kind.Jigsaw: logic.Leftovers} {
		d, err := drill.Fresh(k, kind.StandardSize, technique, generate.Stream(k.ID), 100)
		if err != nil {
			t.Fatal(err)
		}
		read, err := drill.Parse(k, technique, d.Code())
		if err != nil || read.Position != d.Position || read.Noted != d.Noted {
			t.Errorf("%s: the code reads as another drill: %v", technique.ID(), err)
		}
		for _, other := range slices.DeleteFunc(logic.Techniques(), func(other logic.Technique) bool { return other == technique }) {
			if _, err := drill.Parse(k, other, d.Code()); err == nil && other > technique {
				t.Errorf("a drill of %s passes for one of the harder %s", technique.ID(), other.ID())
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	d, err := drill.Fresh(kind.Killer, 6, logic.CageSets, generate.Stream(), 100)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(d.Code())
	f.Fuzz(func(t *testing.T, code string) {
		if d, err := drill.Parse(kind.Killer, logic.CageSets, code); err == nil {
			if places := d.Move.Places(); int(d.Board.Solution[places.Cell]) != places.Digit {
				t.Error("the move places a wrong digit")
			}
		}
	})
}
