package site

import "gridpress/cmd/internal/lang/words"

// Withheld reports whether the board is a prize puzzle whose answer is still kept back.
func (b *boardView) Withheld() bool { return b.board.Withheld() }

// AnswerComes says when a prize puzzle's answer will be shown.
func (b *boardView) AnswerComes() string {
	return b.words.Say("prize.answer-comes", "date", b.words.Date(b.board.Reveal.Time(), words.Full))
}

// answerPage is a board's walkthrough or, until a prize puzzle's is revealed, a page that holds its
// place, for those who know the address and for an owner's own layouts that link to it.
func (s *Site) answerPage(day dayView, board *boardView) File {
	if !board.Withheld() {
		return s.walkthroughFile(day, board)
	}
	return s.htmlFile(board.Path+walkthroughFolder, "", func() (page, error) {
		return page{
			Layout: "prize", Title: s.words.Say("label.dated", "board", board.FullName(), "date", day.LongDate),
			Unlisted: true, Description: board.AnswerComes(), Data: boardPage{Day: day, Board: board},
		}, nil
	})
}
