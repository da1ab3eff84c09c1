package civil

import (
	"fmt"
	"strings"
	"time"
)

// ParseWeekday reads a weekday's English name, or its first three letters or more.
func ParseWeekday(name string) (time.Weekday, bool) {
	for weekday := range time.Weekday(7) {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(weekday.String()), strings.ToLower(name)) {
			return weekday, true
		}
	}
	return 0, false
}

// Weekdays are some days of the week. The zero value is all seven. A *Weekdays is a command-line flag.
type Weekdays struct {
	text string
	set  uint8 // a bit for each time.Weekday
}

// Has reports whether a date falls on one of the weekdays.
func (w Weekdays) Has(date Date) bool { return w.set == 0 || w.set>>date.Time().Weekday()&1 == 1 }

// Set adds a list of weekdays and ranges, such as "mon-sat" or "wed,fri-sun".
func (w *Weekdays) Set(text string) error {
	for item := range strings.SplitSeq(strings.ReplaceAll(text, "–", "-"), ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstOK := ParseWeekday(strings.TrimSpace(from))
		last, lastOK := ParseWeekday(strings.TrimSpace(to))
		if !firstOK || !lastOK {
			return fmt.Errorf("%q is not a weekday or a range of them: write mon-sat, or wed,sat", strings.TrimSpace(item))
		}
		for w.set |= 1 << last; first != last; first = (first + 1) % 7 {
			w.set |= 1 << first
		}
	}
	w.text = strings.TrimPrefix(w.text+","+text, ",")
	return nil
}

func (w *Weekdays) String() string { return w.text }

// Type names the flag's value in help.
func (w *Weekdays) Type() string { return "weekdays" }
