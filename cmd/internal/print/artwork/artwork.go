// Package artwork makes one grid into a file for someone else's page: PDF cropped to the grid,
// SVG that needs no font, or PNG with its resolution recorded.
package artwork

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/pdf"
	"gridpress/cmd/internal/render/png"
	"gridpress/cmd/internal/render/svg"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const pt = pagemarks.Point

// The thinnest lines and smallest type that newsprint can carry. An answer is only checked against, so its digits may be smaller.
var (
	puzzleLimits = pagemarks.Limits{Line: pt * 4 / 10, Clue: 6 * pt, Digit: 9 * pt, Narrowest: 70}
	answerLimits = pagemarks.Limits{Line: pt * 4 / 10, Digit: 6 * pt}
)

// Settings are what all of a studio's files share.
type Settings struct {
	Format  Format
	Width   Width
	Heading bool             // set a name, the difficulty and the rules above a puzzle
	Words   *words.Catalogue // nil for English
	Font    []byte           // nil for the built-in font

	Symbols pagemarks.Symbols // a puzzle in letters or shapes has a key under it
}

// A Studio makes artwork. It is safe for concurrent use.
type Studio struct {
	Settings
	face *typeface.Face
}

// New checks that the font can be read.
func New(settings Settings) (*Studio, error) {
	settings.Words = cmp.Or(settings.Words, words.English())
	face, err := typeface.New(settings.Font, settings.Words.Tag())
	return &Studio{settings, face}, err
}

// TooNarrow is the error for a width at which a grid could not be read.
type TooNarrow struct {
	Least int // in millimetres

	board kind.Board
	asked Width
	fault *pagemarks.TooSmall
}

func (e TooNarrow) Error() string {
	return fmt.Sprintf("at a width of %s this %d×%[2]d %s’s %v: the least width is %dmm", &e.asked, e.board.Puzzle.Size, e.board.Kind, e.fault, e.Least)
}

// An Earlier is the board of some days before another.
type Earlier struct {
	kind.Board
	Days int
}

// Puzzle returns a board to be solved. An earlier board, unless it is nil, adds that answer in
// small: beside the puzzle where the width has room for both, and otherwise under it.
func (s *Studio) Puzzle(board kind.Board, earlier *Earlier) ([]byte, error) {
	return s.titledPuzzle(board, "", earlier)
}

// titledPuzzle is [Studio.Puzzle] with the editor's title, if any, in the heading in place of the kind.
func (s *Studio) titledPuzzle(board kind.Board, ownTitle string, earlier *Earlier) (file []byte, err error) {
	var caption string
	if earlier != nil {
		if caption = s.Words.Say("artwork.yesterday"); earlier.Days > 1 {
			caption = s.Words.Say("artwork.previous")
		}
		if caption, err = s.face.Printable(caption); err != nil {
			return nil, fmt.Errorf("the caption of the earlier answer cannot be printed, as %w", err)
		}
	}
	var above heading
	if s.Heading {
		if above, err = s.newHeading(board, ownTitle); err != nil {
			return nil, err
		}
	}
	title := s.Words.Say("artwork.title", "kind", s.Words.Kind(board.Kind), "size", board.Puzzle.Size)
	return s.make(board, title, func(width int) (*pagemarks.Page, *pagemarks.TooSmall) {
		page := s.headed(above, width)
		if earlier == nil {
			return s.addWithKey(page, s.grid(board, puzzle.Grid{}, width), board.Puzzle.Size)
		}
		return s.addWithAnswer(page, board, earlier.Board, caption)
	})
}

// Solution returns a board filled in. Where its clues would be too small, it has only digits.
func (s *Studio) Solution(board kind.Board) ([]byte, error) {
	title := s.Words.Say("artwork.solved", "kind", s.Words.Kind(board.Kind), "size", board.Puzzle.Size)
	return s.make(board, title, func(width int) (*pagemarks.Page, *pagemarks.TooSmall) {
		if whole := s.grid(board, board.Solution, width); whole.Check() == nil {
			return addGrid(pagemarks.New(width, 0), whole)
		}
		return addGrid(pagemarks.New(width, 0), answerLimits.Answer(s.face, board.Puzzle, board.Solution, width).In(s.Symbols))
	})
}

func (s *Studio) grid(board kind.Board, entered puzzle.Grid, side int) pagemarks.Grid {
	return puzzleLimits.Puzzle(s.face, board.Puzzle, gridmarks.Options{Entered: entered}, side, side).In(s.Symbols) // clues as large as may be
}

// addGrid lengthens a page by a grid.
func addGrid(page *pagemarks.Page, grid pagemarks.Grid) (*pagemarks.Page, *pagemarks.TooSmall) {
	page.Grid(image.Pt(0, page.Size.Y), grid)
	page.Size.Y += grid.Side
	return page, grid.Check()
}

func (s *Studio) addWithKey(page *pagemarks.Page, grid pagemarks.Grid, rows int) (*pagemarks.Page, *pagemarks.TooSmall) {
	page, fault := addGrid(page, grid)
	if size := grid.Side / (2 * rows); s.Symbols != pagemarks.Digits {
		page.Size.Y += size * 7 / 4
		page.Key(s.face, s.Symbols, rows, (grid.Side-pagemarks.KeyWidth(rows, size))/2, page.Size.Y-size/4, size)
	}
	return page, fault
}

// addWithAnswer lengthens a page by a puzzle and an earlier one's answer.
func (s *Studio) addWithAnswer(page *pagemarks.Page, board, earlier kind.Board, caption string) (*pagemarks.Page, *pagemarks.TooSmall) {
	width := page.Size.X
	const smallestCell, smallestAnswerCell = 18 * pt, 8 * pt
	side := min(width, max(width*27/100, earlier.Puzzle.Size*smallestAnswerCell+2*pt))
	answer, gap := answerLimits.Answer(s.face, earlier.Puzzle, earlier.Solution, side), max(6*pt, width/32)
	size := max(7*pt, side/11)
	if word := s.face.WidestWord(caption, typeface.Regular); word > 0 {
		size = max(6*pt, min(size, side*typeface.Em/word))
	}
	lines, leading := s.face.Wrap(caption, typeface.Regular, side*typeface.Em/size), size*12/10

	grid, height := s.grid(board, puzzle.Grid{}, max(1, width-side-gap)), width-side-gap
	if grid.Side < max(side+len(lines)*leading+size, board.Puzzle.Size*smallestCell) || grid.Check() != nil {
		grid, height = s.grid(board, puzzle.Grid{}, width), width+gap+len(lines)*leading+side
	}
	page.Grid(image.Pt(0, page.Size.Y), grid)
	page.Size.Y += height
	corner := page.Size.Sub(image.Pt(side, side))
	for i, line := range slices.Backward(lines) {
		page.Text(corner.Sub(image.Pt(0, size/2+(len(lines)-1-i)*leading)), size, pagemarks.Black, line)
	}
	page.Grid(corner, answer)
	return page, cmp.Or(grid.Check(), answer.Check())
}

// make lays a page out at the studio's width, and writes it.
func (s *Studio) make(board kind.Board, title string, layOut func(width int) (*pagemarks.Page, *pagemarks.TooSmall)) ([]byte, error) {
	const usualWidth, pixelsPerInch = 100, 96 // the first in millimetres
	width := s.Width.units
	if s.Format == PDF && s.Width.pixels > 0 {
		width = s.Width.pixels * pagemarks.Inch / pixelsPerInch
	}
	page, fault := layOut(cmp.Or(width, millimetres(usualWidth)))
	if fault != nil && width > 0 {
		least := width*254/(10*pagemarks.Inch) + 1
		for _, still := layOut(millimetres(least)); still != nil; _, still = layOut(millimetres(least)) {
			least++
		}
		return nil, TooNarrow{least, board, s.Width, fault}
	}
	switch err := s.face.Err(); {
	case err != nil:
		return nil, err
	case s.Format == PDF:
		return pdf.File(pdf.Info{Title: title, Language: s.Words.Tag()}, slices.Values([]*pagemarks.Page{page}))
	case s.Format == SVG && width > 0:
		hundredths := (width*2540 + pagemarks.Inch/2) / pagemarks.Inch
		return svg.Artwork(page, title, s.Words.Tag(), (hundredths+5)/10*100, "mm"), nil
	case s.Format == SVG:
		return svg.Artwork(page, title, s.Words.Tag(), cmp.Or(s.Width.pixels, 60*board.Puzzle.Size)*pagemarks.Whole, ""), nil
	}
	return png.File(page, s.resolution()), nil
}

// resolution is the 600 dots an inch that printers want for line art, or 300 where the picture
// would be huge or has its width in pixels.
func (s *Studio) resolution() png.Options {
	const usualPixels, fine, coarse = 1200, 600, 300
	pixelsAt := func(dotsPerInch int) int { return (s.Width.units*dotsPerInch + pagemarks.Inch/2) / pagemarks.Inch }
	switch {
	case s.Width.units == 0:
		return png.Options{Width: cmp.Or(s.Width.pixels, usualPixels), DotsPerInch: coarse}
	case pixelsAt(fine) > mostPixels:
		return png.Options{Width: pixelsAt(coarse), DotsPerInch: coarse}
	}
	return png.Options{Width: pixelsAt(fine), DotsPerInch: fine}
}
