package site

import (
	"strings"

	"gridpress/cmd/internal/base/civil"
)

// Reserved returns the folder of a day or a month that a file at a path would stand in the way of,
// and the last date that needs it. There is none for most paths.
func Reserved(path string) (last civil.Date, folder string) {
	first, _, _ := strings.Cut(path, "/")
	if date, err := civil.Parse(first); err == nil && first == date.String() {
		return date, DayFolder(date)
	}
	folder = strings.ToLower(path) + "/"
	if date, err := civil.Parse(strings.TrimPrefix(strings.ToLower(path), archiveFolder) + "-01"); err == nil && folder == archiveFolder+date.Format("2006-01/") {
		return (date + 31).FirstOfMonth() - 1, folder
	}
	return 0, ""
}
