package explain_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

var longNumber = regexp.MustCompile(`\d{10}`)

// check reads a step as a player would.
func check(t *testing.T, board *kind.Board, before *logic.Position, step *logic.Step) {
	view := explain.Step(board.Puzzle, before, step)
	where, _ := explain.Where(board.Puzzle, step)
	text := words.English().Text(view.Text()) + " " + words.English().Text(where)
	if longNumber.MatchString(text) {
		t.Errorf("nobody works with a number so long: %s", text)
	}
	if err := read(board, before, step, &view); err != nil {
		t.Fatalf("%s %d×%[2]d, %s: %v\n%s", board.Kind.ID, board.Puzzle.Size, step.Technique.ID(), err, text)
	}
}

func makeBoard(t *testing.T, order kind.Order, seed int) *kind.Board {
	order.HiddenOps = order.Kind == kind.Keisan && seed%4 == 3
	board, err := generate.Make(order, generate.Stream("explain", order.String(), strconv.Itoa(seed)))
	if err != nil {
		t.Fatal(err)
	}
	return &board
}

// eachStep visits the steps of a board's moves.
func eachStep(board *kind.Board, visit func(board *kind.Board, before *logic.Position, step *logic.Step)) {
	position := logic.Start(board.Puzzle)
	_, moves := logic.Moves(board.Puzzle, logic.MaxTier)
	for _, move := range moves {
		for s := range move.Steps {
			visit(board, &position, &move.Steps[s])
			position.Apply(board.Puzzle, move.Steps[s])
		}
	}
}

// Every sentence is checked against the grid: see claims.
func TestSentencesAreTrueOfTheGrid(t *testing.T) {
	for _, order := range kind.Offered() {
		for seed := range 4 {
			eachStep(makeBoard(t, order, seed), func(board *kind.Board, before *logic.Position, step *logic.Step) {
				check(t, board, before, step)
				whole := *step
				whole.Needed = nil
				check(t, board, before, &whole)
			})
		}
	}
}

func TestStepsAreShort(t *testing.T) {
	var longest []int
	for seed := range 20 {
		order, most := kind.Order{Kind: kind.Killer, Size: 9, Difficulty: kind.Expert + kind.Difficulty(seed%2)}, 0
		eachStep(makeBoard(t, order, seed), func(board *kind.Board, before *logic.Position, step *logic.Step) {
			view := explain.Step(board.Puzzle, before, step)
			most = max(most, len(strings.Fields(words.English().Text(view.Text()))))
		})
		longest = append(longest, most)
	}
	if slices.Sort(longest); longest[len(longest)/2] > 75 || longest[len(longest)-1] > 130 {
		t.Errorf("the boards' longest steps have these numbers of words: %v", longest)
	}
}

// A puzzle that was copied wrongly still gets its steps worded, up to where logic stops.
func TestMiscopiedPuzzlesAreWorded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.SampledFrom(kind.Offered()).Draw(t, "order")
		order.Difficulty = min(order.Difficulty, kind.Hard)
		board, err := generate.Make(order, generate.Stream(strconv.Itoa(rapid.Int().Draw(t, "seed"))))
		if err != nil {
			t.Fatal(err)
		}
		p := board.Puzzle
		if cell := rapid.IntRange(0, p.Area()-1).Draw(t, "cell"); len(p.Cages) == 0 {
			p.Givens[cell] = uint8(rapid.IntRange(0, p.Size).Draw(t, "digit"))
		} else {
			p.Cages[cell%len(p.Cages)].Target++
			p.Cages[rapid.IntRange(0, len(p.Cages)-1).Draw(t, "cage")].Target--
		}
		if p.Validate() != nil {
			return
		}
		_, moves := logic.Moves(p, logic.MaxTier)
		for _, view := range slices.Concat(explain.Moves(p, moves)...) {
			if text := words.English().Text(view.Text()); !cellName.MatchString(text) || strings.Contains(text, "  ") || strings.Contains(text, " .") {
				t.Fatalf("a slot is empty in %q", text)
			}
		}
	})
}

func TestEveryLineHasAClaim(t *testing.T) {
	for key := range words.English().Excerpt("step")["lines"].(map[string]any) {
		group := strings.Split(key, ".")[1]
		if claims[key] == nil && !slices.Contains([]string{"name", "houses", "look"}, group) {
			t.Errorf("nothing checks %s", key)
		}
	}
	for _, technique := range logic.Techniques() {
		if !words.English().Has(explain.Name(technique).Key) {
			t.Errorf("%s has no name", technique.ID())
		}
	}
}

// read checks a step's sentences in turn, and that between them they say all that its move needs.
func read(board *kind.Board, before *logic.Position, step *logic.Step, view *explain.View) error {
	r := newReader(board, before, step)
	for _, r.sentence = range view.Sentences {
		if !claims[r.sentence.Key](r) {
			return fmt.Errorf("%q is not so", words.English().Text(r.sentence))
		}
	}
	switch {
	case r.placed != step.Places && step.Places.Digit != 0:
		return fmt.Errorf("it does not say that it places %v", step.Places)
	case !slices.Equal(view.Strikes, step.Removes):
		return fmt.Errorf("it shows %v struck, not %v", view.Strikes, step.Removes)
	case len(step.Needed) > 0 && !slices.Equal(inCellOrder(view.Told), inCellOrder(step.Needed)):
		return fmt.Errorf("it tells of %v, but the move needs %v", view.Told, step.Needed)
	}
	for _, note := range view.Told {
		if r.struck[note.Cell]&note.Digits != note.Digits {
			return fmt.Errorf("it does not say that %s loses %s", board.Puzzle.CellName(note.Cell), note.Digits)
		}
	}
	return nil
}

func inCellOrder(notes []logic.Note) []logic.Note {
	return slices.SortedFunc(slices.Values(notes), func(a, b logic.Note) int { return a.Cell - b.Cell })
}

func BenchmarkMoves(b *testing.B) {
	board, err := generate.Make(kind.Order{Kind: kind.Killer, Size: 9, Difficulty: kind.Hard}, generate.Stream("explain"))
	if err != nil {
		b.Fatal(err)
	}
	_, moves := logic.Moves(board.Puzzle, logic.MaxTier)
	var text []byte
	for b.Loop() {
		for _, view := range slices.Concat(explain.Moves(board.Puzzle, moves)...) {
			text = words.English().Append(text[:0], view.Text())
		}
	}
}
