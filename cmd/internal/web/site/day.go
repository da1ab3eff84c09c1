package site

import (
	"html/template"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/lang/words"
)

// The names of a day's files.
const (
	dayPDF            = "puzzles.pdf"
	boardPDF          = "puzzle.pdf"
	gridFile          = "grid.svg"
	answerFile        = "solution.svg"
	walkthroughFolder = "solution/"
)

// DayFolder is where a day is published.
func DayFolder(date civil.Date) string { return date.String() + "/" }

// DayFileNames lists those of [Site.Day]'s files that lie directly in the day's folder.
func DayFileNames() []string { return []string{indexFile, dayPDF, cardName} }

func boardFolder(date civil.Date, board archive.Entry) string {
	return DayFolder(date) + board.ID + "/"
}

// Day lists a day's files, all but puzzles.json. Their bytes depend only on the day, its place,
// its [Site.NoteKey] and the site's fingerprint, so they have no keys.
func (s *Site) Day(day archive.Day, at Place) []File {
	view := s.newDayView(day, at)
	files := append(s.pictureFiles(day), s.cardFile(view))
	for _, board := range view.Boards {
		files = append(files, s.answerPage(view, board), s.boardFile(view, board))
	}
	return append(files, s.htmlFile(DayFolder(day.Date), "", func() (page, error) {
		return page{
			Layout: "day", Title: s.dayTitle(day.Date), Description: s.summary(view), Script: "front.js",
			Unlisted: !at.Listed, Card: view.Card(), Data: homeView{dayView: view},
		}, nil
	}))
}

type dayView struct {
	Date, LongDate, ShortDate string
	Previous, Next            string // dates, or empty
	Boards                    []*boardView
	Note                      template.HTML // the owner's text for the day, or empty
	listed                    bool
}

func (s *Site) newDayView(day archive.Day, at Place) dayView {
	view := dayView{
		Date: day.Date.String(), LongDate: s.longDate(day.Date), ShortDate: s.words.Date(day.Date.Time(), words.Short), listed: at.Listed,
		Note: s.notes[day.Date].onDay,
	}
	if at.HasPrevious {
		view.Previous = (day.Date - 1).String()
	}
	if at.HasNext {
		view.Next = (day.Date + 1).String()
	}
	for _, board := range day.Boards {
		view.Boards = append(view.Boards, &boardView{
			ID: board.ID, Path: boardFolder(day.Date, board), Key: puzzleKey(day.Date, board), Name: s.boardName(board),
			Kind: board.Kind.ID, Size: board.Puzzle.Size, Difficulty: s.words.Difficulty(board.Difficulty), Level: int(board.Difficulty),
			Title: board.Title, Mini: isMini(board), board: board, words: s.words,
		})
	}
	return view
}

// summary lists a day's boards in a line.
func (s *Site) summary(day dayView) string {
	names := make([]string, len(day.Boards))
	for i, board := range day.Boards {
		names[i] = board.Rated()
	}
	return s.words.Text(phrase.And(names...))
}
