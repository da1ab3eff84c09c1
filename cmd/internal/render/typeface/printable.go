package typeface

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Printable returns a user's text on one line, without emoji. Letters that no font has are an
// error that names them.
func (f *Face) Printable(text string) (string, error) {
	const asEmoji, mostNamed = '\ufe0f', 12
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var kept []rune
	var missing []string
	letters := []rune(norm.NFC.String(text))
	for i, r := range letters {
		switch {
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case unicode.Is(unicode.Join_Control, r) && i > 0 && unicode.In(letters[i-1], unicode.L, unicode.Mc, unicode.Mn) && letters[i-1] != asEmoji:
			kept = append(kept, r) // Persian and Indic spelling needs it
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Me, unicode.Variation_Selector):
		case plainDigit(r) <= '~' || has(fallback{f, Regular}.ResolveFace(r), r):
			kept = append(kept, r)
		case isPictograph(r), i+1 < len(letters) && letters[i+1] == asEmoji:
		case len(missing) < mostNamed && !slices.Contains(missing, string(r)):
			missing = append(missing, string(r))
		}
	}
	if len(missing) > 0 {
		return "", fmt.Errorf("the font lacks %s: set `font` to a .ttf file with these letters", strings.Join(missing, " "))
	}
	return strings.Join(strings.Fields(string(kept)), " "), nil
}

// isPictograph takes in the whole of the emoji blocks, which gain letters every year, but no sign
// that means something, such as ℃.
func isPictograph(r rune) bool {
	return unicode.Is(unicode.So, r) && (0x2190 <= r && r < 0x2c00 || r == unicode.ReplacementChar) || 0x1f000 <= r && r <= 0x1faff
}
