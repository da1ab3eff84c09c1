package assess

import (
	"fmt"
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/exact"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

// A Grader solves a puzzle by logic alone, and says how hard it is.
type Grader struct {
	MaxTier int
	Steps   bool // explain each move too
	JSON    bool
	Words   *words.Catalogue
}

// A grading is what logic made of one board.
type grading struct {
	*kind.Board
	result logic.Result
	moves  []logic.Move
	words  *words.Catalogue
}

// Answer grades the board that begins on a line of the input.
func (r *Grader) Answer(line int, board *kind.Board) ([]byte, error) {
	g := grading{Board: board, words: r.Words}
	if r.Steps {
		g.result, g.moves = logic.Moves(board.Puzzle, r.MaxTier)
	} else {
		g.result = logic.Grade(board.Puzzle, r.MaxTier)
	}
	board.Difficulty = board.Kind.Label(board.Puzzle, g.result)
	if r.JSON {
		return g.json()
	}
	return g.text(line, r.MaxTier), nil
}

func (g *grading) text(line, maxTier int) []byte {
	p := g.Puzzle
	verdict := g.words.Say("grade.unsolved", "line", line, "tier", maxTier, "score", g.result.Score)
	if g.result.Solved {
		difficulty := strings.ToLower(g.words.Difficulty(g.Difficulty))
		verdict = g.words.Say("grade.solved", "line", line, "difficulty", difficulty, "tier", g.result.Tier, "score", g.result.Score)
	}
	out := appendHeading(nil, g.words, g.Board, ", "+verdict)
	for _, technique := range logic.Techniques() {
		if uses := g.result.Uses[technique]; uses > 0 {
			out = fmt.Appendf(out, "%4d × %s\n", uses, g.words.Say("grade.uses", "technique", explain.Name(technique), "tier", technique.Tier()))
		}
	}
	if len(g.moves) > 0 {
		out = append(out, '\n')
		for i, views := range explain.Moves(p, g.moves) {
			number := strconv.Itoa(i+1) + "."
			for _, view := range views {
				out, number = fmt.Appendf(out, "%5s %s\n", number, g.words.Text(view.Text())), ""
			}
		}
		out = notation.AppendDrawing(out, p, &g.result.Grid)
	}
	if !g.result.Solved {
		out = append(out, g.words.Say(whyStalled(p))+"\n"...)
	}
	return out
}

// whyStalled returns the key of a remark on a puzzle that logic did not finish.
func whyStalled(p *puzzle.Puzzle) string {
	const guesses = exact.Budget / 100 // a remark is not worth a long wait
	switch verdict, _ := exact.SolveWithin(p, guesses); verdict {
	case exact.None:
		return "grade.stalled.none"
	case exact.Several:
		return "grade.stalled.several"
	case exact.Unique:
		return "grade.stalled.harder"
	default:
		return "grade.stalled.uncounted"
	}
}
