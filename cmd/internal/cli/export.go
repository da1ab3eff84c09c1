package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/artwork"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/cmd/internal/web/outdir"
)

type exportFlags struct {
	siteFlags
	civil.Run
	board, format, out   string
	width                artwork.Width
	withYesterday, force bool
}

func exportCommand() *cobra.Command {
	var flags exportFlags
	cmd := &cobra.Command{
		Use:   "export --from D --to D --board ID --out DIR",
		Short: "Write each day's puzzle and answer as artwork for a printed page",
		Long: `Write one board of each day, and its answer, at the width of a column: DIR/DATE-ID.pdf and
DIR/DATE-ID-solution.pdf. A PDF is cropped to the grid, an SVG needs no font, and a PNG records
its resolution.

Days that are not stored yet are stored now, so that the paper and the site agree. The site shows
them no sooner for that. Days without the board are skipped.`,
		Example: `  gridpress export --from 2027-02-01 --to 2027-02-28 --board killer --width 90mm --out artwork
  gridpress export --from 2027-02-01 --board classic --format png --with-yesterday --out artwork`,
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.export(cmd) },
	}
	flags.registerSource(cmd)
	_ = flags.width.Set("90mm") // which is a width
	cmd.Flags().Var(&flags.First, "from", "the first `date`, such as 2027-02-01")
	cmd.Flags().Var(&flags.Last, "to", "the last `date` (default: the first)")
	cmd.Flags().StringVar(&flags.board, "board", "", "the board's `ID`, such as killer or mini-classic; 'gridpress roll' lists them")
	cmd.Flags().StringVar(&flags.format, "format", "pdf", "the `format`: pdf, svg or png")
	cmd.Flags().Var(&flags.width, "width", "the `width`, in mm, cm, in or pixels")
	cmd.Flags().StringVar(&flags.out, "out", "", "the `folder` to write to")
	cmd.Flags().BoolVar(&flags.withYesterday, "with-yesterday", false, "set the board's previous answer small beside each puzzle")
	cmd.Flags().BoolVar(&flags.force, "force", false, "store over a year of new days")
	return cmd
}

func (f *exportFlags) check() (artwork.Format, error) {
	f.Last, f.board = cmp.Or(f.Last, f.First), strings.ToLower(f.board)
	switch {
	case f.First == 0:
		return "", errors.New("name the days with --from and --to, such as --from 2027-02-01 --to 2027-02-28")
	case f.Last < f.First:
		return "", fmt.Errorf("--from %s is after --to %s", f.First, f.Last)
	case f.Days() > schedule.MaxNewDays:
		return "", fmt.Errorf("%s is %d days, and the limit is %d: check the dates", f.Run, f.Days(), schedule.MaxNewDays)
	case f.board == "":
		return "", errors.New("name the board with --board, such as --board killer")
	case f.out == "":
		return "", errors.New("name a folder for the artwork with --out")
	}
	return artwork.ParseFormat(f.format)
}

func (f *exportFlags) export(cmd *cobra.Command) error {
	format, err := f.check()
	if err != nil {
		return usageError{err}
	}
	site, err := f.site()
	if err != nil {
		return err
	}
	if err := cmp.Or(site.CheckStarted(f.First), nightly.CheckUnpublished(site.Source, f.out)); err != nil {
		return err
	}
	catalogue, err := loadLanguage(cmd, site.Settings.Language, site.Source)
	if err != nil {
		return err
	}
	studio, err := artwork.New(artwork.Settings{Format: format, Width: f.width, Words: catalogue, Font: site.Settings.Font})
	if err != nil {
		return err
	}
	// The days are stored between drawing and writing, so no artwork exists of a day that could change.
	var drawn []dayArtwork
	err = editDays(site, func(days *schedule.Days) error {
		boards, err := f.pick(days)
		if err == nil {
			drawn, err = f.draw(studio, boards)
		}
		if err != nil {
			return err
		}
		return os.MkdirAll(f.out, 0o777)
	})
	if err != nil {
		return err
	}
	for _, day := range drawn {
		name := filepath.Join(f.out, day.date.String()+"-"+f.board)
		if err := cmp.Or(writeOut(name+"."+format.String(), day.puzzle), writeOut(name+"-solution."+format.String(), day.solution)); err != nil {
			return outdir.ExplainFullDisk(err)
		}
	}
	_, err = fmt.Printf("Wrote %s to %s: the puzzle and answer of %s for %s (%s).\n",
		counted(2*len(drawn), "file"), f.out, f.board, counted(len(drawn), "day"), dateRange(drawn[0].date, drawn[len(drawn)-1].date))
	return err
}

// pick returns the boards that go to the printer, the answer before the first included.
func (f *exportFlags) pick(days *schedule.Days) (map[civil.Date]archive.Entry, error) {
	boards, err := days.Pick(f.Run, f.board, f.force)
	if err != nil {
		return nil, err
	}
	if skipped := f.Days() - len(boards); skipped > 0 {
		days.Notices = append(days.Notices, fmt.Sprintf("Skipped %s with no %s.", counted(skipped, "day"), f.board))
	}
	first := slices.Min(slices.Collect(maps.Keys(boards)))
	for date := f.First - 1; f.withYesterday && date >= max(first-longestWait, days.Settings.Start) && previous(boards, first) == nil; date-- {
		before, err := days.Pick(civil.Run{First: date, Last: date}, f.board, f.force)
		if err != nil && !errors.Is(err, schedule.ErrNoBoard) {
			return nil, err
		}
		maps.Copy(boards, before)
	}
	for _, date := range slices.Sorted(maps.Keys(boards)) {
		days.MarkExported(date, boards[date])
		if f.withYesterday && date >= f.First && previous(boards, date) == nil {
			days.Notices = append(days.Notices, fmt.Sprintf("%s has no answer beside it, as the week before has no %s.", date, f.board))
		}
	}
	return boards, nil
}

// longestWait is how many days back an answer is looked for, as a weekly plan may skip a board.
const longestWait = 7

func previous(boards map[civil.Date]archive.Entry, date civil.Date) *artwork.Earlier {
	for days := 1; days <= longestWait; days++ {
		if entry, ok := boards[date-civil.Date(days)]; ok {
			return &artwork.Earlier{Board: entry.Board, Days: days}
		}
	}
	return nil
}

type dayArtwork struct {
	date             civil.Date
	puzzle, solution []byte
}

// draw makes every file in memory. Of a width that is too narrow, it reports the day that needs most.
func (f *exportFlags) draw(studio *artwork.Studio, boards map[civil.Date]archive.Entry) ([]dayArtwork, error) {
	dates := slices.DeleteFunc(slices.Sorted(maps.Keys(boards)), func(date civil.Date) bool { return date < f.First })
	drawDay := func(date civil.Date) (dayArtwork, error) {
		var earlier *artwork.Earlier
		if f.withYesterday {
			earlier = previous(boards, date)
		}
		puzzle, puzzleErr := studio.Puzzle(boards[date].Board, earlier)
		solution, solutionErr := studio.Solution(boards[date].Board)
		return dayArtwork{date, puzzle, solution}, cmp.Or(puzzleErr, solutionErr)
	}
	bar := newProgress("Drawing", len(dates))
	defer bar.finish()
	var drawn []dayArtwork
	var tooNarrow error
	least := 0
	for day, err := range parallel.Try(slices.Values(dates), drawDay) {
		if narrow, ok := errors.AsType[artwork.TooNarrow](err); !ok && err != nil {
			return nil, fmt.Errorf("%s: %w", day.date, err)
		} else if narrow.Least > least {
			least, tooNarrow = narrow.Least, fmt.Errorf("%s: %w", day.date, err)
		}
		drawn = append(drawn, day)
		bar.step()
	}
	return drawn, tooNarrow
}
