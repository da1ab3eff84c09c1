package diagram

import (
	"errors"
	"strings"
	"testing"
)

const (
	futoshiki = "kind: futoshiki\nsize: 4\n"
	thermo    = "kind: thermo\nsize: 6\n"
)

func TestRisesAreReadHoweverTheyAreSpaced(t *testing.T) {
	for plain, others := range map[string][]string{
		futoshiki + "signs: r1c1<r1c2 r2c2<r1c2": {
			futoshiki + "Signs: R1C1 < R1C2 >\r\n r2c2", futoshiki + "signs: r1c2>r1c1, r1c2 >r2c2",
			`puzzle: {"kind":"futoshiki","size":4,"signs":[[0,1],[5,1]]}`,
		},
		thermo + "thermos: r1c1<r1c2<r2c3": {thermo + "thermos: r2c3 > r1c2 > r1c1", `puzzle: {"kind":"thermo","size":6,"thermos":[[0,1,8]]}`},
	} {
		for _, block := range others {
			if draw(t, block) != draw(t, plain) {
				t.Errorf("%q draws differently from %q", block, plain)
			}
		}
	}
}

func TestFaultsInRisesNameTheirLineAndCause(t *testing.T) {
	for _, test := range []struct {
		block string
		line  int
		cause string
	}{
		{futoshiki, 1, "needs signs"},
		{futoshiki + "thermos: r1c1<r1c2", 3, "call the field signs"},
		{thermo + "signs: r1c1<r1c2", 3, "call the field thermos"},
		{classic + "thermos: r1c1<r1c2", 4, "change the kind"},
		{futoshiki + "signs: r1c1<r1c2\n r2c1 r2c2", 4, "write r1c1<r1c2"},
		{futoshiki + "signs: r1c1<", 3, "write r1c1<r1c2"},
		{futoshiki + "signs: <r1c1", 3, "write r1c1<r1c2"},
		{futoshiki + "signs: r1c1<<r1c2", 3, "write r1c1<r1c2"},
		{futoshiki + "signs: r1c4<r1c5", 3, "4×4 grid"},
		{futoshiki + "signs: r1c1<r2c2", 3, "not neighbours"},
		{futoshiki + "signs: r1c1<r1c2<r1c1", 3, "circle"},
		{thermo + "thermos: r1c1<r1c2>r1c3", 3, "rises all the way"},
	} {
		_, err := new(Scope).Parse(test.block)
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != test.line || !strings.Contains(fault.Message, test.cause) {
			t.Errorf("%q gave %#v", test.block, err)
		}
	}
}

func TestOnlyRisesInViewAreDrawnAndSpoken(t *testing.T) {
	for block, wants := range map[string][]string{
		futoshiki + "signs: r1c1<r1c2<r1c3 r2c1<r1c1\ncrop: r1c1-r2c2": {`Signs: r1c1 is less than r1c2; r2c1 is less than r1c1."`},
		// The first stem comes in from the right and leaves at the foot, with no bulb in view.
		thermo + "thermos: r1c3<r1c2<r2c2<r3c2 r6c1<r6c2\ncrop: r1c1-r2c2": {
			`r2c2. Thermometer, from its bulb: r1c3 r1c2 r2c2 r3c2."`, `d="M185 50H150V150V185"/><path class="rule"`,
		},
	} {
		for _, want := range wants {
			if got := draw(t, block); !strings.Contains(got, want) {
				t.Errorf("want %s in %s", want, got)
			}
		}
	}
}
