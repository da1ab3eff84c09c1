package typeface

import (
	"errors"
	"image"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// A Line is shaped text, measured at the size [Em]. Never change one: it is shared.
type Line struct {
	Clusters  []Cluster // from left to right
	Width     int
	Leftwards bool // its paragraph runs from right to left
}

// A Cluster is the least text that has glyphs of its own: usually one letter and one glyph, but
// a syllable in Indic scripts.
type Cluster struct {
	Text      string
	Glyphs    []Placed
	Leftwards bool

	offset      int // among the letters that were shaped
	left, width int
}

// A Placed is a glyph at a distance from the start of the baseline, with y rising.
type Placed struct {
	*Glyph
	At image.Point
}

// A Span is a part of a paragraph.
type Span struct {
	Text  string
	Style Style
}

// Line shapes text on one line. Letters that no font has are left out: see [Face.Printable].
func (f *Face) Line(text string, style Style) *Line {
	span := Span{text, style}
	if known, found := f.lines.Load(span); found {
		return known.(*Line)
	}
	line := shapeLine(text, style)
	if line == nil {
		line = f.shape(newParagraph([]Span{span}))
	}
	stored, _ := f.lines.LoadOrStore(span, line)
	return stored.(*Line)
}

// Width returns the width of some regular text.
func (f *Face) Width(text string) int { return f.Line(text, Regular).Width }

// A paragraph is letters, and the style of each.
type paragraph struct {
	text      []rune
	styles    []Style
	direction di.Direction
}

func newParagraph(spans []Span) (p paragraph) {
	for _, span := range spans {
		letters := []rune(span.Text)
		p.text, p.styles = append(p.text, letters...), append(p.styles, slices.Repeat([]Style{span.Style}, len(letters))...)
	}
	p.direction = direction(p.text)
	return p
}

// Optional ligatures would only make text harder to search.
var features = []shaping.FontFeature{{Tag: opentype.MustNewTag("liga")}}

// Err reports a fault in the owner's font that only came to light in shaping some text. That text
// was left out, so call it before using what has been set.
func (f *Face) Err() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.err
}

func (f *Face) shape(p paragraph) (line *Line) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.owners != nil {
		defer func() {
			if recover() != nil { // the shaper trusts a font's tables of rules
				line, f.err = new(Line), errors.New("the font's rules for shaping text are damaged: set `font` to another file")
			}
		}()
	}
	letters := slices.Clone(p.text)
	for i, r := range letters {
		letters[i] = plainDigit(r)
	}
	input := shaping.Input{Text: letters, Direction: p.direction, Size: fixed.I(Em), Language: f.language, FontFeatures: features}
	var runs []shaping.Output
	for input.RunEnd < len(p.text) {
		input.RunStart = input.RunEnd
		style := p.styles[input.RunStart]
		// The segmenter drops whatever follows the end of a line.
		for ended := false; !ended && input.RunEnd < len(p.text) && p.styles[input.RunEnd] == style; input.RunEnd++ {
			properties, _ := bidi.LookupRune(p.text[input.RunEnd])
			ended = properties.Class() == bidi.B
		}
		for _, run := range f.segmenter.Split(input, fallback{f, style}) {
			runs = append(runs, f.shaper.ShapeNoExtents(run))
		}
	}
	return f.place(asSeen(runs, p.direction), p)
}

// asSeen puts runs in order from left to right.
func asSeen(runs []shaping.Output, direction di.Direction) []shaping.Output {
	for start := 0; start < len(runs); start++ {
		end := start
		for end < len(runs) && runs[end].Direction != direction {
			end++
		}
		slices.Reverse(runs[start:end])
		start = end
	}
	if direction == di.DirectionRTL {
		slices.Reverse(runs)
	}
	return runs
}

// direction is that of the first letter that has one.
func direction(text []rune) di.Direction {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func (f *Face) place(runs []shaping.Output, p paragraph) *Line {
	count := 0
	for _, run := range runs {
		count += len(run.Glyphs)
	}
	line, placed := &Line{Clusters: make([]Cluster, 0, count), Leftwards: p.direction == di.DirectionRTL}, make([]Placed, 0, count)
	var pen fixed.Int26_6
	for _, run := range runs {
		for rest := run.Glyphs; len(rest) > 0; {
			head, first, start := rest[0], len(placed), pen
			cluster := rest[:min(max(head.GlyphsCount(), 1), len(rest))]
			rest = rest[len(cluster):]
			letters := string(p.text[head.TextIndex():min(head.TextIndex()+head.RunesCount(), len(p.text))])
			for _, g := range cluster {
				if g.GlyphID == 0 {
					continue
				}
				letter := p.text[head.TextIndex()]
				key := glyphKey{run.Face, g.GlyphID, p.styles[head.TextIndex()], plainDigit(letter) != letter}
				glyph := f.glyph(key)
				if key.raised {
					g.Advance = fixed.I(glyph.Advance)
				}
				placed = append(placed, Placed{glyph, image.Pt((pen + g.XOffset).Round(), g.YOffset.Round())})
				pen += g.Advance
			}
			if len(placed) > first {
				line.Clusters = append(line.Clusters, Cluster{letters, placed[first:], run.Direction == di.DirectionRTL, head.TextIndex(), start.Round(), pen.Round() - start.Round()})
			}
		}
	}
	line.Width = pen.Round()
	return line
}
