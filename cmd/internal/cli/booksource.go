package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

// chooseSource returns what fills the shelf, or says why the flags name no one source.
func (f *bookFlags) chooseSource(args []string) (func(*bookJob) error, error) {
	stored, fresh := f.anyGiven("from", "to"), f.anyGiven("count", "seed", "hidden-ops", "ops")
	chosen := f.anyGiven("kind", "size", "difficulty")
	stored = stored || f.given("source") && len(args) == 0 && !fresh && !chosen
	switch {
	case len(args) > 0 && (stored || fresh || chosen):
		return nil, errors.New("give one source of puzzles: FILE, or --from and --to, or --kind and --difficulty")
	case stored && fresh:
		return nil, errors.New("--count, --seed, --ops and --hidden-ops are for fresh boards: leave them out, or leave out --from and --to")
	case f.given("from") && f.given("to") && f.to < f.from:
		return nil, fmt.Errorf("--from %s is after --to %s", f.from, f.to)
	case f.count > book.Largest:
		return nil, book.ErrTooLarge
	case stored:
		wanted, err := f.filter()
		return func(j *bookJob) error { return j.gatherDays(wanted) }, err
	case fresh || chosen:
		orders, err := f.orders()
		return func(j *bookJob) error { return j.gatherFresh(orders) }, err
	default:
		return func(j *bookJob) error { return j.gatherFile(args) }, nil
	}
}

func (j *bookJob) readExcluded() error {
	for _, path := range j.exclude {
		in, err := openInput([]string{path})
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		count, err := j.shelf.Exclude(in.entries())
		if err := errors.Join(err, in.Close()); err != nil {
			return fmt.Errorf("--exclude %s, %w", in.name, err)
		}
		if count == 0 {
			fmt.Fprintf(os.Stderr, "gridpress: --exclude %s holds no puzzle, so it leaves none out\n", in.name)
		}
	}
	return nil
}

func (j *bookJob) gatherFile(args []string) error {
	in, err := openInput(args)
	if err != nil {
		return err
	}
	defer in.Close()
	var entries []notation.Entry
	for entry := range in.entries() {
		if entries = append(entries, entry); len(entries) > book.Largest {
			return book.ErrTooLarge
		}
	}
	if len(entries) == 0 {
		return in.errEmpty()
	}
	bar := newProgress("Grading", len(entries))
	err = j.shelf.AddFile(in.name, entries, bar.step)
	if bar.finish(); err == nil {
		j.reportLeftOut(in.name)
	}
	return err
}

func (j *bookJob) reportLeftOut(source string) {
	if j.shelf.Repeats > 0 {
		fmt.Fprintf(os.Stderr, "gridpress: left out %s in %s\n", counted(j.shelf.Repeats, "repeated puzzle"), source)
	}
	if j.shelf.Excluded > 0 {
		fmt.Fprintf(os.Stderr, "gridpress: left out %s in %s\n", counted(j.shelf.Excluded, "excluded puzzle"), source)
	}
}

// filter returns the test that --kind, --size and --difficulty put to stored boards.
func (f *bookFlags) filter() (func(kind.Board) bool, error) {
	kinds, kindErr := parseEach(f.kinds, kind.Parse)
	difficulties, difficultyErr := parseEach(f.difficulties, kind.ParseDifficulty)
	return func(board kind.Board) bool {
		return (len(kinds) == 0 || slices.Contains(kinds, board.Kind)) &&
			(len(difficulties) == 0 || slices.Contains(difficulties, board.Difficulty)) &&
			(!f.given("size") || slices.Contains(f.sizes, board.Puzzle.Size))
	}, errors.Join(kindErr, difficultyErr)
}

func (j *bookJob) gatherDays(wanted func(kind.Board) bool) error {
	clock, err := now()
	if err != nil {
		return err
	}
	store := archive.Open(j.source)
	dates, err := store.Dates()
	if err == nil {
		dates, err = book.Days(dates, j.from, j.to, j.settings.Start, j.settings.Today(clock))
	}
	if err != nil {
		return err
	}
	bar, days := newProgress("Reading", len(dates)), dateRange(dates[0], dates[len(dates)-1])
	err = j.shelf.AddDays(store, dates, wanted, bar.step)
	if bar.finish(); err != nil {
		return err
	}
	if len(j.shelf.Entries)+j.shelf.Excluded == 0 {
		return fmt.Errorf("no board of %s has that --kind, --size and --difficulty", days)
	}
	j.reportLeftOut(days)
	return nil
}

// gatherFresh deals the count out to the orders in turn, so that every difficulty gets its share.
func (j *bookJob) gatherFresh(orders []kind.Order) error {
	slices.SortStableFunc(orders, func(a, b kind.Order) int {
		return cmp.Or(a.Size-b.Size, slices.Index(kind.All(), a.Kind)-slices.Index(kind.All(), b.Kind))
	})
	bar := newProgress("Generating", j.count)
	defer bar.finish()
	nth := func(i int) (kind.Order, int) { return orders[i%len(orders)], i / len(orders) }
	for batch := range j.deal(j.count, nth, j.shelf.Taken) {
		for _, board := range batch {
			if board.err != nil {
				return board.err
			}
			bar.step()
			// One board of each order stands for the rest, to refuse a layout before the long wait.
			if j.shelf.Entries = append(j.shelf.Entries, typeset.Entry{Board: board.Board}); len(j.shelf.Entries) == len(orders) {
				if _, err := j.fit(slices.Repeat(j.shelf.Entries, j.count/len(orders))); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
