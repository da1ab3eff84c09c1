package kind

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// nameWords are the words of kinds' names, on our pages or elsewhere, that their IDs do not have.
var nameWords = map[string]string{
	"x": "diagonal", "chaos": "jigsaw", "irregular": "jigsaw", "irrégulier": "jigsaw",
	"calcudoku": "keisan", "kenken": "keisan", "mathdoku": "keisan",
	"unequal": "futoshiki", "hutoshiki": "futoshiki", "termo": "thermo", "thermometer": "thermo",
	"termómetro": "thermo", "thermomètre": "thermo",
}

// ParseName is [Parse] that also takes a name such as "X Sudoku" or "Sudoku Killer".
func ParseName(name string) (*Kind, error) {
	k, err := Parse(name)
	if err == nil {
		return k, nil
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(char rune) bool { return char == '-' || unicode.IsSpace(char) })
	if slices.Equal(words, []string{"sudoku"}) {
		return Classic, nil
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "sudoku" })
	for i, word := range words {
		words[i] = cmp.Or(nameWords[word], word)
	}
	if k, unknown := Parse(strings.Join(words, "-")); unknown == nil {
		return k, nil
	}
	return nil, err
}
