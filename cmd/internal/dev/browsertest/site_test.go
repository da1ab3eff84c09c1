package browsertest

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// The site's first day holds a board with the most awkward clues, and the next six hold every
// daily board between them. Its clocks go forward on the day after today.
var (
	awkwardDay = civil.New(2027, time.March, 21)
	today      = awkwardDay + 6
	noon       = today.Time().Add(12 * time.Hour)
)

const (
	zone    = "Europe/London"
	subPath = "/club/puzzles/"
)

var storedDays = sync.OnceValues(func() ([]archive.Day, error) {
	days := make([]archive.Day, today-awkwardDay)
	for _, id := range []string{"classic", "killer", "keisan", "mini-classic", "mini-killer", "mini-keisan"} {
		orders := slices.DeleteFunc(kind.Daily(), func(o kind.Order) bool { return idOf(o) != id })
		for i := range days {
			// Today gets the last order, which is the largest and hardest.
			order := orders[max(0, len(orders)-len(days)+i)]
			board, err := generate.Make(order, rand.New(rand.NewPCG(1, uint64(i))))
			if err != nil {
				return nil, err
			}
			days[i].Date = awkwardDay + 1 + civil.Date(i)
			days[i].Boards = append(days[i].Boards, archive.Entry{ID: id, Board: board})
		}
	}
	awkward, err := awkwardKeisan()
	return append([]archive.Day{{Date: awkwardDay, Boards: []archive.Entry{{ID: "keisan", Board: awkward}}}}, days...), err
})

func idOf(order kind.Order) string { return roller.NewID(order.Kind, order.Size, nil) }

// awkwardKeisan has 2÷, 7+ and 15120× in its top row. It never changes: testdata/storage-1.json
// holds progress on it.
func awkwardKeisan() (kind.Board, error) {
	board := kind.Board{Kind: kind.Keisan, Difficulty: kind.Easy, Tier: 1, Score: 1}
	cages := []puzzle.Cage{
		{Cells: puzzle.CellsOf(0, 1), Op: puzzle.Divide, Target: 2},
		{Cells: puzzle.CellsOf(2, 3), Op: puzzle.Add, Target: 7},
		{Cells: puzzle.CellsOf(4, 5, 6, 7, 8), Op: puzzle.Multiply, Target: 15120},
	}
	for cell := range 81 {
		digit := (cell/9+cell)%9 + 1
		board.Solution[cell] = uint8(digit)
		if cell >= 9 {
			cages = append(cages, puzzle.Cage{Cells: puzzle.Cell(cell), Op: puzzle.Equal, Target: digit})
		}
	}
	var err error
	board.Puzzle, err = kind.Keisan.Puzzle(9, puzzle.Grid{}, cages)
	return board, err
}

func dayOn(t testing.TB, date civil.Date) archive.Day {
	t.Helper()
	days, err := storedDays()
	testtool.Must(t, err)
	return days[date-awkwardDay]
}

// boardOn returns a board and its page's path.
func boardOn(t testing.TB, date civil.Date, id string) (archive.Entry, string) {
	t.Helper()
	boards := dayOn(t, date).Boards
	return boards[slices.IndexFunc(boards, func(b archive.Entry) bool { return b.ID == id })], date.String() + "/" + id + "/"
}

// A host serves a site under subPath, as a static host would.
type host struct {
	url  string
	job  nightly.Job
	down atomic.Bool
	busy atomic.Pointer[string] // the end of the paths that get a 429
}

func newSite(t testing.TB, source string) nightly.Job {
	t.Helper()
	location, err := time.LoadLocation(zone)
	testtool.Must(t, err)
	job := nightly.Job{Project: schedule.Project{Source: source, Settings: config.Defaults(), Today: today}, Out: filepath.Join(source, "public"), Clock: today}
	job.Settings.Start, job.Settings.Seed, job.Settings.Timezone = awkwardDay, "browser", location
	for date := range awkwardDay.Through(today) {
		file, err := archive.Open(source).Encode(dayOn(t, date))
		testtool.Must(t, err)
		testtool.Must(t, file.Write())
	}
	_, err = nightly.Build(job)
	testtool.Must(t, err)
	return job
}

var (
	sharedSite  nightly.Job
	buildShared sync.Once
)

// serve serves a site that the test must not change.
func serve(t testing.TB) *host {
	t.Helper()
	needChromium(t)
	buildShared.Do(func() { sharedSite = newSite(t, filepath.Join(scratch, "site")) })
	return serveJob(t, sharedSite)
}

// serveOwn serves a site that the test may deploy again.
func serveOwn(t testing.TB) *host {
	t.Helper()
	needChromium(t)
	return serveJob(t, newSite(t, t.TempDir()))
}

func serveJob(t testing.TB, job nightly.Job) *host {
	h := &host{job: job}
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(job.Out)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if busy := h.busy.Load(); busy != nil && strings.HasSuffix(r.URL.Path, *busy) {
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		if _, err := os.Stat(filepath.Join(job.Out, r.URL.Path[min(len(subPath), len(r.URL.Path)):])); err != nil {
			page, _ := os.ReadFile(filepath.Join(job.Out, "404.html"))
			w.WriteHeader(http.StatusNotFound)
			_, _ = w.Write(page)
			return
		}
		// As on GitHub Pages. File times are too coarse for deploys a moment apart.
		w.Header().Set("Cache-Control", "max-age=600")
		r.Header.Del("If-Modified-Since")
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + subPath
	return h
}

// deploy publishes the next day under a new title, with a new stylesheet and new scripts.
func (h *host) deploy(t testing.TB, title string) {
	t.Helper()
	script, err := os.ReadFile("../../../../templates/assets/dom.js")
	testtool.Must(t, err)
	for name, text := range map[string]string{
		"styles/custom.css": ":root { --release: 2 }",
		"assets/dom.js":     string(script) + "window.release = 2;",
	} {
		testtool.WriteFile(t, filepath.Join(h.job.Source, "templates", name), text)
	}
	h.job.Settings.Title = title
	h.job.Today++
	h.job.Clock++
	_, err = nightly.Build(h.job)
	testtool.Must(t, err)
}
