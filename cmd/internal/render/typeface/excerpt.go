package typeface

import (
	"slices"
	"strings"
)

// Excerpt returns a small font with those letters of the text that only the owner's font has, or nil
// if there are none. Such a font has one shape for each letter. It returns false if that will not
// do, because some letters join, stack or change in this text.
func (f *Face) Excerpt(text string) (file []byte, ok bool) {
	if f.owners == nil {
		return nil, true
	}
	onlyOwners := func(r rune) bool {
		_, isBuiltIn := builtIn[Regular]().NominalGlyph(r)
		_, isOwners := f.owners.NominalGlyph(r)
		return isOwners && !isBuiltIn
	}
	const lastLetter = 0xFFFE // that a subset can hold
	glyphs := map[rune]*Glyph{}
	for word := range strings.FieldsSeq(text) {
		for _, cluster := range f.Line(word, Regular).Clusters {
			letters := []rune(cluster.Text)
			if !slices.ContainsFunc(letters, onlyOwners) {
				continue
			}
			alone := f.Line(cluster.Text, Regular).Clusters
			if len(letters) != 1 || letters[0] > lastLetter || len(cluster.Glyphs) != 1 || alone[0].Glyphs[0].Glyph != cluster.Glyphs[0].Glyph {
				return nil, false
			}
			glyphs[letters[0]] = cluster.Glyphs[0].Glyph
		}
	}
	if len(glyphs) == 0 {
		return nil, true
	}
	return NewSubset("Excerpt", glyphs).File, true
}
