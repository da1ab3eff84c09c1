package site

import (
	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/puzzle"
)

func isMini(board archive.Entry) bool { return board.Puzzle.Size < puzzle.MaxSize }

// boardName gives a board's kind, as assets/labels.js does.
func (s *Site) boardName(board archive.Entry) string {
	if isMini(board) {
		return s.words.Say("label.mini", "kind", s.words.Kind(board.Kind))
	}
	return s.words.Kind(board.Kind)
}

func (s *Site) longDate(date civil.Date) string { return s.words.Date(date.Time(), words.Full) }

func (s *Site) dayTitle(date civil.Date) string {
	return s.words.Say("day.title", "date", s.longDate(date))
}
