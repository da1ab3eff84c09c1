package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/kind"
)

func (b *tab) awaitDay(date string) {
	b.Helper()
	b.await(`$("h1 time").dateTime === %q && $(".tally")`, date)
}

func TestEveryVisitorSeesTheSameDay(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	// London's clocks go forward on 28 March, so that day is 23 hours long.
	for _, moment := range []struct{ instant, day, kicker string }{
		{"2027-03-27T23:58:00Z", "2027-03-27", "Today"},
		{"2027-03-28T00:00:00Z", "2027-03-28", "Today"},
		{"2027-03-28T22:58:00Z", "2027-03-28", "Today"},
		{"2027-03-28T23:00:00Z", "2027-03-29", "Today"},
		{"2027-04-15T12:00:00Z", "2027-03-29", "Latest puzzles"}, // the builds have stopped
	} {
		now, err := time.Parse(time.RFC3339, moment.instant)
		testtool.Must(t, err)
		b.setClock(now)
		for _, visitor := range []string{"Etc/GMT+12", "America/St_Johns", "Asia/Kathmandu", "Pacific/Kiritimati"} {
			b.call("Emulation.setTimezoneOverride", params{"timezoneId": visitor}, nil)
			b.open("")
			b.awaitDay(moment.day)
			b.want(`$(".kicker").textContent.trim()`, moment.kicker)
			b.want(`$("#killer a").href`, b.host.url+moment.day+"/killer/")
		}
	}
}

func TestAnOpenHomePageTurnsAtMidnight(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	// The page's own timer fires two seconds after it opens.
	b.setClock((today + 1).Time().Add(-2 * time.Second))
	b.open("")
	b.awaitDay((today + 1).String())
	b.await(`holdsForAll(".card img", (grid) => grid.naturalWidth && grid.src.includes(%q))`, (today + 1).String())
	b.open("about/")
	b.setClock((today + 1).Time().Add(time.Hour))
	b.open("#mini-killer")
	b.await(`location.href === %q`, b.host.url+(today+1).String()+"/mini-killer/")
}

func TestTheArchivePrintAndNextDayTurnAtMidnight(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	tomorrow := b.host.url + (today + 1).String() + "/"
	for path, want := range map[string]string{
		"archive/": tomorrow, "archive/2027-03/": tomorrow, today.String() + "/": tomorrow,
		"print/": tomorrow + "puzzles.pdf," + tomorrow + "puzzles.pdf", // the first card, and the list of days
	} {
		later := fmt.Sprintf(`$$("main a").filter((a) => a.checkVisibility() && a.href >= %q && /\/2027-03-/.test(a.href)).map((a) => a.href)`, tomorrow)
		b.setClock((today + 1).Time().Add(-time.Minute))
		b.open(path)
		b.want(later, "")
		b.run(`setDate(%d), document.dispatchEvent(new Event("visibilitychange"))`, (today + 1).Time().UnixMilli())
		b.await(`String(%s) === %q`, later, want)
	}
}

func TestANewcomerIsLedToTheEasiestBoard(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.open("")
	b.wantText(".welcome", "New logic puzzles every day")
	b.wantText("#killer .blurb", "dotted cage")
	b.want(`$(".start").href`, b.host.url+today.String()+"/mini-classic/")
	b.wantText(".start", "New here? Start with Mini Sudoku (Hard)")

	// Today's minis are all hard.
	b.open("rules/killer/")
	b.press("Try an easy one")
	b.await(`$(".cell")`)
	b.want(`[$("h1").textContent, $(".level").textContent]`, "Mini Killer Sudoku,Easy")
}

func TestTheArchiveFindsAHardKiller(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	var want []string
	for date := today; date > awkwardDay; date-- {
		for _, board := range dayOn(t, date).Boards {
			if board.Kind == kind.Killer && board.Difficulty == kind.Hard {
				want = append(want, b.host.url+date.String()+"/"+board.ID+"/")
			}
		}
	}
	b.open("archive/")
	b.await(`$("[name=kind]").length > 1`)
	for name, value := range map[string]string{"kind": "killer", "level": "3"} {
		b.run(`Object.assign($("[name=%s]"), {value: %q}).dispatchEvent(new Event("change", {bubbles: true}))`, name, value)
	}
	b.want(`$$(".found a").map((a) => a.href)`, strings.Join(want, ","))
	b.click(`$(".found a")`)
	b.await(`$(".cell")`)
	b.enter(0, 1)
	b.back()
	b.await(`$(".found .started")?.textContent.includes("35 cells to go")`)
	b.open("archive/")
	b.want(`$$(".calendar .started").map((day) => day.ariaLabel)`, "27: 0 solved, 1 started")
	b.open("progress/")
	b.want(`$$(".unfinished a").map((a) => a.href)`, want[0])
}

func TestSiteIsInstallable(t *testing.T) {
	t.Parallel()
	b := visitWithServiceWorker(t, serve(t))
	b.open("")
	var reply struct{ InstallabilityErrors []struct{ ErrorID string } }
	b.call("Page.getInstallabilityErrors", params{}, &reply)
	for _, fault := range reply.InstallabilityErrors {
		if fault.ErrorID != "in-incognito" { // which each test's visitor is
			t.Error(fault.ErrorID)
		}
	}
}

func TestNotFoundPageFindsItsWayHome(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	b.expectFailedRequests()
	b.open("2031-01-01/killer/")
	b.await(`$("#home").href === %q`, b.host.url)
}

func TestUnfinishedGamesAreOfferedAgain(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	_, path := boardOn(t, today-1, "mini-killer")
	b.open(path)
	b.enter(0, 1)
	b.open("")
	b.press("Finish yesterday’s Mini Killer")
	b.await(`marks()[0] === "1"`)

	// The board stands in for one that was typed.
	b.run(`navigator.clipboard.writeText = async (link) => (window.copied = link)`)
	b.press("Copy this position")
	b.key("ArrowRight", "ArrowRight", 0)
	b.key("ArrowRight", "ArrowRight", 0)
	b.typeDigit(2)
	b.wantRow("1 2")
	b.call("Page.navigate", params{"url": eval[string](b, "copied")}, nil)
	b.await(`location.pathname.endsWith("/play/") && marks()[0] === "1"`)
	b.enter(2, 3)
	b.open("play/")
	b.press("Last puzzle")
	b.await(`$(".timer") && marks()[2] === "3"`)
}

func TestTheArchiveSaysWhenItsFilterCannotLoad(t *testing.T) {
	t.Parallel()
	h := serve(t)
	b := visit(t, h)
	b.expectFailedRequests()
	h.busy.Store(new("/boards.json"))
	b.open("archive/?level=99")
	b.await(`$(".found").innerText.includes("could not be loaded")`)
	b.want(`$(".months").hidden`, "false")
	h.busy.Store(nil)
	b.press("Try again")
	b.await(`$(".found").hidden && $("[name=kind]").length > 1`)
}
