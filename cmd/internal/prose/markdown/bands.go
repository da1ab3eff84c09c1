package markdown

import (
	"html"
	"math"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
)

// bands tabulates the scores that each of a kind's difficulties takes, at each daily size.
func bands(catalogue *words.Catalogue, argument string) (string, error) {
	k, err := kind.Parse(argument)
	if err != nil {
		return "", err
	}
	var sizes []int
	var difficulties []kind.Difficulty
	for _, o := range kind.Daily() {
		if o.Kind == k && !slices.Contains(sizes, o.Size) {
			sizes = append(sizes, o.Size)
		}
		if o.Kind == k && !slices.Contains(difficulties, o.Difficulty) {
			difficulties = append(difficulties, o.Difficulty)
		}
	}
	var out strings.Builder
	out.WriteString("<table><thead><tr><th>" + html.EscapeString(catalogue.Kind(k)))
	for _, size := range sizes {
		out.WriteString("<th>" + say(catalogue, "bands.size", "size", size))
	}
	out.WriteString("<tbody>")
	for _, difficulty := range difficulties {
		out.WriteString(`<tr><th scope="row">` + html.EscapeString(catalogue.Difficulty(difficulty)))
		for _, size := range sizes {
			out.WriteString("<td>" + band(catalogue, kind.Order{Kind: k, Size: size, Difficulty: difficulty}))
		}
	}
	return out.String() + "</table>\n", nil
}

func band(catalogue *words.Catalogue, o kind.Order) string {
	switch least, most := o.Band(); {
	case most == 0:
		return say(catalogue, "bands.none")
	case most >= math.MaxInt32:
		return say(catalogue, "bands.from", "least", least)
	case least == most:
		return strconv.Itoa(least)
	default:
		return say(catalogue, "bands.between", "least", least, "most", most)
	}
}
