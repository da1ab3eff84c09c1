package browsertest

import (
	"fmt"
	"testing"
	"time"
)

// A driver sends W3C WebDriver commands to a browser other than Chromium.
type driver interface {
	navigate(url string) error
	execute(script string, result any) error
	perform(actions []params) error
}

// A window is a page in such a browser.
type window struct {
	testing.TB
	driver
}

func (w window) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w window) await(condition string) {
	w.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		var holds bool
		err := w.execute("const $ = (s) => document.querySelector(s), $$ = (s) => document.querySelectorAll(s); return !!("+condition+")", &holds)
		if holds {
			return
		}
		if time.Since(start) > patience {
			w.Fatalf("gave up waiting for %s (%v)", condition, err)
		}
	}
}

// click presses the mouse in the middle of the nth element that a selector finds.
func (w window) click(selector string, nth int) {
	w.Helper()
	var at [2]int
	w.must(w.execute(fmt.Sprintf(`const target = document.querySelectorAll(%q)[%d];
		target.scrollIntoView({block: "nearest"});
		// As hesitate does in testdata/helpers.js.
		const now = performance.now.bind(performance);
		performance.now = () => now() + 501;
		document.getAnimations().forEach((animation) => animation.finish());
		const {x, y, width, height} = target.getBoundingClientRect();
		return [x + width / 2, y + height / 2].map(Math.round)`, selector, nth), &at))
	w.must(w.perform([]params{{"type": "pointer", "id": "mouse", "actions": []params{
		{"type": "pointerMove", "x": at[0], "y": at[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}))
}

func (w window) typeKey(key string) {
	w.Helper()
	w.must(w.perform([]params{{"type": "key", "id": "keys", "actions": []params{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}}}))
}

func TestPlayAndHintsInOtherBrowsers(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			h := serve(t)
			w := window{t, start(t)}
			board, path := boardOn(t, awkwardDay+1, "mini-killer")
			holds := func(cell int) string {
				return fmt.Sprintf(`$$(".cell")[%d]?.textContent === "%d"`, cell, board.Solution[cell])
			}

			w.must(w.navigate(h.url + path))
			w.await(`$(".cell") && $(".board img").naturalWidth`)
			w.click(".cell", 0)
			w.click(".digits button", int(board.Solution[0])-1)
			w.await(holds(0))
			w.must(w.navigate(h.url + "progress/"))
			w.await(`$(".unfinished a")?.textContent.includes("15 cells to go")`)
			w.must(w.navigate(h.url + path))
			w.await(holds(0))

			const last = 15
			for cell := 1; cell < last; cell++ {
				w.click(".cell", cell)
				w.typeKey(fmt.Sprint(board.Solution[cell]))
			}
			w.await(holds(last - 1))
			w.click("[data-tool=hint]", 0)
			// Where to look, the technique, and the reasoning.
			for _, shown := range []string{`$(".cell:is(.area, .focus, .target)")`, `$(".advice a")`, `$(".advice p").textContent.includes("r4c4")`} {
				w.await(shown)
				w.click(".advice .primary", 0)
			}
			w.await(holds(last) + ` && $(".finish")?.textContent.includes("1 hint")`)
		})
	}
}
