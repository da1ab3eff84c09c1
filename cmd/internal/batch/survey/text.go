package survey

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The most rows in the histogram, and the length of its longest bar.
const maxBars, barLength = 16, 40

// Text sets the report out as a table and a histogram of scores.
func (r Report) Text() string {
	var text strings.Builder
	row := func(name, format string, value any) { fmt.Fprintf(&text, "%-23s"+format+"\n", name, value) }
	row("Attempts", "%6d", r.Attempts)
	row("One solution", "%6.1f%%", r.UniquePercent)
	if r.Undecided > 0 {
		row("Too slow to decide", "%6d", r.Undecided)
	}
	if len(r.Scores) == 0 {
		return text.String() + "\nNo layout had one solution. Try smaller cages or more attempts.\n"
	}
	text.WriteString("\nOf those with one solution:\n")
	row("Median one-cell cages", "%6d", r.MedianSingles)
	for i, share := range r.TierPercent {
		row("Tier "+strconv.Itoa(i+1), "%6.1f%%", share)
	}
	row("Beyond logic", "%6.1f%%", r.BeyondPercent)
	row("Median score", "%6d", r.MedianScore)
	row("Highest score", "%6d", r.MaxScore)
	return text.String() + "\n" + r.bars()
}

func (r Report) bars() string {
	lowest := r.Scores[0].Score
	width := (r.MaxScore-lowest)/maxBars + 1
	counts := make([]int, (r.MaxScore-lowest)/width+1)
	for _, c := range r.Scores {
		counts[(c.Score-lowest)/width] += c.Count
	}
	var text strings.Builder
	text.WriteString("    Score  Layouts\n")
	most := slices.Max(counts)
	for i, count := range counts {
		label := strconv.Itoa(lowest + i*width)
		if width > 1 {
			label += "-" + strconv.Itoa(lowest+(i+1)*width-1)
		}
		line := fmt.Sprintf("%9s  %7d  %s", label, count, strings.Repeat("█", (count*barLength+most-1)/most))
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
