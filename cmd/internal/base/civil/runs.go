package civil

// A Run is some consecutive dates.
type Run struct{ First, Last Date }

// Runs splits rising dates where they skip a day.
func Runs(dates []Date) []Run {
	var runs []Run
	for _, date := range dates {
		if last := len(runs) - 1; last >= 0 && runs[last].Last+1 == date {
			runs[last].Last = date
		} else {
			runs = append(runs, Run{date, date})
		}
	}
	return runs
}

// Days counts the run's dates.
func (r Run) Days() int { return int(r.Last-r.First) + 1 }

// String writes the run as "2027-01-02 to 2027-01-09", or as its one date.
func (r Run) String() string {
	if r.First == r.Last {
		return r.First.String()
	}
	return r.First.String() + " to " + r.Last.String()
}
