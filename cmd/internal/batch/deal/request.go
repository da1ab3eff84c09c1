// Package deal makes the fresh boards that someone asks for, on all cores and with no repeat.
package deal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

// A Request asks for fresh boards, in the words of the commands' flags.
type Request struct {
	Kinds, Difficulties []string
	Sizes               []int
	HiddenOps           bool
	Ops                 string
	Needs               string // a technique's ID
	Givens              int    // with this or Needs, the difficulties may be left out
	Count               int
	Seed                string
	Teachable           bool // pass over boards with a move too long to follow, as print should
}

// Orders returns each combination of the request's values once, easiest first. Those that are not
// offered are listed apart, and are an error only if there is no other.
func (r *Request) Orders() (orders, notOffered []kind.Order, err error) {
	all, err := r.combine()
	if err != nil {
		return nil, nil, err
	}
	for _, order := range all {
		if order.Check() == nil {
			orders = append(orders, order)
		} else {
			notOffered = append(notOffered, order)
		}
	}
	if len(orders) == 0 {
		return nil, nil, notOffered[0].Check()
	}
	slices.SortStableFunc(orders, func(a, b kind.Order) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	return orders, notOffered, nil
}

func (r *Request) combine() ([]kind.Order, error) {
	kinds, kindErr := parseEach(r.Kinds, kind.ParseName)
	difficulties, difficultyErr := parseEach(r.Difficulties, kind.ParseDifficulty)
	ops, opsErr := kind.ParseOperators(r.Ops)
	needs, needsErr := r.technique()
	if len(difficulties) == 0 && (r.Needs != "" || r.Givens != 0) {
		difficulties = []kind.Difficulty{kind.Ungraded}
	}
	switch err := cmp.Or(kindErr, difficultyErr, opsErr, needsErr); {
	case err != nil:
		return nil, err
	case len(kinds) > 0 && len(difficulties) == 0:
		return nil, errors.New("add a --difficulty, such as easy, from these boards:\n" + kind.Offers())
	case len(kinds) == 0 || len(r.Sizes) == 0:
		return nil, errors.New("choose a --kind, --size and --difficulty from these boards:\n" + kind.Offers())
	case r.Count < 1:
		return nil, fmt.Errorf("--count is %d, but must be at least 1", r.Count)
	}
	var orders []kind.Order
	for _, k := range kinds {
		for _, size := range r.Sizes {
			for _, difficulty := range difficulties {
				order := kind.Order{Kind: k, Size: size, Difficulty: difficulty, HiddenOps: r.HiddenOps, Ops: ops, Needs: needs, Givens: r.Givens}
				if difficulty == kind.Ungraded {
					order = order.WithDifficulty()
				}
				if !k.HasOperators() && slices.ContainsFunc(kinds, (*kind.Kind).HasOperators) {
					order.Ops, order.HiddenOps = "", false // in a mix of kinds, the choice is for those that have one
				}
				if !slices.Contains(orders, order) {
					orders = append(orders, order)
				}
			}
		}
	}
	return orders, nil
}

// technique returns the ID of the technique that the request names, if it names one.
func (r *Request) technique() (string, error) {
	if r.Needs == "" {
		return "", nil
	}
	technique, err := kind.ParseTechnique(r.Needs)
	return technique.ID(), err
}

// Filter returns a test of whether a board has one of the request's kinds, sizes and difficulties.
// An empty list allows any.
func (r *Request) Filter() (func(kind.Board) bool, error) {
	kinds, kindErr := parseEach(r.Kinds, kind.ParseName)
	difficulties, difficultyErr := parseEach(r.Difficulties, kind.ParseDifficulty)
	return func(board kind.Board) bool {
		return allows(kinds, board.Kind) && allows(difficulties, board.Difficulty) && allows(r.Sizes, board.Puzzle.Size)
	}, errors.Join(kindErr, difficultyErr)
}

func allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

// board makes the order's board number i, which depends on nothing but those and the seed.
func (r *Request) board(order kind.Order, i int) (kind.Board, error) {
	makeBoard := generate.Make
	if r.Teachable {
		makeBoard = generate.MakeTeachable
	}
	return makeBoard(order, generate.Stream(r.Seed, order.Kind.ID, strconv.Itoa(order.Size), order.Difficulty.String(), strconv.Itoa(i)))
}

func parseEach[T any](names []string, parse func(string) (T, error)) (values []T, err error) {
	values = make([]T, len(names))
	for i, name := range names {
		if values[i], err = parse(name); err != nil {
			return nil, err
		}
	}
	return values, nil
}
