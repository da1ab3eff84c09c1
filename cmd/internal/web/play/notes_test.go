package play

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// sumSets lists the sets of different digits that make a Killer cage, as masks.
func sumSets(p *puzzle.Puzzle, cage puzzle.Cage) (sets []puzzle.Digits) {
	for set := range p.Digits() + 1 {
		sum := 0
		for digit := range set.All() {
			sum += digit
		}
		if cage.Distinct && set.Count() == cage.Cells.Count() && sum == cage.Target {
			sets = append(sets, set)
		}
	}
	return sets
}

// habits are ways of using a pencil. Each returns the digits that it leaves a cell, in notes or in its cage's list of sets.
var habits = map[string]func(s *sitting, cell int) puzzle.Digits{
	"notes nothing": func(s *sitting, cell int) puzzle.Digits { return s.candidates(cell) },
	"notes everything": func(s *sitting, cell int) puzzle.Digits {
		s.Notes[cell] = s.candidates(cell)
		return s.Notes[cell]
	},
	"notes cages": func(s *sitting, cell int) puzzle.Digits {
		for _, set := range sumSets(s.Board.Puzzle, s.cageAt(cell)) {
			s.Notes[cell] |= set & s.candidates(cell)
		}
		if s.Notes[cell] == 0 {
			return s.candidates(cell)
		}
		return s.Notes[cell]
	},
	"strikes sets": func(s *sitting, cell int) puzzle.Digits {
		cage := s.cageAt(cell)
		sets, answer := sumSets(s.Board.Puzzle, cage), s.Solution.DigitsIn(cage.Cells)
		if len(sets) < 2 {
			return s.candidates(cell)
		}
		for _, set := range slices.DeleteFunc(sets, func(set puzzle.Digits) bool { return set == answer }) {
			s.Struck = append(s.Struck, StruckSet{cell, slices.Collect(set.All())})
		}
		return answer & s.candidates(cell)
	},
}

// cellsNamed finds the cells in a step's sentences.
func (s *sitting) cellsNamed(value any) (cells puzzle.Cells) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			cells = cells.Or(s.cellsNamed(item))
		}
	case map[string]any:
		if value["key"] == "cell.name" {
			return puzzle.Cell(s.cellNamed(value))
		}
		for _, item := range value {
			cells = cells.Or(s.cellsNamed(item))
		}
	}
	return cells
}

func TestAHintStrikesOnlyWhatThePlayerStillHas(t *testing.T) {
	strikes := map[string]int{}
	eachOfferedBoard(t, func(t *testing.T, board kind.Board, _ *rand.Rand) {
		p := board.Puzzle
		for name, habit := range habits {
			s := sit(t, board, rand.New(rand.NewPCG(uint64(len(name)), uint64(board.Score))))
			for s.grid != board.Solution {
				// The player forgets each hint's notes, so only the habit counts.
				s.Notes, s.RuledOut, s.Struck = make([]puzzle.Digits, p.Area()), make([]puzzle.Digits, p.Area()), nil
				var left [puzzle.MaxCells]puzzle.Digits
				for cell := range p.All.Minus(s.grid.Filled()).All() {
					left[cell] = habit(s, cell)
				}
				steps := s.ask(logic.AnyCell)
				var spoken puzzle.Cells // a sentence may name a cage or a house in place of its cells
				for _, step := range steps {
					spoken = spoken.Or(puzzle.CellsOf(step.Area...))
					for cell := range s.cellsNamed(step.Reason).All() {
						spoken = spoken.Or(s.cageAt(cell).Cells).Or(puzzle.Cell(cell))
					}
				}
				for _, step := range steps {
					for _, strike := range step.Removes {
						cell, digits := strike[0], puzzle.Digits(strike[1])
						if strikes[name]++; digits&^left[cell] != 0 {
							t.Fatalf("%s, on %s: %s strikes %v from cell %d, which has only %v", name, s.Digits, step.Technique, digits, cell, left[cell])
						}
						if s.Notes[cell] == 0 && !spoken.Has(cell) {
							t.Fatalf("%s, on %s: %s makes notes in cell %d, which the hint never speaks of", name, s.Digits, step.Technique, cell)
						}
					}
					for _, gone := range step.Gone {
						if s.Notes[gone[0]] != 0 || puzzle.Digits(gone[1]).Has(int(s.Solution[gone[0]])) {
							t.Fatalf("%s, on %s: %s begins the notes of cell %d without %v", name, s.Digits, step.Technique, gone[0], puzzle.Digits(gone[1]))
						}
					}
				}
				s.follow(steps)
			}
		}
	})
	for name := range habits {
		if t.Logf("%s: %d strikes", name, strikes[name]); strikes[name] < 20 {
			t.Fail()
		}
	}
}
