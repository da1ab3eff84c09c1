package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gridpress/engine/kind"
)

// kindWords are the words of kinds' names, on our pages or elsewhere, that their IDs do not have.
var kindWords = map[string]string{
	"x": "diagonal", "chaos": "jigsaw", "irregular": "jigsaw", "irrégulier": "jigsaw",
	"calcudoku": "keisan", "kenken": "keisan", "mathdoku": "keisan",
	"unequal": "futoshiki", "hutoshiki": "futoshiki", "termo": "thermo", "thermometer": "thermo",
	"termómetro": "thermo", "thermomètre": "thermo",
}

// ParseKind finds a kind by its ID, or by a name such as "X Sudoku" or "Sudoku Killer".
func ParseKind(name string) (*kind.Kind, error) {
	k, err := kind.Parse(clip(name))
	if err == nil {
		return k, nil
	}
	words := strings.FieldsFunc(strings.ToLower(clip(name)), func(char rune) bool { return char == '-' || unicode.IsSpace(char) })
	if slices.Equal(words, []string{"sudoku"}) {
		return kind.Classic, nil
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "sudoku" })
	for i, word := range words {
		words[i] = cmp.Or(kindWords[word], word)
	}
	if k, unknown := kind.Parse(strings.Join(words, "-")); unknown == nil {
		return k, nil
	}
	return nil, err
}

var kindLine = regexp.MustCompile(`(?i)^[\s"]*kind\s*:(.*\pL.*)`)

// readKindLine reads a line such as "kind: diagonal", which gives the next puzzle the rules that
// its own text cannot show.
func readKindLine(s *stream, next textLine) bool {
	if !strings.Contains(next.text, ":") {
		return false
	}
	match := kindLine.FindStringSubmatch(next.text)
	if match == nil {
		return false
	}
	s.skip(1)
	s.endRows()
	k, err := ParseKind(strings.TrimFunc(match[1], isSeparator))
	if err != nil {
		s.emit(next.number, refuse(err))
	}
	if s.named = k; k == kind.Classic {
		s.named = nil // other programs say "Kind: Sudoku" of a Killer too
	}
	return true
}
