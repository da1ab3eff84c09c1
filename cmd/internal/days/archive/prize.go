package archive

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"gridpress/cmd/internal/base/civil"
	"gridpress/engine/notation"
	"gridpress/engine/proof"
	"gridpress/engine/puzzle"
)

// A prize puzzle is stored whole, with the date on which its answer is revealed. Whatever publishes
// a day is given it through [Day.AsOf], and so has no answer that it could let out.

// SecretOn reports whether a board's answer is still kept back on a date.
func (o Origin) SecretOn(date civil.Date) bool { return date < o.Reveal }

// Withheld reports whether [Day.AsOf] has taken the board's answer away.
func (e Entry) Withheld() bool { return e.Reveal != 0 && e.Solution == (puzzle.Grid{}) }

// AsOf returns the day without the answers that are still kept back on a date.
func (d Day) AsOf(date civil.Date) Day {
	d.Boards = slices.Clone(d.Boards)
	for i, board := range d.Boards {
		if board.SecretOn(date) {
			d.Boards[i].Solution = puzzle.Grid{}
		}
	}
	return d
}

// LastReveal returns the date from which all of the day's answers are public, or 0 if it has no prize.
func (d Day) LastReveal() (last civil.Date) {
	for _, board := range d.Boards {
		last = max(last, board.Reveal)
	}
	return last
}

// Published returns the file as a site shows it on a date.
func (f File) Published(date civil.Date) (day Day, text []byte, err error) {
	if day, err = f.Day(); err != nil {
		return day, nil, err
	}
	if day.LastReveal() == 0 {
		text, err = f.Text()
		return day, text, err
	}
	day = day.AsOf(date)
	text, err = encode(day)
	return day, text, err
}

// withSolution gives a prize puzzle its answer back, if it was copied from a site that kept it back.
func withSolution(object []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object, &fields); err != nil || fields["solution"] != nil {
		return object, err
	}
	board, err := notation.ParseJSON(object)
	if err != nil {
		return nil, err
	}
	if board, err = proof.Solve(board); err != nil {
		return nil, fmt.Errorf("it %w", err)
	}
	fields["solution"] = strconv.AppendQuote(nil, board.Solution.Text(board.Puzzle.Size))
	return json.Marshal(fields)
}
