package notation

import (
	"strings"
	"testing"
)

func TestUnpackingAgreesWithLZString(t *testing.T) {
	for packed, want := range map[string]string{ // as lz-string 1.5 packs them
		"IZA=":                         "a",
		"IY1/kA==":                     "aaaaaaaaaaaaaaaaaaaa",
		"IYI17MAJEQiKEuqF4NwAHuxjIA==": "abababababa ∑ é 😀 ∑∑∑",
		"N4IgzglgXgpiBcAWAvkA":         "{\"size\":4}",
	} {
		if got, err := unpackLZString(packed, 100); got != want || err != nil {
			t.Errorf("%s gave %q, %v; want %q", packed, got, err, want)
		}
		if _, err := unpackLZString(packed, len([]rune(want))-1); err == nil || !strings.Contains(err.Error(), "more than") {
			t.Errorf("%s past its limit gave %v", packed, err)
		}
	}
}

func FuzzUnpacking(f *testing.F) {
	f.Add("N4IgzglgXgpiBcAWAvkA")
	f.Fuzz(func(t *testing.T, packed string) {
		const limit = 1000
		if text, _ := unpackLZString(packed, limit); len([]rune(text)) > limit {
			t.Errorf("unpacked %d letters", len([]rune(text)))
		}
	})
}
