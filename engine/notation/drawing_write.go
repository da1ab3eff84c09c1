package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"gridpress/engine/puzzle"
)

// AppendDrawing appends the puzzle as a picture in text, with the digits in its cells.
// [Split] reads the picture back, taking the digits as givens.
func AppendDrawing(out []byte, p *puzzle.Puzzle, digits *puzzle.Grid) []byte {
	if len(p.Rises) > 0 {
		return appendRiseDrawing(out, p, digits)
	}
	// diagonals cannot be drawn, so a line names the kind that has them.
	if k := sudokuWith(len(p.Cages) > 0, true, p.Has(puzzle.Region), false); k != nil && p.Has(puzzle.Diagonal) {
		out = append(out, "kind: "+k.ID+"\n"...)
	}
	if len(p.Cages) == 0 && p.HasBoxes() {
		return appendBoxes(out, p.Shape, digits)
	}
	c := canvas{Puzzle: p, cellWidth: 3}
	for cell := range p.Area() {
		c.cageOf[cell] = -cell // with no cages, every cell is walled
	}
	for i, cage := range p.Cages {
		for cell := range cage.Cells.All() {
			c.cageOf[cell] = i
		}
		clue := clueText(cage)
		c.clues[cage.Cells.First()] = clue
		c.cellWidth = max(c.cellWidth, (utf8.RuneCountInString(clue)+1)|1)
	}
	for y := range p.Size {
		out = c.appendCells(c.appendWalls(out, y), y, digits)
	}
	return c.appendWalls(out, p.Size)
}

// clueText is the printed clue, but for a hidden operator, which must not be read back as Killer.
func clueText(cage puzzle.Cage) string {
	if cage.Op == puzzle.Hidden {
		return strconv.Itoa(cage.Target) + "?"
	}
	return cage.Clue()
}

const cellMarks = ".123456789"

func appendBoxes(out []byte, shape *puzzle.Shape, digits *puzzle.Grid) []byte {
	top := strings.Repeat("─", 2*shape.BoxWidth+1)
	appendRule := func(left, middle, right string) {
		out = append(append(out, left...), top...)
		for range shape.Size/shape.BoxWidth - 1 {
			out = append(append(out, middle...), top...)
		}
		out = append(out, right...)
	}
	appendRule("┌", "┬", "┐\n")
	for y := range shape.Size {
		if y > 0 && y%shape.BoxHeight == 0 {
			appendRule("├", "┼", "┤\n")
		}
		for x := 0; x < shape.Size; x += shape.BoxWidth {
			out = append(out, "│ "...)
			for _, digit := range digits[y*shape.Size+x:][:shape.BoxWidth] {
				out = append(out, cellMarks[digit], ' ')
			}
		}
		out = append(out, "│\n"...)
	}
	appendRule("└", "┴", "┘\n")
	return out
}

// A stroke is how the edge between two cells is drawn.
type stroke uint8

const (
	open      stroke = iota
	wall             // between cages
	heavyWall        // between cages and boxes, or around the grid
	dotted           // between boxes, inside a cage
)

var (
	horizontals = []rune(" ─━┄")
	verticals   = []rune(" │┃┊")

	// junctions is indexed by the strokes up, down, left and right, as digits in base 3.
	junctions = []rune(" ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋")
)

// A canvas draws cages as walls, each clue in the wall above its cage's first cell.
type canvas struct {
	*puzzle.Puzzle
	cageOf    [puzzle.MaxCells]int
	clues     [puzzle.MaxCells]string
	cellWidth int
}

// edge returns the stroke on a line of the grid, beside one cell along it. Steps are the
// distances between cells across the line and along it.
func (c *canvas) edge(line, along, stepAcross, stepAlong int) stroke {
	if along < 0 || along == c.Size {
		return open
	}
	if line == 0 || line == c.Size {
		return heavyWall
	}
	cell := line*stepAcross + along*stepAlong
	walled, boxed := c.cageOf[cell] != c.cageOf[cell-stepAcross], (c.HousesOf[cell]^c.HousesOf[cell-stepAcross])&c.Blocks() != 0
	switch {
	case walled && boxed:
		return heavyWall
	case walled:
		return wall
	case boxed:
		return dotted
	}
	return open
}

func (c *canvas) above(x, y int) stroke  { return c.edge(y, x, c.Size, 1) }
func (c *canvas) leftOf(x, y int) stroke { return c.edge(x, y, 1, c.Size) }

func (c *canvas) appendWalls(out []byte, y int) []byte {
	for x := 0; ; x++ {
		right := c.above(x, y)
		out = utf8.AppendRune(out, junctions[c.leftOf(x, y-1)%dotted*27+c.leftOf(x, y)%dotted*9+c.above(x-1, y)%dotted*3+right%dotted])
		if x == c.Size {
			return append(out, '\n')
		}
		clue := ""
		if y < c.Size {
			clue = c.clues[y*c.Size+x]
		}
		out = append(out, clue...)
		for range c.cellWidth - utf8.RuneCountInString(clue) {
			out = utf8.AppendRune(out, horizontals[right])
		}
	}
}

func (c *canvas) appendCells(out []byte, y int, digits *puzzle.Grid) []byte {
	margin := strings.Repeat(" ", c.cellWidth/2)
	for x := range c.Size {
		out = append(utf8.AppendRune(out, verticals[c.leftOf(x, y)]), margin...)
		out = append(append(out, cellMarks[digits[y*c.Size+x]]), margin...)
	}
	return append(out, "┃\n"...)
}
