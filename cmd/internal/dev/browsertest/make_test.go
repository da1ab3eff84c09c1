package browsertest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/cli"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/pack"
)

const makePage = "print/make/"

func (b *tab) awaitPack() {
	b.Helper()
	b.await(`["ready", "failed"].includes($(".outcome").dataset.state)`)
	if eval[string](b, `$(".outcome").dataset.state`) != "ready" {
		b.Fatal(eval[string](b, `$(".outcome").innerText + location.hash`))
	}
}

// download returns the file behind one of the page's links.
func (b *tab) download(action string) []byte {
	b.Helper()
	text := eval[string](b, `fetch($("[data-action=%s]").href).then((r) => r.blob()).then((file) => new Promise((resolve) =>
		Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result.split(",")[1]) }).readAsDataURL(file)))`, action)
	file, err := base64.StdEncoding.DecodeString(text)
	testtool.Must(b, err)
	return file
}

func (b *tab) choose(name, value string) {
	b.Helper()
	b.run(`Object.assign($("[name=%s]"), { value: %q }).dispatchEvent(new Event("input", { bubbles: true }))`, name, value)
}

func (b *tab) tick(group, value string) {
	b.Helper()
	b.run(`$("[name=%s] [value='%s']").click()`, group, value)
}

// runBook gives the book command the address's fields as its flags. No other test uses os.Args.
func runBook(t testing.TB, address string) (file, answers []byte) {
	t.Helper()
	fields, err := url.ParseQuery(address)
	testtool.Must(t, err)
	folder := t.TempDir()
	os.Args = []string{os.Args[0], "book", "--out", filepath.Join(folder, "pack.pdf"), "--title", "Daily Puzzles"}
	for name := range fields {
		os.Args = append(os.Args, "--"+name+"="+fields.Get(name))
	}
	if cli.Main() != 0 {
		t.Fatalf("%q failed", os.Args)
	}
	files := testtool.Tree(t, folder)
	return []byte(files["pack.pdf"]), []byte(files["pack-answers.pdf"])
}

func TestAPackIsWhatTheBookCommandMakes(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	addresses := []string{
		"kind=keisan&size=4,6&ops=%2B-&difficulty=easy,medium&paper=letter&title=Owls+%26+%3Cb%3E&per-page=4",
		"kind=classic&size=9&needs=naked-pair&symbols=letters&answers=none",
	}
	for _, purpose := range pack.Purposes() {
		addresses = append(addresses, purpose.Address)
	}
	b.open(makePage + "#kind=classic&count=1")
	for i, address := range addresses {
		b.run(`location.hash = %q`, fmt.Sprintf("count=5&seed=s%d&%s", i, address))
		b.await(`location.hash.endsWith("seed=s%d")`, i)
		b.awaitPack()
		shown := eval[string](b, `location.hash.slice(1)`)
		for field := range strings.SplitSeq(address, "&") {
			if !strings.Contains(shown, field) && !strings.HasPrefix(field, "count=") {
				t.Errorf("%s has lost %s", shown, field)
			}
		}
		b.want(`$$("[name=purpose]").findIndex((purpose) => purpose.checked)`, fmt.Sprint(max(-1, i-2)))
		file, answers := runBook(t, shown)
		if !bytes.Equal(b.download("pack"), file) || len(answers) > 0 && !bytes.Equal(b.download("answers"), answers) {
			t.Errorf("%s differs from the command's PDF", shown)
		}
		b.wantText(".outcome", fmt.Sprintf("5 puzzles on %d pages", len(testtool.SavePDF(t)(file, nil).Pages())))
		b.await(`$(".first-page img").naturalWidth > 0`)
	}
}

func TestAPackCanBeCancelledBookmarkedAndRenewed(t *testing.T) {
	t.Parallel()
	b := visitWithServiceWorker(t, serve(t))
	b.open(makePage + "#kind=killer&size=9&difficulty=extreme&count=200")
	b.await(`$("[role=status]").textContent.includes("Making") && $("progress").value > 0 && $("progress").value < 0.5`)
	b.press("Cancel")
	b.wantText(".outcome", "Cancelled")

	b.press("First puzzles")
	b.awaitPack()
	first := b.download("pack")
	b.press("Different puzzles")
	b.awaitPack()
	if bytes.Equal(b.download("pack"), first) {
		t.Error("the puzzles are the same")
	}
	b.back()
	b.await(`$(".outcome").dataset.state === "working"`)
	b.awaitKept(makePage)
	b.await(`(await (await caches.open((await caches.keys())[0])).keys()).some(({url}) => /press.*wasm/.test(url))`)
	b.goOffline()
	b.reload()
	b.awaitPack()
	if !bytes.Equal(b.download("pack"), first) {
		t.Error("the same address gives another pack")
	}
	b.choose("title", "猫")
	b.await(`$("[role=status]").textContent.includes("cannot be printed") && $("[data-action=pack]").hidden`)
}

func TestTheFormOffersOnlyWhatCanBeMade(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.busy.Store(new(".gz")) // the form must not need it
	b := visit(t, h)
	b.expectFailedRequests()
	b.open(makePage + "#kind=killer,samurai&size=4&difficulty=hard&symbols=shapes&givens=70&count=999&paper=%3Cb%3E&seed=a")
	b.want("location.hash", "#kind=killer&size=4&difficulty=easy&count=200&answers=back&paper=a4&seed=a")
	b.tick("kind", "killer")
	b.tick("kind", "keisan")
	b.tick("kind", "killer")
	b.tick("size", "9")
	b.tick("difficulty", "hard")
	for _, sign := range []string{"+", "-", "*"} {
		b.tick("ops", sign)
	}
	b.want(`location.hash.split("&count")[0]`, "#kind=keisan&size=4,9&ops=%2F&difficulty=easy")
	b.await(`$("[role=status]").textContent.includes("Check your connection")`)
}

func TestThePrintPageStartsWithToday(t *testing.T) {
	t.Parallel()
	b := visit(t, serve(t))
	for days, heading := range map[int]string{0: "Today’s puzzles", 1: "Today’s puzzles", 9: "The latest puzzles"} {
		b.setClock(noon.AddDate(0, 0, days))
		b.openAfresh("print/")
		b.want(`$$(".day-pdf:not([hidden]) h2").map((h) => h.textContent)`, heading)
		date := noon.AddDate(0, 0, min(days, 2)).Format("2006-01-02")
		b.want(`$(".packs li:not([hidden]) a").href`, b.host.url+date+"/puzzles.pdf")
	}
}

// BenchmarkPack times 200 puzzles from the choice to the download, with the program already loaded,
// against the book command on all cores. Making one pack is enough, whatever b.N is.
func BenchmarkPack(bench *testing.B) {
	b := visitWithServiceWorker(bench, serve(bench))
	b.open(makePage + "#kind=classic&count=1")
	b.awaitPack()
	const address = "kind=classic,killer,keisan&size=9&difficulty=easy,medium,hard&count=200&seed=bench"
	start := time.Now()
	b.run(`location.hash = %q`, address)
	b.await(`$("[role=status]").textContent.startsWith("200")`)
	inBrowser := time.Since(start)
	start = time.Now()
	runBook(bench, address)
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(inBrowser.Seconds(), "s")
	bench.ReportMetric(float64(inBrowser)/float64(time.Since(start)), "times-the-command")
}
