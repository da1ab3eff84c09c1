package drill

import (
	"strings"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

var ways = [...]string{puzzle.Down: "down", puzzle.Up: "up"}

// Form names the look that the technique has in this drill, such as "outie column". Someone who has
// met one form may well miss another.
func (d Drill) Form() string {
	p, step := d.Board.Puzzle, d.KeyStep()
	var form []string
	switch reason := step.Reason.(type) {
	case logic.Remainder:
		form = append(form, map[bool]string{false: "innie", true: "outie"}[reason.Outside])
	case logic.Colours:
		return map[bool]string{false: "trap", true: "clash"}[reason.Clash]
	case logic.Chain:
		return ways[reason.Way] + map[bool]string{true: " from a digit"}[reason.Fixed]
	case logic.Toward:
		form = append(form, ways[reason.Way])
	case logic.Crowd:
		form = append(form, ways[reason.Way])
	case logic.Refutation, logic.LockedSets:
		return ""
	}
	if (step.Technique == logic.CageLastCell || step.Technique == logic.CageSets || step.Technique == logic.CageFit) && d.Board.Kind.HasOperators() {
		return string(p.Cages[step.Cage].Op)
	}
	houses := step.Houses
	if step.Base != 0 && step.Technique != logic.Pointing { // which always starts from a box
		houses = step.Base
	}
	if step.Technique != logic.AlternatingChain {
		for houseType := puzzle.Row; houseType <= puzzle.Diagonal; houseType++ {
			if houses&p.OfType(houseType) != 0 {
				form = append(form, houseType.String())
			}
		}
	}
	return strings.Join(form, " ")
}

// Effort says how much there is to take in and to look through, for putting drills in order.
func (d Drill) Effort() int {
	effort := d.Move.Cost + d.Board.Puzzle.All.Minus(d.Position.Digits.Filled()).Count()/4
	switch step := d.KeyStep(); step.Reason.(type) {
	case logic.Remainder, logic.Difference, logic.OddOrEven:
		for _, cage := range d.Board.Puzzle.Cages {
			if cage.Cells.Meets(d.Board.Puzzle.CellsIn(step.Houses)) {
				effort += 10 // one more number to add
			}
		}
	}
	if d.Noted {
		notes := 0
		for _, digits := range d.Position.Notes {
			notes += digits.Count()
		}
		effort += notes / 4
	}
	return effort
}
