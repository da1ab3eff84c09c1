package civil_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gridpress/cmd/internal/base/civil"
)

func TestDatesCountDaysAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		date := civil.Date(rapid.Int32Range(1, int32(civil.Last)-1).Draw(t, "date"))
		if back, err := civil.Parse(date.String()); back != date || err != nil {
			t.Fatalf("%s read back as %s, %v", date, back, err)
		}
		if next := date.Time().AddDate(0, 0, 1); civil.New(next.Date()) != date+1 {
			t.Fatalf("the day after %s is %s, not %s", date, next, date+1)
		}
	})
	if ends := civil.Date(1).String() + " " + civil.Last.String(); ends != "0001-01-01 9999-12-31" {
		t.Errorf("the ends are %s", ends)
	}
}

func TestLeapDays(t *testing.T) {
	for year, want := range map[int]string{2027: "2027-03-01", 2028: "2028-02-29", 2100: "2100-03-01", 2400: "2400-02-29"} {
		if got := civil.New(year, time.February, 28) + 1; got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadDatesShowAGoodOne(t *testing.T) {
	for _, text := range []string{"", "tomorrow", "2027-02-29", "2027-13-01", "01/02/2027", "27-01-02", "0000-12-31", "2027-01-02T00:00:00Z"} {
		if _, err := civil.Parse(text); err == nil || !strings.Contains(err.Error(), "such as 2027-01-02") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
