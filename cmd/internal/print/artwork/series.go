package artwork

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
)

// A Series is one board of each day on which a paper comes out.
type Series struct {
	civil.Run
	Board        string // its ID
	Weekdays     civil.Weekdays
	WithPrevious bool // set the last issue's answer beside each puzzle
	Force        bool // allow over a year of new days
}

// An Issue is one day of a series.
type Issue struct {
	Date     civil.Date
	Board    archive.Entry
	Secret   bool     // its answer is still kept back
	Previous *Earlier // or nil

	Puzzle, Solution []byte // the files, once they are drawn; no Solution while an answer is kept back
}

// longestWait is how many days back an answer is looked for: a board may come only once a week.
const longestWait = 7

// Pick returns the series' issues, and pins every board that they show. It gives notice of the days
// that lack the board, and of the editor's own puzzles that the series passes over.
func (s Series) Pick(days *schedule.Days) ([]Issue, error) {
	dates, err := s.dates(days)
	if err != nil {
		return nil, err
	}
	missing := slices.DeleteFunc(slices.Clone(dates), days.Has)
	if len(missing) > schedule.MaxUnforcedDays && !s.Force {
		return nil, fmt.Errorf("this would fix the boards of %d new days, from %s to %s. That is over a year: check the dates. If they are right, add --force",
			len(missing), missing[0], missing[len(missing)-1])
	}
	if err := days.Roll(missing); err != nil {
		return nil, err
	}
	var issues []Issue
	var last Issue
	for _, date := range dates {
		day, err := days.Day(date)
		if err != nil {
			return nil, err
		}
		issue := Issue{Date: date, Board: day.Boards[day.Find(s.Board)]}
		if err := days.Pin(date, issue.Board); err != nil {
			return nil, err
		}
		if date >= s.First {
			issue.Previous = s.previous(days, last, date)
			if issue.Secret = issue.Board.SecretOn(days.Today); issue.Secret {
				days.Notices = append(days.Notices, fmt.Sprintf("%s has no answer file, as its answer is kept back until %s. To set it in a page before then, give your own file of the puzzle to 'gridpress render --solution'.", date, issue.Board.Reveal))
			}
			issues = append(issues, issue)
		}
		last = issue
	}
	return issues, nil
}

// previous returns the answer to set beside a date's puzzle, if there is to be one.
func (s Series) previous(days *schedule.Days, last Issue, date civil.Date) *Earlier {
	switch {
	case !s.WithPrevious:
	case date-last.Date > longestWait:
		days.Notices = append(days.Notices, fmt.Sprintf("%s has no answer beside it, as the week before has no %s.", date, s.Board))
	case last.Board.SecretOn(max(date, days.Today)):
		days.Notices = append(days.Notices, fmt.Sprintf("%s has no answer beside it, as that of %s is kept back until %s.", date, last.Date, last.Board.Reveal))
	default:
		return &Earlier{last.Board.Board, int(date - last.Date)}
	}
	return nil
}

// dates lists the days that have the board, after the one before them whose answer is wanted.
func (s Series) dates(days *schedule.Days) ([]civil.Date, error) {
	var dates, skipped []civil.Date
	var others []string
	for date := range s.First.Through(s.Last) {
		day, err := days.Outline(date)
		if err != nil {
			return nil, err
		}
		days.Notices = append(days.Notices, s.specials(day)...)
		if !s.Weekdays.Has(date) {
			continue
		}
		if slices.Contains(day.IDs(), s.Board) {
			dates = append(dates, date)
		} else {
			skipped, others = append(skipped, date), slices.Compact(slices.Sorted(slices.Values(append(others, day.IDs()...))))
		}
	}
	switch {
	case len(dates)+len(skipped) == 0:
		return nil, fmt.Errorf("no day of %s falls on %s: check --weekdays and the dates", s.Run, &s.Weekdays)
	case len(dates) == 0:
		return nil, fmt.Errorf("there is no board %q on %s: choose from %s", s.Board, s.Run, strings.Join(others, ", "))
	case len(skipped) > 0:
		days.Notices = append(days.Notices, s.skipNotice(skipped, others))
	}
	for date := s.First - 1; s.WithPrevious && date >= max(dates[0]-longestWait, days.Settings.Start); date-- {
		day, err := days.Outline(date)
		if err != nil || s.Weekdays.Has(date) && slices.Contains(day.IDs(), s.Board) {
			return slices.Insert(dates, 0, date), err
		}
	}
	return dates, nil
}

func (s Series) specials(day schedule.Outline) (notices []string) {
	for _, board := range day.Boards {
		if board.Added && (board.ID != s.Board || !s.Weekdays.Has(day.Date)) {
			title := ""
			if board.Title != "" {
				title = " (" + board.Title + ")"
			}
			notices = append(notices, fmt.Sprintf("%s has a puzzle of your own%s, which is not in this artwork. Export it with --from %[1]s --board %[3]s.", day.Date, title, board.ID))
		}
	}
	return notices
}

func (s Series) skipNotice(skipped []civil.Date, others []string) string {
	names := make([]string, len(skipped))
	for i, date := range skipped {
		names[i] = date.Format("Mon 2006-01-02")
	}
	return fmt.Sprintf("Skipped the days with no %s: %s. They have %s.", s.Board, strings.Join(names, ", "), strings.Join(others, ", "))
}

// Draw makes the issues' files in memory, and calls step after each. If the width is too narrow, it
// reports the issue that needs most.
func (s *Studio) Draw(issues []Issue, step func()) error {
	draw := func(i int) error {
		issue := &issues[i]
		var puzzleErr, solutionErr error
		issue.Puzzle, puzzleErr = s.titledPuzzle(issue.Board.Board, issue.Board.Title, issue.Previous)
		if !issue.Secret {
			issue.Solution, solutionErr = s.Solution(issue.Board.Board)
		}
		if err := cmp.Or(puzzleErr, solutionErr); err != nil {
			return fmt.Errorf("%s: %w", issue.Date, err)
		}
		return nil
	}
	var tooNarrow error
	least := 0
	for err := range parallel.Map(parallel.Count(len(issues)), draw) {
		if narrow, ok := errors.AsType[TooNarrow](err); !ok && err != nil {
			return err
		} else if narrow.Least > least {
			least, tooNarrow = narrow.Least, err
		}
		step()
	}
	return tooNarrow
}
