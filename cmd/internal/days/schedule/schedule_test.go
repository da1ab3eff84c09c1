package schedule_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

var today = civil.New(2027, 1, 2)

// open returns the days of a site that has the same boards on every weekday.
func open(t testtool.Failer, source string, boards ...string) *schedule.Days {
	t.Helper()
	site := schedule.Project{Source: source, Settings: config.Defaults(), Today: today}
	site.Settings.Seed, site.Settings.Start = "seed", today
	for _, text := range boards {
		choice, err := roller.ParseChoice(text)
		testtool.Must(t, err)
		for weekday := range site.Settings.Week {
			site.Settings.Week[weekday] = append(site.Settings.Week[weekday], choice)
		}
	}
	days, err := schedule.Open(site)
	testtool.Must(t, err)
	testtool.Must(t, days.Prove(source))
	return days
}

func TestNoBoardComesTwiceHoweverTheNightsFall(t *testing.T) {
	const nights = 60
	boards := slices.Repeat([]string{"classic 4 hard"}, roller.MaxBoards)
	once, inStages := open(t, t.TempDir(), boards...), t.TempDir()
	dates := slices.Collect(today.Through(today + nights - 1))
	testtool.Must(t, once.Roll(dates))
	for stage := range slices.Chunk(dates, 25) {
		days := open(t, inStages, boards...)
		testtool.Must(t, days.Roll(stage))
		testtool.Must(t, days.Store())
		days.SaveProofs()
	}
	staged, rolled, sampled := open(t, inStages, boards...), map[puzzle.Identity]bool{}, map[puzzle.Identity]bool{}
	for _, date := range dates {
		day, err := once.Day(date)
		sample, _ := once.Sample(date)
		if err != nil || staged.Sum(date) != once.Sum(date) {
			t.Fatalf("%s differs: %v", date, err)
		}
		for i := range day.Boards {
			rolled[day.Identities()[i]], sampled[sample.Identities()[i]] = true, true
		}
	}
	if total := nights * len(boards); len(rolled) != total || len(sampled) == total {
		t.Errorf("of %d boards %d differ, and %d would by chance", total, len(rolled), len(sampled))
	}
}

func TestAnyEditsLeaveASoundDayThatFollowsItsEarlierVersions(t *testing.T) {
	plans := [][]string{{"classic 4", "killer 4"}, {"classic 4 easy", "classic 4 hard", "keisan 4"}, {"keisan 4"}}
	tempDir, date := t.TempDir(), today+1
	rapid.Check(t, func(t *rapid.T) {
		plan := rapid.SampledFrom(plans).Draw(t, "plan")
		days := open(t, tempDir, plan...)
		testtool.Must(t, days.Roll([]civil.Date{date}))
		var versions []archive.Day
		exported := map[puzzle.Identity]bool{}
		for range rapid.IntRange(1, 8).Draw(t, "edits") {
			before, err := days.Day(date)
			testtool.Must(t, err)
			versions = append(versions, before)
			id := rapid.SampledFrom(append(before.IDs(), "")).Draw(t, "id")
			switch rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				order := kind.Order{Kind: rapid.SampledFrom(kind.Default()).Draw(t, "kind"), Size: 6, Difficulty: kind.Easy}
				board, err := generate.Make(order, generate.Stream(string(rune('a'+len(versions)))))
				testtool.Must(t, err)
				_, err = days.Add(date, board, "", id)
				testtool.Must(t, err)
			case 1:
				after, err := days.Reroll(date, strings.Fields(id))
				testtool.Must(t, err)
				for _, old := range before.Boards {
					meant := old.ID == id || id == "" && !old.Added && !exported[old.Puzzle.Identity()]
					if slices.Contains(after.Identities(), old.Puzzle.Identity()) == meant {
						t.Fatalf("rerolling %q: %s", id, old.ID)
					}
				}
			case 2:
				days.MarkExported(date, before.Boards[0])
				exported[before.Identities()[0]] = true
			}
			after, err := days.Day(date) // which checks the IDs
			testtool.Must(t, err)
			if !days.FollowsSettings(after) || slices.ContainsFunc(versions, func(old archive.Day) bool { return !after.Follows(old) }) {
				t.Fatalf("%v became %v", before.IDs(), after.IDs())
			}
		}
	})
}

func TestAnEditThatAnotherOvertookIsNotStored(t *testing.T) {
	source := t.TempDir()
	slow, quick := open(t, source, "keisan 4"), open(t, source, "keisan 4")
	testtool.Must(t, slow.Roll([]civil.Date{today, today + 1}))
	_, err := quick.Reroll(today+1, nil)
	testtool.Must(t, errors.Join(err, quick.Store()))
	want := testtool.Tree(t, filepath.Join(source, archive.Folder))
	if err := slow.Store(); !errors.Is(err, schedule.ErrChanged) {
		t.Errorf("got %v", err)
	}
	testtool.SameTree(t, testtool.Tree(t, filepath.Join(source, archive.Folder)), want)
}
