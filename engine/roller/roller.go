// Package roller decides which boards a date gets.
package roller

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

const standardSize = 9

var dailySizes = [...]int{4, 6, standardSize}

// Sizes lists the sizes that are rolled.
func Sizes() []int { return slices.Clone(dailySizes[:]) }

// Rules say what a site's days may hold.
type Rules struct {
	Choice             // for every day
	Week   [7][]Choice // by time.Weekday: a choice for each board, or none to roll the day as usual
}

// DefaultRules returns the rules of a site that narrows nothing.
func DefaultRules() Rules { return Rules{Choice: Choice{kind.Default(), Sizes(), kind.Difficulties()}} }

// A Roller plans the days of one site. It is safe to use from many goroutines.
type Roller struct {
	seed            string
	standard, minis arrangements
	week            [7][][]kind.Order // what each board of a weekday may be
}

// New returns the roller for a site. A kind that has no 9×9, or no mini, under the rules goes without.
func New(seed string, rules Rules) *Roller {
	allowed := only(kind.Daily(), rules.allows)
	isMini := func(o kind.Order) bool { // an easy mini comes only in its kind's smallest easy size
		return o.Size < standardSize && (o.Difficulty != kind.Easy || !slices.ContainsFunc(allowed, func(other kind.Order) bool {
			return other.Kind == o.Kind && other.Difficulty == kind.Easy && other.Size < o.Size
		}))
	}
	r := &Roller{
		seed:     seed,
		standard: arrange(rules.Kinds, only(allowed, func(o kind.Order) bool { return o.Size == standardSize })),
		minis:    arrange(rules.Kinds, only(allowed, isMini)),
	}
	for weekday, boards := range rules.Week {
		for _, choice := range boards {
			r.week[weekday] = append(r.week[weekday], choice.within(rules.Choice))
		}
	}
	return r
}

// A Slot is one planned board of a day.
type Slot struct {
	ID string // see [NewID]
	kind.Order

	seed, date string
}

// Plan returns the boards of a date: those of its weekday, or else the standard ones and then the
// minis. Every valid arrangement is equally likely.
func (r *Roller) Plan(day time.Time) []Slot {
	date := day.Format(time.DateOnly)
	var orders []kind.Order
	for i, choices := range r.week[day.Weekday()] {
		orders = append(orders, choices[generate.Stream(r.seed, date, "week", strconv.Itoa(i)).IntN(len(choices))])
	}
	if orders == nil {
		orders = append(r.standard.pick(generate.Stream(r.seed, date, "plan")), r.minis.pick(generate.Stream(r.seed, date, MiniPrefix+"plan"))...)
	}
	slots, ids := make([]Slot, len(orders)), make([]string, len(orders))
	for i, order := range orders {
		ids[i] = NewID(order.Kind, order.Size, ids)
		slots[i] = Slot{ids[i], order, r.seed, date}
	}
	return slots
}

// Make generates the slot's board from a stream of its own, so boards can be made in any order.
func (s Slot) Make() (kind.Board, error) { return s.make(s.seed, s.date, s.ID) }

// After this many repeats in a row, an order is taken to have run out of boards.
const mostRepeats = 1000

// MakeUnused is [Slot.Make], tried again on other random streams while it gives a used board. Where it
// finds no other, it returns a used board.
func (s Slot) MakeUnused(used func(puzzle.Identity) bool) (kind.Board, error) {
	board, err := s.Make()
	for try := 1; err == nil && try <= mostRepeats && used(board.Puzzle.Identity()); try++ {
		board, err = s.make(s.seed, s.date, s.ID, strconv.Itoa(try))
	}
	return board, err
}

func (s Slot) make(stream ...string) (kind.Board, error) {
	board, err := generate.MakeTeachable(s.Order, generate.Stream(stream...))
	if err != nil {
		return board, fmt.Errorf("making %s for %s: %w", s.Order, s.date, err)
	}
	return board, nil
}
