package site

import (
	"html/template"
	"slices"
	"strings"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/lang/words"
)

type boardView struct {
	ID, Path, Key, Name, Kind, Difficulty string
	Title                                 string // the editor's, or empty
	Size, Level                           int
	Mini                                  bool
	board                                 archive.Entry
	words                                 *words.Catalogue
}

// FullName is the board's kind, after its title if it has one.
func (b *boardView) FullName() string {
	if b.Title == "" {
		return b.Name
	}
	return b.words.Say("label.titled", "title", b.Title, "board", b.Name)
}

// Rated is the full name with the difficulty.
func (b *boardView) Rated() string {
	return b.words.Say("label.rated", "board", b.FullName(), "difficulty", b.Difficulty)
}

// Rules gives the board's whole rules.
func (b *boardView) Rules() string { return strings.Join(b.words.Rules(b.board.Puzzle), " ") }

// Gist says in a sentence what the board's kind is.
func (b *boardView) Gist() string { return b.words.Say("gist." + b.Kind) }

// Answer spells out the solution row by row, for those who cannot see its picture.
func (b *boardView) Answer() string {
	var rows []string
	for row := range slices.Chunk(strings.Split(b.board.Solution.Text(b.Size), ""), b.Size) {
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, "; ")
}

// Puzzle is the board as the player's scripts read it.
func (b *boardView) Puzzle() template.JS { return template.JS(playerData(b.Key, b.board)) }

// A boardPage is the data of a board's own page, or of its walkthrough.
type boardPage struct {
	Day   dayView
	Board *boardView
	*walkthrough
}

func (s *Site) boardFile(day dayView, board *boardView) File {
	return s.htmlFile(board.Path, "", func() (page, error) {
		return page{
			Layout: "board", Title: s.words.Say("label.dated", "board", board.FullName(), "date", day.LongDate),
			Script: "player.js", Unlisted: !day.listed, Card: day.Card(),
			Description: s.words.Say("day.board_description", "difficulty", board.Difficulty, "size", board.Size),
			Data:        boardPage{Day: day, Board: board},
		}, nil
	})
}
