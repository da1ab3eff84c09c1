package kind

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gridpress/engine/logic"
)

// needs.txt lists the techniques that each offered board can need, as "make practice" found them.
// A line is a kind, a size, a difficulty and a technique. For a technique that is too rare to
// wait for, the codes of some boards that need it follow.
//
//go:embed needs.txt
var needsText string

var needsTable = sync.OnceValue(func() map[string][]string {
	table := map[string][]string{}
	for line := range strings.Lines(needsText) {
		fields := strings.Fields(line)
		table[strings.Join(fields[:4], " ")] = fields[4:]
	}
	return table
})

// NeedsKey returns the start of the order's line in needs.txt.
func (o Order) NeedsKey() string {
	return o.Kind.ID + " " + strconv.Itoa(o.Size) + " " + o.Difficulty.String() + " " + o.Needs
}

// Examples returns the codes of boards that meet the order, if its technique is a rare one.
func (o Order) Examples() []string { return needsTable()[o.NeedsKey()] }

func (o Order) isListed() bool {
	_, listed := needsTable()[o.NeedsKey()]
	return listed
}

type techniqueID string

func (id techniqueID) String() string { return string(id) }

func idsOf(techniques []logic.Technique) (ids []techniqueID) {
	for _, technique := range techniques {
		ids = append(ids, techniqueID(technique.ID()))
	}
	return ids
}

// ParseTechnique reads a technique's ID in any letter case, with spaces or dashes between words.
func ParseTechnique(name string) (logic.Technique, error) {
	ids := idsOf(logic.Techniques())
	id, err := choose("technique", strings.NewReplacer(" ", "-", "_", "-").Replace(strings.TrimSpace(name)), ids)
	return logic.Techniques()[max(0, slices.Index(ids, id))], err
}

// Techniques lists, easiest first, those that the kind's boards of a size can be ordered to need.
func (k *Kind) Techniques(size int) []logic.Technique {
	return slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return !k.CanNeed(size, t) })
}

// CanNeed reports whether the kind's boards of a size can be ordered to need the technique.
func (k *Kind) CanNeed(size int, technique logic.Technique) bool {
	return len(k.needing(size, technique.ID())) > 0
}

// needing lists the difficulties at which the kind's boards of a size can need a technique.
func (k *Kind) needing(size int, technique string) []Difficulty {
	return slices.DeleteFunc(Difficulties(), func(d Difficulty) bool {
		return !Order{Kind: k, Size: size, Difficulty: d, Needs: technique}.isListed()
	})
}

// WithDifficulty fills in a difficulty that was left out: the easiest at which the order's
// technique is common, or else can be needed at all, or else easy.
func (o Order) WithDifficulty() Order {
	difficulties := o.Kind.needing(o.Size, o.Needs)
	for _, o.Difficulty = range difficulties {
		if len(o.Examples()) == 0 {
			return o
		}
	}
	o.Difficulty = append(difficulties, Easy)[0]
	return o
}

// checkNeeds says why no board of an offered kind and size can be made to need the technique.
func (o Order) checkNeeds() error {
	switch difficulties := o.Kind.needing(o.Size, o.Needs); {
	case o.Needs == "":
		return nil
	case o.Givens > 0:
		return fmt.Errorf("more givens would spare a board the need for %s: ask for one or the other", o.Needs)
	case len(difficulties) == 0:
		return fmt.Errorf("no %s %d×%d can be made to need %s: choose from %s", o.Kind, o.Size, o.Size, o.Needs, Join(idsOf(o.Kind.Techniques(o.Size))))
	case !slices.Contains(difficulties, o.Difficulty):
		return fmt.Errorf("a %s %d×%d that needs %s is not %s: leave the difficulty out, or choose from %s", o.Kind, o.Size, o.Size, o.Needs, o.Difficulty, Join(difficulties))
	}
	return nil
}
