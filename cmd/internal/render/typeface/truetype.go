package typeface

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"maps"
	"math/bits"
	"slices"
	"strings"
)

// lastCode ends the cmap table that a subset has.
const lastCode = 0xffff

// Measures of a line of type, which PDF readers use only to select text.
const (
	Ascent    = 800
	Descent   = -200
	CapHeight = 690
)

// A Subset is a TrueType font that holds only some letters.
type Subset struct {
	Name   string // with the tag that PDF asks of a subset
	Bounds image.Rectangle
	File   []byte
}

// GlyphName returns a letter's name as the Adobe Glyph List reads it. The signs of clues have
// their old names, which every printer knows.
func GlyphName(r rune) string {
	switch r {
	case '−':
		return "minus"
	case '×':
		return "multiply"
	case '÷':
		return "divide"
	default:
		return fmt.Sprintf("uni%04X", r)
	}
}

// NewSubset makes a font that shows each letter as its glyph. No letter is below a space or
// above U+FFFE.
func NewSubset(name string, glyphs map[rune]*Glyph) Subset {
	letters := slices.Sorted(maps.Keys(glyphs))
	count := len(letters) + 1 // glyph 0 stands for a missing letter, and is empty
	glyf, loca, hmtx := make([]byte, 0, 128*count), words(nil, 0, 0, 0, 0), words(nil, Em/2, 0)
	var bounds image.Rectangle
	var widest, points, contours int
	for _, r := range letters {
		glyph := glyphs[r]
		glyf = append(glyf, glyph.packed...)
		loca = words(loca, len(glyf)>>16, len(glyf))
		hmtx = words(hmtx, glyph.Advance, glyph.Bounds.Min.X)
		bounds = bounds.Union(glyph.Bounds)
		// The length in bytes stands in for the most points, as a point takes at least a byte.
		widest, points, contours = max(widest, glyph.Advance), max(points, len(glyph.packed)), max(contours, len(glyph.Contours))
	}
	const magic, longOffsets = 0x5f0f3cf5, 1
	head := words(nil, 1, 0, 1, 0, 0, 0, magic>>16, magic, 3, Em, 0, 0, 0, 0, 0, 0, 0, 0,
		bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y, 0, 6, 2, longOffsets, 0)
	hhea := words(nil, 1, 0, Ascent, Descent, 0, widest, bounds.Min.X, 0, bounds.Max.X, 1, 0, 0, 0, 0, 0, 0, 0, count)
	maxp := words(nil, 1, 0, count, points, contours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)
	file := assemble([]table{
		{"cmap", cmap(letters)}, {"glyf", glyf}, {"head", head}, {"hhea", hhea},
		{"hmtx", hmtx}, {"loca", loca}, {"maxp", maxp}, {"post", post(letters)},
	})
	return Subset{Name: subsetName(name, file), Bounds: bounds, File: file}
}

func subsetName(name string, file []byte) string {
	tag := make([]byte, 6)
	for i, sum := 0, crc32.ChecksumIEEE(file); i < len(tag); i, sum = i+1, sum/26 {
		tag[i] = 'A' + byte(sum%26)
	}
	name = strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
	return string(tag) + "+" + name[:min(len(name), 63)]
}

// cmap maps Unicode to glyphs in format 4, with a segment for each run of letters.
func cmap(letters []rune) []byte {
	var ends, starts, deltas []int
	for i, r := range letters {
		if i > 0 && r == letters[i-1]+1 {
			ends[len(ends)-1]++
			continue
		}
		ends, starts, deltas = append(ends, int(r)), append(starts, int(r)), append(deltas, i+1-int(r))
	}
	ends, starts, deltas = append(ends, lastCode), append(starts, lastCode), append(deltas, 1)
	const windows, unicode, format = 3, 1, 4
	n := len(ends)
	log := bits.Len(uint(n)) - 1
	data := words(nil, 0, 1, windows, unicode, 0, 12, format, 16+8*n, 0, 2*n, 2<<log, log, 2*n-2<<log)
	data = words(words(words(words(data, ends...), 0), starts...), deltas...)
	return append(data, make([]byte, 2*n)...)
}

// post names the glyphs, for a PDF reader that cannot turn a name into Unicode.
func post(letters []rune) []byte {
	const standardSpace, standardNames = 3, 258
	data := words(append(words(nil, 2, 0), make([]byte, 28)...), len(letters)+1, 0)
	var names []byte
	next := standardNames
	for _, r := range letters {
		if r <= '~' {
			data = words(data, int(r)-' '+standardSpace)
			continue
		}
		name := GlyphName(r)
		data, names = words(data, next), append(append(names, byte(len(name))), name...)
		next++
	}
	return append(data, names...)
}

type table struct {
	tag  string
	data []byte
}

func assemble(tables []table) []byte {
	n := len(tables)
	log := bits.Len(uint(n)) - 1
	file := words(make([]byte, 0, 8<<10), 1, 0, n, 16<<log, log, 16*n-16<<log)
	directory := len(file)
	file = append(file, make([]byte, 16*n)...)
	adjustment := 0
	for i, t := range tables {
		start := len(file)
		file = append(append(file, t.data...), make([]byte, -len(t.data)&3)...)
		entry := file[directory+16*i:]
		copy(entry, t.tag)
		binary.BigEndian.PutUint32(entry[4:], checksum(file[start:]))
		binary.BigEndian.PutUint32(entry[8:], uint32(start))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(t.data)))
		if t.tag == "head" {
			adjustment = start + 8
		}
	}
	binary.BigEndian.PutUint32(file[adjustment:], 0xb1b0afba-checksum(file))
	return file
}

// checksum adds up a table's 32-bit numbers, the last filled out with zeros.
func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	for i, b := range data {
		sum += uint32(b) << (24 - 8*i)
	}
	return sum
}

// words appends the low 16 bits of each value.
func words(data []byte, values ...int) []byte {
	for _, value := range values {
		data = append(data, byte(value>>8), byte(value))
	}
	return data
}

// pack encodes the glyph as a simple TrueType glyph with no hinting.
func (g *Glyph) pack() {
	if len(g.Contours) == 0 {
		return
	}
	const onCurve = 1
	var ends []int
	flags, xs, ys := make([]byte, 0, 64), make([]byte, 0, 64), make([]byte, 0, 64)
	var last image.Point
	for _, contour := range g.Contours {
		for i, p := range contour {
			if contour.implies(i) {
				continue
			}
			var flag byte
			if !p.Control {
				flag = onCurve
			}
			flags = append(flags, flag|packStep(&xs, p.X-last.X)|packStep(&ys, p.Y-last.Y)<<1)
			g.Bounds = g.Bounds.Union(image.Rectangle{p.Point, p.Add(image.Pt(1, 1))})
			last = p.Point
		}
		ends = append(ends, len(flags)-1)
	}
	header := words(make([]byte, 0, 32), len(ends), g.Bounds.Min.X, g.Bounds.Min.Y, g.Bounds.Max.X-1, g.Bounds.Max.Y-1)
	const instructions = 0
	g.packed = slices.Concat(words(words(header, ends...), instructions), flags, xs, ys)
	g.packed = append(g.packed, make([]byte, len(g.packed)&1)...)
}

// implies reports whether TrueType can leave a point out: one that closes the contour, or lies
// midway between two control points.
func (c Contour) implies(i int) bool {
	switch {
	case i == 0 || c[i].Control:
		return false
	case i == len(c)-1:
		return c[i] == c[0]
	}
	off := c[i-1].Add(c[i+1].Point).Sub(c[i].Mul(2))
	return c[i-1].Control && c[i+1].Control && off.In(image.Rect(-2, -2, 3, 3))
}

// packStep appends a change in x and returns its flags. Those of y are one bit higher.
func packStep(data *[]byte, step int) byte {
	const short, sameOrPositive = 0x02, 0x10
	switch {
	case step == 0:
		return sameOrPositive
	case 0 < step && step < 256:
		*data = append(*data, byte(step))
		return short | sameOrPositive
	case -256 < step && step < 0:
		*data = append(*data, byte(-step))
		return short
	default:
		*data = words(*data, step)
		return 0
	}
}
