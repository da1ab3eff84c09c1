package bench

import (
	"bytes"
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"gridpress/cmd/internal/dev/testtool"
)

type cost struct {
	cpuMS, wallMS, peakMB float64
}

// with adds one of so many runs to a mean. The memory is the most of any.
func (c cost) with(run cost, runs float64) cost {
	return cost{c.cpuMS + run.cpuMS/runs, c.wallMS + run.wallMS/runs, max(c.peakMB, run.peakMB)}
}

func measure(b *testing.B, cmd *exec.Cmd) cost {
	b.Helper()
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	started := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v: %s", cmd, err, &complaints)
	}
	state := cmd.ProcessState
	return cost{cpuMS: 1000 * (state.UserTime() + state.SystemTime()).Seconds(), wallMS: 1000 * time.Since(started).Seconds()}
}

// weigh also measures memory, through GNU time: Linux would report no less for a child of this
// process than this process has itself.
func weigh(b *testing.B, cmd *exec.Cmd) cost {
	file := filepath.Join(b.TempDir(), "peak")
	timed := exec.Command(testtool.Need(b, "time"), append([]string{"--format=%M", "--output=" + file}, cmd.Args...)...)
	timed.Env = cmd.Env
	spent := measure(b, timed)
	peak, err := os.ReadFile(file)
	testtool.Must(b, err)
	kilobytes, err := strconv.Atoi(string(bytes.TrimSpace(peak)))
	testtool.Must(b, err)
	spent.peakMB = float64(kilobytes) / 1024
	return spent
}

// gridpress is the binary that `make binary` builds.
func gridpress(b *testing.B, args ...string) *exec.Cmd {
	return exec.Command(testtool.Need(b, "../../../../bin/gridpress"), args...)
}

func peer(b *testing.B, name string, args ...string) *exec.Cmd {
	return exec.Command(testtool.Need(b, name, "/usr/games/"+name), args...)
}

func generate(b *testing.B, kind string, size int, difficulty string, count int) *exec.Cmd {
	return gridpress(b, "generate", "--json", "--kind", kind, "--size", strconv.Itoa(size), "--difficulty", difficulty,
		"--count", strconv.Itoa(count), "--seed", rand.Text())
}

// save runs a command into a new file, and returns the file's path.
func save(b *testing.B, cmd *exec.Cmd) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "puzzles"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	cmd.Stdout = file
	measure(b, cmd)
	return file.Name()
}

// Peers' times for a board vary widely, so a figure needs this much CPU time behind it.
const enoughMS = 2000

// msEach runs ever larger batches until one is long enough to trust.
func msEach(b *testing.B, batch func(count int) *exec.Cmd) float64 {
	for count := 8; ; {
		spent := measure(b, batch(count)).cpuMS
		if spent >= enoughMS {
			return spent / float64(count)
		}
		count = int(float64(count) * min(10, 1.3*enoughMS/max(spent, 1)))
	}
}

// msOnce repeats a command until it has run long enough to trust.
func msOnce(b *testing.B, command func() *exec.Cmd) float64 {
	spent, runs := 0.0, 0.0
	for ; spent < enoughMS; runs++ {
		spent += measure(b, command()).cpuMS
	}
	return spent / runs
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}
