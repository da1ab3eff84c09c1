package site

import (
	"cmp"
	"image"
	"slices"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/palette"
	"gridpress/cmd/internal/render/png"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const cardName = "card.png"

// The card's measures, in pixels. Link previews want 1.91 to 1, and 600 across at least.
const (
	cardWidth, cardHeight = 800, 420
	cardMargin, cardGap   = 32, 26
	cardRule              = 76 // under the masthead
	cardLabel             = 56 // under a grid
)

// A card is a day's picture, for link previews and newsletters.
type card struct {
	*pagemarks.Page
	face  *typeface.Face
	theme palette.Theme
}

func (s *Site) cardFile(day dayView) File {
	return File{Path: day.Card(), Render: func() ([]byte, error) {
		c := card{pagemarks.New(cardWidth, cardHeight), s.press.Face(), s.theme}
		c.Paper = c.theme.Paper
		c.masthead(s.settings.Title, day.LongDate)
		c.boards(day.pictured())
		return png.File(c.Page, png.Options{Width: cardWidth}), nil
	}}
}

// Card is the path of the day's picture.
func (d dayView) Card() string { return d.Date + "/" + cardName }

// pictured picks the card's boards: the first three, or four if the day's page shows that many large.
func (d dayView) pictured() []*boardView {
	groups := d.Groups()
	var boards []*boardView
	for _, group := range groups {
		boards = append(boards, group.Boards...)
	}
	return boards[:min(len(boards), max(3, min(4, len(groups[0].Boards))))]
}

// fit sets a line of text, and returns it with the size wanted, or a smaller one if that is too wide.
func (c card) fit(text string, style typeface.Style, size, width int) (*typeface.Line, int) {
	line := c.face.Line(text, style)
	return line, max(1, min(size, width*typeface.Em/max(1, line.Width)))
}

func (c card) masthead(title, date string) {
	const baseline, room = cardRule - 16, cardWidth - 2*cardMargin
	line, size := c.fit(date, typeface.Regular, 21, room*45/100)
	dateWidth := line.Width * size / typeface.Em
	c.Text(image.Pt(cardWidth-cardMargin-dateWidth, baseline), size, c.theme.Accent, line)
	line, size = c.fit(title, typeface.Bold, 36, room-dateWidth-cardGap)
	c.Text(image.Pt(cardMargin, baseline), size, c.theme.Ink, line)
	c.Fill(c.theme.Ink, image.Rect(cardMargin, cardRule, cardWidth-cardMargin, cardRule+3))
}

func (c card) boards(boards []*boardView) {
	const tallest = 248
	count := len(boards)
	side := min(tallest, (cardWidth-2*cardMargin-(count-1)*cardGap)/count)
	corner := image.Pt((cardWidth-count*side-(count-1)*cardGap)/2, (cardRule+cardHeight-side-cardLabel)/2)
	for _, board := range boards {
		c.grid(board.board.Puzzle, corner, side)
		c.label(board, corner.Add(image.Pt(0, side)), side)
		corner.X += side + cardGap
	}
}

// grid draws the lines between cells in a pale ink, and all else over them in a dark one. At this
// size most lines are one pixel wide, so their width cannot tell them apart.
func (c card) grid(p *puzzle.Puzzle, corner image.Point, side int) {
	const wallPixels = 2
	c.Fill(pagemarks.White, image.Rect(0, 0, side, side).Add(corner).Inset(wallPixels))
	dark := pagemarks.Limits{}.Puzzle(c.face, p, gridmarks.Options{}, side, side/28)
	for i, stroke := range dark.Strokes {
		if stroke.Role == gridmarks.Wall {
			dark.Strokes[i].Tenths = 10 * wallPixels * dark.Bounds.Dx() / side
		}
	}
	pale := dark
	pale.Drawing = &gridmarks.Drawing{Bounds: dark.Bounds, Strokes: slices.Clone(dark.Strokes)}
	pale.Strokes = slices.DeleteFunc(pale.Strokes, func(stroke gridmarks.Stroke) bool { return stroke.Role == gridmarks.Outline })
	dark.Strokes = slices.DeleteFunc(dark.Strokes, func(stroke gridmarks.Stroke) bool {
		return stroke.Role == gridmarks.Rule || stroke.Role == gridmarks.Thermometer
	})
	ink := palette.Default().Theme().Ink // a grid is dark on white, whatever the paper
	pale.Ink, dark.Ink = pagemarks.Tint(ink, pagemarks.White, 28), ink
	pale.Pale = pagemarks.Tint(ink, pagemarks.White, 22)
	c.Grid(corner, pale)
	c.Grid(corner, dark)
}

// label names a board, and shows its difficulty as a row of five squares, as the pages do.
func (c card) label(board *boardView, corner image.Point, width int) {
	const pip, pitch = 9, 12
	line, size := c.fit(cmp.Or(board.Title, board.Name), typeface.Bold, 21, width)
	c.Text(corner.Add(image.Pt(0, 28)), size, c.theme.Ink, line)
	at := corner.Add(image.Pt(0, 50))
	for difficulty := kind.Easy; difficulty <= kind.Extreme; difficulty++ {
		ink := c.theme.Accent
		if difficulty > board.board.Difficulty {
			ink = pagemarks.Tint(c.theme.Ink, c.theme.Paper, 18)
		}
		c.Fill(ink, image.Rect(0, -pip-1, pip, -1).Add(at))
		at.X += pitch
	}
	line, size = c.fit(board.Difficulty, typeface.Regular, 16, corner.X+width-at.X-pip)
	c.Text(at.Add(image.Pt(pip/2, 0)), size, c.theme.Ink, line)
}
