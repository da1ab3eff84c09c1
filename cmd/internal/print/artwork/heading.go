package artwork

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A heading stands above a grid: a name and a difficulty, and under them the rules.
type heading struct{ name, difficulty, rules string }

func (s *Studio) newHeading(board kind.Board, title string) (h heading, err error) {
	h = heading{cmp.Or(title, s.Words.Kind(board.Kind)), s.Words.Difficulty(board.Difficulty), s.briefRules(board)}
	for _, text := range []*string{&h.name, &h.difficulty, &h.rules} {
		if *text, err = s.face.Printable(*text); err != nil {
			return h, fmt.Errorf("the heading cannot be printed, as %w", err)
		}
	}
	return h, nil
}

// briefRules are the whole rules, but with one sentence for all the operators: a column has no room
// for one about each.
func (s *Studio) briefRules(board kind.Board) string {
	rules := s.Words.Rules(board.Puzzle)
	hidden := slices.ContainsFunc(board.Puzzle.Cages, func(cage puzzle.Cage) bool { return cage.Op == puzzle.Hidden })
	if len(board.Puzzle.Cages) > 0 && !board.Kind.Distinct && !hidden {
		rules = []string{s.Words.Say("gist." + board.Kind.ID), rules[0]}
	}
	return strings.Join(rules, " ")
}

// headed returns a page that is just high enough for a heading. With no heading it has no height.
func (s *Studio) headed(h heading, width int) *pagemarks.Page {
	nameSize, textSize := max(10*pt, width/20), max(7*pt, width/34)
	page, baseline := pagemarks.New(width, 0), 0
	if h == (heading{}) {
		return page
	}
	write := func(text string, style typeface.Style, size, room int) {
		for _, line := range s.face.Wrap(text, style, room*typeface.Em/size) {
			baseline += size * 12 / 10
			page.Text(image.Pt(0, baseline), size, pagemarks.Black, line)
		}
	}

	label, labelSize := s.face.Line(h.difficulty, typeface.Regular), nameSize*3/4
	labelWidth := label.Width * labelSize / typeface.Em
	room := width - labelWidth - labelSize
	baseline = -nameSize / 5 // the first line needs only the height of its letters
	if s.face.WidestWord(h.name, typeface.Bold)*nameSize/typeface.Em <= room {
		write(h.name, typeface.Bold, nameSize, room)
		page.Text(image.Pt(width-labelWidth, baseline), labelSize, pagemarks.Black, label)
	} else {
		write(h.name, typeface.Bold, nameSize, width)
		write(h.difficulty, typeface.Regular, labelSize, width)
	}
	baseline += textSize / 3
	write(h.rules, typeface.Regular, textSize, width)
	page.Size.Y = baseline + textSize*8/10
	return page
}
