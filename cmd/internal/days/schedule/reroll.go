package schedule

import (
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/engine/kind"
	"gridpress/engine/roller"
)

// Reroll makes other boards for a day under the present settings: those with the IDs, or else
// all that were neither added nor exported. An added board gives way to the one that it
// replaced, or to none.
func (d *Days) Reroll(date civil.Date, ids []string) (archive.Day, error) {
	return d.edit(date, func(day *archive.Day) error {
		if len(ids) == 0 {
			return d.rerollDay(day)
		}
		var places []int
		for _, id := range ids {
			at, err := find(*day, id)
			if err != nil {
				return err
			}
			places = append(places, at)
		}
		slices.Sort(places)
		for _, at := range slices.Backward(slices.Compact(places)) { // from the end, as taking an added board out moves those after it
			if err := d.rerollBoard(day, at); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *Days) rerollBoard(day *archive.Day, at int) error {
	plan, old := d.roller.Plan(day.Date.Time()), d.withdraw(day, at)
	i := slices.IndexFunc(plan, func(slot roller.Slot) bool { return slot.ID == slotOf(old) })
	if i < 0 && !old.Added {
		i = slices.IndexFunc(plan, func(slot roller.Slot) bool { return slot.Order == orderOf(old) })
	}
	switch {
	case i >= 0:
		return d.fill(day, at, plan[i])
	case old.Added && len(day.Boards) == 0:
		return d.rerollDay(day)
	case old.Added:
		return nil
	}
	return fmt.Errorf("the present settings give %s no %s: leave the ID out to reroll the whole day", day.Date, old.ID)
}

func (d *Days) rerollDay(day *archive.Day) error {
	for at, board := range slices.Backward(slices.Clone(day.Boards)) {
		if !d.pinned(day.Date, board) {
			d.withdraw(day, at)
		} else {
			d.Notices = append(d.Notices, fmt.Sprintf("%s keeps %s, which was added or exported. Name its ID to reroll it.", day.Date, board.ID))
		}
	}
	day.SeedCheck = d.seedCheck()
	kept := slices.Clone(day.Boards)
	for at, slot := range d.roller.Plan(day.Date.Time()) {
		if !holds(kept, slot) {
			if err := d.fill(day, min(at, len(day.Boards)), slot); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Days) fill(day *archive.Day, at int, slot roller.Slot) error {
	board, err := d.makeUnused(slot, *day)
	if err != nil {
		return err
	}
	entry := archive.Entry{ID: slot.ID, Board: board}
	if day.Find(slot.ID) >= 0 { // an added board has taken the ID
		entry.InsteadOf = slot.ID
	}
	insert(day, at, entry)
	return nil
}

// pinned reports whether a board stays whatever the settings say.
func (d *Days) pinned(date civil.Date, board archive.Entry) bool {
	return board.Added || d.exported.has(date, board)
}

func holds(boards []archive.Entry, slot roller.Slot) bool {
	return slices.ContainsFunc(boards, func(board archive.Entry) bool { return slotOf(board) == slot.ID })
}

// FollowsSettings reports whether the boards that [Days.Reroll] would change came from the present
// seed, and have the kinds, sizes and difficulties that the present settings ask for.
func (d *Days) FollowsSettings(day archive.Day) bool {
	var kept []archive.Entry
	surplus := map[kind.Order]int{}
	for _, board := range day.Boards {
		if d.pinned(day.Date, board) {
			kept = append(kept, board)
		} else {
			surplus[orderOf(board)]++
		}
	}
	if len(surplus) > 0 && day.SeedCheck != "" && day.SeedCheck != d.seedCheck() {
		return false
	}
	for _, slot := range d.roller.Plan(day.Date.Time()) {
		if !holds(kept, slot) {
			surplus[slot.Order]--
		}
	}
	for _, count := range surplus {
		if count != 0 {
			return false
		}
	}
	return true
}
