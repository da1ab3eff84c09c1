// Package civil has calendar dates, which belong to no time zone.
package civil

import (
	"fmt"
	"iter"
	"time"
)

// A Date counts days, so dates compare with < and d+1 is the day after d.
// The zero Date is "no date"; 1 is 0001-01-01.
type Date int32

// Last is 9999-12-31, the last date whose year has four digits.
const Last = Date(3652059)

const (
	unixEpoch     = Date(719163)
	secondsPerDay = 24 * 60 * 60
)

// New returns a date. A month or day out of range carries over, as in [time.Date].
func New(year int, month time.Month, day int) Date {
	return unixEpoch + Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay)
}

// At returns the date that calendars in the zone show at an instant.
func At(instant time.Time, zone *time.Location) Date { return New(instant.In(zone).Date()) }

// Parse reads a date written as 2027-01-02.
func Parse(text string) (Date, error) {
	t, err := time.Parse("2006-1-2", text)
	if err != nil || t.Year() < 1 {
		return 0, fmt.Errorf("%q is not a date: write a real day as year-month-day, such as 2027-01-02", text)
	}
	return New(t.Date()), nil
}

// Time returns the date's midnight in UTC, for its weekday, month and so on.
func (d Date) Time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsPerDay, 0).UTC() }

// Format writes the date in a layout of package time, such as "Monday 2 January 2006".
func (d Date) Format(layout string) string { return d.Time().Format(layout) }

// String writes the date as 2027-01-02, and the zero Date as nothing.
func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.Format(time.DateOnly)
}

// FirstOfMonth returns the first day of the date's month.
func (d Date) FirstOfMonth() Date { return d - Date(d.Time().Day()) + 1 }

// Through yields the dates from d to last, both included.
func (d Date) Through(last Date) iter.Seq[Date] {
	return func(yield func(Date) bool) {
		for date := d; date <= last; date++ {
			if !yield(date) {
				return
			}
		}
	}
}

// MarshalText implements [encoding.TextMarshaler].
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Date) UnmarshalText(text []byte) error { return d.Set(string(text)) }

// Set makes a *Date a command-line flag.
func (d *Date) Set(text string) (err error) {
	*d, err = Parse(text)
	return err
}

// Type names the flag's value in help.
func (d *Date) Type() string { return "date" }
