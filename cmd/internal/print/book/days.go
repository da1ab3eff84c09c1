package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

// Days picks the stored dates, which rise, from one to another. Either may be zero: days before
// the site's start are no part of it, and days after today are not yet public, so both are printed
// only when asked for.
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
