package drill

import (
	"errors"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

const hexDigits = "0123456789abcdef"

// Code writes the drill as three words: its size, a bit for each filled cell in hexadecimal, and
// its board's code. The notes and the move follow from those.
func (d Drill) Code() string {
	p := d.Board.Puzzle
	filled := make([]byte, (p.Area()+3)/4)
	for cell := range d.Position.Digits.Filled().Minus(p.Givens.Filled()).All() {
		filled[cell/4] |= 1 << (cell % 4)
	}
	for i, bits := range filled {
		filled[i] = hexDigits[bits]
	}
	return strconv.Itoa(p.Size) + " " + string(filled) + " " + d.Board.Code()
}

// Parse undoes [Drill.Code], and proves that the position is a drill of the technique.
func Parse(k *kind.Kind, technique logic.Technique, code string) (Drill, error) {
	words := strings.Fields(code)
	if len(words) != 3 {
		return Drill{}, errors.New("not the code of a drill")
	}
	size, _ := strconv.Atoi(words[0]) // no board has the size 0
	board, err := k.ParseCode(size, words[2])
	if err != nil {
		return Drill{}, err
	}
	var filled puzzle.Cells
	for cell := range min(board.Puzzle.Area(), 4*len(words[1])) {
		if strings.IndexByte(hexDigits, words[1][cell/4])&(1<<(cell%4)) != 0 {
			filled = filled.With(cell)
		}
	}
	d, is := At(board, filled, technique)
	if !is {
		return Drill{}, errors.New("the position is no drill of " + technique.ID())
	}
	return d, nil
}
