package cli

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/batch/survey"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

type surveyFlags struct {
	kind, cages, seed string
	size, attempts    int
	asJSON            bool
}

func surveyCommand() *cobra.Command {
	var f surveyFlags
	cmd := &cobra.Command{
		Use:   "survey --kind K --size N --cages MIN-MAX",
		Short: "Measure how hard a way of laying out cages can get",
		Long: `Measure how hard a way of laying out cages can get.

Each attempt fills a grid at random and grows a cage from each uncaged cell, in reading
order, to a size drawn evenly from MIN to MAX. Nothing is repaired. One-cell cages, tiers
and scores are over the layouts that have one solution.`,
		Example: `  gridpress survey --kind killer --size 4 --cages 2-3 --attempts 4000
  gridpress survey --kind keisan --size 6 --cages 2-4 --seed spring --json`,
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.kind, "kind", kind.Killer.ID, "a `kind` that has cages")
	flags.IntVar(&f.size, "size", 9, "the number of `rows`")
	flags.StringVar(&f.cages, "cages", "", "the least and most cells that a cage is grown to, as `MIN-MAX`")
	flags.IntVar(&f.attempts, "attempts", 1000, "the `number` of layouts")
	flags.StringVar(&f.seed, "seed", "", "any `text`; the same seed gives the same figures (default random)")
	flags.BoolVar(&f.asJSON, "json", false, "print the figures as one line of JSON")
	return cmd
}

func (f *surveyFlags) run(cmd *cobra.Command) error {
	recipe, err := f.recipe()
	if err != nil {
		return usageError{err}
	}
	progress := newProgress("Surveying", f.attempts)
	report := survey.Run(recipe, cmp.Or(f.seed, rand.Text()), f.attempts, progress.step)
	progress.finish()
	if f.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report.Text())
	return err
}

func (f *surveyFlags) recipe() (generate.Recipe, error) {
	k, err := kind.ParseName(f.kind)
	if err != nil {
		return generate.Recipe{}, err
	}
	if f.attempts < 1 {
		return generate.Recipe{}, fmt.Errorf("--attempts is %d, but must be at least 1", f.attempts)
	}
	from, to, _ := strings.Cut(f.cages, "-")
	least, leastErr := strconv.Atoi(from)
	most, mostErr := strconv.Atoi(cmp.Or(to, from))
	if leastErr != nil || mostErr != nil {
		return generate.Recipe{}, errors.New("give --cages as the least and most cells in a cage, such as 2-4")
	}
	return generate.Survey(k, f.size, least, most)
}
