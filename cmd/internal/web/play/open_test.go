package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

const smallSudoku = "12.434.2.143432."

func refusalOf(answer Answer) string {
	refusal, _ := answer["refusal"].(Answer)
	key, _ := refusal["key"].(string)
	return key
}

func TestOpenGivesEveryOfferedBoardItsSolutionAndLabel(t *testing.T) {
	eachOfferedBoard(t, func(t *testing.T, board kind.Board, _ *rand.Rand) {
		clues := cluesOf(t, &board)
		opened, _ := Open(&clues)["board"].(Answer)
		if opened["solution"] != board.Solution.Text(board.Puzzle.Size) || opened["level"] != int(board.Difficulty) {
			t.Errorf("opened as %v", opened)
		}
	})
}

func TestTextThatMakesNoPuzzleIsRefusedWithItsCause(t *testing.T) {
	line := "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	for text, want := range map[string]string{
		line:                                "",
		"\uFEFF" + line:                     "",
		"Monday\r\n" + line + "\r\n":        "",
		"":                                  "nothing",
		line[1:]:                            "unreadable",
		"<img src=x onerror=alert(1)>":      "unreadable",
		"\x00\xff":                          "unreadable",
		"55" + line[2:]:                     "clash",
		"531" + line[3:]:                    "no-solution",
		line[:40] + strings.Repeat(".", 41): "several",
		"1234341221434321":                  "full",
		line + "\n" + line:                  "many",
		strings.Repeat(line+"\n", 1000):     "long",
	} {
		key := refusalOf(Read(text))
		if got := strings.TrimPrefix(key, "play.refused."); got != want || key != "" && !words.English().Has(key) {
			t.Errorf("%.90q gives %q, want %q", text, got, want)
		}
	}
}

func TestARefusalGivesTheCommandsReason(t *testing.T) {
	const twice = `{"kind":"keisan","size":3,"cages":[{"cells":[0,1,1],"op":"-","target":1},{"cells":[2,5],"op":"*","target":3},{"cells":[3,4,6],"op":"+","target":8},{"cells":[7,8],"op":"/","target":2}]}`
	for want, answer := range map[string]Answer{
		"cage 1 of 4 lists cell 1 twice":                       Open(&Clues{[]byte(twice)}),
		"line 1: cage 1 of 4 lists cell 1 twice":               Read(twice),
		"line 1: this is a PDF, which gridpress does not read": Read("%PDF-1.4"),
	} {
		if refusalOf(answer) != "play.refused.unreadable" || answer["reason"] != want {
			t.Errorf("got %v, want %q", answer, want)
		}
	}
}

func TestAKindIsKnownByItsNameInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "de", "es", "fr"} {
		var catalogue struct{ Kind map[string]string }
		file, err := os.ReadFile("../../../../content/languages/" + language + ".toml")
		testtool.Must(t, err)
		testtool.Must(t, toml.Unmarshal(file, &catalogue))
		for _, k := range kind.All() {
			_, err := notation.ParseJSON(fmt.Appendf(nil, `{"kind":%q,"size":1}`, catalogue.Kind[k.ID]))
			if !strings.HasPrefix(fmt.Sprint(err), k.ID+" has no grid of size 1") {
				t.Errorf("%s in %s: %v", k, language, err)
			}
		}
	}
}

func TestKeysOfPastedPuzzlesNeverChange(t *testing.T) {
	if board, _ := Read(smallSudoku)["board"].(Answer); board["key"] != "play/classic/8e16a4b7" {
		t.Errorf("the key is %v", board["key"])
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(`{"kind":"classic","size":4,"givens":"` + smallSudoku + `"}`)
	f.Add(`{"kind":"jigsaw","size":4,"givens":"` + smallSudoku + `","regions":"1122112233443344"}`)
	f.Add(`{"kind":"keisan","size":3,"cages":[{"cells":[0,1],"op":"-","target":1},{"cells":[2,5],"op":"*","target":3},{"cells":[3,4,6],"op":"?","target":8},{"cells":[7,8],"op":"/","target":2}]}`)
	f.Add(`{"kind":"killer","size":4,"givens":"9...............","cages":[{"cells":[-1,99],"op":"+","target":-1},{"op":"+"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if answer := Open(&Clues{[]byte(text)}); (answer["board"] == nil) == (refusalOf(answer) == "") {
			t.Errorf("the answer is %v", answer)
		}
	})
}
