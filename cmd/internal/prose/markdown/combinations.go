package markdown

import (
	"fmt"
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/combo"
	"gridpress/engine/kind"
)

// combinations sets out the digits that a Killer cage can hold in a grid of the given size:
// a table for each number of cells, with a row for each total.
func combinations(catalogue *words.Catalogue, argument string) (string, error) {
	size, err := strconv.Atoi(argument)
	if err != nil {
		return "", fmt.Errorf("a combinations block holds just the size of a grid, such as 9, not %.30q", argument)
	}
	shape, err := kind.Killer.Shape(size)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<div class="combinations" data-size="%d">`, size)
	for cells := 2; cells <= size; cells++ {
		fmt.Fprintf(&out, "\n<table id=\"%dx%[1]d-%d\"><caption>%s</caption>", size, cells, say(catalogue, "combinations.cells", "count", cells))
		for total := 1; total <= shape.HouseTotal(); total++ {
			sets := combo.DistinctSums(size, cells, total)
			if len(sets) == 0 {
				continue
			}
			names := make([]string, len(sets))
			for i, set := range sets {
				names[i] = set.String()
			}
			list := strings.Join(names, " ")
			if len(sets) == 1 {
				list = "<mark>" + list + "</mark>"
			}
			out.WriteString(`<tr><th scope="row">` + strconv.Itoa(total) + "<td>" + list)
		}
		out.WriteString("</table>")
	}
	return out.String() + "</div>\n", nil
}
