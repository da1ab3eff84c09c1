package notation

import (
	"strings"

	"gridpress/engine/puzzle"
)

// The marks for a step from a smaller cell to a larger one, by the rows and then the columns that it
// moves, each plus one. A sign opens towards the larger cell, and an arrow points at it.
var (
	signMarks  = [3][]rune{[]rune(" ∨ "), []rune("> <"), []rune(" ∧ ")}
	arrowMarks = [3][]rune{[]rune("↖↑↗"), []rune("← →"), []rune("↙↓↘")}
)

// appendRiseDrawing draws the cells far enough apart for a mark between any two. A thermometer's
// bulb is in brackets.
func appendRiseDrawing(out []byte, p *puzzle.Puzzle, digits *puzzle.Grid) []byte {
	const pitch = 4
	picture := framePicture(p.Shape, pitch)
	place := func(cell int) (x, y int) { return cell%p.Size*pitch + pitch/2, cell/p.Size*2 + 1 }
	for cell := range p.Area() {
		x, y := place(cell)
		picture[y][x] = rune(cellMarks[digits[cell]])
	}
	marks := signMarks
	if p.HasThermometers() {
		marks = arrowMarks
		for _, thermometer := range p.Rises {
			x, y := place(thermometer[0])
			picture[y][x-1], picture[y][x+1] = '(', ')'
		}
	}
	for smaller, larger := range p.Pairs() {
		x, y := place(smaller)
		down, across := larger/p.Size-smaller/p.Size, larger%p.Size-smaller%p.Size
		x, y = x+across*pitch/2, y+down
		if down*across != 0 && isArrow(picture[y][x]) && picture[y][x] != marks[down+1][across+1] {
			x++ // two thermometers cross here
		}
		picture[y][x] = marks[down+1][across+1]
	}
	for _, line := range picture {
		out = append(append(out, string(line)...), '\n')
	}
	return out
}

// framePicture returns the lines round a grid and its boxes, with a line of text between rows.
func framePicture(shape *puzzle.Shape, pitch int) (picture [][]rune) {
	width, height := shape.Size, shape.Size
	if shape.HasBoxes() {
		width, height = shape.BoxWidth, shape.BoxHeight
	}
	for y := range 2*shape.Size + 1 {
		strokes := "│ ││" // the left end, the run, a joint and the right end
		switch {
		case y == 0:
			strokes = "┌─┬┐"
		case y == 2*shape.Size:
			strokes = "└─┴┘"
		case y%(2*height) == 0:
			strokes = "├─┼┤"
		}
		s := strings.Split(strokes, "")
		run := strings.Repeat(s[1], width*pitch-1)
		picture = append(picture, []rune(s[0]+run+strings.Repeat(s[2]+run, shape.Size/width-1)+s[3]))
	}
	return picture
}
