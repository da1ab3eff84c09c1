package words

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
)

// cldr has a line of JSON for each locale. x/text has CLDR's plurals but not its lists or dates,
// so `make cldr` takes those from Intl, which the browser's half of the site uses too.
//
//go:embed cldr.tsv
var cldr string

type locale struct {
	Lists map[string]listPattern
	Dates map[DateStyle]struct {
		Pattern          string
		Months, Weekdays int // indexes into Names
	}
	Names []string // each a list with | between
}

// A listPattern is the text before, between and after the items.
type listPattern struct {
	Two    [3]string
	Many   [5]string         // around four items
	Before map[string]string // a last join that depends on the next item: Spanish "o" is "u" before 8
}

// localeOf finds the nearest locale that CLDR has. The catalogue's English is British.
func localeOf(tag language.Tag) (name string, found locale) {
	base, script, region := tag.Raw()
	names := []string{base.String() + "-" + region.String(), base.String() + "-" + script.String(), base.String(), "en-GB"}
	if tag == language.English {
		names = names[3:]
	}
	for _, name = range names {
		if _, rest, ok := strings.Cut(cldr, "\n"+name+"\t"); ok {
			line, _, _ := strings.Cut(rest, "\n")
			if err := json.Unmarshal([]byte(line), &found); err != nil {
				panic("cldr.tsv: " + err.Error())
			}
			break
		}
	}
	return name, found
}

// join gives the text that stands before item i of n, or for i == n after the last.
func (p listPattern) join(i, n int, item any) string {
	if digit, ok := item.(int); ok && i == n-1 && i > 0 && p.Before[strconv.Itoa(digit)] != "" {
		return p.Before[strconv.Itoa(digit)]
	}
	switch {
	case n < 2:
		return ""
	case n == 2:
		return p.Two[i]
	case i < 2:
		return p.Many[i]
	}
	return p.Many[max(2, 4-(n-i))]
}

// A DateStyle says which parts of a date are written, and how fully.
type DateStyle string

// The styles, as English writes them.
const (
	Full         DateStyle = "full"         // Saturday 2 January 2027
	Long         DateStyle = "long"         // 2 January 2027
	Medium       DateStyle = "medium"       // 2 Jan 2027
	Short        DateStyle = "short"        // Sat 2 Jan
	DayAndMonth  DateStyle = "dayAndMonth"  // 2 January
	MonthAndYear DateStyle = "monthAndYear" // January 2027
	ShortMonth   DateStyle = "shortMonth"   // Jan
	Weekday      DateStyle = "weekday"      // Saturday
	ShortWeekday DateStyle = "shortWeekday" // Sat
)

// Date writes a date as the language does.
func (c *Catalogue) Date(date time.Time, style DateStyle) string {
	format := c.locale.Dates[style]
	return string(appendFilled(nil, format.Pattern, func(out []byte, part string) []byte {
		switch part {
		case "day":
			return strconv.AppendInt(out, int64(date.Day()), 10)
		case "month":
			return append(out, strings.Split(c.locale.Names[format.Months], "|")[date.Month()-1]...)
		case "weekday":
			return append(out, strings.Split(c.locale.Names[format.Weekdays], "|")[date.Weekday()]...)
		}
		return strconv.AppendInt(out, int64(date.Year()), 10)
	}))
}
