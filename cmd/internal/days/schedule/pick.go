package schedule

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

// ErrNoBoard is wrapped by the error of [Days.Pick] where no day has the board.
var ErrNoBoard = errors.New("there is no board")

// Pick returns the board with an ID on each of some days that has one. Those of them that are not
// stored are rolled and lined up, though not over a year of them unless force is set.
func (d *Days) Pick(dates civil.Run, id string, force bool) (map[civil.Date]archive.Entry, error) {
	var having, missing []civil.Date
	var others []string
	for date := range dates.First.Through(dates.Last) {
		ids, err := d.ids(date)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, id) {
			others = slices.Compact(slices.Sorted(slices.Values(append(others, ids...))))
		} else if having = append(having, date); !d.Has(date) {
			missing = append(missing, date)
		}
	}
	if len(having) == 0 {
		return nil, fmt.Errorf("%w %q on %s: choose from %s", ErrNoBoard, id, dates, strings.Join(others, ", "))
	}
	if len(missing) > MaxUnforcedDays && !force {
		return nil, fmt.Errorf("this would store %d new days for good, from %s to %s. That is over a year: check the dates. If they are right, add --force",
			len(missing), missing[0], missing[len(missing)-1])
	}
	if err := d.Roll(missing); err != nil {
		return nil, err
	}
	boards := map[civil.Date]archive.Entry{}
	for _, date := range having {
		day, err := d.Day(date)
		if err != nil {
			return nil, err
		}
		boards[date] = day.Boards[day.Find(id)]
	}
	return boards, nil
}

// ids lists the IDs that a day has, or would have if it were rolled.
func (d *Days) ids(date civil.Date) ([]string, error) {
	if d.Has(date) {
		day, err := d.Day(date)
		return day.IDs(), err
	}
	var ids []string
	for _, slot := range d.roller.Plan(date.Time()) {
		ids = append(ids, slot.ID)
	}
	return ids, nil
}
