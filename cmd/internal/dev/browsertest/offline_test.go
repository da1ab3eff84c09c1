package browsertest

import (
	"slices"
	"testing"
	"time"
)

func (b *tab) awaitKept(path string) {
	b.Helper()
	b.await(`await caches.match(%q)`, b.host.url+path)
}

// awaitUpdate waits until the deployed service worker has taken over.
func (b *tab) awaitUpdate(path string) {
	b.Helper()
	b.awaitKept(path)
	const registration = `(await navigator.serviceWorker.ready)`
	b.await(`!%s.installing`, registration)
	// A request at the moment of handover leaves the new worker waiting until the old one is stopped.
	// No event says that it is stuck, so one that has not moved on within three seconds is taken to be.
	if eval[bool](b, `navigator.serviceWorker.ready.then(({waiting}) => !!waiting && new Promise((resolve) => {
		waiting.onstatechange = () => resolve(false);
		setTimeout(resolve, 3000, true);
	}))`) {
		b.call("ServiceWorker.enable", params{}, nil)
		b.call("ServiceWorker.stopAllWorkers", params{}, nil)
	}
	b.await(`((r) => !r.installing && !r.waiting && r.active.state === "activated")%s`, registration)
}

func (b *tab) goOffline() {
	b.host.down.Store(true)
	b.expectFailedRequests()
	b.call("Network.clearBrowserCache", params{}, nil)
}

func TestOneReloadShowsADeployAndOfflineStillWorks(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	b := visit(t, h)
	arrival, unfinished, glanced := (awkwardDay+2).String()+"/", (awkwardDay+1).String()+"/mini-killer/", awkwardDay.String()+"/"
	b.open(arrival)
	b.awaitKept(arrival + "mini-keisan/grid.svg")
	b.open(glanced)
	b.open(unfinished)
	b.enter(0, 1)
	b.await(`(await (await caches.open((await caches.keys())[0])).keys()).some(({url}) => url.includes(".wasm"))`)

	b.open("")
	h.deploy(t, "Second Edition")
	b.reload()
	b.want(`[$(".brand").textContent, window.release, getComputedStyle(document.body).getPropertyValue("--release")]`, "Second Edition,2,2")
	lastAhead := today + 3 // new in this deploy, and never visited
	b.awaitUpdate(lastAhead.String() + "/")

	b.goOffline()
	b.setClock(lastAhead.Time().Add(time.Hour))
	b.open("")
	b.awaitDay(lastAhead.String())
	b.press("Mini Keisan")
	b.await(`$(".cell") && $(".board img").naturalWidth`)
	b.want("window.release", "2")
	b.run("followHints()")

	b.open(glanced)
	b.wantText("h1", "You are offline")
	offered := eval[[]string](b, `$$("a").map((a) => a.href.slice(%d))`, len(h.url))
	for _, path := range []string{"", arrival, unfinished, "rules/", "combinations/"} {
		if !slices.Contains(offered, path) {
			t.Errorf("the offline page offers %q, and not %q", offered, path)
		}
	}
	for _, path := range append(offered, "rules/killer/") {
		b.open(path)
		b.await(`$(".masthead") && document.styleSheets[0].cssRules.length && $$("img").every((img) => img.naturalWidth)`)
	}
	b.open(unfinished)
	b.wantRow("1")
	b.run("followHints()")
}

func TestABusyHostNeitherStopsTheInstallNorHidesAKeptPage(t *testing.T) {
	t.Parallel()
	h := serve(t)
	b := visit(t, h)
	b.expectFailedRequests()
	h.busy.Store(new("/combinations/"))
	b.open("about/")
	b.await("navigator.serviceWorker.controller")

	h.busy.Store(new("/rules/"))
	b.goOffline()
	b.open("archive/")
	b.want(`[$("[href$='/combinations/']"), $("[href$='/rules/']")].map(Boolean)`, "false,true")

	h.down.Store(false)
	b.open("rules/")
	b.want(`!!$(".prose h1")`, "true")
	b.awaitKept("combinations/")
}
