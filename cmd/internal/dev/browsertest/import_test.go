package browsertest

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const sampleKey = "2027-03-22/mini-classic/0123abcd"

type savedResult struct {
	Ms     int   `json:"ms"`
	Hints  int   `json:"hints"`
	Peeked bool  `json:"peeked"`
	At     int64 `json:"at"`
}

type savedBoard struct {
	Version int          `json:"version"`
	Kind    string       `json:"kind"`
	Size    int          `json:"size"`
	Level   int          `json:"level"`
	Left    int          `json:"left"`
	Right   int          `json:"right"`
	Solved  bool         `json:"solved"`
	Marks   []int        `json:"marks"`
	Done    [][][3]int   `json:"done"`
	Undone  [][][3]int   `json:"undone"`
	Struck  []string     `json:"struck"`
	Ms      int          `json:"ms"`
	Hints   int          `json:"hints"`
	Result  *savedResult `json:"result,omitempty"`
	Best    *int         `json:"best,omitempty"`
	Days    []string     `json:"days"`
	Played  []string     `json:"played"`
	Peeked  bool         `json:"peeked"`
}

// anySave plays a 4×4 board whose right digit is always 1. Small ranges make ties common.
var anySave = rapid.Custom(func(t *rapid.T) savedBoard {
	few := func(name string) int { return rapid.IntRange(0, 2).Draw(t, name) }
	s := savedBoard{
		Version: 2, Kind: "classic", Size: 4, Level: 1, Ms: few("ms"), Hints: few("hints"), Peeked: few("peeked") == 2,
		Marks: []int{}, Done: [][][3]int{}, Undone: [][][3]int{}, Struck: []string{}, Days: []string{}, Played: []string{},
	}
	if few("ever solved") > 0 {
		day := awkwardDay + 1
		for range few("day") {
			day++
		}
		s.Result = &savedResult{Ms: few("time"), Hints: few("help"), At: day.Time().UnixMilli() + int64(few("moment"))}
		s.Days, s.Played = []string{day.String()}, []string{day.String()}
		if s.Solved = few("replaying") < 2; s.Solved {
			return s
		}
	}
	s.Marks = make([]int, 16)
	for range rapid.IntRange(0, 12).Draw(t, "moves") {
		cell, mark := rapid.SampledFrom([]int{0, 1, 6, 11}).Draw(t, "cell"), rapid.SampledFrom([]int{0, 1, 2, 16, 48}).Draw(t, "mark")
		s.Done, s.Marks[cell] = append(s.Done, [][3]int{{cell, s.Marks[cell], mark}}), mark
	}
	for _, mark := range s.Marks {
		if mark == 1 {
			s.Right++
		} else if mark%16 == 0 {
			s.Left++
		}
	}
	return s
})

// importInto chooses each file in turn on the open progress page of a browser that holds nothing else.
const importInto = `window.importAll = async (files) => {
	localStorage.clear();
	for (const file of files) {
		const chosen = new DataTransfer();
		chosen.items.add(new File([JSON.stringify(file)], "progress.json"));
		const said = new Promise((resolve) => new MutationObserver((_, self) => resolve(self.disconnect())).observe($("[role=status]"), {childList: true}));
		Object.assign($("[type=file]"), {files: chosen.files}).dispatchEvent(new Event("change"));
		await said;
	}
	return JSON.parse(Object.entries(localStorage).find(([name]) => name.endsWith("` + sampleKey + `"))?.[1] ?? "{}");
}`

func (b *tab) imported(saves ...any) savedBoard {
	b.Helper()
	var files []params
	for _, save := range saves {
		files = append(files, params{"gridpress": 2, "boards": params{sampleKey: save}})
	}
	return eval[savedBoard](b, "importAll(%s)", asJSON(b, files))
}

func TestImportNeverLoses(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("progress/")
	b.run(importInto)
	rapid.Check(t, func(t *rapid.T) {
		saves := rapid.SliceOfN(anySave, 2, 2).Draw(t, "saves")
		merged := b.imported(saves[0], saves[1])
		other := b.imported(saves[1], saves[0], saves[1], saves[0])
		if other.Done = merged.Done; !reflect.DeepEqual(merged, other) {
			t.Fatalf("one way round gives %+v, and the other %+v", merged, other)
		}
		for cell, mark := range merged.Marks {
			if mark%16 != 0 && !slices.ContainsFunc(saves, func(s savedBoard) bool { return !s.Solved && s.Marks[cell]%16 == mark%16 }) {
				t.Fatalf("nobody entered the digit in cell %d of %+v", cell, merged)
			}
		}
		if here := saves[0]; here.Right > 0 && !slices.ContainsFunc(saves, func(s savedBoard) bool { return s.Result != nil }) {
			for _, move := range slices.Backward(merged.Done[len(here.Done):]) {
				for _, change := range move {
					other.Marks[change[0]] = change[1]
				}
			}
			if !slices.Equal(other.Marks, here.Marks) {
				t.Fatalf("undoing the imports gives %v, not %v", other.Marks, here.Marks)
			}
		}
		for _, s := range saves {
			switch {
			case s.Peeked && !merged.Peeked:
				t.Fatal("a look at the answer is forgotten")
			case s.Result != nil && (merged.Result == nil || merged.Result.At > s.Result.At):
				t.Fatalf("the solve %+v lost to %+v", s.Result, merged.Result)
			case s.Result != nil && s.Result.Hints == 0 && (merged.Best == nil || *merged.Best > s.Result.Ms):
				t.Fatalf("the best time %d is lost", s.Result.Ms)
			case merged.Result == nil && merged.Hints < s.Hints:
				t.Fatalf("%d hints became %d", s.Hints, merged.Hints)
			case s.Result != nil && !slices.Contains(merged.Days, s.Days[0]):
				t.Fatalf("%s is not in %v", s.Days[0], merged.Days)
			case (s.Result == nil) == (merged.Result == nil) && merged.Right < s.Right:
				t.Fatalf("%d right digits lost to %d", s.Right, merged.Right)
			}
		}
	})
}

func TestVersion1NoteTapsDoNotReplaceDigits(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("progress/")
	b.run(importInto)
	version1 := func(marks []int, moves int) params {
		return params{
			"version": 1, "name": "Mini Sudoku", "difficulty": "Hard", "size": 4, "left": 12, "solved": false, "ms": 1, "hints": 0,
			"marks": marks, "done": slices.Repeat([][][3]int{{{0, 0, 16}}}, moves), "undone": []int{}, "struck": []int{},
		}
	}
	laptop, phone := version1([]int{1, 2, 3}, 3), version1([]int{48, 48, 48, 48}, 48)
	for _, got := range []savedBoard{b.imported(laptop, phone), b.imported(phone, laptop)} {
		if !slices.Equal(got.Marks, []int{49, 50, 51, 48}) || got.Kind != "classic" || got.Level != 3 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestImportSaysWhatBecameOfABoardBegunTwice(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.resize(320, 450, 1)
	b.open("progress/")
	b.run(importInto)
	begun := func(hints int, digits ...int) savedBoard {
		s := savedBoard{Version: 2, Kind: "classic", Size: 4, Level: 1, Left: 16, Hints: hints, Marks: digits}
		s.Done, s.Undone, s.Struck, s.Days, s.Played = [][][3]int{}, [][][3]int{}, []string{}, []string{}, []string{}
		for _, mark := range digits {
			if mark%16 > 0 {
				s.Left, s.Right = s.Left-1, s.Right+1
			}
		}
		return s
	}
	for _, test := range []struct {
		here, there savedBoard
		marks       []int
		left        int
		said        string
	}{
		{begun(0, 1, 2, 0, 0), begun(2, 1, 0, 3, 48), []int{1, 2, 3, 48}, 13, "the work from both devices is combined"},
		{begun(0, 1, 2, 0, 0), begun(2, 3, 0, 0, 0), []int{1, 2, 0, 0}, 14, "The one here has got further"},
		{begun(2, 0, 0, 1, 0), begun(0, 1, 2, 0, 0), []int{1, 2, 0, 0}, 14, "Undo brings back the other"},
	} {
		if got := b.imported(test.here, test.there); !slices.Equal(got.Marks, test.marks) || got.Hints != 2 || got.Left != test.left {
			t.Errorf("%v and %v give %+v", test.here.Marks, test.there.Marks, got)
		}
		b.wantText("[role=status]", test.said)
		b.want(`$("[role=status]").getBoundingClientRect().bottom <= innerHeight + 1`, "true")
	}
}

func TestImportCountsEachHintOnce(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("progress/")
	b.run(importInto)
	type helped struct {
		savedBoard
		Hinted []string `json:"hinted,omitempty"`
	}
	took := func(hints int, ids ...string) helped {
		s := anySave.Example(0)
		s.Result, s.Solved, s.Hints = nil, false, hints
		return helped{s, ids}
	}
	for _, test := range []struct {
		here, there helped
		want        int
	}{
		{took(1, "cell:0"), took(2, "cell:1", "cell:2"), 3},
		{took(2, "cell:0", "cell:1"), took(2, "cell:1", "cell:2"), 3},
		{took(1, "digit:0:2", "digit:1:2", "digit:2:2"), took(1, "cell:5"), 2}, // one check found three mistakes
		{took(3), took(1, "cell:0"), 3},                                        // saved before hints had IDs
	} {
		for _, got := range []savedBoard{b.imported(test.here, test.there), b.imported(test.there, test.here, test.there, test.here)} {
			if got.Hints != test.want {
				t.Errorf("%v and %v make %d hints, want %d", test.here.Hinted, test.there.Hinted, got.Hints, test.want)
			}
		}
	}
}

func TestDrillsAreMergedAndExported(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("progress/")
	b.run(importInto)
	b.run(`importAll([{"x-wing": ["1", "2"]}, {"x-wing": ["2", "3"], parity: ["1"]}].map((drills) => ({gridpress: 3, boards: {}, drills})))`)
	b.wantText("[role=status]", "Imported 2 drills")
	b.run(`HTMLAnchorElement.prototype.click = function () { window.exported = this.href }`)
	b.press("Export")
	b.await(`(await (await fetch(exported)).text()).endsWith('"drills":{"x-wing":["1","2","3"],"parity":["1"]}}')`)
}
