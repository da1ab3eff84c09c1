package typeset

import (
	"image"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

// A style is how text is set.
type style struct {
	size  int
	face  typeface.Style
	align int // 0 to start at the x given, or centred or toRight
	white bool
}

const (
	centred = 1
	toRight = 2
)

func plain(size int) style { return style{size: size} }
func bold(size int) style  { return style{size: size, face: typeface.Bold} }

func (s style) aligned(align int) style {
	s.align = align
	return s
}

func (s style) leading() int   { return s.size * 13 / 10 }
func (s style) capHeight() int { return s.size * typeface.CapHeight / typeface.Em }

// ems converts a width on the page to thousandths of the type size, which lines are measured in.
func (s style) ems(width int) int { return max(1, width*typeface.Em/s.size) }

func (s style) width(line *typeface.Line) int { return line.Width * s.size / typeface.Em }

func (p *Press) width(s style, text string) int { return s.width(p.face.Line(text, s.face)) }

// text sets one line on the baseline y, and returns the area that it takes.
func (p *page) text(x, y int, s style, text string) image.Rectangle {
	return p.line(x, y, s, p.face.Line(text, s.face))
}

func (p *page) line(x, y int, s style, line *typeface.Line) image.Rectangle {
	x -= s.width(line) * s.align / 2
	ink := pagemarks.Black
	if s.white {
		ink = pagemarks.White
	}
	p.Text(image.Pt(x, y), s.size, ink, line)
	return image.Rect(x, y-s.size, x+s.width(line), y+s.size/4)
}

// firstThatFits sets the first text that is no wider than a width, if any is.
func (p *page) firstThatFits(x, y, width int, s style, texts ...string) image.Rectangle {
	for _, text := range texts {
		if p.width(s, text) <= width {
			return p.text(x, y, s, text)
		}
	}
	return image.Rect(x, y, x, y)
}

// A passage is text that has been broken into lines of some width.
type passage struct {
	style
	lines   []*typeface.Line
	measure int // the width that they were broken to
}

func (a passage) height() int { return len(a.lines) * a.leading() }

// wrap starts each text on a line of its own.
func (p *Press) wrap(s style, width int, texts ...string) passage {
	a := passage{style: s, measure: width}
	for _, text := range texts {
		a.lines = append(a.lines, p.face.Wrap(text, s.face, s.ems(width))...)
	}
	return a
}

// shrink returns the largest setting, down to the least size, that fits a box in whole words.
// Where none does, it returns the smallest.
func (p *Press) shrink(box image.Point, s style, least int, texts ...string) (a passage, fits bool) {
	for s.size = max(s.size, least); ; s.size = max(least, s.size*15/16) {
		a = p.wrap(s, box.X, texts...)
		fits = len(a.lines) <= 1 || a.height() <= box.Y
		whole := true
		for _, text := range texts {
			whole = whole && (len(a.lines) == len(texts) || p.face.WidestWord(text, s.face) <= s.ems(box.X))
		}
		if fits && whole || s.size == least {
			return a, fits
		}
	}
}

// fit is [Press.shrink] for one text, which it cuts short if need be. A box of no height takes one line.
func (p *Press) fit(box image.Point, s style, least int, text string) passage {
	a, fits := p.shrink(box, s, least, text)
	for letters := []rune(text); !fits && len(letters) > 0; {
		letters = letters[:len(letters)*9/10]
		a, fits = p.shrink(box, a.style, least, string(letters)+"…")
	}
	return a
}

// set puts a passage's lines below y, and returns the last baseline.
func (p *page) set(x, y int, a passage) int {
	for _, line := range a.lines {
		s := a.style
		if line.Leftwards && s.align == 0 && len(a.lines) > 1 {
			s.align = toRight
		}
		y += s.leading()
		p.line(x+a.measure*s.align/2, y, s, line)
	}
	return y
}

// setUpwards puts a passage's last line on the baseline y.
func (p *page) setUpwards(x, y int, a passage) { p.set(x, y-a.height(), a) }
