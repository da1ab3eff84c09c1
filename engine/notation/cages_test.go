package notation_test

import (
	"strings"
	"testing"
)

const (
	keisanLetters = "aab\nccb\ncdd\na=1- b=3x c=8+ d=2/"
	killerLetters = "aabb\naccd\neffd\nefgg\na=6 b=7 c=5 d=5 e=6 f=8 g=3"
	keisanMapped  = "1- . 3x\n8+ . .\n. 2/ ." + "\n1 1 2\n3 3 2\n3 4 4"
	keisanList    = "1- r1c1 r1c2\n3x r1c3 r2c3\n8+ r2c1 r2c2 r3c1\n2/ r3c2 r3c3"
)

func TestCageLetters(t *testing.T) {
	for _, text := range []string{
		keisanLetters, "Tuesday\n" + keisanLetters, "Odd\n" + keisanLetters, "3\n" + keisanLetters, strings.ReplaceAll(keisanLetters, "\n", "\n\n"),
		"a a b\nc c b\nc d d\n\nClues\na: 1 -\nb: 3 x\n# a remark\nc: 8 +\nd: 2 /",
		"A,A,B\nC,C,B\nC,D,D\n,,\nA,1,-\nB,3,*\nC,8,+\nD,2,/",
		"aab\nccb\ncdd\na=1 sub b=3 mult c=add 8 d=2 div",
		"AAB\nCCB\nCDD\na −1, b ×3, c +8, d ÷2",
		"+-----+\n|a a b|\n|c c b|\n|c d d|\n+-----+\na 1- b 3x c 8+ d 2/",
		"a a AB\nc c AB\nc d d\na=1-; AB=3x; c=8+; d=2/",
	} {
		expect(t, text, keisan)
		expect(t, text+"\n"+text, keisan, keisan)
	}
	plus := strings.NewReplacer("=6", "=6+", "=7", "=7+", "=5", "=5+", "=8", "=8+", "=3", "=3+").Replace(killerLetters)
	for _, text := range []string{
		killerLetters, strings.Replace(killerLetters, "=7", "=7+", 1), "kind: killer\n" + plus, "A small Killer\n" + plus, "A,B,C,D\n" + killerLetters,
		strings.ReplaceAll(killerLetters, "b", "x"), strings.NewReplacer("b", "x", "=", " ").Replace(killerLetters),
	} {
		expect(t, text, killer)
	}
	expect(t, plus, strings.Replace(killer, "killer", "keisan", 1))
	expect(t, "1... aabb\n.... accd\n.... effd\n.... efgg\na=6 b=7 c=5 d=5 e=6 f=8 g=3", strings.Replace(killer, `"cages"`, `"givens":"1...............","cages"`, 1))

	for _, c := range []struct{ old, new, want string }{
		{"accd", "acd", "the row on line 2 has 3 letters"},
		{"accd\n", "", "3 rows of 4 letters"},
		{" g=3", "", "cage g has no clue"},
		{"g=3", "f=3", "on line 5, cage f has two clues"},
		{"g=3", "z=3", `"z=3" is not the letter of a cage`},
		{"a=6", "a=G", `"a=G" is not a clue`},
		{"g=3", "g=3/", `"a=6" needs one of the signs`},
		{"\na=6 b=7 c=5 d=5 e=6 f=8 g=3", "", "no clues under it"},
	} {
		expect(t, strings.Replace(killerLetters, c.old, c.new, 1)+"\n\n"+nine, "line 1: …"+c.want, classicJSON(nine))
	}
}

func TestAGridOfCluesAndThenAMap(t *testing.T) {
	const totals, cages = "6 - 7 -\n- 5 - 5\n6 8 - -\n- - 3 -", "0 0 1 1\n0 2 2 3\n4 5 5 3\n4 5 6 6"
	for _, text := range []string{
		"4 4\n" + totals + "\n" + cages, totals + "\n\nCages\n" + cages, totals + "\n\naabb\naccd\neffd\nefgg",
		strings.NewReplacer("-", "", " ", ",").Replace(totals + "\n\n" + cages), strings.ReplaceAll(totals, "-", "0") + "\n" + cages,
	} {
		expect(t, text+"\n"+text, killer, killer)
	}
	expect(t, keisanMapped, keisan)
	expect(t, strings.Replace(totals, "7", "-", 1)+"\n"+cages, "line 1: the cage at r1c3 has 0 clues")
	expect(t, layOut(four, 4, "")+"\n1122\n1122\n3344\n3344", classicJSON(four))
	expect(t, layOut(four, 4, "")+"\n"+killerLetters, classicJSON(four), killer)
	expect(t, strings.Replace(sample(t, "jigsaw-two-grids.txt"), "1 1 2 2 2 3", "1 2 2 2 2 3", 1), "line 2: …region")
}

func TestACageALine(t *testing.T) {
	for _, text := range []string{
		keisanList, strings.ToUpper(keisanList), "3 3\n" + keisanList, strings.ReplaceAll(keisanList, "\n", "\n\n# next\n"),
		"# 3\n- 1 A1 B1\n* 3 C1 C2\n+ 8 A2 B2 A3\n/ 2 B3 C3",
		"Cage 1: A1 B1 minus 1\nCage 2: C1 C2 Times 3\nCage 3: sum 8 A2 B2 A3\nCage 4: B3 C3 2 div",
		"1,-,A1,B1\n3,*,C1,C2\n8,+,A2,B2,A3\n2,/,B3,C3",
		"r1c1 r1c2 = 1-\nr1c3, r2c3 = 3×\nr2c1 r2c2 r3c1: 8+\nr3c2r3c3=2÷",
		"1-: (0,0) (0,1)\n3x: (0,2) (1,2)\n8+: (1, 0), (1, 1), (2, 0)\n2/: [(2,1), (2,2)]",
	} {
		expect(t, text, keisan)
		expect(t, text+"\n"+text, keisan, keisan)
	}
	expect(t, "6 = r1c1 r1c2 r2c1\n7 = r1c3 r1c4\n5 = r2c2 r2c3\n5 = r2c4 r3c4\n6 = r3c1 r4c1\n8 = r3c2 r3c3 r4c2\n3 = r4c3 r4c4", killer)
	for _, c := range []struct{ old, new, want string }{
		{"3x r1c3", "3x rlc3", "line 2 is not a cage"},
		{" r2c2", "", "r2c2 is in no cage"},
		{"8+", "pow 8", `"pow 8" has no operator that gridpress knows`},
		{"8+", "8", `"8" needs one of the signs`},
	} {
		expect(t, strings.Replace(keisanList, c.old, c.new, 1)+"\n"+nine, "line 1: …"+c.want, classicJSON(nine))
	}
}
