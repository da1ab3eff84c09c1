package notation_test

import (
	"bytes"
	"os"
	"reflect"
	"testing"

	"gridpress/engine/internal/corpus"
	"gridpress/engine/notation"
)

func TestPublishedPuzzlesSurviveJSON(t *testing.T) {
	for _, set := range corpus.Sets(t) {
		for _, p := range corpus.Load(t, set) {
			again, err := notation.ParseJSON(notation.AppendJSON(nil, &p.Board))
			if err != nil || !reflect.DeepEqual(again, p.Board) {
				t.Fatalf("%s came back as %v, %v", p.Name, again, err)
			}
		}
	}
}

func BenchmarkReadingPublishedPuzzles(b *testing.B) {
	for _, set := range []string{"classic-sudoku-exchange", "killer-dailykillersudoku"} {
		file, err := os.ReadFile(corpus.Path(b, "corpus/"+set+".jsonl"))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(set, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for entry := range notation.Split(bytes.NewReader(file)) {
					if _, err := entry.Parse(); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
