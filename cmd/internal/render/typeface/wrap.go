package typeface

import (
	"iter"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

type wrapping struct {
	Span
	width int
}

// Wrap breaks text into lines where its script allows, or anywhere in a word too long for one.
func (f *Face) Wrap(text string, style Style, width int) []*Line {
	whole, key := f.Line(text, style), wrapping{Span{text, style}, width}
	switch {
	case len(whole.Clusters) == 0:
		return nil
	case whole.Width <= width:
		return []*Line{whole}
	}
	lines, known := f.wrapped.Load(key)
	if !known {
		lines = measure([]rune(text), whole).wrap(width)
		f.wrapped.Store(key, lines)
	}
	return lines.([]*Line)
}

// WrapSpans is [Face.Wrap] for a paragraph in several styles, in which a newline ends a line.
func (f *Face) WrapSpans(spans []Span, width int) []*Line {
	p := newParagraph(spans)
	if len(p.text) == 0 {
		return nil
	}
	return measure(p.text, f.shape(p)).wrap(width)
}

// WidestWord returns the least width at which [Face.Wrap] breaks no word.
func (f *Face) WidestWord(text string, style Style) int {
	m, widest := measure([]rune(text), f.Line(text, style)), 0
	for word := range m.words() {
		widest = max(widest, m.width(word.Offset, word.Offset+len(word.Text)))
	}
	return widest
}

// A measured is a paragraph as it would be on one long line.
type measured struct {
	text   []rune
	whole  *Line
	before []int  // for each letter, the width of all before it
	starts []bool // whether each letter starts a cluster
}

func measure(text []rune, whole *Line) measured {
	m := measured{text, whole, make([]int, len(text)+1), make([]bool, len(text))}
	for _, cluster := range whole.Clusters {
		m.before[cluster.offset+1], m.starts[cluster.offset] = cluster.width, true
	}
	for i := range text {
		m.before[i+1] += m.before[i]
	}
	return m
}

// trim moves the end of some letters back over spaces.
func (m measured) trim(start, end int) int {
	for end > start && unicode.IsSpace(m.text[end-1]) {
		end--
	}
	return end
}

func (m measured) width(start, end int) int { return m.before[m.trim(start, end)] - m.before[start] }

// words yields the pieces between the places where Unicode lets a line end. A sign such
// as + stays with what it follows.
func (m measured) words() iter.Seq[segmenter.Line] {
	return func(yield func(segmenter.Line) bool) {
		var s segmenter.Segmenter
		s.Init(m.text)
		start := 0
		for words := s.LineIterator(); words.Next(); {
			word := words.Line()
			end := word.Offset + len(word.Text)
			if !word.IsMandatoryBreak && unicode.Is(unicode.Sm, m.text[end]) {
				continue
			}
			if word.Offset, word.Text, start = start, m.text[start:end], end; !yield(word) {
				return
			}
		}
	}
}

func (m measured) wrap(width int) (lines []*Line) {
	lineOf, start := make([]*Line, len(m.text)), 0 // nil for the spaces that end a line
	endLine := func(end int) {
		line := &Line{Clusters: make([]Cluster, 0, end-start), Leftwards: m.whole.Leftwards}
		for i := range lineOf[start:m.trim(start, end)] {
			lineOf[start+i] = line
		}
		lines, start = append(lines, line), end
	}
	for word := range m.words() {
		end := word.Offset + len(word.Text)
		if start < word.Offset && m.width(start, end) > width {
			endLine(word.Offset)
		}
		for i, cluster, last := word.Offset+1, word.Offset, m.trim(word.Offset, end); i <= last && m.before[last]-m.before[start] > width; i++ {
			if m.before[i]-m.before[start] > width && cluster > start {
				endLine(cluster)
			}
			if i < last && m.starts[i] {
				cluster = i
			}
		}
		if word.IsMandatoryBreak {
			endLine(end)
		}
	}
	moved := make([]Placed, 0, len(m.text))
	for _, cluster := range m.whole.Clusters {
		if line, first := lineOf[cluster.offset], len(moved); line != nil {
			for _, glyph := range cluster.Glyphs {
				glyph.At.X += line.Width - cluster.left
				moved = append(moved, glyph)
			}
			cluster.Glyphs = moved[first:]
			line.Clusters, line.Width = append(line.Clusters, cluster), line.Width+cluster.width
		}
	}
	return lines
}
