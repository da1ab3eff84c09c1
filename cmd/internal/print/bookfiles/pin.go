package bookfiles

import (
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/typeset"
)

// Pin fixes those of the book's boards that belong to a site's coming days, as export does, so that
// the site will show what was printed.
func (j *Job) Pin(project schedule.Project) (notices []string, err error) {
	coming := slices.DeleteFunc(slices.Clone(j.Entries), func(entry typeset.Entry) bool { return civil.New(entry.Date.Date()) <= project.Today })
	if len(coming) == 0 {
		return nil, nil
	}
	return schedule.Edit(project, func(days *schedule.Days) error {
		for _, entry := range coming {
			day, err := days.Day(civil.New(entry.Date.Date()))
			if err != nil {
				return err
			}
			at := slices.Index(day.Identities(), entry.Puzzle.Identity())
			if at < 0 {
				return fmt.Errorf("%s %w", day.Date, schedule.ErrChanged)
			}
			if err := days.Pin(day.Date, day.Boards[at]); err != nil {
				return err
			}
		}
		return nil
	})
}
