package notation

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// isTatham recognises a size, any letters for its options, and a description or a seed.
func isTatham(code string) bool {
	end := strings.IndexAny(code, ":#")
	if end < 1 || end == len(code)-1 || !isNumber(code[:1]) || !isBase36(code[:end]) {
		return false
	}
	return !isNumber(code[:end]) || unequalStart.MatchString(code[end+1:]) || code[end] == ':' && strings.ContainsAny(code, "abcdefghijklmnopqrstuvwxyz_") && strings.Contains(code, ",")
}

// parseTatham reads a game ID of Solo, Keen or Unequal, from Simon Tatham's collection.
func parseTatham(id string) (kind.Board, error) {
	parameters, description, found := strings.Cut(id, ":")
	if !found {
		return kind.Board{}, errors.New("this is a random seed, not a puzzle: copy the game ID, which has a colon, instead")
	}
	fields := strings.Split(description, ",")
	number, options := cutNumber(parameters)
	across, _ := strconv.Atoi(number) // too large a number is refused as a size
	down, boxed := across, false
	if number, rest := cutNumber(strings.TrimPrefix(options, "x")); number != "" {
		down, _ = strconv.Atoi(number)
		options, boxed = rest, true
	}
	flags := strings.TrimSuffix(options, strings.TrimLeft(options, "jxk"))
	jigsaw, killer := strings.Contains(flags, "j"), strings.Contains(flags, "k")
	size := across * down
	switch {
	case !boxed && unequalStart.MatchString(description):
		return parseUnequal(across, options, fields)
	case !boxed && flags == "" && len(fields) == 2:
		return parseKeen(across, fields[0], fields[1])
	case jigsaw && !boxed:
		size = across
	case !jigsaw && (across < 2 || across > down || down > 3):
		return kind.Board{}, fmt.Errorf("a Solo grid of %dx%d is not supported: choose 2x2, 2x3 or 3x3", across, down)
	}
	shape := puzzle.Latin(size)
	if shape == nil {
		return kind.Board{}, fmt.Errorf("a Solo grid of size %d is not supported: choose 6 or 9", size)
	}
	return parseSolo(shape, fields, jigsaw, killer, strings.Contains(flags, "x"))
}

// parseSolo reads the givens, then any jigsaw's walls, then any Killer's walls and totals.
func parseSolo(shape *puzzle.Shape, fields []string, jigsaw, killer, diagonals bool) (kind.Board, error) {
	needed := 1
	if jigsaw {
		needed++
	}
	if killer {
		needed += 2
	}
	if len(fields) != needed {
		return kind.Board{}, fmt.Errorf("the game ID has %d parts between commas, but needs %d: copy all of it", len(fields), needed)
	}
	p := parts{size: shape.Size, diagonals: diagonals}
	numbers, err := parseSoloGrid(shape, fields[0])
	for cell, number := range numbers {
		p.givens[cell] = uint8(min(number, 255))
	}
	if jigsaw && err == nil {
		p.regions, err = parseWalls(shape, fields[1])
	}
	if killer && err == nil {
		p.cages, err = parseSoloCages(shape, fields[needed-2], fields[needed-1])
	}
	if err != nil {
		return kind.Board{}, err
	}
	return p.board()
}

func parseSoloCages(shape *puzzle.Shape, walls, totals string) ([]puzzle.Cage, error) {
	walled, err := parseWalls(shape, walls)
	if err != nil {
		return nil, err
	}
	numbers, err := parseSoloGrid(shape, totals)
	if err != nil {
		return nil, err
	}
	return cagesWithTotals(shape, walled, numbers)
}

// runs cuts a description into its characters, each with the digits that follow it.
func runs(text string) iter.Seq2[byte, string] {
	return func(yield func(byte, string) bool) {
		for text != "" {
			digits, rest := cutNumber(text[1:])
			if !yield(text[0], digits) {
				return
			}
			text = rest
		}
	}
}

// parseSoloGrid reads a number for each cell. The letters a to z are runs of 1 to 26 empty
// cells, and "_" parts two numbers.
func parseSoloGrid(shape *puzzle.Shape, text string) ([]int, error) {
	var numbers []int
	for char, digits := range runs("_" + text) {
		if 'a' <= char && char <= 'z' {
			numbers = append(numbers, make([]int, char-'a'+1)...)
		} else if char != '_' {
			return nil, errInGameID(string(char))
		}
		if digits != "" {
			number, _ := strconv.Atoi(digits) // too large a number is refused as a digit or a total
			numbers = append(numbers, min(number, 999))
		}
	}
	if len(numbers) != shape.Area() {
		return nil, errCellCount(len(numbers), shape)
	}
	return numbers, nil
}

// parseKeen reads the walls and then a clue for each cage, in order of first cells.
func parseKeen(size int, walls, clueText string) (kind.Board, error) {
	shape, err := kind.Keisan.Shape(size)
	if err != nil {
		return kind.Board{}, err
	}
	walled, err := parseWalls(shape, walls)
	if err != nil {
		return kind.Board{}, err
	}
	var cages []puzzle.Cage
	for char, digits := range runs(clueText) {
		op := strings.IndexByte("asmd", char)
		target, err := strconv.Atoi(digits)
		if err != nil || op < 0 {
			return kind.Board{}, errInGameID(clip(string(char) + digits))
		}
		cages = append(cages, puzzle.Cage{Op: puzzle.Op("+-*/"[op]), Target: target})
	}
	if len(cages) != len(walled) {
		return kind.Board{}, fmt.Errorf("the game ID has %d clues for %d cages: copy all of it", len(cages), len(walled))
	}
	for i := range cages {
		cages[i].Cells = walled[i]
	}
	return parts{kind: kind.Keisan, size: size, cages: cages}.board()
}

// parseWalls reads the edges between cells: those along each row, those down each column, and
// one closing wall. "_" is a wall, the letters a to y are 1 to 25 open edges and then a wall,
// z is 25 open edges, and a number repeats what it follows.
func parseWalls(shape *puzzle.Shape, text string) ([]puzzle.Cells, error) {
	size := shape.Size
	edges := 2*size*(size-1) + 1
	var walls []byte
	for char, digits := range runs(text) {
		open := strings.IndexByte("_abcdefghijklmnopqrstuvwxyz", char)
		if open < 0 {
			return nil, errInGameID(string(char))
		}
		pattern := strings.Repeat(" ", min(open, 25))
		if char != 'z' {
			pattern += "|"
		}
		times, _ := strconv.Atoi(digits) // 0 where there is no number
		if walls = append(walls, strings.Repeat(pattern, min(max(times, 1), edges+1))...); len(walls) > edges {
			break
		}
	}
	if len(walls) != edges {
		return nil, fmt.Errorf("the cage walls of the game ID do not fit a grid of size %d: copy all of it", size)
	}
	return regions(shape, func(a, b int) bool {
		row, column := a/size, a%size
		if b == a+1 {
			return walls[row*(size-1)+column] == ' '
		}
		return walls[(size+column)*(size-1)+row] == ' '
	}), nil
}

func errCellCount(count int, shape *puzzle.Shape) error {
	return fmt.Errorf("the game ID describes %d cells, but its grid has %d: copy all of it", count, shape.Area())
}

func errInGameID(text string) error {
	return fmt.Errorf("%q has no meaning at its place in the game ID", text)
}
