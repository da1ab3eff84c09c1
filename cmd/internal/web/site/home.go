package site

import (
	"cmp"
	"encoding/json"
	"html/template"
	"slices"

	"gridpress/cmd/internal/days/archive"
)

type homeView struct {
	dayView
	Ahead string // the published dates after today, with spaces between them; the page moves on to each at midnight
	Intro template.HTML
	Easy  string // JSON: for each kind's ID, the path of its easiest recent board
}

func (s *Site) homeFile(c Calendar, loaded recent) File {
	days, key := loaded.pick(c.latest(feedDays))
	intro, hasPrevious := s.inset(""), len(c.listed()) > 1
	return s.htmlFile("", digest(key, s.notesKey(days), hasPrevious, c.ahead(), intro.key, s.settings.Start), func() (page, error) {
		view := homeView{dayView: s.newDayView(archive.Day{Date: s.settings.Start}, Place{}), Ahead: spaced(c.ahead()), Easy: easiestOfEachKind(days)}
		var card string
		if len(days) > 0 {
			view.dayView = s.newDayView(days[len(days)-1], Place{HasPrevious: hasPrevious})
			card, view.Note = view.Card(), s.notes[days[len(days)-1].Date].onHome
		}
		text, err := intro.render()
		view.Intro = text.HTML
		return page{Layout: "day", Description: s.words.Say("day.about"), Script: "front.js", Card: card, Data: view}, err
	})
}

// byEase puts first the board that a newcomer should try first.
func byEase(a, b archive.Entry) int {
	return cmp.Or(cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(a.Puzzle.Size, b.Puzzle.Size))
}

// easiestOfEachKind prefers the later of two equally easy boards.
func easiestOfEachKind(days []archive.Day) string {
	paths, easiest := map[string]string{}, map[string]archive.Entry{}
	for _, day := range days {
		for _, board := range day.Boards {
			if other, seen := easiest[board.Kind.ID]; !seen || byEase(board, other) <= 0 {
				paths[board.Kind.ID], easiest[board.Kind.ID] = boardFolder(day.Date, board), board
			}
		}
	}
	data, _ := json.Marshal(paths) // a map of strings cannot fail
	return string(data)
}

// Easiest is the day's board for a newcomer.
func (d dayView) Easiest() *boardView {
	return slices.MinFunc(d.Boards, func(a, b *boardView) int { return byEase(a.board, b.board) })
}

// A cardGroup is some boards that a day's page shows at one size.
type cardGroup struct {
	Boards []*boardView
	Small  bool
}

// Groups gives each kind at least one full card, which says what the kind is. Its other minis
// follow as small cards, unless there would be only one.
func (d dayView) Groups() []cardGroup {
	full, small := cardGroup{}, cardGroup{Small: true}
	for _, board := range d.Boards {
		if board.Mini && slices.ContainsFunc(d.Boards, func(other *boardView) bool { return !other.Mini && other.Kind == board.Kind }) {
			small.Boards = append(small.Boards, board)
		} else {
			full.Boards = append(full.Boards, board)
		}
	}
	if len(small.Boards) < 2 {
		return []cardGroup{{Boards: d.Boards}}
	}
	return []cardGroup{full, small}
}

// Across is how many cards go in a row on a wide screen, so that the last row is fullest.
func (g cardGroup) Across() int {
	switch count := len(g.Boards); {
	case count <= 2:
		return count
	case count%3 == 0 || count == 5:
		return 3
	}
	return 4
}
