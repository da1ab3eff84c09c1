package roller

import (
	"math/rand/v2"
	"slices"

	"gridpress/engine/kind"
)

// Arrangements are the ways to give each kind one of its choices so that a harder board is never
// the smaller and difficulties repeat only as far as they must. They are numbered and counted,
// not listed, because their number multiplies with every kind.
type arrangements struct {
	choices [][]kind.Order // for each kind that has any
	endings map[tally]ending
}

// A tally counts the boards chosen so far by size and difficulty. Nothing else about them
// matters to the kinds that are left.
type tally [len(dailySizes)][kind.Extreme + 1]uint8

// An ending is the best that the remaining kinds can do after a tally: the fewest faults that they
// add, and how many choices add just that many.
type ending struct{ faults, ways int }

// One harder board that is the smaller outweighs any number of repeated difficulties.
const misorderFaults = 1000

func arrange(kinds []*kind.Kind, eligible []kind.Order) arrangements {
	a := arrangements{endings: map[tally]ending{}}
	for _, k := range kinds {
		if orders := only(eligible, func(o kind.Order) bool { return o.Kind == k }); len(orders) > 0 {
			a.choices = append(a.choices, orders)
		}
	}
	a.count(tally{}, len(a.choices))
	return a
}

// count finds the ending for the kinds that have no board yet, which are choices[:left].
func (a arrangements) count(chosen tally, left int) ending {
	if left == 0 {
		return ending{ways: 1}
	}
	best, known := a.endings[chosen]
	if known {
		return best
	}
	for _, order := range a.choices[left-1] {
		switch e := a.after(chosen, order, left); {
		case best.ways == 0 || e.faults < best.faults:
			best = e
		case e.faults == best.faults:
			best.ways += e.ways
		}
	}
	a.endings[chosen] = best
	return best
}

// after is the ending if the next kind takes a certain board.
func (a arrangements) after(chosen tally, next kind.Order, left int) ending {
	e := a.count(chosen.with(next), left-1)
	e.faults += chosen.faults(next)
	return e
}

// pick returns one arrangement, each as likely as any other. Their numbering must never change,
// or every site's plan would: the last kind's choice counts most.
func (a arrangements) pick(stream *rand.Rand) []kind.Order {
	var chosen tally
	orders := make([]kind.Order, len(a.choices))
	number := stream.IntN(a.count(chosen, len(orders)).ways)
	for left := len(orders); left > 0; left-- {
		fewest := a.count(chosen, left).faults
		for _, order := range a.choices[left-1] {
			if e := a.after(chosen, order, left); e.faults == fewest && number < e.ways {
				orders[left-1], chosen = order, chosen.with(order)
				break
			} else if e.faults == fewest {
				number -= e.ways
			}
		}
	}
	return orders
}

func (t tally) with(o kind.Order) tally {
	t[slices.Index(dailySizes[:], o.Size)][o.Difficulty]++
	return t
}

// faults scores a board against those already chosen: one for each that has its difficulty, and
// misorderFaults for each that is harder but smaller, or easier but larger.
func (t tally) faults(o kind.Order) int {
	faults := 0
	for i, size := range dailySizes {
		for difficulty, boards := range t[i] {
			switch harderBy := int(o.Difficulty) - difficulty; {
			case harderBy == 0:
				faults += int(boards)
			case harderBy*(o.Size-size) < 0:
				faults += int(boards) * misorderFaults
			}
		}
	}
	return faults
}

func only(orders []kind.Order, keep func(kind.Order) bool) []kind.Order {
	return slices.DeleteFunc(slices.Clone(orders), func(o kind.Order) bool { return !keep(o) })
}
