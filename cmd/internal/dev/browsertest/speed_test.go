package browsertest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

const slowdown = 4

// A slowPhone is a tab whose CPU is slowed, with the times that have been taken in it.
type slowPhone struct {
	*tab
	scale float64 // as much of the slowdown as DevTools does not supply
	times []float64
	idle  []float64 // the same with nothing done, which is the cost of taking a time
}

func newSlowPhone(bench *testing.B) *slowPhone {
	b := visitWithServiceWorker(bench, serve(bench))
	b.resize(390, 844, 3)
	b.open("about/")
	b.await("navigator.serviceWorker.controller")
	b.call("Performance.enable", params{"timeDomain": "threadTicks"}, nil)
	return &slowPhone{tab: b, scale: slowdown}
}

// throttle has DevTools slow the CPU, in place of multiplying its times. DevTools goes by the
// clock, so a busy machine can double these figures.
func (b *slowPhone) throttle() {
	b.call("Emulation.setCPUThrottlingRate", params{"rate": slowdown}, nil)
	b.scale = 1
}

// busy is the main thread's CPU time so far: script, saving, style, layout and paint.
func (b *slowPhone) busy() float64 {
	var reply struct {
		Metrics []struct {
			Name  string
			Value float64
		}
	}
	b.run("frame()")
	b.call("Performance.getMetrics", params{}, &reply)
	seconds := map[string]float64{}
	for _, metric := range reply.Metrics {
		seconds[metric.Name] = metric.Value
	}
	return 1000 * (seconds["TaskDuration"] - seconds["DevToolsCommandDuration"])
}

func (b *slowPhone) time(action func()) {
	b.run("frame()") // or the end of earlier work would count as idling
	start, before := b.busy(), b.busy()
	action()
	b.times = append(b.times, b.scale*(b.busy()-before))
	b.idle = append(b.idle, b.scale*(before-start))
}

// tap uses a finger, as a phone has no mouse to leave resting on the page.
func (b *slowPhone) tap(element string) {
	x, y := b.centreOf(element)
	b.call("Input.dispatchTouchEvent", params{"type": "touchStart", "touchPoints": []params{{"x": x, "y": y}}}, nil)
	b.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []params{}}, nil)
	b.run("frame()")
}

// report gives whole times, and one net of the empty frame that busy waits for.
func (b *slowPhone) report(bench *testing.B) {
	slices.Sort(b.times)
	slices.Sort(b.idle)
	p95, harness := b.times[len(b.times)*95/100], b.idle[len(b.idle)/2]
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(b.times[len(b.times)/2], "median-ms")
	bench.ReportMetric(p95, "p95-ms")
	bench.ReportMetric(p95-harness, "p95-net-ms")
	bench.ReportMetric(slices.Max(b.times), "worst-ms")
}

// bareKeys stands in for the player, and does nothing but write the key in its cell.
const bareKeys = `addEventListener("keydown", (event) => {
	event.stopImmediatePropagation();
	const text = $(".cursor span").firstChild;
	text.data = text.data === event.key ? "" : event.key;
}, true)`

// BenchmarkKeyPress times keys on a 9×9 Killer full of notes, with the CPU slowed in each of the
// two ways. The bare rows are the least that any player could cost.
func BenchmarkKeyPress(bench *testing.B) {
	for _, way := range []string{"multiplied", "throttled"} {
		for _, key := range []string{"digit", "note", "arrow", "bare"} {
			bench.Run(way+"/"+key, func(bench *testing.B) { timeKey(bench, way, key) })
		}
	}
}

func timeKey(bench *testing.B, way, key string) {
	b := newSlowPhone(bench)
	if key == "bare" {
		b.onEveryPage(bareKeys)
	}
	board, path := boardOn(bench, today, "killer")
	b.open(path)
	b.openHint()
	if way == "throttled" {
		b.throttle()
	}
	for i := 0; bench.Loop(); i++ {
		index := i % 40 * 2
		if index == 0 {
			b.tap(`named("Restart")`)
			b.tap(`named("Fill notes")`)
		}
		b.tap(cell(index))
		b.time(func() {
			switch digit := int(board.Solution[index]); key {
			case "note":
				b.key("!", fmt.Sprint("Digit", digit), shift)
			case "arrow":
				arrow := []string{"ArrowDown", "ArrowRight"}[i%2]
				b.key(arrow, arrow, 0)
			default:
				b.typeDigit(digit)
			}
		})
	}
	b.report(bench)
}

// engineOnMainThread stands in for the worker, whose time DevTools does not count.
const engineOnMainThread = `window.Worker = class {
	constructor(url) {
		this.loaded = import(url);
		window.postMessage = (data) => this.onmessage({ data: structuredClone(data) });
	}
	postMessage(data) { this.loaded.then(() => window.onmessage({ data: structuredClone(data) })); }
}`

// BenchmarkHint times hints, from the key to the painted words, through a solve of each kind's extreme 9×9.
func BenchmarkHint(bench *testing.B) {
	for _, id := range []string{"classic", "killer", "keisan"} {
		bench.Run(id, func(bench *testing.B) {
			b := newSlowPhone(bench)
			b.onEveryPage(engineOnMainThread)
			b.open(today.String() + "/" + id + "/")
			b.openHint()
			b.press("Close")
			for bench.Loop() {
				b.time(func() { b.key("h", "KeyH", 0) })
				b.wantText(".advice", "Look at")
				b.run(`followHints(".advice[hidden]").then(() => named("Play again")?.click())`)
			}
			b.report(bench)
		})
	}
}

// hintRequests returns what a player who follows every hint asks of the engine, up to the end or a stall.
func hintRequests(t testing.TB, text string) (requests []string) {
	board, err := notation.ParseJSON([]byte(text))
	testtool.Must(t, err)
	p := board.Puzzle
	result, moves := logic.Moves(p, logic.MaxTier)
	digits, ruledOut := p.Givens, make([]puzzle.Digits, p.Area())
	ask := func() {
		request, err := json.Marshal(params{"hint": params{
			"puzzle": json.RawMessage(text), "tier": result.Tier, "cell": logic.AnyCell, "digits": digits.Text(p.Size), "ruledOut": ruledOut,
		}})
		testtool.Must(t, err)
		requests = append(requests, string(request))
	}
	for _, move := range moves {
		ask()
		digits[move.Places().Cell] = uint8(move.Places().Digit)
		for _, step := range move.Steps {
			for _, gone := range step.Removes {
				ruledOut[gone.Cell] |= gone.Digits
			}
		}
	}
	if !result.Solved {
		result.Tier = logic.MaxTier
		ask()
	}
	return requests
}

const timeRequests = `%s.map((request) => {
	const start = performance.now();
	if (!JSON.parse(answer(request))) throw new Error("the engine refused " + request);
	return performance.now() - start;
})`

// BenchmarkThinking times the engine's part of a hint on many boards, since few have a slow one.
func BenchmarkThinking(bench *testing.B) {
	timeAll := func(bench *testing.B, puzzles []string) {
		b := newSlowPhone(bench)
		b.onEveryPage(engineOnMainThread)
		b.open(today.String() + "/classic/")
		b.openHint()
		for i := 0; bench.Loop(); i++ {
			requests, _ := json.Marshal(hintRequests(bench, puzzles[i%len(puzzles)]))
			for _, ms := range eval[[]float64](b.tab, timeRequests, requests) {
				b.times, b.idle = append(b.times, slowdown*ms), append(b.idle, 0)
			}
		}
		b.report(bench)
	}
	for _, k := range kind.All() {
		bench.Run(k.ID, func(bench *testing.B) {
			puzzles := make([]string, 80)
			for i := range puzzles {
				board, err := generate.Make(kind.Order{Kind: k, Size: 9, Difficulty: kind.Extreme}, generate.Stream(rand.Text()))
				testtool.Must(bench, err)
				puzzles[i] = string(notation.AppendJSON(nil, &board))
			}
			timeAll(bench, puzzles)
		})
	}
	bench.Run("killer-hardest", func(bench *testing.B) {
		file, err := os.ReadFile("../../../../../shared/corpus/killer-hardest.jsonl")
		if err != nil {
			bench.Skipf("skipped: %v", err)
		}
		timeAll(bench, slices.Collect(strings.Lines(string(file))))
	})
}
