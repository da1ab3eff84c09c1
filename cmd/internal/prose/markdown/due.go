package markdown

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"gridpress/cmd/internal/base/civil"
)

var (
	timeOfDay = pattern(`(?:T|,? +(?:at )?)\d\d?:\d\d.*`)
	ordinal   = pattern(`(\d)(?:st|nd|rd|th)\b`)
	year      = pattern(`\b\d{4}\b`)
)

// Dates with slashes and the year last are left out: 1/6/2027 is in June or in January.
var dateLayouts = []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2.1.2006", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006"}

// Date returns the date in the front matter, or zero if there is none that can be read.
func (d *Document) Date() civil.Date {
	if d.date == "" {
		return 0
	}
	text := ordinal().ReplaceAllString(timeOfDay().ReplaceAllString(d.date, ""), "$1")
	text = strings.ReplaceAll(text, ",", "")
	for _, layout := range dateLayouts {
		for _, weekday := range []string{"", "Monday ", "Mon "} {
			if parsed, err := time.Parse(weekday+layout, text); err == nil {
				return civil.New(parsed.Date())
			}
		}
	}
	return 0
}

// HeldUntil returns the date in the front matter if it is after today, and otherwise zero. A date
// that cannot be read is an error, unless its year is over.
func (d *Document) HeldUntil(today civil.Date) (civil.Date, error) {
	if date := d.Date(); date > today {
		return date, nil
	} else if date != 0 || d.date == "" {
		return 0, nil
	}
	if number, err := strconv.Atoi(year().FindString(d.date)); err == nil && number < today.Time().Year() {
		return 0, nil
	}
	return 0, fmt.Errorf("%s: the front matter's date, %.40q, says when the page appears, but cannot be read: write it as year-month-day, such as %s", d.Name, d.date, today)
}
