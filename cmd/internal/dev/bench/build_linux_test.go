package bench

import (
	"crypto/rand"
	"fmt"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/dev/testtool"
)

const year, tenYears = 365, 3650

// A site is the folder of a site with a new seed, which publishes no day ahead.
type site string

var start = civil.New(2027, 1, 1)

func newSite(b *testing.B) site {
	source := b.TempDir()
	testtool.WriteFile(b, filepath.Join(source, config.File),
		fmt.Sprintf("start = %s\nseed = %q\nahead = 0\nbase_url = 'https://example.org/puzzles/'", start, rand.Text()))
	return site(source)
}

// day returns the date on which a site is so many days old.
func day(days int) civil.Date { return start + civil.Date(days-1) }

// on returns a command that runs when the site is so many days old.
func (s site) on(b *testing.B, days int, args ...string) *exec.Cmd {
	cmd := gridpress(b, append(args, "--source", string(s))...)
	cmd.Env = append(cmd.Environ(), "GRIDPRESS_NOW="+day(days).Format(time.RFC3339))
	return cmd
}

func BenchmarkNewSite(b *testing.B) {
	cold := msOnce(b, func() *exec.Cmd { return newSite(b).on(b, 1, "build") })
	report(b, map[string]float64{"ms": cold, "peer-ms": tathamMS(b, hardKiller), "of-peer": cold / tathamMS(b, hardKiller)})
}

// BenchmarkArchive times all that depends on the size of the archive, at the usual size and at ten times that.
func BenchmarkArchive(b *testing.B) {
	const nights = 20
	var oneYear, addToOneYear float64
	for _, days := range []int{year, tenYears} {
		b.Run(fmt.Sprint(days, " days"), func(b *testing.B) {
			s, board := newSite(b), tathamMS(b, hardKiller)
			cold, verify := weigh(b, s.on(b, days, "build")), weigh(b, s.on(b, days, "verify"))
			syscall.Sync() // as it has been by the next night
			var night, add float64
			today := days
			for range nights {
				today++
				night += measure(b, s.on(b, today, "build")).cpuMS / nights
			}
			for n := range nights {
				file := save(b, generate(b, "killer", 9, "hard", 1))
				add += measure(b, s.on(b, today, "add", file, "--date", day(today+1+n).String())).cpuMS / nights
			}
			if days == year {
				oneYear, addToOneYear = cold.cpuMS, add
			}
			report(b, map[string]float64{
				"cold-ms": cold.cpuMS, "cold-MB": cold.peakMB, "years": cold.cpuMS / oneYear,
				"day-ms": cold.cpuMS / float64(days), "peer-ms": board, "day/peer": cold.cpuMS / float64(days) / board,
				"night-ms": night, "year/night": oneYear / night, "verify-ms": verify.cpuMS, "verify-MB": verify.peakMB,
				"add-ms": add, "add-growth": add / addToOneYear,
			})
		})
	}
}

// growth reports what a command costs at its usual size and at ten times that.
func growth(b *testing.B, usual int, command func(size int) *exec.Cmd) {
	const runs = 5
	var small, large cost
	for range runs {
		small, large = small.with(weigh(b, command(usual)), runs), large.with(weigh(b, command(10*usual)), runs)
	}
	report(b, map[string]float64{
		"ms": small.cpuMS, "MB": small.peakMB, "tenfold-ms": large.cpuMS, "tenfold-MB": large.peakMB, "growth": large.cpuMS / small.cpuMS,
	})
}

// BenchmarkExport exports days that are not stored yet.
func BenchmarkExport(b *testing.B) {
	growth(b, 28, func(days int) *exec.Cmd {
		return newSite(b).on(b, 1, "export", "--from", day(2).String(), "--to", day(1+days).String(),
			"--board", "killer", "--with-yesterday", "--out", b.TempDir())
	})
}

func BenchmarkPaperback(b *testing.B) {
	growth(b, 200, func(count int) *exec.Cmd {
		file := save(b, generate(b, "killer", 9, "easy,medium", count/2))
		return gridpress(b, "book", file, "--binding", "--paper", "8x10in", "--per-page", "4", "--out", filepath.Join(b.TempDir(), "book.pdf"))
	})
}

// BenchmarkWholeBook is [BenchmarkPaperback] with a cover, a guide and hints.
func BenchmarkWholeBook(b *testing.B) {
	growth(b, 200, func(count int) *exec.Cmd {
		file, out := save(b, generate(b, "killer", 9, "easy,medium", count/2)), b.TempDir()
		return gridpress(b, "book", file, "--binding", "--paper", "8x10in", "--per-page", "4", "--guide", "--hints",
			"--cover", filepath.Join(out, "cover.pdf"), "--out", filepath.Join(out, "book.pdf"))
	})
}

func BenchmarkTwoCores(b *testing.B) {
	wall := func(cores string) float64 {
		cmd := newSite(b).on(b, tenYears, "build")
		syscall.Sync() // so that this run does not wait for what the last one wrote
		cmd.Env = append(cmd.Env, "GOMAXPROCS="+cores)
		return measure(b, cmd).wallMS
	}
	report(b, map[string]float64{"times-faster": wall("1") / wall("2")})
}
