package bench

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A set is a file of puzzle JSON.
type set struct {
	path  string
	lines []string
}

func readSet(b *testing.B, path string) set {
	file, err := os.ReadFile(path)
	if err != nil {
		b.Skipf("skipped: %v", err)
	}
	return set{path, strings.Split(strings.TrimSpace(string(file)), "\n")}
}

func published(b *testing.B, name string) set {
	return readSet(b, "../../../../../shared/corpus/"+name+".jsonl")
}

func (s set) solveUS(b *testing.B) float64 {
	return 1000 * msOnce(b, func() *exec.Cmd { return gridpress(b, "solve", "--json", s.path) }) / float64(len(s.lines))
}

func (s set) qqwingUS(b *testing.B) float64 {
	var grids strings.Builder
	for _, line := range s.lines {
		var p struct{ Givens string }
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			b.Fatal(err)
		}
		grids.WriteString(p.Givens + "\n")
	}
	return 1000 * msOnce(b, func() *exec.Cmd {
		cmd := peer(b, "qqwing", "--solve", "--count-solutions", "--one-line")
		cmd.Stdin = strings.NewReader(grids.String())
		return cmd
	}) / float64(len(s.lines))
}

// qqwing solves no Killers, so those are set beside its time for a Sudoku.
func compareSolvers(b *testing.B, sudoku, killers set) {
	theirs, ours, killer := sudoku.qqwingUS(b), sudoku.solveUS(b), killers.solveUS(b)
	report(b, map[string]float64{
		"qqwing-µs": theirs, "sudoku-µs": ours, "times-faster": theirs / ours, "killer-µs": killer, "killer/qqwing": killer / theirs,
	})
}

func BenchmarkSolve(b *testing.B) {
	b.Run("generated", func(b *testing.B) {
		fresh := func(kind string) set {
			return readSet(b, save(b, generate(b, kind, 9, "easy,medium,hard,expert,extreme", 200)))
		}
		compareSolvers(b, fresh("classic"), fresh("killer"))
	})
	for name, sets := range map[string][2]string{
		"published": {"classic-sudoku-exchange", "killer-dailykillersudoku"},
		"hardest":   {"classic-hardest", "killer-hardest"},
	} {
		b.Run(name, func(b *testing.B) {
			compareSolvers(b, published(b, sets[0]), published(b, sets[1]))
		})
	}
}

// BenchmarkSteps explains published Killers: a whole file in one run, and each in a run of its own.
func BenchmarkSteps(b *testing.B) {
	for _, name := range []string{"killer-dailykillersudoku", "killer-krazydad", "killer-janko"} {
		b.Run(name, func(b *testing.B) {
			s, board := published(b, name), tathamMS(b, hardKiller)
			each := msOnce(b, func() *exec.Cmd { return gridpress(b, "grade", "--steps", s.path) }) / float64(len(s.lines))
			alone := msOnce(b, func() *exec.Cmd {
				cmd := gridpress(b, "grade", "--steps")
				cmd.Stdin = strings.NewReader(s.lines[rand.N(len(s.lines))])
				return cmd
			})
			report(b, map[string]float64{"ms": each, "peer-ms": board, "of-peer": each / board, "alone-ms": alone, "alone/peer": alone / board})
		})
	}
}

func BenchmarkStartUp(b *testing.B) {
	report(b, map[string]float64{"ms": msOnce(b, func() *exec.Cmd { return gridpress(b, "--version") })})
}

// BenchmarkAgainst compares solve with another build of gridpress, such as the last release, which
// the variable GRIDPRESS_OTHER names by its full path. The two take turns.
func BenchmarkAgainst(b *testing.B) {
	other := os.Getenv("GRIDPRESS_OTHER")
	if other == "" {
		b.Skip("skipped: GRIDPRESS_OTHER is not set")
	}
	for _, name := range []string{"generated", "classic-sudoku-exchange", "killer-dailykillersudoku", "keisan-janko", "killer-hardest"} {
		b.Run(name, func(b *testing.B) {
			var path string
			if name == "generated" {
				path = save(b, generate(b, "classic", 9, "easy", 20_000))
			} else {
				path = published(b, name).path
			}
			var ours, theirs, runs float64
			for ; ours < enoughMS; runs++ {
				ours += measure(b, gridpress(b, "solve", path)).cpuMS
				theirs += measure(b, exec.Command(other, "solve", path)).cpuMS
			}
			report(b, map[string]float64{"ms": ours / runs, "other-ms": theirs / runs, "of-other": ours / theirs})
		})
	}
}

func BenchmarkScale(b *testing.B) {
	for _, count := range []int{10, 1000, 10_000} {
		file, n := save(b, generate(b, "killer", 9, "medium", count)), strconv.Itoa(count)
		for _, args := range [][]string{
			{"solve", file},
			{"grade", file},
			{"survey", "--kind", "killer", "--size", "9", "--cages", "2-4", "--attempts", n},
			{"book", file, "--out", filepath.Join(b.TempDir(), "book.pdf")},
			{"render", file, "--number", n, "--out", filepath.Join(b.TempDir(), "last.png")},
		} {
			b.Run(args[0]+"/"+n, func(b *testing.B) {
				spent := weigh(b, gridpress(b, args...))
				report(b, map[string]float64{"ms": spent.cpuMS, "MB": spent.peakMB})
			})
		}
	}
}
