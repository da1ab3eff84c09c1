package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/web/play"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

func (s *Site) walkthroughFile(day dayView, board *boardView) File {
	return s.htmlFile(board.Path+walkthroughFolder, "", func() (page, error) {
		heading := s.words.Say("walkthrough.title", "board", board.FullName())
		return page{
			Layout: "solution", Title: s.words.Say("label.dated", "board", heading, "date", day.LongDate),
			Script: "walkthrough.js", Unlisted: !day.listed, Description: s.words.Say("walkthrough.description"),
			Data: boardPage{Day: day, Board: board, walkthrough: newWalkthrough(&board.board.Board, s.words)},
		}, nil
	})
}

// A walkthrough is a board's solution in words.
type walkthrough struct {
	Why        string // why the board has its difficulty
	KeyMoves   []keyMove
	Techniques []techniqueUse
	Steps      template.HTML // a list item for each move, closed until the reader opens it
	Labels     gridLabels
}

type techniqueUse struct {
	ID, Name string
	Count    int
}

// A keyMove names one of the hardest moves without giving its digit away.
type keyMove struct {
	Number      int
	Cell, Where string
	Technique   techniqueUse // of its hardest step
}

// gridLabels are what the sentences call the rows, columns and boxes.
type gridLabels struct {
	Rows, Columns []string
	Boxes         []int
	BoxesAcross   int
}

func newWalkthrough(board *kind.Board, catalogue *words.Catalogue) *walkthrough {
	p := board.Puzzle
	result, moves := logic.Moves(p, logic.MaxTier)
	w := &walkthrough{Why: why(board, result, catalogue), Labels: newGridLabels(p, catalogue)}

	uses := make([]int, len(logic.Techniques()))
	for _, move := range moves {
		for i := range move.Steps {
			uses[move.Steps[i].Technique]++
		}
	}
	listedAt := make([]int, len(uses))
	for _, t := range logic.Techniques() {
		if listedAt[t] = len(w.Techniques); uses[t] > 0 {
			w.Techniques = append(w.Techniques, techniqueUse{t.ID(), catalogue.Text(explain.Name(t)), uses[t]})
		}
	}
	key := keyMoves(moves)
	for _, m := range key {
		step := hardestStep(moves[m])
		where, _ := explain.Where(p, step)
		w.KeyMoves = append(w.KeyMoves, keyMove{
			Number: m + 1, Cell: catalogue.Text(phrase.Cell(p.Shape, moves[m].Places().Cell)),
			Where: catalogue.Text(where), Technique: w.Techniques[listedAt[step.Technique]],
		})
	}

	out := make([]byte, 0, 256*len(moves))
	for m, views := range explain.Moves(p, moves) {
		if out = append(out, "<li"...); slices.Contains(key, m) {
			out = strconv.AppendInt(append(out, " id=move-"...), int64(m+1), 10)
		}
		out = append(out, "><details><summary>"...)
		out = append(appendText(out, catalogue, phrase.Cell(p.Shape, moves[m].Places().Cell)), "</summary>"...)
		for i := range views {
			view := &views[i]
			// The number is the technique's place in the page's list of those used.
			out = fmt.Appendf(out, "<p data-s=%d,%s>", listedAt[view.Technique], play.Drawing(view))
			// The plainest techniques go unnamed here, as their sentences say it all.
			if view.Technique.Tier() > 1 {
				out = append(appendText(append(out, "<b>"...), catalogue, explain.Name(view.Technique)), "</b> "...)
			}
			out = appendText(out, catalogue, phrase.Joined("\n", view.Sentences...)) // the script gives each a line, if there is room
			if len(view.Asides) > 0 {
				out = append(appendText(append(out, "<details><summary>"...), catalogue, phrase.New("walkthrough.asides")), "</summary>"...)
				out = append(appendText(out, catalogue, phrase.Joined(" ", view.Asides...)), "</details>"...)
			}
		}
		out = append(out, "</details>\n"...)
	}
	w.Steps = template.HTML(out)
	return w
}

func appendText(out []byte, catalogue *words.Catalogue, value any) []byte {
	return append(out, template.HTMLEscapeString(catalogue.Text(value))...)
}

func hardestStep(move logic.Move) *logic.Step {
	hardest := &move.Steps[0]
	for i := range move.Steps {
		if move.Steps[i].Technique > hardest.Technique {
			hardest = &move.Steps[i]
		}
	}
	return hardest
}

// keyMoves picks, in playing order, the two hardest moves, and a third if it takes more than a single.
func keyMoves(moves []logic.Move) []int {
	order := make([]int, len(moves))
	for m := range order {
		order[m] = m
	}
	tier := func(m int) int { return hardestStep(moves[m]).Technique.Tier() }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Or(tier(b)-tier(a), moves[b].Cost-moves[a].Cost) })
	count := min(len(order), 2)
	if len(order) > 2 && hardestStep(moves[order[2]]).Technique > logic.NakedSingle {
		count++
	}
	return slices.Sorted(slices.Values(order[:count]))
}

// why explains a label. A stored board keeps its label and score, even if a later solver sees it
// otherwise.
func why(board *kind.Board, result logic.Result, catalogue *words.Catalogue) string {
	rated := "walkthrough.rated"
	if board.Puzzle.Size < puzzle.MaxSize {
		rated = "walkthrough.ratedSmall"
	}
	text := catalogue.Say(rated, "difficulty", catalogue.Difficulty(board.Difficulty), "score", board.Score, "size", board.Puzzle.Size)
	switch {
	case !result.Solved:
		return text
	case result.Tier == 1:
		return text + " " + catalogue.Say("walkthrough.basic")
	}
	return text + " " + catalogue.Say("walkthrough.tier", "tier", result.Tier, "tiers", logic.MaxTier)
}

func newGridLabels(p *puzzle.Puzzle, catalogue *words.Catalogue) (labels gridLabels) {
	for _, house := range p.Houses {
		switch house.Type {
		case puzzle.Row:
			labels.Rows = append(labels.Rows, catalogue.Say("walkthrough.row", "number", house.Number))
		case puzzle.Column:
			labels.Columns = append(labels.Columns, catalogue.Say("walkthrough.column", "number", house.Number))
		case puzzle.Box:
			if labels.Boxes = append(labels.Boxes, house.Number); house.Cells[0] < p.Size {
				labels.BoxesAcross++
			}
		}
	}
	return labels
}
