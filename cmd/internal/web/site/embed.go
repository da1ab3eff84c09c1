package site

import (
	"maps"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/engine/roller"
)

const (
	embedFolder = "embed/"
	weekDays    = 7
)

type embedView struct {
	ID    string
	Dates string // the days that have this board: the latest that has begun, and those to come, with spaces between them
}

// embedFiles lists a page for each board that recent days have had, or that the coming week will.
// The page holds no puzzle: assets/embed.js takes that from the day's own page.
func (s *Site) embedFiles(c Calendar, loaded recent) []File {
	dates := map[string][]civil.Date{}
	days, _ := loaded.pick(slices.Concat(c.latest(feedDays), c.ahead()))
	for _, day := range days {
		for _, board := range day.Boards {
			if day.Date <= c.Today {
				dates[board.ID] = nil
			}
			dates[board.ID] = append(dates[board.ID], day.Date)
		}
	}
	if len(days) < weekDays {
		for _, id := range s.plannedIDs(max(c.Today, s.settings.Start)) {
			if dates[id] == nil {
				dates[id] = []civil.Date{}
			}
		}
	}
	var files []File
	for _, id := range slices.Sorted(maps.Keys(dates)) {
		view := embedView{id, spaced(dates[id])}
		files = append(files, s.htmlFile(embedFolder+id+"/", digest(view), func() (page, error) {
			return page{Layout: "embed", Description: s.words.Say("day.about"), Script: "embed.js", Unlisted: true, Data: view}, nil
		}))
	}
	return files
}

// plannedIDs lists the boards of the week from a date.
func (s *Site) plannedIDs(from civil.Date) []string {
	var ids []string
	planner := roller.New(s.settings.Seed, s.settings.Rules)
	for date := range from.Through(from + weekDays - 1) {
		for _, slot := range planner.Plan(date.Time()) {
			ids = append(ids, slot.ID)
		}
	}
	return ids
}
