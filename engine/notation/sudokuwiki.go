package notation

import (
	"fmt"
	"math/bits"
	"path"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

func isSudokuWiki(code string) bool {
	const shortestPacked = 3 + 2*4*4
	return strings.Contains(code, "bd=") || len(code) >= shortestPacked && hasPackedHeader(code) && isBase36(code) && !isDamagedField(code, puzzle.MaxCells)
}

// hasPackedHeader looks for a type of puzzle, a size and a version, as in "s9b".
func hasPackedHeader(code string) bool {
	return len(code) > 3 && strings.IndexByte("sxjlkwcdmt", code[0]) >= 0 && '3' <= code[1] && code[1] <= '9' && (code[2] == 'b' || code[2] == 'c') &&
		(len(code)-3)%int((code[1]-'0')*(code[1]-'0')) == 0
}

func isBase36(text string) bool {
	return strings.Trim(text, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

// parseSudokuWiki reads a board as SudokuWiki's "String Definitions" give it, alone or after "bd=".
func parseSudokuWiki(link string) (kind.Board, error) {
	address, board, linked := strings.Cut(link, "bd=")
	if !linked {
		return parsePacked(link)
	}
	board, _, _ = strings.Cut(board, "&")
	address, _, _ = strings.Cut(address, "?")
	page := "sudoku"
	if strings.Contains(address, "/") {
		page = strings.TrimSuffix(path.Base(address), path.Ext(address))
	}
	colours, totals, caged := strings.Cut(board, ",")
	p := parts{size: puzzle.MaxSize, diagonals: page == "sudokux"}
	switch {
	case hasPackedHeader(board):
		return parsePacked(board)
	case len(board) > 3 && board[2] > '9' && len(board) != 2*puzzle.MaxCells && !isGridField(board, puzzle.MaxCells) && !caged:
		return kind.Board{}, errLinkLength(len(board))
	case page != "sudoku" && page != "sudokux" && page != "killersudoku":
		return kind.Board{}, errVariant(fmt.Sprintf("the puzzle of SudokuWiki's %q page", clip(page)))
	case caged || page == "killersudoku":
		return parseColoured(colours, totals)
	case isGridField(board, puzzle.MaxCells):
		for cell, char := range board {
			p.givens[cell], _ = cellDigit(char)
		}
	case len(board) == 2*puzzle.MaxCells:
		// Two digits of base 32 for each cell: a bit for each candidate, above one that marks a given.
		for cell := range puzzle.MaxCells {
			value, err := strconv.ParseUint(board[2*cell:][:2], 32, 10)
			if err != nil || value&1 == 1 && bits.OnesCount64(value) != 2 {
				return kind.Board{}, errInLink(board[2*cell:][:2])
			}
			if value&1 == 1 {
				p.givens[cell] = uint8(bits.Len64(value) - 1)
			}
		}
	default:
		return kind.Board{}, errLinkLength(len(board))
	}
	return p.board()
}

func errLinkLength(length int) error {
	return fmt.Errorf("the board has %d characters, which fits none of SudokuWiki's forms: copy all of the link", length)
}

func errInLink(text string) error {
	return fmt.Errorf("%q has no meaning at its place in the SudokuWiki board", text)
}

// parseColoured reads a Killer's 81 cage colours and 81 two-digit totals.
func parseColoured(colours, totals string) (kind.Board, error) {
	if len(colours) != puzzle.MaxCells || len(totals) != 2*puzzle.MaxCells {
		return kind.Board{}, fmt.Errorf("bd= has %d and %d characters around its comma, but a Killer needs 81 colours and 162 digits of totals", len(colours), len(totals))
	}
	shape := puzzle.Latin(puzzle.MaxSize)
	numbers := make([]int, shape.Area())
	for cell := range numbers {
		var err error
		if numbers[cell], err = strconv.Atoi(totals[2*cell:][:2]); err != nil {
			return kind.Board{}, fmt.Errorf("the total at %s is %q, but must be two digits", shape.CellName(cell), totals[2*cell:][:2])
		}
	}
	cages, err := cagesWithTotals(shape, regions(shape, func(a, b int) bool { return colours[a] == colours[b] }), numbers)
	if err != nil {
		return kind.Board{}, err
	}
	return parts{size: shape.Size, cages: cages}.board()
}

// leastWidth is how many characters a cell takes, by type of puzzle.
var leastWidth = map[byte]int{'s': 2, 'x': 2, 'j': 2, 'l': 3, 'k': 4}

var unreadPackedTypes = map[byte]string{'w': "Windoku", 'c': "Colour Sudoku", 'd': "KenDoku", 'm': "Killer Jigsaw", 't': "Str8ts"}

// parsePacked reads a header and then a number in base 36 for each cell. From its low end, the
// number holds the cell's content, any cage clue, and the colour of its cage or its region.
func parsePacked(code string) (kind.Board, error) {
	puzzleType, size, body := code[0], int(code[1]-'0'), code[3:]
	if name, unread := unreadPackedTypes[puzzleType]; unread {
		return kind.Board{}, errVariant(name)
	}
	shape := puzzle.Latin(size)
	contentBits, clueBits := bits.Len(uint(1<<size-1+2*size)), 0
	switch {
	case puzzleType == 'k' && code[2] != 'c':
		return kind.Board{}, errFormat("an early version of SudokuWiki's packing")
	case code[2] == 'c':
		clueBits = bits.Len(uint(min(2047, size*size*size*(size-1)*(size-2))))
	case puzzleType == 'l':
		clueBits = bits.Len(uint(shape.HouseTotal()))
	}
	width := len(body) / shape.Area()
	if width < leastWidth[puzzleType] && size > 4 {
		return kind.Board{}, errLinkLength(len(code))
	}
	p := parts{size: size, diagonals: puzzleType == 'x'}
	clues, colours := make([]int, shape.Area()), make([]int, shape.Area())
	for cell := range shape.Area() {
		value, err := strconv.ParseUint(body[cell*width:][:width], 36, 31)
		if err != nil {
			return kind.Board{}, errInLink(clip(body[cell*width:][:width]))
		}
		// Larger contents are a solver's digits and notes.
		if content := int(value) & (1<<contentBits - 1); content <= size {
			p.givens[cell] = uint8(content)
		}
		clues[cell], colours[cell] = int(value)>>contentBits&(1<<clueBits-1), int(value)>>(contentBits+clueBits)
	}
	coloured := regions(shape, func(a, b int) bool { return colours[a] == colours[b] })
	switch puzzleType {
	case 'j':
		p.regions = coloured
	case 'k', 'l':
		for _, region := range coloured {
			cage := puzzle.Cage{Cells: region, Op: puzzle.Add, Target: clues[region.First()]}
			// Version C keeps the operator in the cage's second cell.
			if second := region.Rest(); puzzleType == 'k' && second.Empty() {
				cage.Op = puzzle.Equal
			} else if code[2] == 'c' && !second.Empty() {
				cage.Op = puzzle.Op("?+-*/?"[min(clues[second.First()], 5)])
			}
			p.cages = append(p.cages, cage)
		}
	}
	if puzzleType == 'k' {
		p.kind = kind.Keisan
	}
	return p.board()
}
