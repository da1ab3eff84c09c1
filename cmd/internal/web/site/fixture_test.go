package site

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/roller"
)

var start = civil.New(2027, time.January, 30)

const baseURL = "https://example.org/puzzles/"

func generateDay(seed uint64, standard, mini [3]kind.Difficulty, miniSizes [3]int) ([]archive.Entry, error) {
	var standards, minis []archive.Entry
	stream := rand.New(rand.NewPCG(seed, 0))
	for i, k := range kind.Default() {
		large, err := generate.Make(kind.Order{Kind: k, Size: 9, Difficulty: standard[i]}, stream)
		if err != nil {
			return nil, err
		}
		small, err := generate.Make(kind.Order{Kind: k, Size: miniSizes[i], Difficulty: mini[i]}, stream)
		if err != nil {
			return nil, err
		}
		standards = append(standards, archive.Entry{ID: k.ID, Board: large})
		minis = append(minis, archive.Entry{ID: roller.MiniPrefix + k.ID, Board: small})
	}
	return append(standards, minis...), nil
}

// heaviestDay has the arrangement with the most steps to explain.
func heaviestDay(seed uint64) ([]archive.Entry, error) {
	return generateDay(seed, [3]kind.Difficulty{kind.Hard, kind.Extreme, kind.Expert}, [3]kind.Difficulty{kind.Easy, kind.Hard, kind.Medium}, [3]int{4, 6, 6})
}

// Every test day holds these boards.
var boards = sync.OnceValues(func() ([]archive.Entry, error) { return heaviestDay(0) })

// calendar publishes some listed days and two ahead.
func calendar(listed int) Calendar {
	today := start + civil.Date(listed) - 1
	return Calendar{Dates: slices.Collect(start.Through(today + 2)), Today: today, Load: func(date civil.Date) (archive.Day, error) {
		boards, err := boards()
		return archive.Day{Date: date, Boards: boards}, err
	}}
}

func settings() config.Settings {
	s := config.Defaults()
	s.Start, s.Seed, s.BaseURL = start, "never-published", baseURL
	return s
}

func folder(files map[string]string) fstest.MapFS {
	source := fstest.MapFS{}
	for name, text := range files {
		source[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return source
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func listFiles(t testing.TB, s *Site, c Calendar) []File {
	t.Helper()
	files := s.Fixed()
	for i, date := range c.Dates {
		files = append(files, s.Day(must(c.Load(date))(t), c.Place(i))...)
	}
	return append(files, s.Shared(c)...)
}

func renderAll(t testing.TB, files []File) map[string]string {
	t.Helper()
	rendered := map[string]string{}
	for _, file := range files {
		if _, twice := rendered[file.Path]; twice {
			t.Fatalf("%s is listed twice", file.Path)
		}
		rendered[file.Path] = string(must(file.Render())(t))
	}
	return rendered
}

func build(t testing.TB, settings config.Settings, source map[string]string, listed int) map[string]string {
	t.Helper()
	return renderAll(t, listFiles(t, must(New(settings, folder(source), start))(t), calendar(listed)))
}
