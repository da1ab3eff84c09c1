package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/artwork"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/cmd/internal/web/outdir"
)

type exportFlags struct {
	siteFlags
	artwork.Series
	format, out, language string
	width                 artwork.Width
	heading               bool
}

func exportCommand() *cobra.Command {
	var flags exportFlags
	cmd := &cobra.Command{
		Use:   "export --from D --to D --board ID --out DIR",
		Short: "Write each day's puzzle and answer as artwork for a printed page",
		Long: `Write one board of each day, and its answer, at the width of a column: DIR/DATE-ID.pdf and
DIR/DATE-ID-solution.pdf. A PDF is cropped to the grid, an SVG needs no font, and a PNG records
its resolution.

Days that the site does not have yet are fixed now, in content/planned, so that the paper and the
site agree. The site shows them no sooner for that. Days without the board are skipped, and named.`,
		Example: `  gridpress export --from 2027-02-01 --to 2027-02-28 --board killer --width 90mm --out artwork
  gridpress export --from 2027-02-01 --to 2027-02-28 --board classic --weekdays mon-sat --with-yesterday --heading --out artwork`,
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.export(cmd) },
	}
	flags.registerSource(cmd)
	_ = flags.width.Set("90mm") // which is a width
	cmd.Flags().Var(&flags.First, "from", "the first `date`, such as 2027-02-01")
	cmd.Flags().Var(&flags.Last, "to", "the last `date` (default: the first)")
	cmd.Flags().StringVar(&flags.Board, "board", "", "the board's `ID`, such as killer or mini-classic; 'gridpress roll' lists them")
	cmd.Flags().StringVar(&flags.format, "format", "pdf", "the `format`: pdf, svg or png")
	cmd.Flags().Var(&flags.width, "width", "the `width`, in mm, cm, in or pixels")
	cmd.Flags().StringVar(&flags.out, "out", "", "the `folder` to write to")
	cmd.Flags().BoolVar(&flags.WithPrevious, "with-yesterday", false, "set the last issue's answer small beside each puzzle")
	cmd.Flags().BoolVar(&flags.Force, "force", false, "fix over a year of new days")
	cmd.Flags().Var(&flags.Weekdays, "weekdays", "the `days` on which the paper comes out, such as mon-sat or wed,sat (default: all)")
	cmd.Flags().BoolVar(&flags.heading, "heading", false, "set the puzzle's name, difficulty and rules above it")
	cmd.Flags().StringVar(&flags.language, "language", "", "the `language`, in place of the site's")
	return cmd
}

func (f *exportFlags) check() (artwork.Format, error) {
	f.Last, f.Board = cmp.Or(f.Last, f.First), strings.ToLower(f.Board)
	switch {
	case f.First == 0:
		return "", errors.New("name the days with --from and --to, such as --from 2027-02-01 --to 2027-02-28")
	case f.Last < f.First:
		return "", fmt.Errorf("--from %s is after --to %s", f.First, f.Last)
	case f.Days() > schedule.MaxNewDays:
		return "", fmt.Errorf("%s is %d days, and the limit is %d: check the dates", f.Run, f.Days(), schedule.MaxNewDays)
	case f.Board == "":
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
	catalogue, err := loadLanguage(cmd, cmp.Or(f.language, site.Settings.Language), site.Source)
	if err != nil {
		return err
	}
	studio, err := artwork.New(artwork.Settings{Format: format, Width: f.width, Heading: f.heading, Words: catalogue, Font: site.Settings.Font})
	if err != nil {
		return err
	}
	// The days are fixed between drawing and writing, so no artwork exists of a day that could change.
	var issues []artwork.Issue
	err = editDays(site, func(days *schedule.Days) (err error) {
		if issues, err = f.Pick(days); err != nil {
			return err
		}
		step, finish := days.Begin("Drawing", len(issues))
		defer finish()
		if err := studio.Draw(issues, step); err != nil {
			return err
		}
		return os.MkdirAll(f.out, 0o777)
	})
	if err != nil {
		return err
	}
	written := 0
	for _, issue := range issues {
		for suffix, file := range map[string][]byte{".": issue.Puzzle, "-solution.": issue.Solution} {
			if file == nil {
				continue
			}
			if err := writeOut(filepath.Join(f.out, issue.Date.String()+"-"+f.Board+suffix+format.String()), file); err != nil {
				return outdir.ExplainFullDisk(err)
			}
			written++
		}
	}
	_, err = fmt.Printf("Wrote %s to %s: %s for %s (%s).\n",
		counted(written, "file"), f.out, f.Board, counted(len(issues), "day"), dateRange(issues[0].Date, issues[len(issues)-1].Date))
	return err
}
