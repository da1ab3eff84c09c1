package nightly

import (
	"fmt"

	"gridpress/cmd/internal/web/site"
)

// checkReservedPaths refuses a page or static file in a place that a day or a month needs, tonight
// or on any later night.
func (b *build) checkReservedPaths() error {
	for _, file := range b.pages.Fixed() {
		if date, place := site.Reserved(file.Path); place != "" && date >= b.firstPublished() {
			return fmt.Errorf("the site's %s and the puzzles of %s need the same place, /%s: rename the page in content, or the file in content/static, that makes it", file.Path, date, place)
		}
	}
	return nil
}
