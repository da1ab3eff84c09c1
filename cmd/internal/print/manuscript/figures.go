package manuscript

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extensionast "github.com/yuin/goldmark/extension/ast"

	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/prose/diagram"
	"gridpress/cmd/internal/render/picture"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/combo"
	"gridpress/engine/kind"
)

// figure reads a fenced block whose language names one of the site's figures, and reports whether it did.
func (r *reader) figure(block *ast.FencedCodeBlock) bool {
	body := string(block.Lines().Value(r.source))
	switch language := strings.ToLower(string(block.Language(r.source))); language {
	case "diagram":
		d, err := r.scope.Parse(body)
		if fault, ok := errors.AsType[*diagram.Error](err); ok {
			r.fail(r.lineOf(block)+fault.Line, err)
			return true
		}
		p, options, caption := d.Figure(r.Words)
		r.diagrams[d.Name()] = d
		r.add(typeset.Paragraph{Diagram: &typeset.Diagram{Kind: d.Kind(), Puzzle: p, Options: options}, Spans: []typeface.Span{{Text: caption}}})
	case "combinations":
		size, _ := strconv.Atoi(strings.TrimSpace(body))
		if _, err := kind.Killer.Shape(size); err != nil {
			r.fail(r.lineOf(block), errors.New("a combinations block holds just the size of a Killer grid, such as 9"))
			return true
		}
		r.part.Paragraphs = append(r.part.Paragraphs, r.combinations(size, size)...)
	case "bands", "survey":
		r.refuse(block, "a chart")
	default:
		return false
	}
	return true
}

// combinations lists the digits that Killer cages can hold, with a table for each number of cells
// up to some most. A total that has only one set has it in bold.
func (s Setting) combinations(size, mostCells int) (tables []typeset.Paragraph) {
	cell := func(text string, style typeface.Style) []typeface.Span {
		return []typeface.Span{{Text: text, Style: style}}
	}
	for cells := 2; cells <= mostCells; cells++ {
		table := &typeset.Table{Align: []int{2, 0}, Wide: true}
		table.Rows = append(table.Rows, [][]typeface.Span{cell(s.Words.Say("guide.total"), typeface.Bold), cell(s.Words.Say("combinations.cells", "count", cells), typeface.Bold)})
		for total := 1; total <= size*(size+1)/2; total++ {
			var sets []string
			for _, set := range combo.DistinctSums(size, cells, total) {
				sets = append(sets, set.String())
			}
			style := typeface.Regular
			if len(sets) == 1 {
				style = typeface.Bold
			}
			if len(sets) > 0 {
				table.Rows = append(table.Rows, [][]typeface.Span{cell(strconv.Itoa(total), style), cell(strings.Join(sets, "   "), style)})
			}
		}
		tables = append(tables, typeset.Paragraph{Table: table})
	}
	return tables
}

func (r *reader) table(node *extensionast.Table) {
	table := new(typeset.Table)
	for _, alignment := range node.Alignments {
		table.Align = append(table.Align, map[extensionast.Alignment]int{extensionast.AlignCenter: 1, extensionast.AlignRight: 2}[alignment])
	}
	for row, style := node.FirstChild(), typeface.Bold; row != nil; row, style = row.NextSibling(), typeface.Regular {
		cells := make([][]typeface.Span, len(table.Align))
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(cells); i, cell = i+1, cell.NextSibling() {
			cells[i] = r.spans(nil, cell, style)
		}
		table.Rows = append(table.Rows, cells)
	}
	r.add(typeset.Paragraph{Table: table})
}

// picture makes a paragraph of a picture, with its title as a caption.
func (r *reader) picture(node *ast.Image) typeset.Paragraph {
	address := unescaped(node.Destination)
	if r.pictures[address] == nil && r.err == nil {
		if err := r.loadPicture(address); err != nil {
			r.fail(r.lineOf(node), fmt.Errorf("the picture %.80s cannot be printed: %w", address, err))
		}
	}
	return typeset.Paragraph{Picture: r.pictures[address], Spans: []typeface.Span{{Text: unescaped(node.Title)}}}
}

func (r *reader) loadPicture(address string) error {
	if strings.Contains(address, "://") || strings.HasPrefix(address, "data:") {
		return errors.New("save it beside this file, and give its name")
	}
	name, err := url.PathUnescape(address)
	if err != nil {
		name = address // whose % stands for itself
	}
	file, err := r.open(name)
	if err == nil {
		r.pictures[address], err = picture.Illustration(file, r.BlackAlone)
	}
	return err
}
