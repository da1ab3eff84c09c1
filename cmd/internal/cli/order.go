package cli

import (
	"crypto/rand"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/engine/kind"
)

// orderFlags are the flags that ask for fresh boards. Values set before register are defaults.
type orderFlags struct{ deal.Request }

func (f *orderFlags) register(cmd *cobra.Command, countUsage string) {
	flags := cmd.Flags()
	flags.StringSliceVar(&f.Kinds, "kind", f.Kinds, "the `kind`: "+kind.Join(kind.All()))
	flags.IntSliceVar(&f.Sizes, "size", f.Sizes, "the number of `rows`")
	flags.StringSliceVar(&f.Difficulties, "difficulty", f.Difficulties, "the `difficulty`: "+kind.Join(kind.Difficulties()))
	flags.BoolVar(&f.HiddenOps, "hidden-ops", false, "hide the operators of Keisan cages")
	flags.StringVar(&f.Ops, "ops", "", "the only `operators` that Keisan cages use: any of + - x and /, as in \"+-\"")
	flags.StringVar(&f.Needs, "needs", "", "a `technique` that the boards need, such as x-wing; it sets the difficulty")
	flags.IntVar(&f.Givens, "givens", 0, "give more digits, until about this `number` of cells are given")
	flags.IntVar(&f.Count, "count", f.Count, countUsage)
	flags.StringVar(&f.Seed, "seed", "", "any `text`; the same seed gives the same boards (default random)")
}

// orders returns each combination of the flags' values once, easiest first, or a usage error
// where one is not offered. It picks a seed if none was given.
func (f *orderFlags) orders() ([]kind.Order, error) {
	orders, notOffered, err := f.Orders()
	if len(notOffered) > 0 {
		err = notOffered[0].Check()
	}
	if err != nil {
		return nil, usageError{err}
	}
	for _, order := range orders {
		if level, _ := order.Level(); f.Givens > 0 && f.Givens < level.Givens.Min {
			fmt.Fprintf(os.Stderr, "gridpress: %s has at least %d givens, and --givens takes none away\n", order, level.Givens.Min)
		}
	}
	f.pickSeed()
	return orders, nil
}

func (f *orderFlags) pickSeed() {
	if f.Seed == "" {
		f.Seed = rand.Text()
	}
}
