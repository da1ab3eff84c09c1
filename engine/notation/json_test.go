package notation_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gridpress/engine/notation"
)

func indented(t *testing.T, text, indent string) string {
	t.Helper()
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(text), "", indent); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSONInAnyLayout(t *testing.T) {
	list := "[" + keisan + "," + killer + "]"
	day := `{"format":1,"boards":` + list + `,"date":"2027-01-02"}`
	for _, text := range []string{
		keisan + killer, strings.ReplaceAll(list, "3,", "3.0,"), list, day, "[" + day + "]", "[\n" + keisan + ",\n" + killer + "\n]",
		indented(t, list, "  "), indented(t, day, "\t"), indented(t, day, ""), indented(t, keisan, " ") + "\n" + indented(t, killer, ""),
		strings.ReplaceAll(day, `{"kind"`, "\n{\"kind\""), strings.ReplaceAll(keisan+"\n"+killer, `{"cells"`, "\n{\"cells\""),
		"# two puzzles\n" + keisan + " // small\n\n" + killer,
		strings.NewReplacer(`"*"`, `"×"`, `"/"`, `"÷"`, `"-"`, `"−"`, "killer", "Killer", "size", "Size").Replace(list),
		strings.ReplaceAll(list, `"size"`, `"note":"}\"{\\","solution":5,"difficulty":{},"tier":"x","id":3,"size"`),
	} {
		expect(t, text, keisan, killer)
	}
	expect(t, "["+strings.Repeat(killer+",", 4000)+killer+"]", slices.Repeat([]string{killer}, 4001)...)
}

func TestABadBoardOfADayIsNamedByItsOwnLine(t *testing.T) {
	expect(t, "{\"boards\":[\n"+keisan+",\n{\"kind\":\"samurai\"},\n"+killer+"]}", keisan, `line 3: unknown kind "samurai"`, killer)
	expect(t, strings.TrimSuffix(indented(t, keisan, "  "), "}")+indented(t, killer, "  "), "line 1: broken JSON", killer)
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct{ puzzle, old, new, want string }{
		{killer, "[2,3]", "[1,2,3]", "r1c2 is in two cages"},
		{killer, "[0,1,4]", "[0,1]", "r2c1 is in no cage"},
		{killer, "[2,3]", "[2,7]", "the 7 cage at r1c3 is disconnected"},
		{killer, "[2,3]", "[2,3,3]", "cage 2 of 7 lists cell 3 twice"},
		{killer, "[2,3]", "[2,16]", "cage 2 of 7 has cell 16, but cells count from 0 to 15"},
		{killer, "[2,3]", "[]", `cage 2 of 7 has no "cells"`},
		{killer, "[2,3]", `"23"`, `"cells" has a JSON string where it needs a list`},
		{killer, "[2,3]", `[2,"3"]`, `"cells" has a JSON string where it needs a number`},
		{killer, `"cages":[`, `"cages":[[1],`, `"cages" has a JSON array where it needs an object`},
		{killer, `"target":7`, `"target":8`, "the 8 cage at r1c3 has an impossible total"},
		{killer, `"target":7`, `"target":6`, "they add up to 39"},
		{killer, `"target":7`, `"sum":7`, `has no "target"`},
		{killer, `"target":7`, `"target":7.5`, "impossible total 7.5"},
		{killer, `"+"`, `"*"`, "killer cages use only +"},
		{killer, `"+"`, `"%"`, `has the operator "%"`},
		{killer, `"size":4`, `"size":16`, "killer has no grid of size 16: choose from 4, 6, 9"},
		{killer, `"size":4,`, "", `needs a "size"`},
		{killer, "killer", "classic", "has no cages"},
		{keisan, `"target":3`, `"target":-3`, "impossible total"},
		{keisan, `"+"`, `"-"`, "must have two cells"},
		{classicJSON(four), "1...", "1..", `"givens" has 15 cells`},
		{classicJSON(four), "1...", "1..a", `"givens" holds 'a'`},
		{classicJSON(four), "givens", "grid", `neither "givens" nor "cages"`},
	} {
		expect(t, strings.Replace(c.puzzle, c.old, c.new, 1), "line 1: …"+c.want)
	}
}

func TestAStoredBoardKeepsItsSolutionAndGrade(t *testing.T) {
	text := `{"id":"mini \"one\"",` + strings.TrimSuffix(keisan[1:], "}") + `,"solution":"123231312","difficulty":"easy","tier":1,"score":0}`
	var stored notation.Stored
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(stored); string(again) != text {
		t.Errorf("wrote %s, %v; want %s", again, err, text)
	}
	for old, damaged := range map[string]string{"123231312": "231123312", `"solution"`: `"answer"`, "easy": "simple"} {
		if json.Unmarshal([]byte(strings.Replace(text, old, damaged, 1)), &stored) == nil {
			t.Errorf("accepted a board with %s for %s", damaged, old)
		}
	}
}
