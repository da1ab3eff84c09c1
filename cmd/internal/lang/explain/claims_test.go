package explain_test

import (
	"slices"
	"strings"

	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

type claim = func(r *reader) bool

// claims says, for each sentence of the catalogue, what must be so on the grid.
var claims = func() map[string]claim {
	all := map[string]claim{}
	for _, table := range []map[string]claim{strikeClaims, patternClaims, cageClaims, misfitClaims, sumClaims, linkClaims, signClaims, trialClaims} {
		for keys, check := range table {
			for key := range strings.FieldsSeq(keys) {
				all["step."+key] = check
			}
		}
	}
	return all
}()

var strikeClaims = map[string]claim{
	"strike.so": func(r *reader) bool { return r.strike(r.cells("cells"), r.digits("digits")) },
	"strike.seesBoth strike.seesAll": func(r *reader) bool {
		return r.strike(r.cells("cells"), r.digits("digits")) && r.seeAll(r.cells("cells"), r.counted) &&
			(r.counted.Count() == 2) == (r.sentence.Key == "step.strike.seesBoth")
	},
	"strike.seesGroups": func(r *reader) bool {
		return r.strike(r.cells("cells"), r.digits("digits")) && !slices.ContainsFunc(r.cells("cells").List(), func(cell int) bool {
			return !r.peers(cell).Meets(r.counted) || !r.peers(cell).Meets(r.region)
		})
	},
	"strike.leaves": func(r *reader) bool {
		cells := r.cells("cells")
		return r.strike(cells, r.offered(cells)&^r.digits("digits")) && !slices.ContainsFunc(r.step.Removes, func(note logic.Note) bool {
			return cells.Has(note.Cell) && note.Digits&r.digits("digits") != 0
		})
	},
	"strike.several":   strikesEach,
	"strike.outside":   func(r *reader) bool { return strikesOutsideSets(r, r.cells("cells")) },
	"rest.nothingElse": func(r *reader) bool { return strikesOutsideSets(r, r.subject.Cells) },
	"strike.noRepeat": func(r *reader) bool {
		return !slices.ContainsFunc(strings.Split(r.text("strikes"), ";"), func(item string) bool {
			for cell := range r.cellsIn(item).All() {
				r.at.Notes[cell] &^= digitsIn(item)
			}
			return !r.strike(r.cellsIn(item), digitsIn(item))
		})
	},
}

func strikesEach(r *reader) bool {
	return !slices.ContainsFunc(strings.Split(r.text("strikes"), ";"), func(item string) bool { return !r.strike(r.cellsIn(item), digitsIn(item)) })
}

// strikesOutsideSets rules out, in the cells, each digit that none of the listed sets has left to place.
func strikesOutsideSets(r *reader, cells puzzle.Cells) bool {
	var usable puzzle.Digits
	r.always(func(grid *puzzle.Grid) bool { usable |= grid.DigitsIn(r.open(r.subject.Cells)); return true })
	return r.live != nil && !slices.ContainsFunc(r.open(cells).List(), func(cell int) bool {
		return r.notes(cell)&^usable != 0 && !r.strike(puzzle.Cell(cell), r.notes(cell)&^usable)
	})
}

func onlyPlace(r *reader) bool {
	return r.places(r.houses("house"), r.digits("digit")) == r.cells("cell")
}

// unblocked returns the other empty cells of the house that see no placed copy of the digit.
func unblocked(r *reader) (cells puzzle.Cells) {
	for cell := range r.open(r.houses("house")).Without(r.cell("cell")).All() {
		if r.at.Digits.DigitsIn(r.peers(cell))&r.digits("digit") == 0 {
			cells = cells.With(cell)
		}
	}
	return cells
}

func unseen(r *reader) puzzle.Digits {
	return r.p.Digits() &^ r.at.Digits.DigitsIn(r.peers(r.cell("cell"))) &^ r.digits("digit")
}

func lastNote(r *reader) bool { return r.notes(r.cell("cell")) == r.digits("digit") }

var patternClaims = map[string]claim{
	"single.last":          func(r *reader) bool { return r.open(r.houses("house")) == r.cells("cell") && r.place() },
	"single.hidden":        func(r *reader) bool { return unblocked(r).Empty() && r.place() },
	"single.hiddenAfter":   func(r *reader) bool { return onlyPlace(r) && unblocked(r) == r.cells("cells") && r.place() },
	"single.hiddenInNotes": func(r *reader) bool { return onlyPlace(r) && r.place() },
	"single.seen":          func(r *reader) bool { return unseen(r) == 0 && r.place() },
	"single.nakedAfter":    func(r *reader) bool { return lastNote(r) && unseen(r) == r.digits("digits") && r.place() },
	"single.naked":         func(r *reader) bool { return lastNote(r) && r.place() },
	"pattern.locked": func(r *reader) bool {
		return r.places(r.houses("house"), r.digits("digit")) == r.cells("cells") && r.cells("cells").Within(r.houses("crossing"))
	},
	"pattern.naked": func(r *reader) bool {
		cells := r.cells("cells")
		return r.offered(cells) == r.digits("digits") && cells.Count() == r.digits("digits").Count() && cells.Within(r.houses("house"))
	},
	"pattern.hidden": func(r *reader) bool {
		return r.places(r.houses("house"), r.digits("digits")) == r.cells("cells") && r.cells("cells").Count() == r.digits("digits").Count()
	},
	"pattern.fish": func(r *reader) bool {
		return r.places(r.houses("houses"), r.digits("digit")).Within(r.houses("crossing")) && r.houses("houses").Count() == r.houses("crossing").Count()
	},
	"leftovers.houses": func(r *reader) bool {
		r.region, r.counted = r.houses("lines"), r.houses("regions")
		return r.region.Count() == r.counted.Count()
	},
	"leftovers.cells": func(r *reader) bool {
		return r.cells("innies") == r.region.Minus(r.counted) && r.cells("outies") == r.counted.Minus(r.region)
	},
	"leftovers.lack": func(r *reader) bool { return r.offered(r.cells("cells"))&r.digits("digits") == 0 },
}

func clue(op puzzle.Op) claim {
	return func(r *reader) bool {
		return r.subject.Op == op && r.subject.Cells == r.cells("cells") && r.subject.Target == r.number("target")
	}
}

func clueLeft(op puzzle.Op) claim {
	return func(r *reader) bool {
		return r.cages("cage")[0] == r.subject && r.subject.Op == op && r.placedMatch() &&
			r.cells("cells") == r.open(r.subject.Cells) && r.number("target") == measure(op, r.solution, r.cells("cells"))
	}
}

// starves checks that each set would take all the digits within the house, and rules the sets out.
func starves(r *reader) bool {
	takes := r.always(func(grid *puzzle.Grid) bool {
		return !has(r.sets(), valuesIn(grid, r.subject.Cells)) || r.digits("digits")&^grid.DigitsIn(r.subject.Cells.And(r.houses("house"))) == 0
	})
	r.excluded = append(r.excluded, r.sets()...)
	return takes && r.cages("cage")[0] == r.subject
}

func starvesRival(r *reader) bool {
	needs, house := true, r.houses("house")
	r.fillings(r.cages("rival")[0], func(grid *puzzle.Grid) { needs = needs && grid.DigitsIn(house)&r.digits("digits") != 0 })
	return needs && starves(r)
}

func holds(r *reader, cells puzzle.Cells) bool {
	r.counted = cells
	return r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(cells)&r.digits("digit") != 0 })
}

func lacks(cells puzzle.Cells, digits puzzle.Digits) func(cell int) puzzle.Digits {
	return func(cell int) puzzle.Digits {
		if cells.Has(cell) {
			return digits
		}
		return 0
	}
}

// listsSetsBecause checks that the cells lack what the sentences say, and that this alone does away
// with every set that is not listed.
func listsSetsBecause(r *reader, lacked func(cell int) puzzle.Digits) bool {
	right, before := r.listsLiveSets(), r.at
	for cell := range r.open(r.subject.Cells).All() {
		right = right && r.notes(cell)&lacked(cell) == 0
		r.at.Notes[cell] = r.p.Digits() &^ lacked(cell) &^ r.lacked[cell]
	}
	right = right && r.listsLiveSets()
	r.at = before
	return right
}

func holdAll(r *reader) bool {
	r.counted = r.cells("cells")
	return r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(r.counted) == r.digits("digits") })
}

var cageClaims = map[string]claim{
	"cage.single": func(r *reader) bool { return r.cages("cage")[0].Cells == r.cells("cell") && r.place() },
	"cage.last": func(r *reader) bool {
		terms, result, _ := calculate(r.text("set"))
		return r.cages("cage")[0] == r.subject && result == r.subject.Target && r.placedMatch() && r.place() &&
			slices.Equal(slices.Sorted(slices.Values(terms)), valuesIn(r.solution, r.subject.Cells))
	},
	"cage.claim": func(r *reader) bool {
		house, digits := r.houses("house"), r.digits("digits")
		r.claimed = func(grid *puzzle.Grid) bool {
			// Where digits may repeat, the sentences go only by what the set has.
			if !r.subject.Distinct && !r.seeAll(r.subject.Cells.Minus(house), r.subject.Cells.And(house)) {
				return digits&^grid.DigitsIn(r.open(r.subject.Cells)) == 0
			}
			return digits&^grid.DigitsIn(house) == 0
		}
		return r.places(house, digits).Within(r.cages("cage")[0].Cells)
	},
	"cage.starvesCell": func(r *reader) bool {
		return r.notes(r.cell("cell")) == r.digits("digits") && r.houses("house").Has(r.cell("cell")) && starves(r)
	},
	"cage.starvesRival": func(r *reader) bool {
		listed, met := r.setsIn("rivalSets"), [][]int{}
		r.fillings(r.cages("rival")[0], func(grid *puzzle.Grid) {
			if set := valuesIn(grid, r.cages("rival")[0].Cells); !has(met, set) {
				met = append(met, set)
			}
		})
		return len(met) == len(listed) && !slices.ContainsFunc(met, func(set []int) bool { return !has(listed, set) }) && starvesRival(r)
	},
	"cage.starvesAnySet cage.starvesAgain": starvesRival,

	"clue.sum":         clue(puzzle.Add),
	"clue.product":     clue(puzzle.Multiply),
	"clue.difference":  clue(puzzle.Subtract),
	"clue.quotient":    clue(puzzle.Divide),
	"clue.hidden":      clue(puzzle.Hidden),
	"clue.sumLeft":     clueLeft(puzzle.Add),
	"clue.productLeft": clueLeft(puzzle.Multiply),

	"sets.all placedSets.all rest.all sets.fitting placedSets.fitting rest.fitting": (*reader).listsLiveSets,
	"sets.absent sets.lack": func(r *reader) bool {
		for cell := range r.cells("cells").All() {
			r.lacked[cell] |= r.digits("digits")
		}
		return r.offered(r.cells("cells"))&r.digits("digits") == 0
	},
	"cage.then rest.left": func(r *reader) bool {
		if r.lacked == [puzzle.MaxCells]puzzle.Digits{} {
			return r.listsLiveSets() // a claim, a conflict or a parity has narrowed them
		}
		return listsSetsBecause(r, lacks(puzzle.Cells{}, 0))
	},
	"sets.noRoom placedSets.noRoom rest.noRoom": func(r *reader) bool {
		return listsSetsBecause(r, func(int) puzzle.Digits { return r.digits("digits") })
	},
	"sets.byCell placedSets.byCell rest.byCell": func(r *reader) bool {
		return r.notes(r.cell("cell")) == r.digits("digits") && listsSetsBecause(r, lacks(r.cells("cell"), ^r.digits("digits")))
	},
	"sets.byLack placedSets.byLack rest.byLack": func(r *reader) bool {
		return listsSetsBecause(r, lacks(r.cells("cell"), r.digits("digits")))
	},
	"sets.oneCell placedSets.oneCell rest.oneCell": func(r *reader) bool {
		return r.digits("digits")&^r.notes(r.cell("cell")) == 0 && listsSetsBecause(r, lacks(r.p.All.Minus(r.cells("cell")), r.digits("digits")))
	},
	"sets.byNotes placedSets.byNotes rest.byNotes": func(r *reader) bool { return r.listsLiveSets() && r.notesMatch(0) },

	"hold.needed":           func(r *reader) bool { return r.notesMatch(0) && holds(r, r.cells("notes")) },
	"hold.places hold.each": func(r *reader) bool { return r.cells("cells").Count() > 1 && holds(r, r.cells("cells")) },
	"hold.fitting":          func(r *reader) bool { return holds(r, r.open(r.subject.Cells)) },
	"hold.all":              holdAll,
	"hold.only": func(r *reader) bool {
		return holdAll(r) && !slices.ContainsFunc(r.counted.List(), func(cell int) bool {
			others := r.notes(cell) &^ r.digits("digits")
			return others != 0 && !r.strike(puzzle.Cell(cell), others)
		})
	},
	"hold.house": func(r *reader) bool { return holds(r, r.houses("house")) },
}

// needs checks that with the struck digits in one of the cells, the others would hold a needed one.
func needs(r *reader, cells, others puzzle.Cells) bool {
	if r.offered(others)&r.digits("needed") != 0 {
		return false
	}
	// Give the needed digits back: they, and only they, revive the candidates.
	before := r.at
	for cell := range others.All() {
		r.at.Notes[cell] |= r.digits("needed")
	}
	revived := r.always(func(grid *puzzle.Grid) bool {
		return grid.DigitsIn(cells)&r.digits("digits") == 0 || grid.DigitsIn(others)&r.digits("needed") != 0
	})
	r.at = before
	return revived
}

// listsRests checks that the sentence lists all that the struck digit would leave for the other
// cells, if each could take any digit that one of them has, and if its set is not
// already ruled out. Each rest must fail as the sentence says.
func listsRests(r *reader, slot string, fails func(cell int, rest []int) bool) bool {
	for cell := range r.cells(slot).All() {
		before, others := r.at, r.open(r.subject.Cells).Without(cell)
		offered := r.offered(others)
		for other := range others.All() {
			r.at.Notes[other] = offered
		}
		r.at.Notes[cell] = r.digits("digits")
		listed := r.always(func(grid *puzzle.Grid) bool {
			return has(r.sets(), valuesIn(grid, others)) || r.live != nil && !has(r.live, valuesIn(grid, r.subject.Cells))
		})
		if r.at = before; !listed || slices.ContainsFunc(r.sets(), func(rest []int) bool { return !fails(cell, rest) }) {
			return false
		}
	}
	return r.misfit(slot)
}

// restNotes returns what another cell could take of the listed sets, with the struck digit in the cell.
func restNotes(r *reader, cell, other int) puzzle.Digits {
	notes := r.notes(other) & r.digits("sets") &^ r.struck[other]
	if r.peers(cell).Has(other) {
		notes &^= r.digits("digits")
	}
	return notes
}

// bounds returns the least and the most that some cells add up to.
func bounds(r *reader, cells puzzle.Cells) (least, most int) {
	least = 1 << 10
	r.fillings(puzzle.Cage{Cells: cells}, func(grid *puzzle.Grid) {
		sum := measure(puzzle.Add, grid, cells)
		least, most = min(least, sum), max(most, sum)
	})
	return least, most
}

// left returns what the subject's empty cells make.
func left(r *reader) int { return measure(r.subject.Op, r.solution, r.open(r.subject.Cells)) }

func unused(r *reader) bool {
	return r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(r.open(r.subject.Cells))&r.digits("digits") == 0 })
}

// bounded checks the sentence's sum against what the other cells make, for each struck cell in turn.
func bounded(r *reader, holds func(least, most int) bool) bool {
	return valueOf(r.text("set")) == r.number("sum") && r.misfit("cells") && !slices.ContainsFunc(r.cells("cells").List(), func(cell int) bool {
		return !holds(bounds(r, r.open(r.subject.Cells).Without(cell)))
	})
}

func hasCopies(r *reader, slot string) bool {
	return r.always(func(grid *puzzle.Grid) bool {
		copies := slices.DeleteFunc(valuesIn(grid, r.open(r.subject.Cells)), func(digit int) bool { return digit != r.number(slot) })
		return len(copies) >= r.number("times")
	})
}

var misfitClaims = map[string]claim{
	"misfit.partner": func(r *reader) bool {
		if r.step.Technique == logic.InnieOutieDifference {
			gap := int(r.solution[r.cell("cell")]) - int(r.solution[r.cell("other")])
			return r.offered(r.cells("other"))&r.digits("needed") == 0 && r.number("digits")-r.number("needed") == gap && r.misfit("cell")
		}
		return needs(r, r.cells("cell"), r.cells("other")) && r.misfit("cell")
	},
	"misfit.oneLacks":  func(r *reader) bool { return needs(r, r.cells("cells"), r.cells("other")) && r.misfit("cells") },
	"misfit.restLacks": func(r *reader) bool { return needs(r, r.cells("cell"), r.cells("others")) && r.misfit("cell") },
	"misfit.noRoom":    func(r *reader) bool { return needs(r, r.cells("cells"), r.cells("cells")) && unused(r) },
	"misfit.twin": func(r *reader) bool {
		return r.cells("cells").Count() == 2 && r.peers(r.cell("cells")).Meets(r.cells("cells"))
	},
	"misfit.factor": func(r *reader) bool {
		return r.number("target") == left(r) && !slices.ContainsFunc(numbersIn(r.text("digits")), func(digit int) bool { return left(r)%digit == 0 })
	},
	"misfit.noSum": func(r *reader) bool {
		for digits := range r.p.Digits() + 1 {
			if digits.Count() == r.number("count") && digits.Sum() == r.number("target") && digits&r.digits("digits") != 0 {
				return false
			}
		}
		return r.number("target") == left(r) && r.number("count") == r.subject.Cells.Count()
	},
	"misfit.outOfReach": func(r *reader) bool {
		others := r.open(r.subject.Cells).Count() - 1
		inReach := func(digit int) bool { return others <= left(r)-digit && left(r)-digit <= others*r.p.Size }
		return r.number("target") == left(r) && r.number("count") == others+1 && !slices.ContainsFunc(numbersIn(r.text("digits")), inReach)
	},
	"misfit.inNoSet": unused,
	"misfit.only": func(r *reader) bool {
		return r.always(func(grid *puzzle.Grid) bool { return int(grid[r.cell("cell")]) == r.number("needed") }) && r.misfit("cell")
	},
	"misfit.tooMuch": func(r *reader) bool {
		return bounded(r, func(least, _ int) bool { return least == r.number("sum") && least+r.digits("digits").Min() > left(r) })
	},
	"misfit.tooLittle": func(r *reader) bool {
		return bounded(r, func(_, most int) bool { return most == r.number("sum") && most+r.digits("digits").Max() < left(r) })
	},
	"misfit.copyHere": func(r *reader) bool {
		return hasCopies(r, "needed") && r.always(func(grid *puzzle.Grid) bool { return int(grid[r.cell("cell")]) == r.number("needed") }) && r.misfit("cell")
	},
	"misfit.copyAway": func(r *reader) bool { return hasCopies(r, "digits") && r.misfit("cells") },
	"misfit.likewise": func(r *reader) bool {
		return strikesEach(r) && !slices.ContainsFunc(strings.Split(r.text("strikes"), ";"), func(item string) bool {
			return !r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(r.cellsIn(item))&digitsIn(item) == 0 })
		})
	},
	"misfit.pinned": func(r *reader) bool {
		return r.places(r.open(r.subject.Cells), r.digits("digit")) == r.cells("cell") && holds(r, r.cells("cell")) &&
			r.strike(r.cells("cell"), r.notes(r.cell("cell"))&^r.digits("digit"))
	},
	"misfit.usedUp": func(r *reader) bool {
		return r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(r.cells("others")) == r.digits("needed") }) &&
			r.seeAll(r.cells("cell"), r.cells("others")) && r.misfit("cell")
	},
	"misfit.restRepeats": func(r *reader) bool {
		return listsRests(r, "cells", func(_ int, rest []int) bool {
			return slices.Contains(rest, r.number("digits")) || len(slices.Compact(slices.Clone(rest))) < len(rest)
		})
	},
	"misfit.restMisses": func(r *reader) bool {
		return listsRests(r, "cells", func(cell int, _ []int) bool { return restNotes(r, cell, r.cell("other")) == 0 })
	},
	"misfit.restCrowds": func(r *reader) bool {
		return listsRests(r, "cells", func(cell int, rest []int) bool {
			elsewhere := r.open(r.subject.Cells).Without(cell).Minus(r.cells("others")).List()
			return len(slices.DeleteFunc(rest, func(digit int) bool { return !r.digits("needed").Has(digit) })) > r.cells("others").Count() &&
				!slices.ContainsFunc(elsewhere, func(other int) bool { return restNotes(r, cell, other)&r.digits("needed") != 0 })
		})
	},
	"misfit.restFails": func(r *reader) bool {
		return r.notesMatch(^r.digits("sets")|r.digits("digits")) && listsRests(r, "cell", func(int, []int) bool { return true })
	},
	"misfit.finish": func(r *reader) bool { return r.notesMatch(r.digits("digits")) && r.misfit("cell") },
	"misfit.sum": func(r *reader) bool {
		return r.number("target")+r.number("digits") == left(r) && r.notesMatch(r.digits("digits")) && r.misfit("cell")
	},
	"misfit.product": func(r *reader) bool {
		return r.number("target")*r.number("digits") == left(r) && r.notesMatch(r.digits("digits")) && r.misfit("cell")
	},
}

func opOf(r *reader) puzzle.Op {
	if r.step.Technique == logic.LineProduct {
		return puzzle.Multiply
	}
	return puzzle.Add
}

func countCages(r *reader, slot string, inside bool) (clues []int, cells puzzle.Cells, right bool) {
	right = true
	for _, cage := range r.cages(slot) {
		clues, cells = append(clues, cage.Target), cells.Or(cage.Cells)
		right = right && cage.Cells.Meets(r.region) && cage.Cells.Within(r.region) == inside && cage.Target == measure(opOf(r), r.solution, cage.Cells)
	}
	return clues, cells, right
}

func total(outside bool) claim {
	return func(r *reader) bool {
		cells := r.cells("cells")
		result, right := r.balances(cells)
		r.subject, r.counted = puzzle.Cage{Cells: cells, Op: opOf(r), Target: result}, cells
		if cells.Count() == 1 {
			r.placed = logic.Candidate{Cell: cells.First(), Digit: result}
			r.struck[cells.First()] = ^puzzle.Digit(result)
		}
		return right && cells.Meets(r.region) != outside && result == measure(opOf(r), r.solution, cells)
	}
}

func parity(odd int) map[string]claim {
	return map[string]claim{
		"cages": func(r *reader) bool {
			right := true
			for _, cage := range r.cages("cages") {
				r.odd, r.counted = r.odd+odd, r.counted.Or(cage.Cells)
				r.fillings(cage, func(grid *puzzle.Grid) { right = right && measure(puzzle.Add, grid, cage.Cells)%2 == odd })
			}
			return right
		},
		"cells": func(r *reader) bool {
			r.odd, r.counted = r.odd+odd*r.cells("cells").Count(), r.counted.Or(r.cells("cells"))
			return !slices.ContainsFunc(slices.Collect(r.offered(r.cells("cells")).All()), func(digit int) bool { return digit%2 != odd })
		},
		"result": func(r *reader) bool {
			cells := r.cells("cells")
			for _, figure := range r.figures {
				r.odd += figure
			}
			r.subject = r.p.Cages[slices.IndexFunc(r.p.Cages, func(cage puzzle.Cage) bool { return cage.Cells.Meets(cells) })]
			r.claimed = func(grid *puzzle.Grid) bool { return measure(puzzle.Add, grid, cells)%2 == odd }
			return r.odd%2 == odd && r.claimed(r.solution) && r.region.Within(r.counted.Or(cells))
		},
	}
}

var sumClaims = map[string]claim{
	"sum.houses product.houses": func(r *reader) bool {
		r.region, r.counted, r.figures = r.houses("houses"), puzzle.Cells{}, []int{valueOf(r.text("total"))}
		return r.figures[0] == measure(opOf(r), r.solution, r.region)
	},
	"count.wholeOne count.crossingOne": func(r *reader) bool {
		clues, cells, right := countCages(r, "cage", r.sentence.Key == "step.count.wholeOne")
		r.figures, r.counted = append(r.figures, clues...), r.counted.Or(cells)
		return right
	},
	"count.whole count.sticking": func(r *reader) bool {
		clues, cells, right := countCages(r, "cages", r.sentence.Key == "step.count.whole")
		return right && r.count(clues, cells)
	},
	"count.inside count.outside count.insideMany count.outsideMany": func(r *reader) bool {
		cells, outside := r.cells("cells"), strings.HasPrefix(r.sentence.Key, "step.count.outside")
		return r.open(cells).Empty() && cells.Meets(r.region) != outside && cells.Meets(r.counted) == outside && r.count(valuesIn(&r.at.Digits, cells), cells)
	},
	"sum.worth product.worth": func(r *reader) bool {
		worth := valueOf(r.text("total"))
		r.figures, r.counted = append(r.figures, worth), r.counted.Or(r.cages("cage")[0].Cells)
		return r.listsLiveSets() && r.always(func(grid *puzzle.Grid) bool { return measure(opOf(r), grid, r.subject.Cells) == worth })
	},
	"sum.innies product.innies": total(false),
	"sum.outies product.outies": total(true),
	"difference.gap difference.equal": func(r *reader) bool {
		more, less := r.cells("more"), r.cells("less")
		gap, right := r.balances(more.Or(less))
		r.subject = puzzle.Cage{Cells: more.Or(less)}
		r.claimed = func(grid *puzzle.Grid) bool {
			return measure(puzzle.Add, grid, more)-measure(puzzle.Add, grid, less) == gap
		}
		return right && r.claimed(r.solution) && (gap == 0) == (r.sentence.Key == "step.difference.equal")
	},
	"difference.high difference.highBeside": func(r *reader) bool {
		least, _ := bounds(r, r.cells("beside"))
		_, most := bounds(r, r.cells("far"))
		return most == r.number("farBound") && least == r.number("besideBound") && r.misfit("cell")
	},
	"difference.low difference.lowBeside": func(r *reader) bool {
		_, most := bounds(r, r.cells("beside"))
		least, _ := bounds(r, r.cells("far"))
		return least == r.number("farBound") && most == r.number("besideBound") && r.misfit("cell")
	},
	"difference.notes": func(r *reader) bool { return r.notesMatch(r.digits("digits")) && r.misfit("cell") },

	"even.cages": parity(0)["cages"], "even.cells": parity(0)["cells"], "even.result": parity(0)["result"],
	"odd.cages": parity(1)["cages"], "odd.cells": parity(1)["cells"], "odd.result": parity(1)["result"],
}

func oneOf(r *reader, slot string) bool {
	r.counted = r.cells(slot)
	return r.solution.DigitsIn(r.counted)&r.digits("digit") != 0
}

// follows checks that the chain's last digit keeps a candidate out, and makes the next the last.
func follows(r *reader, off, on logic.Candidate) bool {
	last := r.placed
	r.placed = on
	return strings.HasPrefix(r.sentence.Key, "step.chain.if") ||
		last.Cell == off.Cell && last.Digit != off.Digit || last.Digit == off.Digit && r.peers(last.Cell).Has(off.Cell)
}

var linkClaims = map[string]claim{
	"link.places": func(r *reader) bool {
		r.counted = r.cells("cells")
		return r.places(r.houses("house"), r.digits("digit")) == r.counted
	},
	"link.notBoth": func(r *reader) bool { return r.peers(r.cell("near")).Meets(r.cells("near")) && oneOf(r, "far") },
	"link.cell":    func(r *reader) bool { return r.notes(r.cell("cell")) == r.digits("digits") },
	"link.tip": func(r *reader) bool {
		return r.peers(r.cell("pivot")).Has(r.cell("cell")) && r.notes(r.cell("cell")) == r.digits("taken")|r.digits("digit")
	},
	"link.oneOf": func(r *reader) bool { return oneOf(r, "cells") },
	"link.twins": func(r *reader) bool {
		return r.offered(r.cells("cells")) == r.digits("digits") && r.digits("digits").Count() == 2
	},
	"link.bridge": func(r *reader) bool {
		return !slices.ContainsFunc(r.counted.List(), func(cell int) bool { return !r.peers(cell).Meets(r.cells("cells")) }) &&
			r.offered(r.cells("cells")) == r.digits("taken")|r.digits("digit") && oneOf(r, "cells")
	},
	"chain.ifCell chain.thenCell": func(r *reader) bool {
		cell := r.cell("cell")
		return r.notes(cell) == r.digits("lost")|r.digits("digit") &&
			follows(r, logic.Candidate{Cell: cell, Digit: r.number("lost")}, logic.Candidate{Cell: cell, Digit: r.number("digit")})
	},
	"chain.ifHouse chain.thenHouse": func(r *reader) bool {
		digit := r.number("digit")
		return r.places(r.houses("house"), r.digits("digit")) == r.cells("cell").Or(r.cells("place")) &&
			follows(r, logic.Candidate{Cell: r.cell("cell"), Digit: digit}, logic.Candidate{Cell: r.cell("place"), Digit: digit})
	},
	"chain.either": func(r *reader) bool {
		return r.placed == logic.Candidate{Cell: r.cell("last"), Digit: r.number("lastDigit")} &&
			r.step.Links[0].From == logic.Candidate{Cell: r.cell("first"), Digit: r.number("firstDigit")}
	},
	"colour.groups": func(r *reader) bool {
		r.region, r.counted = r.cells("first"), r.cells("second")
		return (r.solution.DigitsIn(r.region) == r.digits("digit")) != (r.solution.DigitsIn(r.counted) == r.digits("digit"))
	},
	"colour.clash": func(r *reader) bool {
		return r.cells("cells").Within(r.region) && r.peers(r.cell("cells")).Meets(r.cells("cells"))
	},
	"almost.set": func(r *reader) bool {
		return r.offered(r.cells("cells")) == r.digits("digits") && r.digits("digits").Count() == r.cells("cells").Count()+1
	},
	"almost.link": func(r *reader) bool {
		return r.seeAll(r.cells("first"), r.cells("second")) && r.places(r.step.Pattern, r.digits("digit")) == r.cells("first").Or(r.cells("second"))
	},
}

// leaves checks a list of what cells keep or lose against the subject's fillings, and plays it.
func leaves(r *reader) bool {
	var kept [puzzle.MaxCells]puzzle.Digits
	r.always(func(grid *puzzle.Grid) bool {
		for cell := range r.subject.Cells.All() {
			kept[cell] |= puzzle.Digit(int(grid[cell]))
		}
		return true
	})
	for item := range strings.SplitSeq(r.text("leaves"), "; ") {
		left := digitsIn(item)
		if strings.HasPrefix(item, "no ") {
			left = ^left
		}
		for cell := range r.cellsIn(item).All() {
			if r.at.Notes[cell] &= left; kept[cell]&^left != 0 || r.at.Digits[cell] != 0 {
				return false
			}
		}
	}
	return true
}

// recall makes a total that the trial worked out at its start the subject again.
func recall(r *reader, cells puzzle.Cells) {
	r.subject, r.claimed = puzzle.Cage{Cells: cells, Op: puzzle.Add, Target: measure(puzzle.Add, r.solution, cells)}, nil
	for _, c := range r.step.Reason.(logic.Refutation).Consequences {
		if d, ok := c.Reason.(logic.Difference); ok && c.Pattern == cells {
			r.subject = puzzle.Cage{Cells: cells}
			r.claimed = func(grid *puzzle.Grid) bool {
				return measure(puzzle.Add, grid, d.Innies)-measure(puzzle.Add, grid, d.Outies) == d.Excess
			}
		}
	}
}

func never(*puzzle.Grid) bool { return false }

var trialClaims = map[string]claim{
	"trial.suppose": func(r *reader) bool { return r.suppose(r.cell("cell"), r.number("digit")) },
	"trial.naked":   func(r *reader) bool { return lastNote(r) && r.suppose(r.cell("cell"), r.number("digit")) },
	"trial.hidden":  func(r *reader) bool { return onlyPlace(r) && r.suppose(r.cell("cell"), r.number("digit")) },
	"trial.last": func(r *reader) bool {
		r.subject, r.claimed = r.cages("cage")[0], nil
		return r.always(func(grid *puzzle.Grid) bool { return int(grid[r.cell("cell")]) == r.number("digit") }) && r.suppose(r.cell("cell"), r.number("digit"))
	},
	"trial.cage": func(r *reader) bool {
		r.subject, r.claimed = r.cages("cage")[0], nil
		return leaves(r)
	},
	"trial.total":     func(r *reader) bool { recall(r, r.cells("cells")); return leaves(r) },
	"trial.emptyCell": func(r *reader) bool { return r.notes(r.cell("cell")) == 0 },
	"trial.homeless":  func(r *reader) bool { return r.places(r.houses("house"), r.digits("digit")).Empty() },
	"trial.brokenCage": func(r *reader) bool {
		r.subject, r.claimed = r.cages("cage")[0], nil
		return r.notesMatch(0) && r.always(never)
	},
	"trial.brokenTotal": func(r *reader) bool {
		r.subject, r.claimed = puzzle.Cage{Cells: r.cells("notes"), Op: puzzle.Add, Target: r.number("total")}, nil
		return r.notesMatch(0) && r.always(never) && r.subject.Target == measure(puzzle.Add, r.solution, r.subject.Cells)
	},
}
