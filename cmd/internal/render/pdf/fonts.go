package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"gridpress/cmd/internal/render/typeface"
)

// gofpdf's fonts cost milliseconds a document and cannot show a shaped glyph, so a document has
// as many small 8-bit fonts of our own as it needs. ASCII stands for itself, and other letters take the
// codes from 128 up as they are met. A glyph is named after the letter that it shows, from which
// readers extract the text; a letter's second form, as in Arabic, goes in a second font.
const (
	firstFreeCode = 128
	freeCodes     = 256 - firstFreeCode

	privateUse = 0xe000 // the first name for glyphs that stand for no single letter
)

type font struct {
	key    string // what the pages call it
	name   string
	glyphs map[rune]*typeface.Glyph
	coded  []rune // from the first free code
}

// A use is a glyph and the letter that it stands for. That is 0 for a ligature or a part of a syllable.
type use struct {
	glyph  *typeface.Glyph
	letter rune
}

// A place is where a glyph is found: its font, and its code there.
type place struct {
	font *font
	code byte
}

type fonts struct {
	all    []*font
	places map[use]place
}

func (fs *fonts) find(u use) place {
	at, known := fs.places[u]
	if known {
		return at
	}
	ascii := u.letter != 0 && u.letter < firstFreeCode
	for _, f := range fs.all {
		if f.name == u.glyph.Font && f.glyphs[u.letter] == nil && (ascii || len(f.coded) < freeCodes) {
			at.font = f
			break
		}
	}
	if at.font == nil {
		at.font = &font{key: "/F" + strconv.Itoa(len(fs.all)), name: u.glyph.Font, glyphs: map[rune]*typeface.Glyph{}}
		fs.all = append(fs.all, at.font)
	}
	letter := u.letter
	if letter == 0 {
		letter = privateUse + rune(len(at.font.coded))
	}
	if at.code = byte(letter); !ascii {
		at.code, at.font.coded = byte(firstFreeCode+len(at.font.coded)), append(at.font.coded, letter)
	}
	if fs.places == nil {
		fs.places = map[use]place{}
	}
	at.font.glyphs[letter], fs.places[u] = u.glyph, at
	return at
}

// soleLetter returns the letter that a cluster's glyph can be named after, or 0.
func soleLetter(cluster typeface.Cluster) rune {
	letters := []rune(cluster.Text)
	if len(letters) != 1 || len(cluster.Glyphs) != 1 {
		return 0
	}
	if r := letters[0]; ' ' <= r && r <= '~' || 0xa0 <= r && r < privateUse || 0xf900 <= r && r < 0xfffe {
		return r
	}
	return 0
}

// embed adds the fonts to a file, and returns the entries for its list of fonts.
func (fs *fonts) embed(file *objects) (entries string) {
	const nonsymbolic = 32
	for _, f := range fs.all {
		subset := typeface.NewSubset(f.name, f.glyphs)
		outlines, box := file.add(stream("/Length1 "+strconv.Itoa(len(subset.File)), subset.File)), subset.Bounds
		descriptor := file.add(fmt.Appendf(nil,
			"<</Type/FontDescriptor/FontName/%s/Ascent %d/Descent %d/CapHeight %d/Flags %d/FontBBox[%d %d %d %d]/ItalicAngle 0/StemV 84/FontFile2 %d 0 R>>",
			subset.Name, typeface.Ascent, typeface.Descent, typeface.CapHeight, nonsymbolic, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, outlines))
		number := file.add(fmt.Appendf(nil, "<</Type/Font/Subtype/TrueType/BaseFont/%s/FontDescriptor %d 0 R%s/Encoding%s>>",
			subset.Name, descriptor, f.widths(), f.encoding()))
		entries += fmt.Sprintf("%s %d 0 R", f.key, number)
	}
	return entries
}

// widths lists the advances from the font's first code to its last.
func (f *font) widths() []byte {
	var advances [firstFreeCode + freeCodes]int
	first, last := firstFreeCode, 0
	for r, glyph := range f.glyphs {
		if r < firstFreeCode {
			advances[r], first, last = glyph.Advance, min(first, int(r)), max(last, int(r))
		}
	}
	for i, r := range f.coded {
		last = firstFreeCode + i
		advances[last] = f.glyphs[r].Advance
	}
	out := fmt.Appendf(make([]byte, 0, 512), "/FirstChar %d/LastChar %d/Widths[", first, last)
	for _, advance := range advances[first : last+1] {
		out = append(strconv.AppendInt(out, int64(advance), 10), ' ')
	}
	return append(out, ']')
}

func (f *font) encoding() string {
	if len(f.coded) == 0 {
		return "/WinAnsiEncoding"
	}
	names := []string{strconv.Itoa(firstFreeCode)}
	for _, r := range f.coded {
		names = append(names, typeface.GlyphName(r))
	}
	return "<</BaseEncoding/WinAnsiEncoding/Differences[" + strings.Join(names, "/") + "]>>"
}
