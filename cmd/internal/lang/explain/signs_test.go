package explain_test

import (
	"slices"
	"strings"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// ordered returns the cells of a slot in the order in which it names them.
func (r *reader) ordered(slot string) (cells []int) {
	for _, name := range cellName.FindAllString(r.text(slot), -1) {
		cells = append(cells, r.cellsIn(name).First())
	}
	return cells
}

// up reports whether the sentence is one of those about larger cells.
func (r *reader) up() bool { return !strings.HasPrefix(r.sentence.Key, "step.down.") }

// follows reports whether one clue makes the second cell larger than the first, or smaller.
func (r *reader) follows(first, second int, up bool) bool {
	for smaller, larger := range r.p.Pairs() {
		if up && smaller == first && larger == second || !up && larger == first && smaller == second {
			return true
		}
	}
	return false
}

// leadsTo is follows, for any number of clues in a row.
func (r *reader) leadsTo(first, last int, up bool) bool {
	return slices.ContainsFunc(r.p.All.List(), func(next int) bool {
		return r.follows(first, next, up) && (next == last || r.leadsTo(next, last, up))
	})
}

// height counts digits from the top when going down, so that one check serves both ways.
func (r *reader) height(digit int, up bool) int {
	if up {
		return digit
	}
	return r.p.Size + 1 - digit
}

func (r *reader) leastHeight(digits puzzle.Digits, up bool) int {
	return min(r.height(digits.Min(), up), r.height(digits.Max(), up))
}

// under returns the digits whose height is less than the given one.
func (r *reader) under(height int, up bool) (digits puzzle.Digits) {
	for digit := range r.p.Digits().All() {
		if r.height(digit, up) < height {
			digits |= puzzle.Digit(digit)
		}
	}
	return digits
}

// justifies reports whether all that the step is told to strike is among what the sentence rules out.
func (r *reader) justifies(ruledOut map[int]puzzle.Digits) bool {
	if r.ruledOut = ruledOut; r.step.Technique == logic.Contradiction {
		return true // the next sentence is checked against it
	}
	told := r.step.Needed
	if len(told) == 0 {
		told = r.step.Removes
	}
	for _, note := range told {
		if note.Digits&^ruledOut[note.Cell] != 0 {
			return false
		}
	}
	return true
}

// climbs checks a chain whose first cell is of at least some height.
func climbs(r *reader, height int) bool {
	last, ruledOut := r.cell("first"), map[int]puzzle.Digits{}
	for _, cell := range r.ordered("cells") {
		if !r.follows(last, cell, r.up()) {
			return false
		}
		last, height = cell, height+1
		ruledOut[cell] = r.under(height, r.up())
	}
	return r.number("count") == len(ruledOut) && r.justifies(ruledOut)
}

// barsExtreme checks that the digit is ruled out of the cells that some rival is further than.
func barsExtreme(r *reader, rivals puzzle.Cells) bool {
	ruledOut := map[int]puzzle.Digits{}
	for cell := range r.houses("house").All() {
		if slices.ContainsFunc(rivals.List(), func(rival int) bool { return r.follows(cell, rival, r.up()) }) {
			ruledOut[cell] = r.digits("digit")
		}
	}
	return r.justifies(ruledOut)
}

func beyondAll(r *reader) bool {
	return !slices.ContainsFunc(r.cells("cells").List(), func(other int) bool { return !r.leadsTo(other, r.cell("cell"), r.up()) })
}

// trialChain checks that what is left follows from the chain just told, and plays it.
func trialChain(r *reader) bool {
	for item := range strings.SplitSeq(r.text("leaves"), "; ") {
		left := digitsIn(item)
		if strings.HasPrefix(item, "no ") {
			left = ^left
		}
		for cell := range r.cellsIn(item).All() {
			if r.notes(cell)&^left&^r.ruledOut[cell] != 0 {
				return false
			}
			r.at.Notes[cell] &= left
		}
	}
	return true
}

var signClaims = map[string]claim{
	"up.fromEnd down.fromEnd": func(r *reader) bool { return climbs(r, 1) },
	"up.fromDigit down.fromDigit": func(r *reader) bool {
		return int(r.at.Digits[r.cell("first")]) == r.number("digit") && climbs(r, r.height(r.number("digit"), r.up()))
	},
	"up.fromNote down.fromNote": func(r *reader) bool {
		height := r.height(r.number("digit"), r.up())
		return r.leastHeight(r.notes(r.cell("first")), r.up()) == height && climbs(r, height)
	},
	"up.extreme down.extreme": func(r *reader) bool {
		return r.height(r.number("digit"), r.up()) == r.p.Size && barsExtreme(r, r.p.All)
	},
	"up.missing down.missing": func(r *reader) bool {
		lacked := r.p.Digits() &^ r.at.Digits.DigitsIn(r.houses("house"))
		return r.leastHeight(lacked, !r.up()) == r.height(r.number("digit"), !r.up()) && barsExtreme(r, r.open(r.houses("house")))
	},
	"up.crowd down.crowd": func(r *reader) bool {
		r.counted, r.region = r.cells("cells"), r.cells("cell")
		return r.counted.Within(r.houses("house")) && beyondAll(r)
	},
	"up.crowdNotes down.crowdNotes": func(r *reader) bool {
		upToDigit := r.under(r.height(r.number("digit"), r.up())+1, r.up())
		return r.digits("digits") == r.offered(r.counted)&upToDigit && r.digits("digits").Count() == r.counted.Count() &&
			r.digits("digits").Has(r.number("digit")) && r.justifies(map[int]puzzle.Digits{r.region.First(): upToDigit})
	},
	"up.places down.places": func(r *reader) bool {
		return r.cells("cells") == r.counted && beyondAll(r) &&
			r.justifies(map[int]puzzle.Digits{r.cell("cell"): r.under(r.height(r.number("digit"), r.up())+1, r.up())})
	},
	"up.amongPlaces down.amongPlaces": func(r *reader) bool {
		return r.cells("cells").Or(r.cells("cell")) == r.counted && beyondAll(r) &&
			r.justifies(map[int]puzzle.Digits{r.cell("cell"): r.under(r.height(r.number("digit"), r.up()), r.up())})
	},
	"trial.chain": trialChain,
	"trial.brokenSign": func(r *reader) bool {
		smaller, larger := r.cell("smaller"), r.cell("larger")
		return r.follows(smaller, larger, true) && r.notesMatch(0) && r.notes(smaller).Min() >= r.notes(larger).Max()
	},
}
