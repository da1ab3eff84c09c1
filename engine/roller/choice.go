package roller

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridpress/engine/kind"
)

// A Choice is the kinds, sizes and difficulties that a board may have. An empty part allows all.
type Choice struct {
	Kinds        []*kind.Kind
	Sizes        []int
	Difficulties []kind.Difficulty
}

func (c Choice) allows(o kind.Order) bool {
	return allows(c.Kinds, o.Kind) && allows(c.Sizes, o.Size) && allows(c.Difficulties, o.Difficulty)
}

func allows[T comparable](part []T, value T) bool {
	return len(part) == 0 || slices.Contains(part, value)
}

// Offered lists the offered boards that the choice allows.
func (c Choice) Offered() []kind.Order {
	if len(c.Sizes) == 0 {
		c.Sizes = Sizes()
	}
	return only(kind.Offered(), c.allows)
}

// within lists the choice's boards. Where it names no kind, size or difficulty, the site's list of
// those applies, unless that would leave no board.
func (c Choice) within(site Choice) []kind.Order {
	orders := c.Offered()
	narrow := func(given int, by Choice) {
		if fewer := only(orders, by.allows); given == 0 && len(fewer) > 0 {
			orders = fewer
		}
	}
	narrow(len(c.Kinds), Choice{Kinds: site.Kinds})
	narrow(len(c.Sizes), Choice{Sizes: site.Sizes})
	narrow(len(c.Difficulties), Choice{Difficulties: site.Difficulties})
	return orders
}

// ParseChoice reads a board of a weekly plan, such as "classic 9 expert/extreme" or "keisan".
// Each kind, size and difficulty in it must be offered with some of the others.
func ParseChoice(text string) (Choice, error) {
	var c Choice
	words := strings.Fields(strings.ReplaceAll(text, "/", " "))
	if len(words) == 0 {
		return c, errors.New(`a board is empty: write it like "classic 9 easy"`)
	}
	for _, word := range words {
		if k, err := kind.Parse(word); err == nil {
			c.Kinds = append(c.Kinds, k)
		} else if difficulty, err := kind.ParseDifficulty(word); err == nil {
			c.Difficulties = append(c.Difficulties, difficulty)
		} else if size, ok := ParseSize(word); ok {
			c.Sizes = append(c.Sizes, size)
		} else {
			return c, fmt.Errorf("%q in %q is no kind, size or difficulty. These boards are offered:\n%s", word, text, kind.Offers())
		}
	}
	orders := c.Offered()
	if !covers(orders, c.Kinds, func(o kind.Order) *kind.Kind { return o.Kind }) ||
		!covers(orders, c.Sizes, func(o kind.Order) int { return o.Size }) ||
		!covers(orders, c.Difficulties, func(o kind.Order) kind.Difficulty { return o.Difficulty }) {
		return c, fmt.Errorf("%q names a board that is not offered. These boards are:\n%s", text, kind.Offers())
	}
	return c, nil
}

// covers reports whether each value is that of some order.
func covers[T comparable](orders []kind.Order, values []T, of func(kind.Order) T) bool {
	return !slices.ContainsFunc(values, func(value T) bool {
		return !slices.ContainsFunc(orders, func(o kind.Order) bool { return of(o) == value })
	})
}

// ParseSize reads a size written as 9, 9x9 or 9×9.
func ParseSize(text string) (size int, ok bool) {
	rows, columns, both := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "×", "x"), "x")
	size, err := strconv.Atoi(rows)
	return size, err == nil && (!both || columns == rows)
}
