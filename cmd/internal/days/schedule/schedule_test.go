package schedule_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
		testtool.Must(t, days.Store(0, archive.Record{}))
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

func TestAnyEditsLeaveASoundDayThatFollowsTheSettings(t *testing.T) {
	plans := [][]string{{"classic 4", "killer 4"}, {"classic 4 easy", "classic 4 hard", "keisan 4"}, {"keisan 4"}}
	tempDir, date := t.TempDir(), today+1
	rapid.Check(t, func(t *rapid.T) {
		plan := rapid.SampledFrom(plans).Draw(t, "plan")
		days := open(t, tempDir, plan...)
		testtool.Must(t, days.Roll([]civil.Date{date}))
		exported := map[puzzle.Identity]bool{}
		for edit := range rapid.IntRange(1, 8).Draw(t, "edits") {
			before, err := days.Day(date)
			testtool.Must(t, err)
			id := rapid.SampledFrom(append(before.IDs(), "")).Draw(t, "id")
			switch rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				order := kind.Order{Kind: rapid.SampledFrom(kind.Default()).Draw(t, "kind"), Size: 6, Difficulty: kind.Easy}
				board, err := generate.Make(order, generate.Stream(string(rune('a'+edit))))
				testtool.Must(t, err)
				_, err = days.Add(date, archive.Entry{Board: board}, id)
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
				testtool.Must(t, days.Pin(date, before.Boards[0]))
				exported[before.Identities()[0]] = true
			}
			after, err := days.Day(date) // which checks the IDs
			testtool.Must(t, err)
			if !days.FollowsSettings(after) {
				t.Fatalf("%v became %v", before.IDs(), after.IDs())
			}
		}
	})
}

func TestABuildThatAnEditOvertookStoresNothing(t *testing.T) {
	source := t.TempDir()
	slow := open(t, source, "keisan 4")
	testtool.Must(t, slow.Roll([]civil.Date{today, today + 1}))
	_, err := schedule.Edit(slow.Project, func(days *schedule.Days) error {
		_, err := days.Reroll(today+1, nil)
		return err
	})
	testtool.Must(t, err)
	if err := slow.Store(today+1, slow.NewRecord(today, today)); !errors.Is(err, schedule.ErrChanged) {
		t.Errorf("got %v", err)
	}
	testtool.SameTree(t, testtool.Tree(t, filepath.Join(source, archive.Folder)), nil)
}

func TestOfManyAddsAtOnceOnlyOneGetsThePuzzle(t *testing.T) {
	project := open(t, t.TempDir(), "keisan 4").Project
	board, err := generate.Make(kind.Order{Kind: kind.Classic, Size: 6, Difficulty: kind.Easy}, generate.Stream("special"))
	testtool.Must(t, err)
	var adds sync.WaitGroup
	for date := range (today + 1).Through(today + 8) {
		adds.Go(func() {
			_, err := schedule.Edit(project, func(days *schedule.Days) error {
				_, err := days.Add(date, archive.Entry{Board: board}, "")
				return err
			})
			if err != nil && !strings.Contains(err.Error(), "has this puzzle already") {
				t.Error(err)
			}
		})
	}
	adds.Wait()
	if dates, _ := archive.Planned(project.Source).Dates(); len(dates) != 1 {
		t.Errorf("the puzzle went to %v", dates)
	}
}
