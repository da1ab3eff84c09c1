package play

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

func cluesOf(t testing.TB, board *kind.Board) (clues Clues) {
	t.Helper()
	testtool.Must(t, json.Unmarshal(notation.AppendJSON(nil, board), &clues))
	return clues
}

// A told step is one as the scripts get it.
type told struct {
	Technique     string
	Places        logic.Candidate
	Removes, Keys [][2]int
	Gone          [][2]int
	Area          []int
	Where, Reason any
}

// A sitting is a player's grid, and the candidates that they could work out from it and from hints.
type sitting struct {
	testing.TB
	kind.Board
	Question
	grid puzzle.Grid
}

func sit(t testing.TB, board kind.Board, stream *rand.Rand) *sitting {
	p := board.Puzzle
	s := &sitting{TB: t, Board: board, grid: p.Givens}
	s.Question = Question{Puzzle: cluesOf(t, &board), Tier: board.Tier, RuledOut: make([]puzzle.Digits, p.Area())}
	empty := p.All.Minus(p.Givens.Filled()).List()
	for _, i := range stream.Perm(len(empty))[:stream.IntN(len(empty))*stream.IntN(101)/100] {
		s.grid[empty[i]] = board.Solution[empty[i]]
	}
	return s
}

func (s *sitting) ask(cell int) []told {
	s.Digits, s.Cell = s.grid.Text(s.Board.Puzzle.Size), cell
	hint, err := Hint(&s.Question)
	testtool.Must(s, err)
	if len(hint) == 0 {
		s.Fatalf("no hint for %s", s.Digits)
	}
	data, err := json.Marshal(hint)
	testtool.Must(s, err)
	var steps []told
	testtool.Must(s, json.Unmarshal(data, &steps))
	for i := range steps {
		steps[i].unpack(s, hint[i].Drawing)
	}
	return steps
}

// unpack reads a drawing as far as its notes.
func (step *told) unpack(t testing.TB, drawing string) {
	data, err := base64.RawStdEncoding.DecodeString(drawing)
	testtool.Must(t, err)
	number := func() int {
		n, length := binary.Uvarint(data)
		data = data[length:]
		return int(n)
	}
	step.Places = logic.Candidate{Cell: number(), Digit: number()}
	for range []string{"houses", "cages", "pattern"} {
		for range number() {
			number()
		}
	}
	for _, notes := range []*[][2]int{&step.Removes, &step.Keys} {
		for range number() {
			*notes = append(*notes, [2]int{number(), number()})
		}
	}
}

func (s *sitting) cageAt(cell int) (cage puzzle.Cage) {
	for _, cage := range s.Board.Puzzle.Cages {
		if cage.Cells.Has(cell) {
			return cage
		}
	}
	return cage
}

func (s *sitting) candidates(cell int) puzzle.Digits {
	p := s.Board.Puzzle
	seen := p.Peers[cell]
	if cage := s.cageAt(cell); cage.Distinct {
		seen = seen.Or(cage.Cells)
	}
	if s.grid[cell] != 0 {
		return 0
	}
	return p.Digits() &^ s.grid.DigitsIn(seen) &^ s.RuledOut[cell]
}

// isPlain reports whether a single, or being a sum's or product's last cell, gives an empty cell's digit.
func (s *sitting) isPlain(cell int) bool {
	p, cage := s.Board.Puzzle, s.cageAt(cell)
	if s.candidates(cell).Count() == 1 {
		return true
	}
	if cage.Cells.Minus(s.grid.Filled()).Count() == 1 && slices.Contains([]puzzle.Op{puzzle.Add, puzzle.Multiply, puzzle.Equal}, cage.Op) {
		return true
	}
	return slices.ContainsFunc(p.Houses, func(house puzzle.House) bool {
		return house.Set.Has(cell) && !slices.ContainsFunc(house.Cells, func(other int) bool {
			return other != cell && s.candidates(other).Has(int(s.Solution[cell]))
		})
	})
}

// follow checks each step against the grid as the steps before it leave it, and plays it.
func (s *sitting) follow(steps []told) {
	for i, step := range steps {
		where := fmt.Sprintf("%s on %s", step.Technique, s.grid.Text(s.Board.Puzzle.Size))
		if last := i == len(steps)-1; last != (step.Places.Digit != 0) || last == (len(step.Removes) > 0) || len(step.Area) == 0 {
			s.Fatalf("%s: step %d of %d is %+v", where, i+1, len(steps), step)
		}
		for _, note := range slices.Concat(step.Keys, step.Removes) {
			if digits := puzzle.Digits(note[1]); digits == 0 || digits&^s.candidates(note[0]) != 0 {
				s.Fatalf("%s draws %v in cell %d, which can hold %v", where, digits, note[0], s.candidates(note[0]))
			}
		}
		s.checkFigures(where, []any{step.Where, step.Reason})
		for _, note := range step.Removes {
			if s.RuledOut[note[0]] |= puzzle.Digits(note[1]); !s.candidates(note[0]).Has(int(s.Solution[note[0]])) {
				s.Fatalf("%s strikes the answer from cell %d", where, note[0])
			}
		}
		if place := step.Places; place.Digit != 0 {
			if s.grid[place.Cell] != 0 || int(s.Solution[place.Cell]) != place.Digit {
				s.Fatalf("%s places %+v", where, place)
			}
			s.grid[place.Cell] = s.Solution[place.Cell]
		}
	}
}

// checkFigures looks in a phrase for the cages that it names and the digits that it says are in them.
func (s *sitting) checkFigures(where string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			s.checkFigures(where, item)
		}
	case map[string]any:
		if clue, ok := value["clue"]; ok {
			if cage := s.cageAt(s.cellNamed(value["cell"])); cage.Clue() != clue {
				s.Fatalf("%s calls the %s cage %v", where, cage.Clue(), clue)
			}
		}
		if placed, ok := value["placed"]; ok {
			cage := s.cageAt(s.cellNamed(slotsOf(value["cage"])["cell"]))
			held := slices.DeleteFunc(cage.Digits(nil, &s.grid), func(digit uint8) bool { return digit == 0 })
			if slices.Sort(held); fmt.Sprint(placed.(map[string]any)["items"]) != fmt.Sprintf("%d", held) {
				s.Fatalf("%s says that %v is placed in a cage that holds %v", where, placed, held)
			}
		}
		for _, item := range value {
			s.checkFigures(where, item)
		}
	}
}

func slotsOf(phrase any) map[string]any { return phrase.(map[string]any)["slots"].(map[string]any) }

func (s *sitting) cellNamed(phrase any) int {
	slots := slotsOf(phrase)
	return int(slots["row"].(float64)-1)*s.Board.Puzzle.Size + int(slots["column"].(float64)-1)
}

func eachOfferedBoard(t *testing.T, test func(t *testing.T, board kind.Board, stream *rand.Rand)) {
	for i, order := range kind.Offered() {
		t.Run(order.String(), func(t *testing.T) {
			stream := rand.New(rand.NewPCG(13, uint64(i)))
			board, err := generate.Make(order, stream)
			testtool.Must(t, err)
			test(t, board, stream)
		})
	}
}

func TestHintsAgreeWithAnyRightPosition(t *testing.T) {
	eachOfferedBoard(t, func(t *testing.T, board kind.Board, stream *rand.Rand) {
		for range 6 {
			s := sit(t, board, stream)
			for hints := 0; hints < 8 && s.grid != board.Solution; hints++ {
				empty := board.Puzzle.All.Minus(s.grid.Filled()).List()
				cell := append(empty, logic.AnyCell)[stream.IntN(len(empty)+1)]
				steps := s.ask(cell)
				unnoted := *s // a single that only notes show may cost more
				unnoted.RuledOut = make([]puzzle.Digits, len(s.RuledOut))
				if cell != logic.AnyCell && unnoted.isPlain(cell) && steps[len(steps)-1].Places.Cell != cell {
					t.Errorf("on %s the hint passes over the selected cell %d, which is plain", s.Digits, cell)
				}
				if len(steps) > 1 && slices.ContainsFunc(empty, s.isPlain) {
					t.Errorf("on %s with cell %d selected the hint takes %d steps, though a digit is plain", s.Digits, cell, len(steps))
				}
				s.follow(steps)
			}
		}
	})
}

func TestABoardGradedTooLowStillHasHints(t *testing.T) {
	stream := rand.New(rand.NewPCG(13, 0))
	board, err := generate.Make(kind.Order{Kind: kind.Classic, Size: 9, Difficulty: kind.Expert}, stream)
	testtool.Must(t, err)
	board.Tier = 1
	s := sit(t, board, stream)
	for s.grid = board.Puzzle.Givens; s.grid != board.Solution; {
		s.follow(s.ask(logic.AnyCell))
	}
}
