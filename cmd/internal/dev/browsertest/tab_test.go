package browsertest

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"gridpress/cmd/internal/dev/testtool"
)

// patience bounds each wait. It is long, as only a failing test uses it up.
const patience = time.Minute

//go:embed testdata/helpers.js
var helpers string

var (
	scratch string
	browser context.Context // shared by all tests, and started by the first
	started sync.Once
	quit    = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "gridpress-browser"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	defer func() { quit() }()
	m.Run()
}

func needChromium(t testing.TB) {
	t.Helper()
	// The shell builds no window and toolbar for each visitor, which is much less work.
	path := testtool.Need(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	started.Do(func() { startChromium(t, path) })
}

func startChromium(t testing.TB, path string) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.UserDataDir(filepath.Join(scratch, "profile")), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-lcd-text", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	quit = func() {
		_ = chromedp.Cancel(browser)
		stop()
	}
	testtool.Must(t, chromedp.Do(browser))
}

// A tab fails its test on any console error or any request to another host.
type tab struct {
	testing.TB
	ctx  context.Context
	host *host

	mutex      sync.Mutex
	complaints []string
	neighbour  string // the address of a page that frames the site
	failsToGet bool   // whether failed requests are part of the test
}

type params = map[string]any

// visit opens a tab for a new visitor, with empty storage, at noon today. It installs no service
// worker, since copying the site for use offline costs more than most tests do.
func visit(t testing.TB, h *host) *tab {
	t.Helper()
	b := visitWithServiceWorker(t, h)
	b.onEveryPage(`if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => new Promise(() => {})`)
	return b
}

func visitWithServiceWorker(t testing.TB, h *host) *tab {
	t.Helper()
	return newTab(browser, t, h, chromedp.WithNewBrowserContext())
}

// another opens a second tab for the same visitor.
func (b *tab) another() *tab { return newTab(b.ctx, b.TB, b.host) }

func newTab(parent context.Context, t testing.TB, h *host, options ...chromedp.ContextOption) *tab {
	t.Helper()
	b := &tab{TB: t, host: h}
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithListener(b.listen))...)
	b.ctx = ctx
	t.Cleanup(func() {
		cancel()
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for _, complaint := range b.complaints {
			t.Error(complaint)
		}
	})
	testtool.Must(t, chromedp.Do(ctx))
	// With a debugger attached to the service worker, a page that opens during its update may never load.
	b.call("Target.setAutoAttach", params{"autoAttach": false, "waitForDebuggerOnStart": false}, nil)
	b.call("Emulation.setFocusEmulationEnabled", params{"enabled": true}, nil)
	b.onEveryPage("{" + helpers + "}")
	b.setClock(noon)
	b.resize(390, 844, 1)
	return b
}

func (b *tab) listen(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, "uncaught: "+event.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.complaints = append(b.complaints, fmt.Sprintf("console.%s: %s", event.Type, event.Args[0].Value))
	case *cdplog.EventEntryAdded:
		if entry := event.Entry; entry.Level == "error" && (entry.Source != "network" || !b.failsToGet) {
			b.complaints = append(b.complaints, "console error: "+entry.Text+" "+entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if url := event.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, b.host.url) && url != b.neighbour {
			b.complaints = append(b.complaints, "request outside the site: "+url)
		}
	}
}

func (b *tab) allow(neighbour string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.neighbour = neighbour + "/"
}

func (b *tab) expectFailedRequests() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.failsToGet = true
}

// call sends a DevTools command.
func (b *tab) call(method string, with params, result any) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	var reply any
	if err := chromedp.FromContext(ctx).Target.Call(ctx, method, with, &reply); err != nil {
		b.Fatalf("%s: %v", method, err)
	}
	if result != nil {
		data, err := json.Marshal(reply)
		testtool.Must(b, err)
		testtool.Must(b, json.Unmarshal(data, result))
	}
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	testtool.Must(b, chromedp.Do(ctx, action))
}

func (b *tab) open(path string) {
	b.Helper()
	b.do(chromedp.Navigate(b.host.url + path))
}

func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
}

// back presses the browser's Back. A script that did so could lose its page before it had answered.
func (b *tab) back() {
	b.Helper()
	var history struct {
		CurrentIndex int
		Entries      []struct{ ID int }
	}
	b.call("Page.getNavigationHistory", params{}, &history)
	b.call("Page.navigateToHistoryEntry", params{"entryId": history.Entries[history.CurrentIndex-1].ID}, nil)
}

func (b *tab) onEveryPage(script string) {
	b.call("Page.addScriptToEvaluateOnNewDocument", params{"source": script}, nil)
}

// setClock sets the time at which each later page opens.
func (b *tab) setClock(now time.Time) { b.onEveryPage(fmt.Sprintf("setDate(%d)", now.UnixMilli())) }

func (b *tab) resize(width, height, scale int) {
	b.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": scale, "mobile": false}, nil)
}

func (b *tab) setTheme(theme string) {
	b.call("Emulation.setEmulatedMedia", params{"features": []params{
		{"name": "prefers-color-scheme", "value": theme}, {"name": "prefers-reduced-motion", "value": "reduce"},
	}}, nil)
}

func try[T any](b *tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func eval[T any](b *tab, format string, args ...any) T {
	b.Helper()
	value, err := try[T](b, fmt.Sprintf(format, args...))
	if err != nil {
		b.Fatalf("%.200s: %v", fmt.Sprintf(format, args...), err)
	}
	return value
}

func (b *tab) run(format string, args ...any) {
	b.Helper()
	eval[chromedp.Void](b, format, args...)
}

// await waits for a condition, across page loads.
func (b *tab) await(format string, args ...any) {
	b.Helper()
	script := fmt.Sprintf(format, args...)
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		holds, err := try[bool](b, "(async () => !!("+script+"))()")
		if holds {
			return
		}
		if time.Since(start) > patience {
			b.Fatalf("gave up waiting for %s (%v)", script, err)
		}
	}
}

// want checks an expression's value, as JavaScript would print it.
func (b *tab) want(script, want string) {
	b.Helper()
	if got := eval[string](b, "String(%s)", script); got != want {
		b.Errorf("%s is %q, want %q", script, got, want)
	}
}

// wantText checks that an element's text includes some words.
func (b *tab) wantText(selector, words string) {
	b.Helper()
	if got := eval[string](b, `$(%q)?.innerText.replace(/\s+/g, " ") ?? "(missing)"`, selector); !strings.Contains(got, words) {
		b.Errorf("%s says %q, want %q in it", selector, got, words)
	}
}

func asJSON(t testing.TB, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	testtool.Must(t, err)
	return data
}

type box struct{ X, Y, Width, Height float64 }

func (b *tab) boxOf(element string) box {
	b.Helper()
	return eval[box](b, `(({x, y, width, height}) => ({X: x, Y: y, Width: width, Height: height}))(%s.getBoundingClientRect())`, element)
}

// centreOf brings an element into view, ready to be tapped.
func (b *tab) centreOf(element string) (x, y float64) {
	b.Helper()
	b.run(`%s.scrollIntoView({block: "nearest"}), window.hesitate?.()`, element)
	at := b.boxOf(element)
	return at.X + at.Width/2, at.Y + at.Height/2
}

func cell(index int) string { return fmt.Sprintf(`$$(".cell")[%d]`, index) }

func (b *tab) click(element string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.centreOf(element)))
}

// press clicks the button, link or label whose name starts so.
func (b *tab) press(name string) {
	b.Helper()
	b.click(fmt.Sprintf("mustBeNamed(%q)", name))
}

// The modifier keys, as DevTools numbers them.
const (
	ctrl  = 2
	shift = 8
)

func (b *tab) key(key, code string, modifiers int) {
	b.Helper()
	for _, phase := range []string{"keyDown", "keyUp"} {
		b.call("Input.dispatchKeyEvent", params{"type": phase, "key": key, "code": code, "modifiers": modifiers}, nil)
	}
}

func (b *tab) typeDigit(digit int) {
	b.Helper()
	b.key(fmt.Sprint(digit), fmt.Sprint("Digit", digit), 0)
}

func (b *tab) marks() []string {
	b.Helper()
	return eval[[]string](b, "marks()")
}

func (b *tab) screenshot(of box) image.Image {
	b.Helper()
	var shot struct{ Data []byte }
	b.call("Page.captureScreenshot", params{"clip": params{"x": of.X, "y": of.Y, "width": of.Width, "height": of.Height, "scale": 1}}, &shot)
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	testtool.Must(b, err)
	return picture
}
