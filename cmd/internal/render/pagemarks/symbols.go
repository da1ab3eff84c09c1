package pagemarks

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
)

// Symbols say what a grid is filled with. It is a flag's value.
type Symbols int

// The kinds of symbol.
const (
	Digits Symbols = iota
	Letters
	Shapes
)

var symbolNames = []string{"digits", "letters", "shapes"}

func (s Symbols) String() string { return symbolNames[s] }

// Set reads a name in any letter case.
func (s *Symbols) Set(name string) error {
	n := slices.Index(symbolNames, strings.ToLower(strings.TrimSpace(name)))
	if n < 0 {
		return errors.New("choose from digits, letters or shapes")
	}
	*s = Symbols(n)
	return nil
}

// Type names the flag's value in a command's help.
func (*Symbols) Type() string { return "symbols" }

// Check says why a kind cannot be printed in these symbols, if it cannot.
func (s Symbols) Check(k *kind.Kind) error {
	if s != Digits && len(k.Ops) > 0 {
		return fmt.Errorf("%s has arithmetic, so it cannot be printed in %s: leave out --symbols, or use a kind without cages", k, s)
	}
	if s != Digits && k.Rises {
		return fmt.Errorf("%s compares the sizes of digits, so it cannot be printed in %s: leave out --symbols, or use another kind", k, s)
	}
	return nil
}

// Of returns the symbol for a digit.
func (s Symbols) Of(digit int) string {
	return string([]rune([]string{"123456789", "ABCDEFGHI", typeface.Shapes}[s])[digit-1])
}

// In returns the grid with symbols in place of its digits. The old grid must not be used again.
func (g Grid) In(s Symbols) Grid {
	if s != Digits {
		g.changeDigits(func(text *gridmarks.Text) { text.Text = s.Of(int(text.Text[0] - '0')) })
	}
	return g
}

// KeyWidth is the width of what [Page.Key] draws.
func KeyWidth(count, size int) int { return count*size*3/2 - size/2 }

// Key adds the symbols of a grid of count rows, in a row that starts on the baseline at x and y.
func (p *Page) Key(face *typeface.Face, s Symbols, count, x, y, size int) {
	for i := range count {
		line := face.Line(s.Of(i+1), typeface.Bold)
		p.Text(image.Pt(x+i*size*3/2+(size-line.Width*size/typeface.Em)/2, y), size, Black, line)
	}
}
