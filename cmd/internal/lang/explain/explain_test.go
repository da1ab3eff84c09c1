package explain_test

import (
	"fmt"
	"maps"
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

// eachStep visits the steps of boards' moves and, so that rare sentences turn up, a few more of each
// technique from the positions on the way.
func eachStep(t *testing.T, visit func(board *kind.Board, before *logic.Position, step *logic.Step)) {
	for _, order := range kind.Offered() {
		for i := range 4 {
			order.HiddenOps = order.Kind == kind.Keisan && i == 3
			board, err := generate.Make(order, generate.Stream("explain", order.String(), strconv.Itoa(i)))
			if err != nil {
				t.Fatal(err)
			}
			p, position := board.Puzzle, logic.Start(board.Puzzle)
			_, moves := logic.Moves(p, logic.MaxTier)
			for m, move := range moves {
				for s := range move.Steps {
					if s == len(move.Steps)-1 && s > 0 && m%3 == 0 {
						for _, technique := range logic.Techniques() {
							found := logic.Find(p, position, technique)
							for f := range found[:min(len(found), 2)] {
								visit(&board, &position, &found[f])
							}
						}
					}
					visit(&board, &position, &move.Steps[s])
					position.Apply(p, move.Steps[s])
				}
			}
		}
	}
}

var longNumber = regexp.MustCompile(`\d{10}`)

// Every sentence is checked as a player would check it: see claims.
func TestSentencesAreTrueOfTheGrid(t *testing.T) {
	english, said := words.English(), map[string]int{}
	faults := 0
	eachStep(t, func(board *kind.Board, before *logic.Position, step *logic.Step) {
		view := explain.Step(board.Puzzle, before, step)
		where, _ := explain.Where(board.Puzzle, step)
		text := english.Text(view.Text()) + " " + english.Text(where)
		for _, sentence := range view.Sentences {
			said[sentence.Key]++
		}
		if longNumber.MatchString(text) {
			t.Errorf("nobody works with a number so long: %s", text)
		}
		if err := read(board, before, step, &view); err != nil {
			t.Errorf("%s %d×%[2]d, %s: %v\n%s", board.Kind.ID, board.Puzzle.Size, step.Technique.ID(), err, text)
			if faults++; faults > 12 {
				t.FailNow()
			}
		}
	})
	var unsaid []string
	for _, key := range slices.Sorted(maps.Keys(claims)) {
		if !english.Has(key) {
			t.Errorf("the catalogue has no line %s", key)
		}
		if said[key] == 0 {
			unsaid = append(unsaid, key)
		}
	}
	if t.Log("never said:", unsaid); len(unsaid) > len(claims)/10 {
		t.Errorf("too few sentences turned up")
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

// read checks a step's sentences in turn, and that between them they say all that the step does.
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
	case len(step.Needed) > 0 && !r.leadsWithNeeded:
		return fmt.Errorf("it does not lead with %v", step.Needed)
	}
	for _, note := range step.Removes {
		if r.struck[note.Cell]&note.Digits != note.Digits {
			return fmt.Errorf("it does not say that %s loses %s", board.Puzzle.CellName(note.Cell), note.Digits)
		}
	}
	return nil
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
