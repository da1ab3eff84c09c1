package browsertest

import (
	"crypto/rand"
	"encoding/json"
	mathrand "math/rand/v2"
	"slices"
	"testing"

	"gridpress/cmd/internal/batch/course"
	"gridpress/engine/kind"
)

// BenchmarkPractice times the engine's part in opening a drill or making a board, over the
// lessons and boards of a default site.
func BenchmarkPractice(bench *testing.B) {
	lessons := course.All(kind.Default())
	orders := slices.DeleteFunc(kind.Daily(), func(o kind.Order) bool { return !slices.Contains(kind.Default(), o.Kind) })
	for name, request := range map[string]func(course.Lesson, kind.Order) params{
		"drill": func(l course.Lesson, _ kind.Order) params {
			return params{"drill": params{"kind": l.Kind.ID, "technique": l.Technique.ID(), "code": l.Drills()[mathrand.IntN(course.Length)]}}
		},
		"fresh-drill": func(l course.Lesson, _ kind.Order) params {
			return params{"drill": params{"kind": l.Kind.ID, "technique": l.Technique.ID(), "seed": rand.Text()}}
		},
		"board": func(_ course.Lesson, o kind.Order) params {
			return params{"fresh": params{"kind": o.Kind.ID, "size": o.Size, "level": int(o.Difficulty), "seed": rand.Text()}}
		},
		"board-that-needs": func(l course.Lesson, _ kind.Order) params {
			return params{"fresh": params{"kind": l.Kind.ID, "needs": l.Technique.ID(), "seed": rand.Text()}}
		},
	} {
		bench.Run(name, func(bench *testing.B) {
			b := newSlowPhone(bench)
			b.onEveryPage(engineOnMainThread)
			b.open(today.String() + "/classic/")
			b.openHint()
			for i := 0; bench.Loop(); i++ {
				text, _ := json.Marshal(request(lessons[i%len(lessons)], orders[i%len(orders)]))
				b.time(func() { b.run(`frame().then(() => JSON.parse(answer(%q)).board.size).then(() => {})`, text) })
			}
			b.report(bench)
		})
	}
}
