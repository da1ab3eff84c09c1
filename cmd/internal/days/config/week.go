package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/engine/kind"
	"gridpress/engine/roller"
)

const (
	weekSection = "week"
	weekExample = `monday = ["classic 9 easy", "killer 6 easy"]`
)

// planWeekday stores an entry of [week] in s, and notes its line in given.
func (e entry) planWeekday(s *Settings, known []key, given map[string]int) error {
	weekday, ok := civil.ParseWeekday(e.name)
	if _, isSetting := find(known, e.name); isSetting {
		return fmt.Errorf("%s is not a weekday: move it above [week], which must come last", e.name)
	} else if !ok {
		return fmt.Errorf("unknown weekday %q: choose from monday, tuesday, wednesday, thursday, friday, saturday, sunday", e.name)
	}
	if err := e.once(weekday.String(), given); err != nil {
		return err
	}
	var boards []roller.Choice
	for _, item := range e.items {
		if item.text == nil {
			return fmt.Errorf("%s: %w: write it like %s", e.name, errShape, weekExample)
		}
		for text := range strings.SplitSeq(*item.text, ",") {
			choice, err := roller.ParseChoice(text)
			if err != nil {
				return lineError{item.line, fmt.Errorf("%s: %w", e.name, err)}
			}
			boards = append(boards, choice)
		}
	}
	if len(boards) == 0 || len(boards) > roller.MaxBoards {
		return fmt.Errorf("%s has %d boards: give it from 1 to %d, or remove the line to have it rolled", e.name, len(boards), roller.MaxBoards)
	}
	s.Week[weekday] = boards
	return nil
}

// checkRollable refuses settings that leave some day with no board.
func checkRollable(rules roller.Rules) error {
	rolled := slices.ContainsFunc(rules.Week[:], func(boards []roller.Choice) bool { return boards == nil })
	if rolled && len(rules.Offered()) == 0 {
		return errors.New("no board has one of these kinds, sizes and difficulties. These are offered:\n" + kind.Offers())
	}
	return nil
}
