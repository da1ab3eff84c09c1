package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"gridpress/cmd/internal/dev/testtool"
)

// inFrame lets the page around a frame run a script in it, by message.
const inFrame = `if (self !== top) {
	addEventListener("message", async ({data, ports}) => {
		try { ports[0].postMessage(await (0, eval)(data)) } catch (error) { ports[0].postMessage(undefined) }
	});
}
window.framed = (script) => new Promise((resolve) => {
	const {port1, port2} = new MessageChannel();
	port1.onmessage = ({data}) => resolve(data);
	frames[0].postMessage(script, "*", [port2]);
	if (!script.includes("Hint")) setTimeout(resolve, 2000); // the frame may be between pages
});`

const blockStorage = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`

// overflow lists what is not wholly inside the frame.
const overflow = `String([
	...$$(".board, .board-head, .controls button:not(.sets *, .menu *), .credit a, .menu, .finish").filter((part) => {
		const {left, top, right, bottom} = part.getBoundingClientRect();
		return part.checkVisibility() && (Math.min(left, top) < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
	}).map((part) => part.className || part.textContent),
	...($(".controls").getBoundingClientRect().bottom > $(".credit").getBoundingClientRect().top + 1 ? ["over the credit"] : []),
	...(document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth ? ["scrolls"] : []),
])`

// embedded opens a long page of another origin, whose first screen is one board's frame.
func embedded(t *testing.T, id, setUp string) *tab {
	b := visit(t, serve(t))
	paper := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="height:400vh"><iframe src="%sembed/%s/" style="position:absolute;inset:0;width:100%%;height:100%%;border:0"></iframe>`, b.host.url, id)
	}))
	t.Cleanup(paper.Close)
	b.allow(paper.URL)
	b.onEveryPage(inFrame + setUp)
	b.resize(320, 520, 1)
	b.do(chromedp.Navigate(paper.URL))
	b.awaitFramed(`!!$(".cell") && $(".board img").naturalWidth > 0`)
	return b
}

func (b *tab) awaitFramed(script string) {
	b.Helper()
	b.await("await framed(%q)", script)
}

func (b *tab) wantFramed(script, want string) {
	b.Helper()
	if got := eval[string](b, "framed(%q).then(String)", script); got != want {
		b.Errorf("in a frame of %s, %.60s is %q, want %q", eval[string](b, "`${innerWidth}×${innerHeight}`"), script, got, want)
	}
}

func (b *tab) clickFramed(element string) {
	b.Helper()
	at := eval[[2]float64](b, "framed(%q)", "hesitate(), (({x, y, width, height}) => [x + width / 2, y + height / 2])("+element+".getBoundingClientRect())")
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func TestAnEmbedFitsItsFrameAndPlaysWithoutStorage(t *testing.T) {
	t.Parallel()
	b := embedded(t, "mini-killer", blockStorage)
	b.clickFramed(cell(0))
	b.clickFramed(`$$(".digits button")[1]`)
	b.wantFramed("marks()[0]", "2")
	b.wantFramed(`$(".credit").innerText.includes("Not being saved")`, "true")
	b.wantFramed(`[$(".credit a").href, $(".credit a").target]`, b.host.url+",_blank")
	for _, state := range []string{"", `named("More").click()`, `named("Settings").click()`, `named("More").click(), followHints()`} {
		b.run("framed(%q)", state)
		for _, size := range [][2]int{{320, 520}, {320, 900}, {480, 680}, {543, 520}, {545, 520}, {700, 720}, {900, 520}, {900, 576}, {900, 1200}, {1400, 800}} {
			b.resize(size[0], size[1], 1)
			b.awaitFramed(fmt.Sprintf("innerWidth === %d && innerHeight === %d", size[0], size[1]))
			b.wantFramed(overflow, "")
		}
	}
	b.wantFramed(`$(".finish h2").textContent`, "Solved")
}

func TestAnEmbedTurnsAtMidnightButNotMidGame(t *testing.T) {
	t.Parallel()
	b := embedded(t, "killer", "")
	shows := func(days int) {
		t.Helper()
		b.awaitFramed(fmt.Sprintf(`!!$(".cell") && $(".board img").src.includes("/%s/killer/")`, today.Time().AddDate(0, 0, days).Format(time.DateOnly)))
	}
	pass := func(days int) {
		now := noon.AddDate(0, 0, days)
		b.setClock(now)
		_, err := try[any](b, fmt.Sprintf(`framed('setDate(%d), document.dispatchEvent(new Event("visibilitychange"))')`, now.UnixMilli()))
		testtool.Must(t, err)
	}
	shows(0)
	b.wantFramed(overflow, "")
	pass(1)
	shows(1)
	b.clickFramed(cell(0))
	b.clickFramed(`$(".digits button")`)
	pass(2)
	b.awaitFramed(`!$(".credit button").hidden`)
	shows(1)
	b.clickFramed(`$(".credit button")`)
	shows(2)
	b.clickFramed(`$(".credit .resume")`)
	shows(1)
	b.wantFramed(`[marks()[0], $(".credit .new").hidden]`, "1,false")
}

func TestAnEmbedWaitsForItsReader(t *testing.T) {
	t.Parallel()
	b := embedded(t, "killer", "")
	b.call("Emulation.setTouchEmulationEnabled", params{"enabled": true}, nil)
	touch := func(ys ...int) {
		for i, y := range ys {
			b.call("Input.dispatchTouchEvent", params{"type": []string{"touchStart", "touchMove"}[min(i, 1)], "touchPoints": []params{{"x": 160, "y": y}}}, nil)
			b.run("frame()")
		}
		b.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []params{}}, nil)
	}
	// Coming back to a page makes it paint at once.
	wantAfterAnHour := func(hours string) {
		t.Helper()
		b.wantFramed(`skipTime(3600_000), document.dispatchEvent(new Event("visibilitychange")), /(\d):\d\d:/.exec($(".timer").textContent)?.[1] ?? 0`, hours)
	}
	b.wantFramed(`$(".strip").textContent.includes("dotted cage")`, "true")
	touch(300, 270, 240, 240, 240, 240)
	b.await("scrollY > 0")
	b.wantFramed(`$$(".selected").length`, "0")
	wantAfterAnHour("0")

	b.clickFramed(cell(40))
	b.awaitFramed(`$$(".selected").length === 1`)
	b.wantFramed(`getComputedStyle($(".cells")).touchAction`, "pinch-zoom")
	wantAfterAnHour("1")

	b.run(`framed("new IntersectionObserver(([change]) => (window.gone = !change.isIntersecting)).observe($('.board'))").then(() => scrollTo(0, 1000))`)
	b.awaitFramed("window.gone")
	wantAfterAnHour("1")
}
