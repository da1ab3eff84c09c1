package diagram

import (
	"fmt"
	"html"
	"strings"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/svg"
	"gridpress/engine/puzzle"
)

// unbroken puts non-breaking spaces in sums, so that each stays on one line.
var unbroken = strings.NewReplacer(" + ", "\u00a0+\u00a0", " − ", "\u00a0−\u00a0", " × ", "\u00a0×\u00a0", " ÷ ", "\u00a0÷\u00a0", " = ", "\u00a0=\u00a0", " < ", "\u00a0<\u00a0")

// Figure returns what to draw, with its rows and columns labelled, and the caption.
func (d *Diagram) Figure(catalogue *words.Catalogue) (p *puzzle.Puzzle, options gridmarks.Options, caption string) {
	options = d.options()
	options.RowLabel = func(row int) string { return catalogue.Say("axis.row", "row", row) }
	options.ColumnLabel = func(column int) string { return catalogue.Say("axis.column", "column", column) }
	return d.puzzle, options, unbroken.Replace(d.caption)
}

// AppendHTML appends the diagram as a figure. The style sheet sizes it by its data-columns.
func (d *Diagram) AppendHTML(out []byte, catalogue *words.Catalogue) []byte {
	p, options, caption := d.Figure(catalogue)
	picture := gridmarks.New(p, options)
	alt := d.alt
	if alt == "" {
		alt = catalogue.Text(d.describe(&options))
	}
	out = fmt.Appendf(out, `<figure class="diagram" data-columns="%d">`, picture.Bounds.Dx()/gridmarks.Cell)
	out = svg.AppendInline(out, picture, alt)
	if caption != "" {
		out = fmt.Appendf(out, "<figcaption>%s</figcaption>", html.EscapeString(caption))
	}
	return append(out, "</figure>\n"...)
}

// options shows the position after the steps, with what they did picked out.
func (d *Diagram) options() gridmarks.Options {
	pos := d.after()
	options := gridmarks.Options{
		Entered: pos.Digits, Notes: d.visible(&pos), Key: d.key, Struck: d.struck, Links: d.links, Crop: d.crop,
		LoneNote: d.pencil.Count() == 1 && d.before.Notes == (notes{}) && len(d.puzzle.Cages) == 0,
	}
	target := d.target
	for _, step := range d.steps {
		for _, note := range step.notes {
			switch step.verb {
			case places:
				target = target.With(note.Cell)
			case removes:
				options.Struck[note.Cell] |= note.Digits
			}
		}
	}
	// The tints are translucent, so a cell takes only its strongest.
	options.Highlights = []gridmarks.Highlight{
		{Cells: d.area.Minus(d.focus).Minus(target), Tint: gridmarks.Area},
		{Cells: d.focus.Minus(target), Tint: gridmarks.Focus},
		{Cells: target, Tint: gridmarks.Target},
	}
	return options
}
