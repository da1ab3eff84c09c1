package kind

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// More givens always leave this many cells to fill.
const fewestEmpty = 2

// An Order asks for one board.
type Order struct {
	Kind       *Kind
	Size       int
	Difficulty Difficulty
	HiddenOps  bool      // cages show their target but not their operator
	Ops        Operators // the only ones that cages may use
	Needs      string    // the ID of a technique: the board is of its tier, and its moves use it
	Givens     int       // digits are added until about this many are given; the label may then be easier
}

// Offered lists every board that can be ordered, by kind, size and difficulty.
func Offered() []Order {
	var orders []Order
	for _, k := range All() {
		for _, l := range k.Levels {
			orders = append(orders, Order{Kind: k, Size: l.Size, Difficulty: l.Difficulty})
		}
	}
	return orders
}

// Daily lists the offered boards that a day can hold: those at 9×9, and minis at 4×4 and 6×6
// up to hard.
func Daily() []Order {
	return slices.DeleteFunc(Offered(), func(o Order) bool {
		return o.Size != StandardSize && (o.Size != 4 && o.Size != 6 || o.Difficulty > Hard)
	})
}

// Offers sets out the offered boards as text, one indented line for each kind and size.
func Offers() string {
	var table strings.Builder
	var last Order
	width := 0
	for _, k := range All() {
		width = max(width, len(k.ID)+1)
	}
	for _, o := range Offered() {
		if o.Kind == last.Kind && o.Size == last.Size {
			table.WriteString(", ")
		} else {
			fmt.Fprintf(&table, "\n  %-*s %d×%d  ", width, o.Kind, o.Size, o.Size)
		}
		table.WriteString(o.Difficulty.String())
		last = o
	}
	return table.String()[1:]
}

func (o Order) String() string {
	text := fmt.Sprintf("%s %d×%d %s", o.Kind, o.Size, o.Size, o.Difficulty)
	if o.Ops != "" {
		text += " with only " + string(o.Ops)
	}
	if o.Needs != "" {
		text += " that needs " + o.Needs
	}
	return text
}

// Check returns an error that lists what is offered, unless the order is among it.
func (o Order) Check() error {
	if _, err := o.Level(); err != nil {
		return err
	}
	if most := o.Size*o.Size - fewestEmpty; o.Givens < 0 || o.Givens > most {
		return fmt.Errorf("a %d×%d board cannot have %d givens: choose up to %d", o.Size, o.Size, o.Givens, most)
	}
	return o.checkNeeds()
}

// Level returns the recipe for the order's kind, size, difficulty and operators, or says what is
// offered instead.
func (o Order) Level() (*Level, error) {
	switch signed := o.Kind.HasOperators(); {
	case o.HiddenOps && !signed:
		return nil, fmt.Errorf("%s has no operators to hide", o.Kind)
	case o.Ops != "" && !signed:
		return nil, fmt.Errorf("%s has no operators to choose among", o.Kind)
	case o.Ops != "" && o.HiddenOps:
		return nil, errors.New("a hidden operator may be any of the four: either choose operators or hide them")
	case strings.Trim(string(o.Ops), everyOperator) != "":
		return nil, fmt.Errorf("%q is not a choice among %s", o.Ops, everyOperator)
	}
	var labels []Difficulty // those that this size does offer
	for i := range o.Kind.Levels {
		switch l := &o.Kind.Levels[i]; {
		case l.Size != o.Size || l.Difficulty > o.Ops.hardest():
		case l.Difficulty != o.Difficulty:
			labels = append(labels, l.Difficulty)
		case o.Ops != "":
			return l.withOnly(o.Ops), nil
		default:
			return l, nil
		}
	}
	if o.Ops != "" && len(labels) > 0 {
		return nil, fmt.Errorf("%s is not offered, since such boards do not earn that label: choose from %s", o, Join(labels))
	}
	o.Needs = ""
	return nil, fmt.Errorf("%s is not offered. These boards are:\n%s", o, Offers())
}
