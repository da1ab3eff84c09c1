// Package archive keeps a site's days, one file each, and the record of those that have gone live.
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

	// Withdrawn lists the boards that the editor took out, so that a reroll brings none back.
	Withdrawn []puzzle.Identity
	// SeedCheck is four hex digits made from the seed that rolled the day: enough to notice a new
	// seed, and too few to give one away. It is empty in days from releases up to 0.3.1.
	SeedCheck string
}

// An Entry is one of a day's puzzles.
type Entry struct {
	ID string // such as "killer", "mini-killer" or "killer-2"; safe as a path segment
	kind.Board
	Origin
}

// An Origin is what is known of a board that the editor added. That of a rolled board is empty.
type Origin struct {
	Added     bool       `json:"added,omitempty"`
	Title     string     `json:"title,omitempty"`      // plain text
	InsteadOf string     `json:"instead_of,omitempty"` // the ID of the rolled board whose place it took
	Reveal    civil.Date `json:"reveal,omitempty"`     // for a prize puzzle, the first day on which its answer is shown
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

// Same reports whether two versions of a day have the same boards, under the same IDs and titles.
func (d Day) Same(other Day) bool {
	return d.Hash() == other.Hash() && slices.EqualFunc(d.Boards, other.Boards, func(a, b Entry) bool { return a.Origin == b.Origin })
}

// Edited reports whether add or reroll has changed the day.
func (d Day) Edited() bool {
	return len(d.Withdrawn) > 0 || slices.ContainsFunc(d.Boards, func(board Entry) bool { return board.Added })
}
