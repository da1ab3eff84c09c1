package explain

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A group is a cage as it stands on the grid: a printed one, or cells whose total has been worked out.
type group struct {
	puzzle.Cage
	index  int // in the puzzle, or derived
	open   puzzle.Cells
	filled combo.Set
	notes  combo.Candidates // of the open cells
	peers  *combo.Peers
	size   int // the grid's

	sets []combo.Set // those that the clue and the filled cells allow
}

const derived = -1

func (t *teller) cageGroup(cage int) *group { return t.newGroup(t.p.Cages[cage], cage) }

func (t *teller) newGroup(cage puzzle.Cage, index int) *group {
	var prepared combo.Group
	prepared.Prepare(cage, t.p.Size, t.peers)
	g := &group{Cage: prepared.Cage, index: index, open: t.empty(cage.Cells), peers: t.peers, size: t.p.Size}
	for cell := range cage.Cells.Minus(g.open).All() {
		g.filled = g.filled.With(puzzle.Digit(int(t.grid[cell])))
	}
	for cell := range g.open.All() {
		g.notes[cell] = t.p.Digits() &^ t.grid.DigitsIn(t.peers[cell].And(cage.Cells))
	}
	g.sets = filter(prepared.Sets, func(set combo.Set) bool { return g.filled&^set == 0 && (g.Distinct || g.fits(set)) })
	for cell := range g.open.All() {
		g.notes[cell] = t.candidates(cell)
	}
	return g
}

func filter(sets []combo.Set, keep func(combo.Set) bool) []combo.Set {
	return slices.DeleteFunc(slices.Clone(sets), func(set combo.Set) bool { return !keep(set) })
}

// only returns the group with some of its sets.
func (g group) only(keep func(combo.Set) bool) *group {
	g.sets = filter(g.sets, keep)
	return &g
}

// without returns the group as if some cells had lost some digits.
func (g group) without(cells puzzle.Cells, digits puzzle.Digits) *group {
	for cell := range cells.And(g.open).All() {
		g.notes[cell] &^= digits
	}
	return &g
}

// live returns the sets that can still be written into the cells.
func (g *group) live() []combo.Set { return filter(g.sets, g.fits) }

func (g *group) fits(set combo.Set) bool {
	return g.seat(g.open, set, g.filled, &[puzzle.MaxSize + 1]puzzle.Cells{})
}

// fatalLacks picks, from the candidates that the cells have lost, just enough to rule out every set
// but the live ones. It tries to leave out a digit everywhere before it tries cell by cell, so that
// one sentence can cover several cells.
func (g group) fatalLacks(live []combo.Set, all puzzle.Digits) (lacks []logic.Note) {
	dead := filter(g.sets, func(set combo.Set) bool { return !slices.Contains(live, set) })
	giveBack := func(cells puzzle.Cells, digit int) {
		before := g.notes
		for cell := range cells.All() {
			g.notes[cell] |= puzzle.Digit(digit)
		}
		if g.notes != before && slices.ContainsFunc(dead, g.fits) {
			g.notes = before
		}
	}
	for digit := range all.All() {
		giveBack(g.open, digit)
	}
	for cell := range g.open.All() {
		for digit := range all.All() {
			giveBack(puzzle.Cell(cell), digit)
		}
		if lacked := all &^ g.notes[cell]; lacked != 0 {
			lacks = append(lacks, logic.Note{Cell: cell, Digits: lacked})
		}
	}
	return lacks
}

// seat reports whether the set's digits, less the used ones, can be written into the cells. barred
// has, for each digit, the cells that see a copy of it written so far.
func (g *group) seat(cells puzzle.Cells, set, used combo.Set, barred *[puzzle.MaxSize + 1]puzzle.Cells) bool {
	if cells.Empty() {
		return true
	}
	left := (set &^ used).Digits()
	tightest := cells.First()
	for cell := range cells.Rest().All() {
		if (g.notes[cell] & left).Count() < (g.notes[tightest] & left).Count() {
			tightest = cell
		}
	}
	if left&^g.offered(cells) != 0 {
		return false
	}
	for digit := range (g.notes[tightest] & left).All() {
		before := barred[digit]
		if before.Has(tightest) {
			continue
		}
		barred[digit] = before.Or(g.peers[tightest])
		seated := g.seat(cells.Without(tightest), set, used.With(puzzle.Digit(digit)), barred)
		if barred[digit] = before; seated {
			return true
		}
	}
	return false
}

// allows reports whether some set fits with the digit in the cell.
func (g *group) allows(cell, digit int) bool {
	fixed := g.without(puzzle.Cell(cell), ^puzzle.Digit(digit))
	return slices.ContainsFunc(g.sets, fixed.fits)
}

// allowsAny reports whether some set fits with any one of the candidates.
func (g *group) allowsAny(notes []logic.Note) bool {
	return slices.ContainsFunc(notes, func(note logic.Note) bool {
		return slices.ContainsFunc(g.sets, g.without(puzzle.Cell(note.Cell), ^note.Digits).fits)
	})
}

func (g *group) offered(cells puzzle.Cells) puzzle.Digits {
	var digits puzzle.Digits
	for cell := range cells.All() {
		digits |= g.notes[cell]
	}
	return digits
}

// unplaced returns the digits that the sets have for the open cells.
func (g *group) unplaced(sets []combo.Set) puzzle.Digits {
	var digits puzzle.Digits
	for _, set := range sets {
		digits |= (set &^ g.filled).Digits()
	}
	return digits
}

// left returns what the open cells of a sum or a product must make.
func (g *group) left() int {
	if g.Op == puzzle.Multiply {
		return g.Target / g.filled.Product()
	}
	return g.Target - g.filled.Sum()
}

// fewestHitting returns the fewest of the digits such that each of the needs has one, or none if
// that takes more than most.
func fewestHitting(needs []puzzle.Digits, digits puzzle.Digits, most int) puzzle.Digits {
	return fewestOf(digits, most, func(some puzzle.Digits) bool {
		return !slices.ContainsFunc(needs, func(need puzzle.Digits) bool { return need&some == 0 })
	})
}

// fewestOf returns the smallest part of the digits that is enough, or none if it has more than most.
func fewestOf(digits puzzle.Digits, most int, enough func(puzzle.Digits) bool) (best puzzle.Digits) {
	for some := digits; some != 0; some = (some - 1) & digits {
		if some.Count() <= most && enough(some) {
			best, most = some, some.Count()
		}
	}
	return best
}

// extreme returns the digits, in reading order, with which the cells add up to the least, or with
// sign -1 to the most.
func (g *group) extreme(cells puzzle.Cells, sign int) (best []int) {
	list := cells.List()
	chosen, bestSum := make([]int, len(list)), 0
	bound := make([]int, len(list)+1) // on what the cells from there on can add
	for i, cell := range slices.Backward(list) {
		bound[i] = bound[i+1] + min(sign*g.notes[cell].Min(), sign*g.notes[cell].Max())
	}
	var choose func(i, sum int)
	choose = func(i, sum int) {
		switch {
		case best != nil && sum+bound[i] >= bestSum:
		case i == len(list):
			best, bestSum = slices.Clone(chosen), sum
		default:
			digits := g.notes[list[i]]
			for j, earlier := range list[:i] {
				if g.peers[earlier].Has(list[i]) {
					digits &^= puzzle.Digit(chosen[j])
				}
			}
			for chosen[i] = range digits.All() {
				choose(i+1, sum+sign*chosen[i])
			}
		}
	}
	choose(0, 0)
	return best
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
