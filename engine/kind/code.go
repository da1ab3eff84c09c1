package kind

import (
	"errors"
	"strings"

	"gridpress/engine/puzzle"
)

// Cages are lettered in reading order from this character on.
const firstCage = '0'

// In a rise, cells are lettered from this character on, and riseEnd follows the last.
const firstCell, riseEnd = '-', "+"

var errCode = errors.New("not the code of a board")

// Code writes a solved board as one short word, for the boards that are kept in the source. Its
// five fields are the solution, with a to i for givens; each cell's cage; each cage's operator;
// each cell's region; and the rises. Targets follow from the solution, so operators may not be hidden.
func (b Board) Code() string {
	p := b.Puzzle
	digits := []byte(b.Solution.Text(p.Size))
	for cell := range p.Givens.Filled().All() {
		digits[cell] += 'a' - '1'
	}
	var layout, ops []byte
	if len(p.Cages) > 0 {
		layout = make([]byte, p.Area())
	}
	for c, cage := range puzzle.InReadingOrder(p.Cages) {
		for cell := range cage.Cells.All() {
			layout[cell] = firstCage + byte(c)
		}
		if b.Kind.HasOperators() {
			ops = append(ops, byte(cage.Op))
		}
	}
	var rises []byte
	for _, rise := range p.Rises {
		for _, cell := range rise {
			rises = append(rises, firstCell+byte(cell))
		}
		rises = append(rises, riseEnd...)
	}
	return strings.TrimRight(string(digits)+","+string(layout)+","+string(ops)+","+p.RegionText()+","+string(rises), ",")
}

// ParseCode undoes [Board.Code]. The board has its solution, but no grade.
func (k *Kind) ParseCode(size int, code string) (Board, error) {
	fields := strings.Split(code+",,,,", ",")
	digits, layout, ops := []byte(fields[0]), []byte(fields[1]), []byte(fields[2])
	if size > puzzle.MaxSize || len(digits) != size*size || len(layout) > len(digits) {
		return Board{}, errCode
	}
	board := Board{Kind: k}
	var givens puzzle.Grid
	for cell, char := range digits {
		if board.Solution[cell] = char - '0'; char >= 'a' {
			board.Solution[cell], givens[cell] = char-'a'+1, char-'a'+1
		}
		if digit := int(board.Solution[cell]); digit < 1 || digit > size {
			return Board{}, errCode
		}
	}
	var cages []puzzle.Cage
	for cell, char := range layout {
		c := int(char - firstCage)
		if c == len(cages) {
			cages = append(cages, puzzle.Cage{Op: k.Single})
		}
		if c >= len(cages) {
			return Board{}, errCode
		}
		cages[c].Cells = cages[c].Cells.With(cell)
	}
	for c := range cages {
		if c < len(ops) {
			cages[c].Op = puzzle.Op(ops[c])
		}
		cages[c].Target, _ = cages[c].Op.Apply(cages[c].Digits(nil, &board.Solution))
	}
	var regions []puzzle.Cells
	var err error
	if fields[3] != "" {
		if regions, err = puzzle.ParseRegions(size, fields[3]); err != nil {
			return Board{}, err
		}
	}
	if board.Puzzle, err = k.Puzzle(size, givens, cages, regions...); err != nil {
		return Board{}, err
	}
	if err := k.AddRises(board.Puzzle, parseRises(fields[4])); err != nil {
		return Board{}, err
	}
	if !board.Puzzle.Solves(&board.Solution) {
		return Board{}, errCode
	}
	return board, nil
}

func parseRises(text string) (rises []puzzle.Rise) {
	for letters := range strings.FieldsSeq(strings.ReplaceAll(text, riseEnd, " ")) {
		var rise puzzle.Rise
		for _, letter := range letters {
			rise = append(rise, int(letter-firstCell))
		}
		rises = append(rises, rise)
	}
	return rises
}
