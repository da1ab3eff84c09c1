package schedule

import (
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// Days are stored for good, so a mistyped year must not roll years of them.
const (
	MaxNewDays      = 4000
	MaxUnforcedDays = 365
)

// sampleSeed is the seed in the repository's own settings.
const sampleSeed = "gridpress sample"

// CheckSeed refuses to begin an archive with the seed that every copy of the repository has.
func (d *Days) CheckSeed() error {
	if d.Settings.Seed != sampleSeed || len(d.Stored) > 0 {
		return nil
	}
	return fmt.Errorf("%s still has the sample seed, which gives every copy of gridpress the same puzzles. Set seed to any other text", config.File)
}

func (d *Days) seedCheck() string {
	return fmt.Sprintf("%04x", uint16(xxhash.Sum64String(d.Settings.Seed)))
}

// Roll makes new days in memory. The dates must rise.
func (d *Days) Roll(dates []civil.Date) error {
	if len(dates) > 0 && d.Settings.Seed == sampleSeed && len(d.Stored) > 0 {
		d.Notices = append(d.Notices, "Other sites have the same puzzles, as "+config.File+" has the sample seed. Set seed to any other text; stored days stay as they are.")
	}
	step, finish := d.Begin("Rolling days", len(dates))
	defer finish()
	for day, err := range parallel.Try(slices.Values(dates), d.Sample) {
		if err == nil {
			err = d.replaceRepeats(day)
		}
		if err == nil {
			err = d.put(day)
		}
		if err != nil {
			return err
		}
		step()
	}
	return nil
}

// Sample returns the boards that the seed gives a date, before any that the site has had already
// is replaced. Any goroutine may call it.
func (d *Days) Sample(date civil.Date) (archive.Day, error) {
	day := archive.Day{Date: date, SeedCheck: d.seedCheck()}
	for _, slot := range d.roller.Plan(date.Time()) {
		board, err := d.make(slot)
		if err != nil {
			return day, err
		}
		day.Boards = append(day.Boards, archive.Entry{ID: slot.ID, Board: board})
	}
	return day, nil
}

func (d *Days) make(slot roller.Slot) (kind.Board, error) {
	if d.Made == nil {
		return slot.Make()
	}
	if board, ok := d.Made.Load(slot); ok {
		return board.(kind.Board), nil
	}
	board, err := slot.Make()
	if err == nil {
		d.Made.Store(slot, board)
	}
	return board, err
}

func (d *Days) replaceRepeats(day archive.Day) (err error) {
	for i, board := range day.Boards {
		if identity := board.Puzzle.Identity(); d.used[identity] == 0 {
			d.used[identity] = day.Date
		} else if day.Boards[i].Board, err = d.makeUnused(d.roller.Plan(day.Date.Time())[i], day); err != nil {
			return err
		}
	}
	return nil
}

// makeUnused makes a board that the site does not have, and that was not withdrawn from the day.
// A night must not fail for want of one, so where there is none it gives notice of a repeat.
func (d *Days) makeUnused(slot roller.Slot, day archive.Day) (kind.Board, error) {
	board, err := slot.MakeUnused(func(board puzzle.Identity) bool {
		return d.used[board] != 0 || slices.Contains(day.Withdrawn, board)
	})
	if err != nil {
		return board, err
	}
	identity := board.Puzzle.Identity()
	if earlier := d.used[identity]; earlier != 0 {
		d.Notices = append(d.Notices, fmt.Sprintf("%s %s repeats a board of %s, as there are too few different boards of %s. Ask for them less often in %s.",
			day.Date, slot.ID, earlier, slot.Order, config.File))
	}
	d.used[identity] = day.Date
	return board, nil
}
