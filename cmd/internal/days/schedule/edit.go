package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// Edit lets change work on a site's days in memory and, if it succeeds, writes those that it changed
// to the planned folder. Edits take turns, so that each sees what the last one did.
func Edit(project Project, change func(*Days) error) (notices []string, err error) {
	unlock, err := project.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	d, err := Open(project)
	if err != nil {
		return nil, err
	}
	if err := d.CheckSeed(); err != nil {
		return nil, err
	}
	if err := d.Prove(project.Source); err != nil {
		return nil, err
	}
	if err := change(d); err != nil {
		return nil, err
	}
	if err := d.savePlans(); err != nil {
		return nil, err
	}
	d.SaveProofs()
	return d.Notices, nil
}

func (d *Days) savePlans() error {
	plans := archive.Planned(d.Source)
	if err := errors.Join(plans.Tidy(), d.exported.save()); err != nil {
		return err
	}
	for _, date := range slices.Sorted(maps.Keys(d.pending)) {
		if err := plans.Copy(d.pending[date]).Write(); err != nil {
			return err
		}
	}
	if d.Role == workflow.Bystander && len(d.pending) > 0 && d.oldArchive {
		d.Notices = append(d.Notices, fmt.Sprintf("The nightly job has not yet run a gridpress that reads %s. If you have not upgraded it, set GRIDPRESS_VERSION in %s, or this change will not be published.",
			archive.PlannedFolder, workflow.File))
	}
	return nil
}

// checkEditable refuses a date whose boards may no longer change.
func (d *Days) checkEditable(date civil.Date) error {
	if date <= d.Today {
		return fmt.Errorf("%s is not after today, which is %s in %s. People may be solving it, so it never changes: choose a later --date", date, d.Today, d.Settings.Timezone)
	}
	if d.settled(date) {
		return fmt.Errorf("a build has already made %s the day's puzzles. People may be solving it, so it never changes: choose a later --date", date)
	}
	return d.CheckStarted(date)
}

// CheckStarted refuses a date that the site never shows.
func (p Project) CheckStarted(date civil.Date) error {
	if date < p.Settings.Start {
		return fmt.Errorf("%s is before the site's start, %s: choose a later date, or change start in %s", date, p.Settings.Start, config.File)
	}
	return nil
}

// edit changes a day after today, which is first rolled as usual if the site does not have it.
func (d *Days) edit(date civil.Date, change func(*archive.Day) error) (day archive.Day, err error) {
	if err = d.checkEditable(date); err == nil && !d.Has(date) {
		err = d.Roll([]civil.Date{date})
	}
	if err == nil {
		day, err = d.Day(date)
	}
	if err == nil {
		err = change(&day)
	}
	if err != nil {
		return day, err
	}
	if len(day.Boards) > roller.MaxBoards {
		return day, fmt.Errorf("%s would have %d boards, and a day holds at most %d: put an added puzzle in the place of another, with 'gridpress add --replace ID'", date, len(day.Boards), roller.MaxBoards)
	}
	return day, d.put(day)
}

func find(day archive.Day, id string) (int, error) {
	if at := day.Find(strings.ToLower(id)); at >= 0 {
		return at, nil
	}
	return 0, fmt.Errorf("%s has no board %q: choose from %s", day.Date, id, strings.Join(day.IDs(), ", "))
}

// withdraw takes a board out of a day, and notes it there so that it is not rolled again.
func (d *Days) withdraw(day *archive.Day, at int) archive.Entry {
	board := day.Boards[at]
	if d.exported.has(day.Date, board) {
		d.Notices = append(d.Notices, fmt.Sprintf("%s %s had been exported. Export it again, with any later day that shows its answer, or the paper and the site will differ.", day.Date, board.ID))
	}
	if identity := board.Puzzle.Identity(); !slices.Contains(day.Withdrawn, identity) {
		day.Withdrawn = append(day.Withdrawn, identity)
	}
	day.Boards = slices.Delete(day.Boards, at, at+1)
	return board
}

// insert puts a board into a day, under the ID that it asks for if that is free and suits it.
func insert(day *archive.Day, at int, board archive.Entry) archive.Entry {
	stem := roller.NewID(board.Kind, board.Puzzle.Size, nil)
	if !roller.IsID(board.ID, board.Kind) || !strings.HasPrefix(board.ID, stem) || day.Find(board.ID) >= 0 {
		board.ID = roller.NewID(board.Kind, board.Puzzle.Size, day.IDs())
	}
	day.Boards = slices.Insert(day.Boards, at, board)
	return board
}

// Add gives a proved board to a day, after the others or in the place of the one that replace names.
// A prize puzzle that is added again, as for a new title, stays a prize.
func (d *Days) Add(date civil.Date, board archive.Entry, replace string) (archive.Entry, error) {
	board.Added = true
	_, err := d.edit(date, func(day *archive.Day) (err error) {
		at, identity := len(day.Boards), board.Puzzle.Identity()
		if same := slices.Index(day.Identities(), identity); same >= 0 && replace != "" && strings.EqualFold(day.Boards[same].InsteadOf, replace) {
			replace = day.Boards[same].ID // the same command again, where the puzzle took another ID
		}
		if replace != "" {
			if at, err = find(*day, replace); err != nil {
				return err
			}
			old := day.Boards[at]
			board.ID, board.InsteadOf = old.ID, slotOf(old)
			if old.Puzzle.Identity() == identity {
				board.Reveal = cmp.Or(board.Reveal, old.Reveal)
				day.Boards = slices.Delete(day.Boards, at, at+1)
			} else {
				d.withdraw(day, at)
			}
		}
		if same := slices.Index(day.Identities(), identity); same >= 0 {
			return fmt.Errorf("%s has this puzzle already, as %s. To change its title or --reveal, add it again with --replace %[2]s", date, day.Boards[same].ID)
		}
		if other := d.used[identity]; other != 0 && other != date {
			return d.errRepeat(other, identity)
		}
		board = insert(day, at, board)
		return nil
	})
	return board, err
}

func (d *Days) errRepeat(date civil.Date, board puzzle.Identity) error {
	refusal := fmt.Sprintf("%s has this puzzle already, and a site never repeats one", date)
	day, err := d.Day(date)
	if at := slices.Index(day.Identities(), board); err == nil && at >= 0 && date > d.Today {
		refusal += fmt.Sprintf(". To move it, first take it out with 'gridpress reroll --date %s %s%s'", date, day.Boards[at].ID, d.SourceFlag())
	}
	return errors.New(refusal)
}

// slotOf returns the ID of the slot, in the roller's plan, that a board fills. It is empty for a
// puzzle that was added on top of the plan.
func slotOf(board archive.Entry) string {
	if board.Added || board.InsteadOf != "" {
		return board.InsteadOf
	}
	return board.ID
}

func orderOf(board archive.Entry) kind.Order {
	return kind.Order{Kind: board.Kind, Size: board.Puzzle.Size, Difficulty: board.Difficulty}
}
