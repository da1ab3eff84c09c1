package bookfiles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
)

// Days picks the dates from one to another out of the stored ones, which are in order. A zero from
// is the site's start and a zero to is today, so days that are not public are printed only when
// they are asked for.
func Days(stored []civil.Date, from, to, start, today civil.Date) ([]civil.Date, error) {
	if len(stored) == 0 {
		return nil, errors.New("no days are stored yet: run 'gridpress build'")
	}
	earliest, latest := stored[0], stored[len(stored)-1]
	first := cmp.Or(from, max(earliest, start))
	last := cmp.Or(to, min(latest, max(first, today)))
	chosen := slices.DeleteFunc(slices.Clone(stored), func(date civil.Date) bool { return date < first || date > last })
	if first < earliest || last > latest || len(chosen) == 0 {
		return nil, fmt.Errorf("the stored days are %s to %s, and the site starts on %s: choose --from and --to among them", earliest, latest, start)
	}
	if missing := archive.Missing(stored, first, last); len(missing) > 0 {
		return nil, fmt.Errorf("%s is not stored: run 'gridpress build', or choose --from and --to to leave it out", missing[0])
	}
	return chosen, nil
}

// AddDays takes the wanted boards of some days, and calls step after each day.
func (j *Job) AddDays(dates []civil.Date, read func(civil.Date) (archive.Day, error), today civil.Date, wanted func(kind.Board) bool, step func()) error {
	for day, err := range parallel.Try(slices.Values(dates), read) {
		if err != nil {
			return err
		}
		step()
		for _, board := range day.Boards {
			if wanted(board.Board) && board.SecretOn(today) {
				j.Prizes = append(j.Prizes, fmt.Sprintf("left out %s %s, whose answer is kept back until %s", day.Date, board.ID, board.Reveal))
			} else if wanted(board.Board) {
				j.Add(typeset.Entry{Board: board.Board, Title: board.Title, Date: day.Date.Time()})
			}
		}
		if len(j.Entries) > book.MostPuzzles {
			return book.ErrTooLarge
		}
	}
	if len(j.Entries)+j.Excluded == 0 {
		return fmt.Errorf("no board of %s has that --kind, --size and --difficulty", civil.Run{First: dates[0], Last: dates[len(dates)-1]})
	}
	return nil
}
