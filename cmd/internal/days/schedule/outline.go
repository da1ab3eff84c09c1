package schedule

import "gridpress/cmd/internal/base/civil"

// An Outline names a day's boards without their puzzles. It is what roll --json prints.
type Outline struct {
	Date   civil.Date     `json:"date"`
	Stored bool           `json:"stored,omitempty"` // or planned; if not, it follows the present settings
	Boards []BoardOutline `json:"boards"`
}

// A BoardOutline is one board of an [Outline].
type BoardOutline struct {
	ID         string     `json:"id"`
	Kind       string     `json:"kind"`
	Size       int        `json:"size"`
	Difficulty string     `json:"difficulty"`
	Added      bool       `json:"added,omitempty"`
	Title      string     `json:"title,omitempty"`
	Reveal     civil.Date `json:"reveal,omitempty"`
}

// Outline says which boards a date has, or would have if it were rolled. It makes none.
func (d *Days) Outline(date civil.Date) (Outline, error) {
	outline := Outline{Date: date, Stored: d.Has(date)}
	if !outline.Stored {
		for _, slot := range d.roller.Plan(date.Time()) {
			outline.Boards = append(outline.Boards, BoardOutline{ID: slot.ID, Kind: slot.Kind.ID, Size: slot.Size, Difficulty: slot.Difficulty.String()})
		}
		return outline, nil
	}
	day, err := d.Day(date)
	for _, b := range day.Boards {
		outline.Boards = append(outline.Boards, BoardOutline{b.ID, b.Kind.ID, b.Puzzle.Size, b.Difficulty.String(), b.Added, b.Title, b.Reveal})
	}
	return outline, err
}

// IDs lists the IDs of the day's boards.
func (o Outline) IDs() []string {
	ids := make([]string, len(o.Boards))
	for i, board := range o.Boards {
		ids[i] = board.ID
	}
	return ids
}
