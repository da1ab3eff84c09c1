package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

// serveThrough serves the shared site by way of a handler, which may hold a request up or add headers.
func serveThrough(t *testing.T, handle func(w http.ResponseWriter, r *http.Request, site http.Handler)) *host {
	origin := serve(t)
	address, err := url.Parse(strings.TrimSuffix(origin.url, subPath))
	testtool.Must(t, err)
	site := httputil.NewSingleHostReverseProxy(address)
	site.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // the tab has closed
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(w, r, site) }))
	t.Cleanup(server.Close)
	return &host{url: server.URL + subPath, job: origin.job}
}

// stalling opens a board on a host that sends half of the engine, and the rest when resume is closed.
// Once cleared is set, new downloads go through. The page's clock runs fast, so that it soon notices.
func stalling(t *testing.T) (b *tab, resume chan struct{}, cleared *atomic.Bool) {
	resume, cleared = make(chan struct{}), new(atomic.Bool)
	b = visit(t, serveThrough(t, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if cleared.Load() || !strings.Contains(r.URL.Path, ".wasm") {
			site.ServeHTTP(w, r)
			return
		}
		whole := httptest.NewRecorder()
		site.ServeHTTP(whole, r)
		for _, name := range []string{"Content-Length", "Cache-Control"} {
			w.Header().Set(name, whole.Header().Get(name))
		}
		_, _ = w.Write(whole.Body.Next(whole.Body.Len() / 2))
		_ = http.NewResponseController(w).Flush()
		select {
		case <-resume:
			_, _ = w.Write(whole.Body.Bytes())
		case <-r.Context().Done():
		}
	}))
	b.onEveryPage(`{ const wait = setTimeout; setTimeout = (task, ms, ...rest) => wait(task, ms > 5000 ? ms / 10 : ms, ...rest) }`)
	b.open(today.String() + "/mini-killer/")
	b.await(`navigator.serviceWorker.controller`)
	b.press("Hint")
	b.await(`$(".advice progress")?.value > 0.4 && $(".advice").textContent.includes("stalled")`)
	return b, resume, cleared
}

const hintHasCome = `$(".advice p").textContent.startsWith("Look at")`

func TestAHintComesWhenAStalledDownloadEnds(t *testing.T) {
	t.Parallel()
	b, resume, _ := stalling(t)
	b.press("Close")
	b.press("Hint")
	b.await(`$(".advice progress")?.checkVisibility()`)
	close(resume)
	b.await(hintHasCome)
}

func TestAStalledDownloadCanBeRetried(t *testing.T) {
	t.Parallel()
	b, _, cleared := stalling(t)
	cleared.Store(true)
	b.press("Try again")
	b.await(hintHasCome)
}

func TestClosingAHintStopsTheEngine(t *testing.T) {
	t.Parallel()
	// The first engine to start never returns from a call.
	var served atomic.Bool
	b := visit(t, serveThrough(t, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		switch {
		case strings.HasSuffix(r.URL.Path, "/sw.js"):
			w.WriteHeader(http.StatusNotFound)
		case strings.Contains(r.URL.Path, "engine-worker") && !served.Swap(true):
			w.Header().Set("Content-Type", "text/javascript")
			w.Header().Set("Cache-Control", "no-store")
			_, _ = w.Write([]byte(`onmessage = () => { for (;;); }; postMessage({words: {lines: {}}});`))
		default:
			site.ServeHTTP(w, r)
		}
	}))
	b.expectComplaints()
	b.open(today.String() + "/mini-killer/")
	b.press("Hint")
	b.await(`$(".advice").textContent.includes("Thinking")`)
	b.press("Close")
	b.press("Hint")
	b.await(hintHasCome)
}

// expectComplaints drops what the console has said, when the test ends.
func (b *tab) expectComplaints() {
	b.Cleanup(func() {
		b.open("rules/")
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.complaints, b.failsToGet = nil, true
	})
}

func TestHintsWorkOfflineAfterTheHomePageUnlessSavingData(t *testing.T) {
	t.Parallel()
	for saving, want := range map[string]string{"false": "Look at", "true": "could not be loaded"} {
		b := visit(t, serve(t))
		b.onEveryPage(`Object.defineProperty(navigator.connection, "saveData", {value: ` + saving + `})`)
		b.open("")
		b.awaitKept("pinned.json")
		if saving == "false" {
			b.await(`(await (await caches.open((await caches.keys())[0])).keys()).some(({url}) => url.includes("engine.wasm"))`)
		}
		b.goOffline()
		b.open(today.String() + "/mini-killer/")
		if said := b.openHint(); !strings.Contains(said, want) {
			t.Errorf("with saveData %s, the hint says %q", saving, said)
		}
	}
}

func underPolicy(t *testing.T, policy string) *tab {
	return visit(t, serveThrough(t, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		w.Header().Set("Content-Security-Policy", policy)
		site.ServeHTTP(w, r)
	}))
}

func documentedPolicy(t *testing.T) string {
	page, err := os.ReadFile("../../../../docs/hosts.md")
	testtool.Must(t, err)
	return regexp.MustCompile(`(?m)^default-src .*`).FindString(string(page))
}

// A violation is a console error, which fails the test.
func TestTheDocumentedPolicyIsEnough(t *testing.T) {
	t.Parallel()
	b := underPolicy(t, documentedPolicy(t))
	board := today.String() + "/mini-killer/"
	for _, page := range []string{"", "archive/", "progress/", "play/", "print/", "techniques/", "combinations/", "difficulty/", "embed/killer/", board + "solution/", board} {
		b.open(page)
	}
	b.run("followHints()")
}

func TestHintNamesAPolicyThatBlocksIt(t *testing.T) {
	t.Parallel()
	policy := documentedPolicy(t)
	for _, strict := range []string{strings.Replace(policy, " 'wasm-unsafe-eval'", "", 1), policy + "; worker-src 'none'", policy + "; connect-src 'none'"} {
		b := underPolicy(t, strict)
		b.expectComplaints()
		b.open(today.String() + "/mini-killer/")
		if said := b.openHint(); !strings.Contains(said, "Content-Security-Policy") {
			t.Errorf("under %q the hint says %q", strict, said)
		}
	}
}
