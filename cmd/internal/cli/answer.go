package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/term"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
)

const formatsHelp = `FILE is standard input when it is - or absent. These formats are recognised by
content, and may be mixed:
  puzzle JSON: one object a line, pretty-printed, a list, or a day's puzzles.json
  Sudoku on one line, with . or 0 for an empty cell (.sdm)
  Sudoku as a grid: typed, drawn (.sdk, .ss) or saved from a spreadsheet
  Killer and Keisan as a grid of cage letters with a list of clues (a=12 b=6x),
    or with a cage on each line (12x r1c1 r1c2, or 12 * A1 B1)
  Futoshiki as a grid, with < > ^ and v between its cells
  the grids that gridpress prints, of every kind
  game IDs of Simon Tatham's Solo, Keen and Unequal; JSudoku codes
  SudokuWiki, Sudoku Exchange and f-puzzles links; OpenSudoku and .sdx files
  a grid of givens or clues, and then a grid of its regions or cages
Titles, commentary and the solutions of earlier puzzles are passed over.
A bad puzzle is reported with its line, the rest go on, and the exit status is 1.`

// An answer is the output for one puzzle, or why there is none.
type answer struct {
	text []byte
	err  error
}

// A printer writes a stream of answers, as lines of JSON or as paragraphs of text.
type printer struct {
	asJSON          bool
	printed, failed int
}

// print writes the answers as they become ready. It hands errors to report, which may end the run.
func (p *printer) print(bar *progress, answers iter.Seq[[]answer], report func(out io.Writer, err error) error) error {
	// Answers that scroll past on a terminal are their own progress, and a bar would cut into them.
	bar.visible = bar.visible && !term.IsTerminal(int(os.Stdout.Fd()))
	defer bar.finish()
	out := bufio.NewWriterSize(os.Stdout, 64<<10) // keeps its first error for Flush
	for batch := range answers {
		for _, a := range batch {
			bar.step()
			if a.err != nil {
				p.failed++
				if err := cmp.Or(out.Flush(), report(out, a.err)); err != nil {
					return err
				}
				continue
			}
			if p.printed++; p.printed > 1 && !p.asJSON {
				_ = out.WriteByte('\n')
			}
			_, _ = out.Write(a.text)
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// answerEach prints what work makes of each puzzle in FILE. A bad puzzle does not stop the rest.
func answerEach(args []string, doing string, asJSON bool, work func(line int, board *kind.Board) ([]byte, error)) error {
	in, err := openInput(args)
	if err != nil {
		return err
	}
	defer in.Close()
	answers := parallel.Batches(in.entries(), func(entry notation.Entry) answer {
		board, err := entry.Parse()
		if err != nil {
			return answer{err: err}
		}
		text, err := work(entry.Line, &board)
		return answer{text, err}
	})
	p := printer{asJSON: asJSON}
	err = p.print(newProgress(doing, -1), answers, func(out io.Writer, fault error) error {
		if asJSON {
			return json.NewEncoder(out).Encode(map[string]string{"error": fault.Error()})
		}
		_, err := fmt.Fprintf(os.Stderr, "gridpress: %s, %v\n", in.name, fault)
		return err
	})
	switch {
	case err != nil:
		return err
	case p.failed > 0:
		return fmt.Errorf("%s: %d of %d could not be answered", in.name, p.failed, p.failed+p.printed)
	case p.printed == 0:
		return in.errEmpty()
	}
	return nil
}
