package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

var unequalStart = regexp.MustCompile(`^(\d+[urdl]*,){3}`)

// parseUnequal reads each cell's given, or 0, and then a letter for each neighbour that it is
// larger than: up, right, down or left.
func parseUnequal(size int, options string, cells []string) (kind.Board, error) {
	if strings.HasPrefix(options, "a") {
		return kind.Board{}, errVariant("Unequal's Adjacent mode")
	}
	shape, err := kind.Futoshiki.Shape(size)
	if err != nil {
		return kind.Board{}, err
	}
	if len(cells) != shape.Area() {
		return kind.Board{}, errCellCount(len(cells), shape)
	}
	p := parts{kind: kind.Futoshiki, size: size}
	for cell, text := range cells {
		number, sides := cutNumber(text)
		digit, err := strconv.ParseUint(number, 10, 8)
		if err != nil || strings.Trim(sides, "urdl") != "" {
			return kind.Board{}, errInGameID(clip(text))
		}
		p.givens[cell] = uint8(digit)
		for _, side := range sides {
			smaller := cell + map[rune]int{'u': -size, 'r': 1, 'd': size, 'l': -1}[side]
			if smaller < 0 || !shape.Neighbours[cell].Has(smaller) {
				return kind.Board{}, fmt.Errorf("the game ID gives %s a sign at the edge of the grid", shape.CellName(cell))
			}
			p.rises = append(p.rises, puzzle.Rise{smaller, cell})
		}
	}
	return p.board()
}
