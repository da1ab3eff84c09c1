package site

import (
	"html/template"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/web/play"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const playFolder = "play/"

// playFiles are the page that plays any puzzle, and the empty Sudoku that it opens with.
func (s *Site) playFiles() []File {
	blank := kind.Board{Kind: kind.Classic, Puzzle: &puzzle.Puzzle{Shape: puzzle.Boxed(puzzle.MaxSize)}}
	return []File{
		{Path: playFolder + gridFile, Key: "play", Render: func() ([]byte, error) { return []byte(play.Picture(blank.Puzzle)), nil }},
		s.htmlFile(playFolder, "play", func() (page, error) {
			return page{
				Layout: "play", Title: s.words.Say("play.title"), Description: s.words.Say("play.description"),
				Script: "play.js", Data: template.JS(playerData("", archive.Entry{Board: blank})),
			}, nil
		}),
	}
}
