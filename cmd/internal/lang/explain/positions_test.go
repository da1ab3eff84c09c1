package explain_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/explain"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
)

const positionsFile = "testdata/positions.jsonl"

// A keptPosition is one in which some technique's steps are told with a sentence that is in no earlier one.
type keptPosition struct {
	For      []string // those sentences
	Puzzle   string
	Solution puzzle.Grid
	Position logic.Position
}

// stepsIn returns some steps of each technique that a position offers, to be told whole and for
// their first struck cell alone.
func stepsIn(p *puzzle.Puzzle, position *logic.Position) (steps []logic.Step) {
	for _, technique := range logic.Techniques() {
		found := logic.Find(p, *position, technique)
		for _, step := range found[:min(len(found), 16)] {
			part := step
			part.Needed = step.Removes[:min(len(step.Removes), 1)]
			steps = append(steps, step, part)
		}
	}
	return steps
}

// tickOff deletes the sentences that a position's steps are told with, and returns them.
func tickOff(unsaid map[string]claim, p *puzzle.Puzzle, position *logic.Position) (said []string) {
	for _, step := range stepsIn(p, position) {
		for _, sentence := range explain.Step(p, position, &step).Sentences {
			if unsaid[sentence.Key] != nil {
				delete(unsaid, sentence.Key)
				said = append(said, sentence.Key)
			}
		}
	}
	return said
}

// Boards made at random would leave the rare sentences untried.
func TestEverySentenceIsTriedInAKeptPosition(t *testing.T) {
	file, err := os.ReadFile(positionsFile)
	testtool.Must(t, err)
	unsaid := maps.Clone(claims)
	for line := range bytes.Lines(file) {
		var kept keptPosition
		testtool.Must(t, json.Unmarshal(line, &kept))
		for entry := range notation.Split(strings.NewReader(kept.Puzzle)) {
			board, err := entry.Parse()
			testtool.Must(t, err)
			board.Solution = kept.Solution
			for _, step := range stepsIn(board.Puzzle, &kept.Position) {
				check(t, &board, &kept.Position, &step)
			}
			tickOff(unsaid, board.Puzzle, &kept.Position)
		}
	}
	if os.Getenv("UPDATE_GOLDEN") != "" {
		testtool.WriteFile(t, positionsFile, string(file)+findPositions(t, unsaid))
	}
	for key := range unsaid {
		t.Errorf("no kept position says %s: UPDATE_GOLDEN=1 searches for one", key)
	}
}

// findPositions goes through new boards until the sentences have turned up. It rubs out some false
// notes as it goes, which leads to positions that no solve would pass through.
func findPositions(t *testing.T, unsaid map[string]claim) string {
	var lines strings.Builder
	random := generate.Stream("positions")
	for seed := 0; seed < 100 && len(unsaid) > 0; seed++ {
		for _, order := range kind.Offered() {
			eachStep(makeBoard(t, order, seed), func(board *kind.Board, before *logic.Position, step *logic.Step) {
				if step.Technique.Tier() < min(board.Tier, 3) {
					return
				}
				position := *before
				for range seed % 4 * 20 {
					cell := random.IntN(board.Puzzle.Area())
					position.Notes[cell] &^= puzzle.Digit(1+random.IntN(order.Size)) &^ puzzle.Digit(int(board.Solution[cell]))
				}
				if said := tickOff(unsaid, board.Puzzle, &position); said != nil {
					testtool.Must(t, json.NewEncoder(&lines).Encode(keptPosition{said, string(notation.AppendJSON(nil, board)), board.Solution, position}))
				}
			})
		}
	}
	return lines.String()
}
