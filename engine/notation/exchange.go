package notation

import (
	"fmt"
	"regexp"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

var exchangeLink = regexp.MustCompile(`(?i)sudokuexchange\.com/\S*?[?&;]s=([0-9a-z]*)`)

// readExchangeLinks reads Sudoku Exchange's links.
func readExchangeLinks(s *stream, next textLine) bool {
	if !strings.Contains(next.text, "s=") {
		return false
	}
	links := exchangeLink.FindAllStringSubmatch(next.text, -1)
	for _, link := range links {
		s.emit(next.number, func() (kind.Board, error) { return parseExchange(link[1]) })
	}
	if links != nil {
		s.skip(1)
	}
	return links != nil
}

// parseExchange reads characters that are numbers in base 62. A number's units are a cell's digit,
// and its tens count the empty cells after it. So the long form, 81 digits, reads the same way.
func parseExchange(code string) (kind.Board, error) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	var digits []uint8
	for _, char := range code {
		number := max(0, strings.IndexRune(alphabet, char))
		digits = append(append(digits, uint8(number%10)), make([]uint8, number/10)...)
	}
	if len(digits) != puzzle.MaxCells {
		return kind.Board{}, fmt.Errorf("the Sudoku Exchange link holds %d cells, not 81: copy all of it", len(digits))
	}
	return parts{size: puzzle.MaxSize, givens: puzzle.Grid(digits)}.board()
}
