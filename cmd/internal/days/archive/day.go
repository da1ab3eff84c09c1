// Package archive keeps a site's days, one file each. No build changes a stored day.
package archive

import (
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A Day is the boards published on a date, in the order in which they are shown.
type Day struct {
	Date   civil.Date
	Boards []Entry

	// Withdrawn lists the boards that the editor took out while the day was still to come.
	Withdrawn []puzzle.Identity
}

// An Entry is one of a day's puzzles.
type Entry struct {
	ID string // such as "killer", "mini-killer" or "killer-2"; safe as a path segment
	kind.Board
	Origin
}

// An Origin is what is known of a board that the editor added. That of a rolled board is empty.
type Origin struct {
	Added     bool   `json:"added,omitempty"`
	Title     string `json:"title,omitempty"`      // plain text
	InsteadOf string `json:"instead_of,omitempty"` // the ID of the rolled board whose place it took
}

// Find returns the place of the board with an ID, or -1.
func (d Day) Find(id string) int {
	return slices.IndexFunc(d.Boards, func(board Entry) bool { return board.ID == id })
}

// IDs lists the IDs of the day's boards.
func (d Day) IDs() []string {
	ids := make([]string, len(d.Boards))
	for i, board := range d.Boards {
		ids[i] = board.ID
	}
	return ids
}

// Identities lists the identities of the day's boards.
func (d Day) Identities() []puzzle.Identity {
	identities := make([]puzzle.Identity, len(d.Boards))
	for i, board := range d.Boards {
		identities[i] = board.Puzzle.Identity()
	}
	return identities
}

// Follows reports whether each board of an earlier version of the day is still there under its
// ID, or was withdrawn on purpose.
func (d Day) Follows(earlier Day) bool {
	return !slices.ContainsFunc(earlier.Boards, func(old Entry) bool {
		identity, at := old.Puzzle.Identity(), d.Find(old.ID)
		return (at < 0 || d.Boards[at].Puzzle.Identity() != identity) && !slices.Contains(d.Withdrawn, identity)
	})
}

// Edited reports whether add or reroll has changed the day.
func (d Day) Edited() bool {
	return len(d.Withdrawn) > 0 || slices.ContainsFunc(d.Boards, func(board Entry) bool { return board.Added })
}
