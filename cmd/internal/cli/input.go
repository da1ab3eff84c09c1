package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/term"

	"gridpress/cmd/internal/base/text"
	"gridpress/engine/notation"
)

// An input is a command's FILE of puzzles.
type input struct {
	name string // for messages
	io.ReadCloser
}

// openInput opens the file that args names, or standard input where that is "-" or absent.
func openInput(args []string) (input, error) {
	if len(args) == 0 || args[0] == "-" {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			fmt.Fprintln(os.Stderr, "Type or paste a puzzle. End the input (Ctrl-D, or Ctrl-Z on Windows) to finish.")
		}
		return input{"standard input", io.NopCloser(os.Stdin)}, nil
	}
	file, err := os.Open(args[0])
	if err != nil {
		return input{}, err
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return input{}, errors.Join(fmt.Errorf("%s is a folder: name a file of puzzles", args[0]), file.Close())
	}
	return input{args[0], file}, nil
}

// entries yields the input's puzzles, in any format, ready to be parsed on any goroutine.
func (in input) entries() iter.Seq[notation.Entry] { return notation.Split(text.NewReader(in)) }

// errEmpty is the error for an input that held no entry.
func (in input) errEmpty() error {
	return fmt.Errorf("%s holds no puzzle: 'gridpress solve --help' lists the formats", in.name)
}

// nth returns the input's puzzle of that number, counting from 1, and whether another follows it.
// It reads no further than that.
func (in input) nth(number int) (chosen notation.Entry, more bool, err error) {
	count := 0
	for entry := range in.entries() {
		if count++; count > number {
			return chosen, true, nil
		}
		chosen = entry
	}
	switch {
	case count == 0:
		err = in.errEmpty()
	case count < number:
		err = fmt.Errorf("--number is %d, but %s holds %s", number, in.name, counted(count, "puzzle"))
	}
	return chosen, false, err
}
