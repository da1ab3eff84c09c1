package notation

import (
	"strconv"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// AppendJSON appends the board as one object of puzzle JSON, with no newline. The solution
// and the grade are left out where they are not known.
// It is written by hand, as encoding/json would take longer than making a small board.
func AppendJSON(out []byte, board *kind.Board) []byte {
	p := board.Puzzle
	out = appendString(out, `{"kind":`, board.Kind.ID)
	out = appendNumber(out, `,"size":`, p.Size)
	if len(p.Cages) == 0 || p.Givens != (puzzle.Grid{}) {
		out = appendString(out, `,"givens":`, p.Givens.Text(p.Size))
	}
	if p.Has(puzzle.Region) {
		out = appendString(out, `,"regions":`, p.RegionText())
	}
	if len(p.Cages) > 0 {
		out = append(out, `,"cages":[`...)
		for _, cage := range p.Cages {
			out = append(appendCage(out, cage), ',')
		}
		out[len(out)-1] = ']'
	}
	if p.HasSigns() {
		out = appendRises(out, `,"signs":[`, p.Rises)
	} else if p.HasThermometers() {
		out = appendRises(out, `,"thermos":[`, p.Rises)
	}
	if board.Solution != (puzzle.Grid{}) {
		out = appendString(out, `,"solution":`, board.Solution.Text(p.Size))
	}
	if board.Difficulty != kind.Ungraded {
		out = appendString(out, `,"difficulty":`, board.Difficulty.String())
		out = appendNumber(out, `,"tier":`, board.Tier)
		out = appendNumber(out, `,"score":`, board.Score)
	}
	return append(out, '}')
}

func appendCage(out []byte, cage puzzle.Cage) []byte {
	before := `{"cells":[`
	for cell := range cage.Cells.All() {
		out = appendNumber(out, before, cell)
		before = ","
	}
	out = append(append(out, `],"op":"`...), byte(cage.Op))
	return append(appendNumber(out, `","target":`, cage.Target), '}')
}

func appendRises(out []byte, key string, rises []puzzle.Rise) []byte {
	out = append(out, key...)
	for _, rise := range rises {
		before := "["
		for _, cell := range rise {
			out, before = appendNumber(out, before, cell), ","
		}
		out = append(out, "],"...)
	}
	out[len(out)-1] = ']'
	return out
}

func appendString(out []byte, key, value string) []byte {
	return append(append(append(append(out, key...), '"'), value...), '"')
}

func appendNumber(out []byte, key string, value int) []byte {
	return strconv.AppendInt(append(out, key...), int64(value), 10)
}
