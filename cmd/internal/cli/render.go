package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/print/artwork"
	"gridpress/cmd/internal/print/bookfiles"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

type renderFlags struct {
	out, language string
	solution      bool
	number        int
	width         artwork.Width
	symbols       pagemarks.Symbols
}

func renderCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "render [FILE] --out F.svg|F.png|F.pdf",
		Short: "Draw one grid, or its answer, as a picture",
		Long: `Draw one grid, or its answer, in black on white: as a PDF cropped to the grid, an SVG that
needs no font, or a PNG with its resolution recorded.

FILE is in any format that 'gridpress solve' reads, and is standard input when it is - or
absent. A puzzle with no solution, or several, is refused. So is a width on paper at which it
could not be read.`,
		Example: `  gridpress render puzzle.txt --out puzzle.pdf --width 90mm
  gridpress render public/2027-01-02/puzzles.json --number 2 --solution --out answer.svg
  gridpress generate --kind killer --size 6 --difficulty easy | gridpress render --out killer.png`,
		Args: oneFile,
		RunE: flags.render,
	}
	cmd.Flags().StringVar(&flags.out, "out", "", "the `file` to write, ending in .svg, .png or .pdf")
	cmd.Flags().BoolVar(&flags.solution, "solution", false, "fill in the answer")
	cmd.Flags().IntVar(&flags.number, "number", 1, "`which` puzzle of FILE to draw")
	cmd.Flags().Var(&flags.width, "width", "the `width` in mm, cm, in or pixels (default 1200 for a PNG, and 100mm for a PDF)")
	cmd.Flags().Var(&flags.symbols, "symbols", symbolsUsage)
	addLanguageFlag(cmd, &flags.language)
	return cmd
}

func (f *renderFlags) render(cmd *cobra.Command, args []string) error {
	extension, err := outFormat(f.out, ".svg", ".png", ".pdf")
	switch {
	case err != nil:
		return usageError{err}
	case f.number < 1:
		return usageError{fmt.Errorf("--number is %d, but puzzles count from 1", f.number)}
	}
	if err := protectInputs([]string{f.out}, args); err != nil {
		return err
	}
	catalogue, err := loadLanguage(cmd, f.language, ".")
	if err != nil {
		return err
	}
	studio, err := artwork.New(artwork.Settings{Format: artwork.Format(extension[1:]), Width: f.width, Words: catalogue, Symbols: f.symbols})
	if err != nil {
		return err
	}
	board, err := f.read(args, !cmd.Flags().Changed("number"))
	if err != nil {
		return err
	}
	if err := f.symbols.Check(board.Kind); err != nil {
		return usageError{err}
	}
	if err := protectComingDays(".", args, []string{f.out}, []*puzzle.Puzzle{board.Puzzle}); err != nil {
		return err
	}
	var picture []byte
	if f.solution {
		picture, err = studio.Solution(board)
	} else {
		picture, err = studio.Puzzle(board, nil)
	}
	if errors.As(err, new(artwork.TooNarrow)) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	return writeOut(f.out, picture)
}

// read returns the puzzle that --number picks, with its solution.
func (f *renderFlags) read(args []string, mentionOthers bool) (kind.Board, error) {
	in, err := openInput(args)
	if err != nil {
		return kind.Board{}, err
	}
	defer in.Close()
	chosen, more, err := in.nth(f.number)
	if err != nil {
		return kind.Board{}, err
	}
	board, err := bookfiles.Prove(chosen)
	if err != nil {
		return board, fmt.Errorf("%s, %w", in.name, err)
	}
	if more && mentionOthers {
		fmt.Fprintf(os.Stderr, "gridpress: drawing the first puzzle of %s; --number chooses another\n", in.name)
	}
	return board, nil
}
