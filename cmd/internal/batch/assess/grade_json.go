package assess

import (
	"encoding/json"
	"slices"

	"gridpress/cmd/internal/lang/explain"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

type gradeJSON struct {
	Solved     bool           `json:"solved"`
	Tier       int            `json:"tier"`
	Score      int            `json:"score"`
	Difficulty *string        `json:"difficulty"` // null where logic stalls
	Techniques map[string]int `json:"techniques"`
	Steps      []stepJSON     `json:"steps,omitempty"`
}

type stepJSON struct {
	Technique string     `json:"technique"`
	Tier      int        `json:"tier"`
	Text      string     `json:"text"`
	Places    *placeJSON `json:"places,omitempty"`
	Removes   []noteJSON `json:"removes,omitempty"`
	Pattern   []int      `json:"pattern"`
	RestsOn   []int      `json:"rests_on"`
}

type placeJSON struct {
	Cell  int `json:"cell"`
	Digit int `json:"digit"`
}

type noteJSON struct {
	Cell   int   `json:"cell"`
	Digits []int `json:"digits"`
}

func (g *grading) json() ([]byte, error) {
	grade := gradeJSON{Solved: g.result.Solved, Tier: g.result.Tier, Score: g.result.Score, Techniques: map[string]int{}}
	if g.Difficulty != kind.Ungraded {
		grade.Difficulty = new(g.Difficulty.String())
	}
	for technique, uses := range g.result.Uses {
		if uses > 0 {
			grade.Techniques[logic.Technique(technique).ID()] = uses
		}
	}
	if len(g.moves) > 0 {
		for m, views := range explain.Moves(g.Puzzle, g.moves) {
			for i := range views {
				grade.Steps = append(grade.Steps, newStepJSON(&g.moves[m].Steps[i], g.words.Text(views[i].Text())))
			}
		}
	}
	out, err := json.Marshal(grade)
	return append(out, '\n'), err
}

func newStepJSON(step *logic.Step, text string) stepJSON {
	fields := stepJSON{
		Technique: step.Technique.ID(),
		Tier:      step.Technique.Tier(),
		Text:      text,
		Pattern:   step.Pattern.List(),
		RestsOn:   append([]int{}, step.RestsOn...),
	}
	if step.Places.Digit != 0 {
		fields.Places = new(placeJSON(step.Places))
	}
	for _, note := range step.Removes {
		fields.Removes = append(fields.Removes, noteJSON{note.Cell, slices.Collect(note.Digits.All())})
	}
	return fields
}
