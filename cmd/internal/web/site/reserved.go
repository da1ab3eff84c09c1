package site

import (
	"strings"

	"gridpress/cmd/internal/base/civil"
)

// Reserved reports whether an owner's file at a path would block a folder that gridpress needs: a
// day's, or a month's in the archive. It returns that folder and its last date, or else nothing.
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
