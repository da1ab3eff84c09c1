// Package typeface shapes text into lines of glyphs, and cuts fonts down to the glyphs in use.
//
// The built-in fonts are Fira Sans Regular and SemiBold 4.203 (see OFL.txt), cut to Latin, Greek,
// Cyrillic and common signs, without hinting.
package typeface

import (
	"bytes"
	_ "embed"
	"fmt"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// Em is the type size at which glyphs and lines are measured.
const Em = 1000

// A Style is Regular, or any mix of Bold and Italic.
type Style uint8

// The styles.
const (
	Regular Style = 0
	Bold    Style = 1
	Italic  Style = 2
)

var (
	//go:embed FiraSans-Regular.ttf
	firaRegular []byte
	//go:embed FiraSans-SemiBold.ttf
	firaBold []byte

	builtIn = [...]func() *font.Font{Regular: parseOnce(firaRegular), Bold: parseOnce(firaBold)}
)

func parseOnce(file []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		parsed, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		return parsed.Font
	})
}

// A Face sets text in an owner's font, and whatever that lacks in the built-in one. It is safe
// for concurrent use, and keeps the lines that it has shaped, so make one for all the work.
type Face struct {
	language   language.Language
	owners     *font.Face // nil for none
	ownersName string
	lines      sync.Map // Span to *Line
	wrapped    sync.Map // wrapping to []*Line

	mutex     sync.Mutex // guards the rest, and all use of a font.Face
	err       error
	fira      [2]*font.Face
	glyphs    map[glyphKey]*Glyph
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// New reads a TrueType or OpenType font, or the first of a collection; nil gives the built-in
// font alone. The language, a BCP 47 tag, chooses between a font's regional forms.
func New(file []byte, tag string) (*Face, error) {
	f := &Face{language: language.NewLanguage(tag), glyphs: map[glyphKey]*Glyph{}}
	if file == nil {
		return f, nil
	}
	owners, err := readFont(file)
	if err != nil {
		return nil, fmt.Errorf("the font cannot be read (%w): set `font` to a whole .ttf or .otf file", err)
	}
	f.owners, f.ownersName = owners, owners.Describe().Family
	return f, nil
}

// A fallback chooses the font for each letter of one style.
type fallback struct {
	face  *Face
	style Style
}

// ResolveFace implements [shaping.Fontmap].
func (b fallback) ResolveFace(r rune) *font.Face {
	f, weight := b.face, b.style&Bold
	if f.owners != nil && has(f.owners, r) {
		return f.owners
	}
	if f.fira[weight] == nil {
		f.fira[weight] = font.NewFace(builtIn[weight]())
	}
	return f.fira[weight]
}

func has(face *font.Face, r rune) bool {
	id, found := face.NominalGlyph(r)
	return found && id != 0
}
