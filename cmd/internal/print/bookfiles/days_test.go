package bookfiles

import (
	"slices"
	"testing"

	"gridpress/cmd/internal/base/civil"
)

func TestDays(t *testing.T) {
	stored := []civil.Date{1, 2, 5, 6, 7, 8}
	for _, c := range []struct {
		from, to civil.Date
		want     []civil.Date
	}{{0, 0, stored[2:5]}, {1, 2, stored[:2]}, {8, 0, stored[5:]}, {0, 2, nil}, {2, 5, nil}, {5, 9, nil}} {
		const start, today = 5, 7
		if got, err := Days(stored, c.from, c.to, start, today); !slices.Equal(got, c.want) || (err == nil) != (c.want != nil) {
			t.Errorf("from %d to %d: got %d, %v; want %d", c.from, c.to, got, err, c.want)
		}
	}
}
