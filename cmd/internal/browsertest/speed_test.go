package browsertest

import (
	"fmt"
	"slices"
	"testing"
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
	b := visit(bench, serve(bench))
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
