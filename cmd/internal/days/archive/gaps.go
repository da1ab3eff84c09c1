package archive

import (
	"slices"

	"gridpress/cmd/internal/base/civil"
)

// Missing lists the dates from first to last that are not among the stored ones, which rise.
func Missing(stored []civil.Date, first, last civil.Date) []civil.Date {
	var missing []civil.Date
	for date := range first.Through(last) {
		if _, found := slices.BinarySearch(stored, date); !found {
			missing = append(missing, date)
		}
	}
	return missing
}
