package diagram

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/lang/words"
)

const (
	classic = "kind: classic\nsize: 4\ngivens: .1.4 ..3. 1... .21.\n"
	killer  = "kind: killer\nsize: 4\ncages: abbc adec fffg hhgg\nclues: a=5 b=4 c=6 d=2 e=3 f=9 g=8 h=3\n"
	jigsaw  = "kind: jigsaw\nsize: 4\nregions: 1112 1322 3324 3444\n"
	keisan  = "kind: keisan\nsize: 3\ncages: aab ccb cdd\nclues: a=1- b=3x c=8+ d=2/\n"
)

func draw(t *testing.T, blocks ...string) string {
	t.Helper()
	var d *Diagram
	var scope Scope
	for _, block := range blocks {
		var err error
		if d, err = scope.Parse(block); err != nil {
			t.Fatalf("%v, in:\n%s", err, block)
		}
	}
	return string(d.AppendHTML(nil, words.English()))
}

func TestFaultsNameTheirLineAndCause(t *testing.T) {
	swap := func(block, old, change string) string { return strings.Replace(block, old, change, 1) }
	for _, test := range []struct {
		block string
		line  int
		cause string
	}{
		{"", 0, "needs a puzzle"},
		{"\n.1.4", 2, "begins with a field"},
		{"size: 4", 1, "needs a kind"},
		{"kind: kakuro", 1, "classic, killer, keisan"},
		{"kind: killer", 1, "needs cages"},
		{classic + "captoin: Hello", 4, `"captoin" is not a field`},
		{classic + "size: 4", 4, "twice"},
		{classic + `puzzle: {}`, 1, "already gives"},
		{`puzzle: {"kind":`, 1, "puzzle: "},
		{swap(classic, "4", "four"), 2, "number of cells"},
		{swap(classic, "4", "5"), 2, "4, 6, 9"},
		{swap(classic, "size: 4", ""), 3, "16 cells, but a grid of size 9 has 81"},
		{swap(classic, " .21.", "\n.25."), 4, "r4c3 holds '5'"},
		{swap(classic, ".21.", ".11."), 3, "clash"},
		{classic + "digits: .2.. .... .... ....", 4, "its given is 1"},
		{classic + "notes: r1c1=23\n  r5c1=1", 5, `"r5c1=1"`},
		{classic + "key: r1c1=5", 4, "write r1c2=13"},
		{classic + "pencil: 0", 4, "1 to 4"},
		{classic + "area: row 5", 4, "not in this 4×4 grid"},
		{classic + "crop: r1c1-", 4, "a rectangle"},
		{classic + "strong: r1c1=2", 4, "two ends"},
		{classic + "step: r1c1=3", 4, "write a technique"},
		{classic + "step: guess places r1c1=3", 4, "hidden-single, "},
		{classic + "step: naked-single places r1c1=23", 4, "one digit in one cell"},
		{"kind: jigsaw", 1, "needs regions"},
		{swap(jigsaw, "jigsaw", "classic"), 3, "has no regions"},
		{swap(jigsaw, "3444", "344"), 3, "15 characters"},
		{swap(jigsaw, "3444", "3445"), 3, "digits 1 to 4"},
		{swap(jigsaw, "3444", "3344"), 3, "has 5 cells"},
		{swap(jigsaw, "3444", "4344"), 3, "disconnected"},
		{jigsaw + "givens: ..1. 1... .... ....", 4, "in region 1"},
		{classic + "area: diagonal 1", 4, "not in this 4×4 grid"},
		{keisan + "area: box 1", 5, "not in this 3×3 grid"},
		{swap(killer, "killer", "classic"), 3, "has no cages"},
		{swap(killer, "clues", "alt"), 1, "go together"},
		{swap(killer, "abbc", "ab1c"), 3, "use a letter"},
		{swap(killer, "hhgg", "hhga"), 3, "disconnected"},
		{swap(killer, "hhgg", "h.hg"), 3, "disconnected"},
		{swap(killer, " h=3", ""), 4, "cage h has no clue"},
		{swap(killer, "h=3", "g=3"), 4, "two clues"},
		{swap(killer, "h=3", "z=3"), 4, "not the letter of a cage"},
		{swap(killer, "h=3", "h=three"), 4, "not a clue"},
		{swap(killer, "h=3", "h=2x"), 4, "only add up"},
		{swap(killer, "h=3", "h=4"), 3, "add up to 41"},
		{swap(keisan, "3x", "3"), 4, "needs one of the signs"},
	} {
		_, err := new(Scope).Parse(test.block)
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != test.line || !strings.Contains(fault.Message, test.cause) {
			t.Errorf("want line %d and %q, got %#v from:\n%s", test.line, test.cause, err, test.block)
		}
	}
}

func TestOtherWaysOfTypingDrawTheSame(t *testing.T) {
	for _, same := range [][]string{
		{
			classic + "area: r1c1 r1c2 r2c1 r2c2\nstep: hidden-single places r1c1=3\ncaption: Look: one place.",
			"\n  Kind : Classic\r\n\tSIZE:4\ngivens:\n0 1 | 0 4\n0,0,3,0\n\n1…\n.21.\nCaption:\n  Look: one\nplace.\nArea: Box 1\nStep: Hidden-Single Places R1C1=3",
			classic + "area: r2c2–r1c1\nstep: hidden-single places r1c1=3\ncaption: Look: one place.",
		},
		{
			keisan,
			strings.NewReplacer("-", "−,", "3x", "3×;", "/", "÷").Replace(keisan),
			`puzzle: {"kind":"keisan","size":3,"cages":[{"cells":[0,1],"op":"-","target":1},{"cells":[2,5],"op":"*","target":3},
			  {"cells":[3,4,6],"op":"+","target":8},{"cells":[7,8],"op":"/","target":2}]}`,
		},
	} {
		for _, block := range same[1:] {
			if draw(t, block) != draw(t, same[0]) {
				t.Errorf("these draw differently:\n%s\n\n%s", same[0], block)
			}
		}
	}
}

func TestABlockWithNoPuzzleCarriesOn(t *testing.T) {
	got := draw(t, killer+"notes: r1c1=14 r2c1=14 r1c2=134\nstep: naked-pair removes r1c2=14\nstep: naked-single places r2c1=1\narea: row 1\ncaption: First", "")
	if want := draw(t, killer+"digits: .... 1... .... ....\nnotes: r1c1=4 r1c2=3"); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestTextAlternativeSaysWhatIsInView(t *testing.T) {
	got := draw(t, killer+"digits: .... .23. .... ....\npencil: 1\nnotes: r1c2=134\nstruck: r1c2=4\ncrop: box 1\nfocus: row 1")
	want := `aria-label="Killer Sudoku, 4 by 4, from r1c1 to r2c2. Cage 5: r1c1 r2c1. Cage 4: r1c2 r1c3. Cage 2: r2c2. ` +
		`Row 2: blank 2. Notes: r1c1 1; r1c2 1 3, struck out 4; r2c1 1. Yellow: r1c1 r1c2."`
	if !strings.Contains(got, want) {
		t.Errorf("want %s in %s", want, got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `"></svg><script>'a' & b</script>`
	got := draw(t, classic+"alt: "+text+"\ncaption: "+text)
	var figure struct {
		Caption string `xml:"figcaption"`
		SVG     struct {
			Label string `xml:"aria-label,attr"`
		} `xml:"svg"`
	}
	if err := xml.Unmarshal([]byte(got), &figure); err != nil || figure.Caption != text || figure.SVG.Label != text {
		t.Errorf("read back %+v, %v", figure, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, page := range guidePages(f) {
		for _, match := range fence.FindAllStringSubmatch(page, -1) {
			f.Add(match[1])
		}
	}
	elements := strings.Fields("figure figcaption svg g path text tspan")
	previous, _ := new(Scope).Parse(keisan)
	f.Fuzz(func(t *testing.T, block string) {
		d, err := (&Scope{earlier: []*Diagram{previous}}).Parse(block)
		if err != nil {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Line < 0 || fault.Line > 1+strings.Count(block, "\n") {
				t.Fatalf("%#v names no line of the block", err)
			}
			return
		}
		// XML is stricter than HTML about control characters, which are not at issue here.
		d.caption, d.alt = strings.Map(printable, d.caption), strings.Map(printable, d.alt)
		for decoder := xml.NewDecoder(strings.NewReader(string(d.AppendHTML(nil, words.English())))); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return
			}
			if start, ok := token.(xml.StartElement); err != nil || ok && !slices.Contains(elements, start.Name.Local) {
				t.Fatalf("%v, %v in %s", token, err, string(d.AppendHTML(nil, words.English())))
			}
		}
	})
}

func printable(char rune) rune {
	if char < ' ' || char > '~' {
		return '?'
	}
	return char
}
