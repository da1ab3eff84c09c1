package site

import (
	"encoding/json"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/lang/words"
)

const (
	archiveFolder = "archive/"
	listingFile   = "boards.json"
	frontMonths   = 3 // the calendars on the archive's first page
)

// A month is the published days of one calendar month.
type month struct {
	dates []civil.Date
	today civil.Date
	words *words.Catalogue
}

func (m *month) ID() string        { return m.dates[0].Format("2006-01") }
func (m *month) Name() string      { return m.words.Date(m.dates[0].Time(), words.MonthAndYear) }
func (m *month) ShortName() string { return m.words.Date(m.dates[0].Time(), words.ShortMonth) }
func (m *month) Path() string      { return archiveFolder + m.ID() + "/" }

// From is the first published date of a month that has not begun, when its calendar appears. Other months have none.
func (m *month) From() string {
	if m.dates[0] > m.today {
		return m.dates[0].String()
	}
	return ""
}

func (m *month) key() string {
	return digest(span(m.dates), min(m.today, m.dates[len(m.dates)-1]))
}

func (s *Site) byMonth(c Calendar) []*month {
	var months []*month
	for dates := c.Dates; len(dates) > 0; {
		count, _ := slices.BinarySearch(dates, (dates[0].FirstOfMonth() + 31).FirstOfMonth())
		months, dates = append(months, &month{dates[:count], c.Today, s.words}), dates[count:]
	}
	return months
}

func mondayOf(date civil.Date) civil.Date { return date - civil.Date(date.Time().Weekday()+6)%7 }

// Weekdays heads the month's columns.
func (m *month) Weekdays() []string {
	var names []string
	for date := range mondayOf(m.dates[0]).Through(mondayOf(m.dates[0]) + 6) {
		names = append(names, m.words.Date(date.Time(), words.ShortWeekday))
	}
	return names
}

// Weeks is the month's table rows, from Monday to Sunday. Listed days are links, and
// assets/ahead.js makes links of the days ahead as each begins.
func (m *month) Weeks(root string) template.HTML {
	first := m.dates[0].FirstOfMonth()
	next := (first + 31).FirstOfMonth()
	var rows strings.Builder
	for monday := mondayOf(first); monday < next; monday += 7 {
		rows.WriteString("<tr>")
		for date := range monday.Through(monday + 6) {
			rows.WriteString("<td>")
			switch number, published := strconv.Itoa(int(date-first)+1), slices.Contains(m.dates, date); {
			case published && date <= m.today:
				rows.WriteString(`<a href="` + root + DayFolder(date) + `" data-date="` + date.String() + `">` + number + "</a>")
			case published:
				rows.WriteString(`<a data-from="` + date.String() + `" data-date="` + date.String() + `">` + number + "</a>")
			case date >= first && date < next:
				rows.WriteString(number)
			}
			rows.WriteString("</td>")
		}
		rows.WriteString("</tr>\n")
	}
	return template.HTML(rows.String())
}

type year struct {
	Number int
	Months []*month
}

type archiveView struct {
	Months         []*month // those with a day that has begun, latest first
	Coming         []*month // those with no day begun yet, latest first
	Years          []year   // on the first page only; latest first
	Previous, Next *month
	Searched       string // the IDs of the months that the page's filter covers, latest first
}

func (s *Site) archiveFiles(c Calendar) []File {
	var files []File
	var listed, coming []*month
	var ids []string
	for _, m := range s.byMonth(c) {
		files, ids = append(files, listing(c, m)), append(ids, m.ID())
		if m.From() == "" {
			listed = append(listed, m)
		} else {
			coming = append(coming, m)
		}
	}
	for i, m := range listed {
		view := archiveView{Months: []*month{m}, Searched: m.ID()}
		if i > 0 {
			view.Previous = listed[i-1]
		}
		if i+1 < len(listed) {
			view.Next = listed[i+1]
		}
		files = append(files, s.archiveFile(m.Path(), m.Name(), digest(m.key(), i > 0, i+1 < len(listed)), view))
	}
	front := archiveView{
		Months: reversed(listed[max(0, len(listed)-frontMonths):]), Coming: reversed(coming),
		Years: byYear(listed), Searched: strings.Join(reversed(ids), " "),
	}
	return append(files, s.archiveFile(archiveFolder, s.words.Say("menu.archive"), digest(span(c.Dates), c.Today), front))
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func byYear(months []*month) []year {
	var years []year
	for _, m := range months {
		if number := m.dates[0].Time().Year(); len(years) == 0 || years[0].Number != number {
			years = slices.Insert(years, 0, year{Number: number})
		}
		years[0].Months = append(years[0].Months, m)
	}
	return years
}

func (s *Site) archiveFile(folder, title, key string, view archiveView) File {
	return s.htmlFile(folder, key, func() (page, error) {
		return page{Layout: "archive", Title: title, Description: s.words.Say("archive.description"), Script: "archive.js", Data: view}, nil
	})
}

// listing is a month's boards, latest first, for assets/finder.js. Each month has a file of its
// own, so that a night reads no older days.
func listing(c Calendar, m *month) File {
	type listed struct {
		Key   string `json:"key"`
		Kind  string `json:"kind"`
		Size  int    `json:"size"`
		Level int    `json:"level"`
		Title string `json:"title,omitempty"`
	}
	sums := make([]uint64, len(m.dates))
	for i, date := range m.dates {
		sums[i] = c.Sums[date]
	}
	return File{Path: m.Path() + listingFile, Key: digest(span(m.dates), sums), Render: func() ([]byte, error) {
		var boards []listed
		for _, date := range slices.Backward(m.dates) {
			day, err := c.Load(date)
			if err != nil {
				return nil, err
			}
			for _, board := range day.Boards {
				boards = append(boards, listed{puzzleKey(date, board), board.Kind.ID, board.Puzzle.Size, int(board.Difficulty), board.Title})
			}
		}
		return json.Marshal(boards)
	}}
}
