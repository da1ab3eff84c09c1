package site

import (
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

// A Calendar says which days a site publishes.
type Calendar struct {
	Dates []civil.Date // consecutive and rising; those after Today are published but not listed
	Today civil.Date

	// Load is called for recent and future days, and for others only when a file that shows them is rendered.
	Load func(civil.Date) (archive.Day, error)
	Sums map[civil.Date]uint64 // a checksum of each stored day
}

// A Place is where a day stands among the others. A day's files know nothing else about them.
type Place struct {
	Listed               bool // whether the day has begun, so that other pages link to it
	HasPrevious, HasNext bool // whether to link to that neighbour: no listed day leads to an unlisted one
}

// Place returns the place of Dates[i].
func (c Calendar) Place(i int) Place {
	listed := len(c.listed())
	return Place{Listed: i < listed, HasPrevious: i > 0, HasNext: i+1 < listed}
}

func (c Calendar) listed() []civil.Date {
	count, _ := slices.BinarySearch(c.Dates, c.Today+1)
	return c.Dates[:count]
}

func (c Calendar) ahead() []civil.Date { return c.Dates[len(c.listed()):] }

// latest returns the last listed dates, at most count of them.
func (c Calendar) latest(count int) []civil.Date {
	listed := c.listed()
	return listed[max(0, len(listed)-count):]
}

// recent holds the days that the home page, the feed and the like show, so that each is loaded once.
type recent struct {
	days map[civil.Date]archive.Day
	err  error
}

func (c Calendar) load(dates []civil.Date) recent {
	r := recent{days: map[civil.Date]archive.Day{}}
	for _, date := range dates {
		if r.days[date], r.err = c.Load(date); r.err != nil {
			break
		}
	}
	return r
}

// pick returns some of the days, and a digest that changes when a file showing them must be rendered again.
func (r recent) pick(dates []civil.Date) (days []archive.Day, key string) {
	var facts []any
	for _, date := range dates {
		days = append(days, r.days[date])
		for _, board := range r.days[date].Boards {
			facts = append(facts, puzzleKey(date, board), board.Difficulty, board.Title, board.Withheld())
		}
	}
	return days, digest(facts...)
}
