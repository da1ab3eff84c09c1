package typeface

import (
	"image"
	"slices"
	"strings"
)

// Shapes are the signs that can stand for the digits 1 to 9, easiest to copy first. [Face.Line]
// draws any one of them as an outline of its own, whatever the font.
const Shapes = "○△□♡☆☾◇✚⌂"

// shapePaths follow the middle of each outline, clockwise from a point on it, with y rising. Each
// point is an x and a y about the shape's centre, and a 1 if it is a curve's control point.
var shapePaths = [][][3]int{
	{{0, 400}, {166, 400, 1}, {283, 283}, {400, 166, 1}, {400, 0}, {400, -166, 1}, {283, -283}, {166, -400, 1},
		{0, -400}, {-166, -400, 1}, {-283, -283}, {-400, -166, 1}, {-400, 0}, {-400, 166, 1}, {-283, 283}, {-166, 400, 1}},
	{{0, 380}, {420, -350}, {-420, -350}},
	{{-360, 360}, {360, 360}, {360, -360}, {-360, -360}},
	{{0, 200}, {70, 370, 1}, {210, 370}, {420, 360, 1}, {420, 140}, {410, -70, 1}, {0, -380}, {-410, -70, 1}, {-420, 140}, {-420, 360, 1}, {-210, 370}, {-70, 370, 1}},
	{{0, 410}, {126, 133}, {428, 99}, {204, -106}, {265, -404}, {0, -254}, {-265, -404}, {-204, -106}, {-428, 99}, {-126, 133}},
	{{230, 370}, {-50, 250, 1}, {-50, 0}, {-50, -250, 1}, {230, -370}, {40, -440, 1}, {-140, -340}, {-340, -220, 1}, {-340, 0}, {-340, 220, 1}, {-140, 340}, {40, 440, 1}},
	{{0, 420}, {290, 0}, {0, -420}, {-290, 0}},
	{{-140, 390}, {140, 390}, {140, 140}, {390, 140}, {390, -140}, {140, -140}, {140, -390}, {-140, -390}, {-140, -140}, {-390, -140}, {-390, 140}, {-140, 140}},
	{{0, 400}, {340, 70}, {340, -370}, {-340, -370}, {-340, 70}},
}

// shapeLine returns nil unless the text is one of [Shapes].
func shapeLine(text string, style Style) *Line {
	const advance = 1000
	n := slices.Index(strings.Split(Shapes, ""), text)
	if n < 0 {
		return nil
	}
	var path Contour
	for _, p := range shapePaths[n] {
		path = append(path, Point{image.Pt(advance/2+p[0], CapHeight/2+p[1]), p[2] == 1})
	}
	path = append(path, path[0])
	name, halfPen := "Shapes", 24
	if style&Bold != 0 {
		name, halfPen = "Shapes-Bold", 36
	}
	hole := path.grown(halfPen)
	slices.Reverse(hole)
	g := &Glyph{Font: name, Advance: advance, Contours: []Contour{path.grown(-halfPen), hole}}
	g.pack()
	return &Line{Width: advance, Clusters: []Cluster{{Text: text, Glyphs: []Placed{{Glyph: g}}, width: advance}}}
}
