package gridmarks

import (
	"cmp"
	"image"
	"slices"
	"unicode/utf8"

	"gridpress/engine/puzzle"
)

// MaxClueSize is the type size of clues unless [Options.ClueSize] is set. Notes start below it.
const MaxClueSize = 28

const (
	// Every side of an outline is a whole number of dash periods, so each corner gets a dash.
	inset      = 10
	dash, gap  = 5, 5
	dashPeriod = dash + gap

	clueIndent = 7
	clueRoom   = Cell - clueIndent - 5
	clearance  = 5 // between a clue and the ends of its outline
)

func (b *builder) drawCages() {
	outlines := Stroke{Role: Outline, Tenths: 10 + b.Size, Dash: dash, Gap: gap}
	clues := Lettering{Role: Clue}
	for _, cage := range b.Cages {
		if !b.Crop.Empty() && !b.around(cage.Cells).Overlaps(b.shown) {
			continue
		}
		first := len(outlines.Lines)
		if cage.Distinct {
			outlines.Lines = b.trace(outlines.Lines, cage.Cells)
		}
		if b.NoClues || !b.shows(cage.Cells.First()) {
			continue
		}
		clue, end := b.clue(cage)
		corner := b.corner(cage.Cells.First())
		clue.At = clue.At.Add(corner)
		clues.Texts = append(clues.Texts, clue)
		if cage.Distinct {
			// The outer loop starts and ends at this corner: draw its ends back from the clue.
			loop := outlines.Lines[first]
			loop[0].X = corner.X + roundUp(end+clearance+dash/2, dashPeriod) - dash/2
			loop[len(loop)-1].Y = clue.At.Y + clearance
		}
	}
	slices.SortFunc(clues.Texts, func(s, t Text) int { return cmp.Or(s.At.Y/Cell-t.At.Y/Cell, s.At.X-t.At.X) })
	b.stroke(b.cropped(outlines))
	b.letter(clues)
}

// clue sets a cage's clue within a cell, smaller if it would not fit, and says where it ends.
func (b *builder) clue(cage puzzle.Cage) (clue Text, end int) {
	text, measure := cage.Clue(), b.Measure
	if measure == nil {
		measure = helveticaWidth
	}
	room := clueRoom
	if cage.Distinct {
		room -= 2 * inset
	}
	usual := cmp.Or(b.ClueSize, MaxClueSize)
	width := max(measure(text), 1)
	size := min(usual, room*1000/width)
	return Text{image.Pt(clueIndent, clueIndent+usual*3/4), size, text}, clueIndent + (width*size+999)/1000
}

// helveticaWidth allows a little over Helvetica's digits (556) and signs (584).
func helveticaWidth(text string) int { return 585 * utf8.RuneCountInString(text) }

func roundUp(n, step int) int { return (n + step - 1) / step * step }

// trace appends the inset loops around some joined cells: first the outer one, from the top
// left corner of the first cell, then one for each hole.
func (b *builder) trace(loops []Line, cells puzzle.Cells) []Line {
	grid := image.Rect(0, 0, b.Size, b.Size)
	index := func(at image.Point) int { return at.Y*b.Size + at.X }
	inside := func(at image.Point) bool { return at.In(grid) && cells.Has(index(at)) }
	east := image.Pt(1, 0)

	// Every loop passes along the top of some cell.
	for untraced := cells; !untraced.Empty(); untraced = untraced.Rest() {
		start := image.Pt(untraced.First()%b.Size, untraced.First()/b.Size)
		if inside(start.Sub(image.Pt(0, 1))) {
			continue
		}
		loop := make(Line, 1, 9)
		for at, heading := start, east; ; {
			// Walk with the outside on the left.
			left := image.Pt(heading.Y, -heading.X)
			side := at.Mul(Cell).Add(image.Pt(Cell/2, Cell/2)).Add(left.Mul(Cell/2 - inset))
			switch ahead := at.Add(heading); {
			case !inside(ahead):
				loop = append(loop, side.Add(heading.Mul(Cell/2-inset)))
				heading = left.Mul(-1)
			case inside(ahead.Add(left)):
				loop = append(loop, side.Add(heading.Mul(Cell/2+inset)))
				at, heading = ahead.Add(left), left
			default:
				at = ahead
			}
			if heading == east {
				if at == start {
					break
				}
				untraced = untraced.Without(index(at))
			}
		}
		loop[0] = loop[len(loop)-1]
		loops = append(loops, loop)
	}
	return loops
}
