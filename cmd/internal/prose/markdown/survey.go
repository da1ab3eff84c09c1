package markdown

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"gridpress/cmd/internal/batch/survey"
	"gridpress/cmd/internal/lang/words"
	"gridpress/content"
	"gridpress/engine/kind"
)

// A measurement is what `gridpress survey --json` says of 4×4 Killer with one range of cage sizes.
type measurement struct {
	cages string // as in 1-3
	survey.Report
}

func readMeasurements() ([]measurement, error) {
	names, err := fs.Glob(content.Survey, "survey/*.json")
	all := make([]measurement, len(names))
	for i, name := range names {
		all[i].cages = strings.TrimSuffix(path.Base(name), ".json")
		data, readErr := fs.ReadFile(content.Survey, name)
		err = errors.Join(err, readErr, json.Unmarshal(data, &all[i].Report))
	}
	return all, err
}

// surveyed draws the stored measurements as a chart and a table.
func surveyed(catalogue *words.Catalogue, argument string) (string, error) {
	if argument != "" {
		return "", errors.New("a survey block holds nothing: remove its text")
	}
	all, err := readMeasurements()
	if err != nil {
		return "", err
	}
	var out strings.Builder
	writeChart(&out, catalogue, all)
	out.WriteString("<table><thead><tr>")
	for _, key := range []string{"survey.cage-sizes", "survey.unique", "survey.tier-1", "survey.top-score"} {
		out.WriteString("<th>" + say(catalogue, key))
	}
	out.WriteString("<tbody>")
	percent := func(share float64) string {
		tenths := int(math.Round(share * 10))
		return say(catalogue, "survey.percent", "whole", tenths/10, "tenths", tenths%10)
	}
	for _, m := range all {
		sizes, to, _ := strings.Cut(m.cages, "-")
		if to != sizes {
			sizes = say(catalogue, "survey.sizes", "least", sizes, "most", to)
		}
		fmt.Fprintf(&out, `<tr><th scope="row">%s<td>%s<td>%s<td>%d`, sizes, percent(m.UniquePercent), percent(m.TierPercent[0]), m.MaxScore)
	}
	return out.String() + "</table>\n", nil
}

// Heights in the chart are in pixels. Widths are percentages, so its text keeps its size on a phone.
const (
	chartTop    = 22
	chartFloor  = 190
	tallestBar  = 150
	chartHeight = chartFloor + 42
)

// writeChart draws a bar for each score that 4×4 boards reached, in front of the ranges of score
// that give a 9×9 board each difficulty.
func writeChart(out *strings.Builder, catalogue *words.Catalogue, all []measurement) {
	counts := map[int]int{}
	attempts, boards, highest := 0, 0, 0
	for _, m := range all {
		attempts, highest = attempts+m.Attempts, max(highest, m.MaxScore)
		for _, s := range m.Scores {
			counts[s.Score] += s.Count
			boards += s.Count
		}
	}
	var cuts []int // where each band starts, and then where the axis ends
	for difficulty := kind.Easy; difficulty <= kind.Expert; difficulty++ {
		least, _ := kind.Order{Kind: kind.Killer, Size: 9, Difficulty: difficulty}.Band()
		cuts = append(cuts, least)
	}
	end := cuts[len(cuts)-1] * 5 / 4
	cuts = append(cuts, end)
	x := func(score int) string { return fmt.Sprintf("%.2f%%", float64(100*score)/float64(end)) }

	fmt.Fprintf(out, `<figure class="chart"><svg height="%d" role="img" aria-label="%s">`,
		chartHeight, say(catalogue, "survey.spoken", "highest", highest, "medium", cuts[1], "hard", cuts[2], "expert", cuts[3]))
	for i, from := range cuts[:len(cuts)-1] {
		fmt.Fprintf(out, `<rect class="band" data-level="%d" x="%s" y="%d" width="%s" height="%d"/>`, i+1, x(from), chartTop, x(cuts[i+1]-from), chartFloor-chartTop)
		fmt.Fprintf(out, `<text x="%s" y="%d" text-anchor="middle">%s</text>`, x((from+cuts[i+1])/2), chartTop-8, html.EscapeString(catalogue.Difficulty(kind.Easy+kind.Difficulty(i))))
		fmt.Fprintf(out, `<text x="%s" y="%d" text-anchor="middle">%d</text>`, x(from), chartFloor+17, from)
	}
	most := slices.Max(slices.Collect(maps.Values(counts)))
	for _, score := range slices.Sorted(maps.Keys(counts)) {
		height := max(2, tallestBar*counts[score]/most) // so that the rarest score still shows
		fmt.Fprintf(out, `<rect class="bar" x="%s" y="%d" width="%s" height="%d"/>`, x(score), chartFloor-height, x(1), height)
	}
	fmt.Fprintf(out, `<text class="remark" x="%s" y="%d">← 4×4</text>`, x(highest), chartFloor-tallestBar/2)
	fmt.Fprintf(out, `<line x2="100%%" y1="%d" y2="%[1]d"/><text x="50%%" y="%d" text-anchor="middle">%s</text></svg>`, chartFloor, chartHeight-5, say(catalogue, "survey.axis"))
	fmt.Fprintf(out, "<figcaption>%s</figcaption></figure>\n",
		say(catalogue, "survey.caption", "attempts", attempts, "boards", boards, "highest", highest, "medium", cuts[1]))
}
