// Package svg writes a drawing as SVG. Ink is currentColor and each part has its role as its
// class. Styles are attributes, so any rule in a page's style sheet overrides them.
package svg

import (
	"html"
	"image"
	"strconv"
	"strings"

	"gridpress/cmd/internal/render/gridmarks"
)

// File returns a self-contained picture, black on white, with a text alternative. A page can
// show it in the page's own colour with <svg viewBox="…"><use href="grid.svg#g"/></svg>.
func File(d *gridmarks.Drawing, alternative string) []byte {
	w := writer{make([]byte, 0, 4096)}
	w.text(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="`, ViewBox(d), `"`)
	w.attribute("width", d.Bounds.Dx()*3/5)
	w.attribute("height", d.Bounds.Dy()*3/5)
	// A browser that darkens pages makes the default colour white.
	w.text(` color="#000" role="img"><title>`, escape(alternative), `</title><path fill="#fff" d="`)
	w.rectangle(d.Bounds)
	w.text(`"/><g id="g"`)
	w.parts(d)
	w.text("</g></svg>\n")
	return w.bytes
}

// AppendInline appends an svg element of class "grid" for an HTML page, with no background and no
// size of its own. With no text alternative it is hidden from screen readers.
func AppendInline(out []byte, d *gridmarks.Drawing, alternative string) []byte {
	w := writer{out}
	w.text(`<svg class="grid" viewBox="`, ViewBox(d), `"`)
	if alternative == "" {
		w.text(` aria-hidden="true"`)
	} else {
		w.text(` role="img" aria-label="`, escape(alternative), `"`)
	}
	w.parts(d)
	w.text("</svg>")
	return w.bytes
}

// ViewBox returns the value of a drawing's viewBox attribute.
func ViewBox(d *gridmarks.Drawing) string {
	var w writer
	w.numbers("", d.Bounds.Min.X, d.Bounds.Min.Y, d.Bounds.Dx(), d.Bounds.Dy())
	return string(w.bytes)
}

// escape also drops the control characters that XML forbids.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// look returns a role's attributes. The tints are translucent so as to suit light and dark pages.
func look(role gridmarks.Role) string {
	switch role {
	case gridmarks.Given:
		return ` font-weight="600"`
	case gridmarks.Key:
		return ` font-weight="700"`
	case gridmarks.Shade:
		return ` opacity=".14"`
	case gridmarks.Thermometer:
		return ` opacity=".22"`
	case gridmarks.Area:
		return ` fill="#4a90d9" opacity=".2"`
	case gridmarks.Focus:
		return ` fill="#f2b705" opacity=".35"`
	case gridmarks.Target:
		return ` fill="#2fa866" opacity=".35"`
	case gridmarks.KeyDisc:
		return ` color="#2f7fe0" opacity=".4"`
	case gridmarks.Struck:
		return ` fill="#e0392b"`
	case gridmarks.Strike:
		return ` color="#e0392b"`
	case gridmarks.StrongLink, gridmarks.WeakLink:
		return ` color="#2f7fe0" opacity=".8"`
	default:
		return ""
	}
}

type writer struct{ bytes []byte }

// parts ends the open tag and writes its content.
func (w *writer) parts(d *gridmarks.Drawing) {
	w.text(` font-family="Helvetica,Arial,sans-serif" fill="currentColor">`)
	for _, fill := range d.Fills {
		w.open("path", fill.Role)
		w.text(` d="`)
		for _, rect := range fill.Rects {
			w.rectangle(rect)
		}
		w.text(`"/>`)
	}
	for rest := d.Strokes; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].Role == rest[0].Role {
			count++
		}
		w.strokes(rest[:count])
		rest = rest[count:]
	}
	for _, lettering := range d.Lettering {
		w.lettering(lettering)
	}
}

func (w *writer) open(element string, role gridmarks.Role) {
	w.text("<", element, ` class="`, string(role), `"`, look(role))
}

// strokes writes those of one role. Several make a group, which is translucent as a whole, so
// that a bulb is no darker where its stem overlaps it.
func (w *writer) strokes(strokes []gridmarks.Stroke) {
	if len(strokes) == 1 {
		w.stroke(strokes[0])
		return
	}
	w.open("g", strokes[0].Role)
	w.text(">")
	for _, stroke := range strokes {
		w.text("<path")
		w.pathAttributes(stroke)
	}
	w.text("</g>")
}

func (w *writer) stroke(stroke gridmarks.Stroke) {
	w.open("path", stroke.Role)
	w.pathAttributes(stroke)
}

// pathAttributes gives an open path its pen and its lines, and closes it.
func (w *writer) pathAttributes(stroke gridmarks.Stroke) {
	w.numbers(` stroke="currentColor" stroke-width="`, stroke.Tenths/10)
	w.numbers(".", stroke.Tenths%10)
	w.text(`" fill="none"`)
	w.penShape(stroke.Dash, stroke.Gap, stroke.Round)
	w.text(` d="`)
	w.lines(stroke.Lines)
	w.text(`"/>`)
}

func (w *writer) penShape(dash, gap int, round bool) {
	switch {
	case dash > 0:
		w.numbers(` stroke-dasharray="`, dash, gap)
		w.text(`"`)
	case round:
		w.text(` stroke-linecap="round" stroke-linejoin="round"`)
	default:
		w.text(` stroke-linecap="square"`)
	}
}

func (w *writer) lines(lines []gridmarks.Line) {
	for _, line := range lines {
		w.numbers("M", line[0].X, line[0].Y)
		for i, to := range line[1:] {
			switch from := line[i]; {
			case to.Y == from.Y:
				w.numbers("H", to.X)
			case to.X == from.X:
				w.numbers("V", to.Y)
			default:
				w.numbers("L", to.X, to.Y)
			}
		}
	}
}

// lettering places every text on its own, because rsvg-convert reads only the first of a list
// of x positions. Texts on one baseline share an element, which is shorter.
func (w *writer) lettering(lettering gridmarks.Lettering) {
	size := lettering.Texts[0].Size
	for _, text := range lettering.Texts {
		size = max(size, text.Size)
	}
	// At a few pixels high, a font's ÷ runs together and reads as +, so it is drawn instead.
	bars := gridmarks.Stroke{Role: lettering.Role, Tenths: size * 6 / 5, Round: true}
	dots := gridmarks.Stroke{Role: lettering.Role, Tenths: size * 11 / 5, Round: true}
	w.open("g", lettering.Role)
	w.attribute("font-size", size)
	if lettering.Centred {
		w.text(` text-anchor="middle"`)
	}
	w.text(">")
	for i, text := range lettering.Texts {
		if i == 0 || text.At.Y != lettering.Texts[i-1].At.Y {
			if i > 0 {
				w.text("</text>")
			}
			w.text("<text")
			w.attribute("y", text.At.Y)
			w.text(">")
		}
		w.text("<tspan")
		w.attribute("x", text.At.X)
		if text.Size != size {
			w.attribute("font-size", text.Size)
		}
		number, divides := strings.CutSuffix(text.Text, "÷")
		w.text(">", html.EscapeString(number))
		if divides {
			w.text(`<tspan fill="none">÷</tspan>`) // for searching and copying
			em := func(hundredths int) int { return text.Size * hundredths / 100 }
			centre := text.At.Add(image.Pt(em(58*len(number)+44), -em(33)))
			bar, dot := image.Pt(em(36), 0), image.Pt(0, em(33))
			bars.Lines = append(bars.Lines, gridmarks.Line{centre.Sub(bar), centre.Add(bar)})
			dots.Lines = append(dots.Lines, gridmarks.Line{centre.Sub(dot), centre.Sub(dot)}, gridmarks.Line{centre.Add(dot), centre.Add(dot)})
		}
		w.text("</tspan>")
	}
	w.text("</text></g>")
	if len(bars.Lines) > 0 {
		w.stroke(bars)
		w.stroke(dots)
	}
}

func (w *writer) rectangle(rect image.Rectangle) {
	w.numbers("M", rect.Min.X, rect.Min.Y)
	w.numbers("H", rect.Max.X)
	w.numbers("V", rect.Max.Y)
	w.numbers("H", rect.Min.X)
	w.text("z")
}

func (w *writer) attribute(name string, value int) {
	w.text(" ", name)
	w.numbers(`="`, value)
	w.text(`"`)
}

func (w *writer) numbers(prefix string, numbers ...int) {
	w.text(prefix)
	for i, n := range numbers {
		if i > 0 {
			w.text(" ")
		}
		w.bytes = strconv.AppendInt(w.bytes, int64(n), 10)
	}
}

func (w *writer) text(pieces ...string) {
	for _, piece := range pieces {
		w.bytes = append(w.bytes, piece...)
	}
}
