package bench

import (
	"crypto/rand"
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	engine "gridpress/engine/generate"
	"gridpress/engine/kind"
)

// The nearest of Tatham's levels to each of ours, easiest first. He has no Thermo Sudoku.
var nearest = map[string][]string{
	"classic 4": {"solo 2x2dt", "solo 2x2dt", "solo 2x2dt"},
	"classic 6": {"solo 2x3db", "solo 2x3db", "solo 2x3db"},
	"classic 9": {"solo 3x3db", "solo 3x3di", "solo 3x3da", "solo 3x3de", "solo 3x3de"},
	"killer 4":  {"solo 2x2k"},
	"killer 6":  {"solo 2x3k", "solo 2x3k", "solo 2x3k"},
	"killer 9":  {"solo 3x3k", "solo 3x3kadb", "solo 3x3kadi", "solo 3x3kada", "solo 3x3kada"},
	"keisan 4":  {"keen 4de", "keen 4dn", "keen 4dh"},
	"keisan 6":  {"keen 6de", "keen 6dn", "keen 6dh"},
	"keisan 9":  {"keen 9de", "keen 9dn", "keen 9dh", "keen 9dx", "keen 9dx"},

	"diagonal 6":        {"solo 2x3xdb", "solo 2x3xdb", "solo 2x3xdi"},
	"diagonal 9":        {"solo 3x3xdb", "solo 3x3xdi", "solo 3x3xda", "solo 3x3xde", "solo 3x3xde"},
	"jigsaw 6":          {"solo 6jdb", "solo 6jdb", "solo 6jdi"},
	"jigsaw 9":          {"solo 9jdb", "solo 9jdi", "solo 9jda", "solo 9jde", "solo 9jde"},
	"killer-diagonal 9": {"solo 3x3xk", "solo 3x3xkadb", "solo 3x3xkadi", "solo 3x3xkada", "solo 3x3xkada"},

	"futoshiki 4": {"unequal 4de", "unequal 4dk", "unequal 4dx"},
	"futoshiki 6": {"unequal 6de", "unequal 6dk", "unequal 6dk"},
	"futoshiki 9": {"unequal 9de", "unequal 9dk", "unequal 9dk", "unequal 9dx", "unequal 9dx"},
}

// hardKiller is the yardstick for work that has no peer.
const hardKiller = "solo 3x3kada"

var tathamsTimes = map[string]float64{}

// tathamMS times one board of a level, once in a run.
func tathamMS(b *testing.B, level string) float64 {
	game, parameters, _ := strings.Cut(level, " ")
	batch := func(count int) *exec.Cmd { return peer(b, "sgt-"+game, "--generate", strconv.Itoa(count), parameters) }
	switch {
	case tathamsTimes[level] > 0:
	case level == hardKiller:
		const boards = 800 // as they vary widely, and many figures rest on them
		tathamsTimes[level] = measure(b, batch(boards)).cpuMS / boards
	default:
		tathamsTimes[level] = msEach(b, batch)
	}
	return tathamsTimes[level]
}

func BenchmarkGenerate(b *testing.B) {
	for _, o := range kind.Daily() {
		levels, hasPeer := nearest[fmt.Sprint(o.Kind, " ", o.Size)]
		if !hasPeer {
			continue
		}
		level := levels[o.Difficulty-kind.Easy]
		b.Run(fmt.Sprint(o, "/", level), func(b *testing.B) {
			theirs := tathamMS(b, level)
			ours := msEach(b, func(count int) *exec.Cmd { return generate(b, o.Kind.ID, o.Size, o.Difficulty.String(), count) })
			report(b, map[string]float64{"ms": ours, "peer-ms": theirs, "times-faster": theirs / ours})
		})
	}
}

// BenchmarkNeeds orders a few 9×9 boards for every technique, and names the slowest of each kind.
func BenchmarkNeeds(b *testing.B) {
	const count = 10
	for _, k := range kind.All() {
		b.Run(k.ID, func(b *testing.B) {
			slowest, rarest := 0.0, ""
			for _, technique := range k.Techniques(kind.StandardSize) {
				cmd := gridpress(b, "generate", "--json", "--kind", k.ID, "--needs", technique.ID(), "--count", strconv.Itoa(count))
				if each := measure(b, cmd).cpuMS / count; each > slowest {
					slowest, rarest = each, technique.ID()
				}
			}
			report(b, map[string]float64{rarest + "-ms": slowest, "of-peer": slowest / tathamMS(b, hardKiller)})
		})
	}
}

// BenchmarkSlowestSeed times each seed in this process, since a board can take less time than
// starting one. It keeps the quicker of two tries, to leave out the machine's own hiccups.
func BenchmarkSlowestSeed(b *testing.B) {
	const seeds = 1000
	for _, order := range kind.Daily() {
		b.Run(order.String(), func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var total, slowest float64
			for range seeds {
				seed := rand.Text()
				spent := min(threadMS(b, order, seed), threadMS(b, order, seed))
				total, slowest = total+spent, max(slowest, spent)
			}
			report(b, map[string]float64{"slowest/mean": slowest * seeds / total})
		})
	}
}

func threadMS(b *testing.B, order kind.Order, seed string) float64 {
	now := func() int64 {
		var t unix.Timespec
		if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t); err != nil {
			b.Fatal(err)
		}
		return t.Nano()
	}
	stream, started := engine.Stream(seed), now()
	if _, err := engine.Make(order, stream); err != nil {
		b.Fatal(err)
	}
	return float64(now()-started) / 1e6
}
