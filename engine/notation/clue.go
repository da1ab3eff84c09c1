package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A clue is a cage's number and sign as someone wrote them.
type clue struct {
	text    string
	target  int
	op      puzzle.Op // 0 where there is no sign
	spacedX bool      // the sign is an x that stands apart, and so may be a letter
}

// parseOp reads an operator as JSON names it, as it is printed, or as a word.
func parseOp(sign string) (puzzle.Op, bool) {
	switch sign {
	case "+", "-", "*", "/", "=", "?":
		return puzzle.Op(sign[0]), true
	case "−", "–":
		return puzzle.Subtract, true
	case "×", "x", "X":
		return puzzle.Multiply, true
	case "÷":
		return puzzle.Divide, true
	}
	op, ok := opWords[strings.ToLower(sign)]
	return op, ok
}

// unknownOp stands for a word that is in an operator's place but names none.
const unknownOp puzzle.Op = '#'

var opWords = map[string]puzzle.Op{
	"add": puzzle.Add, "sum": puzzle.Add, "plus": puzzle.Add, "addition": puzzle.Add, "total": puzzle.Add,
	"sub": puzzle.Subtract, "subtract": puzzle.Subtract, "minus": puzzle.Subtract, "subtraction": puzzle.Subtract, "diff": puzzle.Subtract, "difference": puzzle.Subtract,
	"mul": puzzle.Multiply, "mult": puzzle.Multiply, "multiply": puzzle.Multiply, "times": puzzle.Multiply, "multiplication": puzzle.Multiply, "product": puzzle.Multiply,
	"div": puzzle.Divide, "divide": puzzle.Divide, "division": puzzle.Divide, "quotient": puzzle.Divide,
	"!": puzzle.Equal, "equal": puzzle.Equal, "equals": puzzle.Equal, "none": puzzle.Equal, "const": puzzle.Equal, "given": puzzle.Equal,
}

// cutSign cuts an operator from the start of the text, or returns 0 and the text.
func cutSign(text string) (puzzle.Op, string) {
	_, length := utf8.DecodeRuneInString(text)
	length = max(length, len(text)-len(strings.TrimLeftFunc(text, isLetter)))
	if op, ok := parseOp(text[:length]); ok {
		return op, text[length:]
	}
	return 0, text
}

// cutClue cuts a number, with any sign before or after it, from the start of the text. The
// clue has no text if there is none.
func cutClue(text string) (c clue, rest string) {
	const gap = " \t,;\""
	c.op, rest = cutSign(text)
	digits, rest := cutNumber(strings.TrimLeft(rest, gap))
	target, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return clue{}, text
	}
	if spaced := strings.TrimLeft(rest, gap); c.op == 0 {
		if op, after := cutSign(spaced); op != 0 {
			c.op, c.spacedX, rest = op, spaced != rest && strings.EqualFold(strings.TrimSuffix(spaced, after), "x"), after
		}
	}
	c.text, c.target = strings.TrimSuffix(text, rest), int(target)
	return c, rest
}

// cagedKind tells Killer from Keisan where no kind line does. Signs make a Keisan, but one with
// nothing except + is a Killer if its title says so or some total has no sign or says "sum".
func (s *stream) cagedKind(size int, clues []clue) *kind.Kind {
	has := func(ops ...puzzle.Op) bool {
		return slices.ContainsFunc(clues, func(c clue) bool { return slices.Contains(ops, c.op) })
	}
	switch {
	case s.named != nil:
		return s.named
	case !isSudokuSize(size), has(puzzle.Subtract, puzzle.Multiply, puzzle.Divide, puzzle.Hidden):
		return kind.Keisan
	case slices.ContainsFunc(clues, func(c clue) bool {
		return (c.op == 0 || strings.Contains(strings.ToLower(c.text), "sum")) && c.target > size
	}):
		return kind.Killer
	case has(puzzle.Add) && !strings.Contains(s.title(), "killer"):
		return kind.Keisan
	}
	return kind.Killer
}

// cagedParser makes a Killer or a Keisan of cages that have only their cells, and a clue for each.
func (s *stream) cagedParser(size int, cages []puzzle.Cage, clues []clue) parser {
	k := s.cagedKind(size, clues)
	return func() (kind.Board, error) {
		cages, err := applyClues(k, cages, clues)
		if err != nil {
			return kind.Board{}, err
		}
		return parts{kind: k, size: size, cages: cages}.board()
	}
}

// applyClues returns the cages with the operator and target that each one's clue means in the kind.
func applyClues(k *kind.Kind, cages []puzzle.Cage, clues []clue) ([]puzzle.Cage, error) {
	cages = slices.Clone(cages)
	sumsOnly := k.Distinct || len(k.Ops) == 0
	for i, c := range clues {
		cage := &cages[i]
		cage.Op, cage.Target, cage.Distinct = c.op, c.target, sumsOnly
		switch single := cage.Cells.Count() == 1; {
		case c.op == unknownOp:
			return nil, fmt.Errorf("%q has no operator that gridpress knows: use + - x / or add, sub, mul, div", clip(c.text))
		case sumsOnly && !slices.Contains([]puzzle.Op{0, puzzle.Add, puzzle.Equal}, c.op):
			return nil, fmt.Errorf("%q has a sign, but these cages only add up: remove it", clip(c.text))
		case sumsOnly:
			cage.Op = puzzle.Add
		case single && c.op != puzzle.Hidden:
			cage.Op = puzzle.Equal
		case c.op == 0 || c.op == puzzle.Equal:
			return nil, fmt.Errorf("%q needs one of the signs + - x / after it, or ? for a hidden one", clip(c.text))
		}
	}
	return cages, nil
}
