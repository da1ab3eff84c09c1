// Package course holds the drills that a site offers, and the order in which to take them.
package course

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

// Length is the number of drills in a lesson.
const Length = 20

// A Lesson is the drills of one technique on one kind's boards.
type Lesson struct {
	Kind      *kind.Kind
	Technique logic.Technique
}

// ID returns the lesson's name in addresses, such as "killer/innie-outie".
func (l Lesson) ID() string { return l.Kind.ID + "/" + l.Technique.ID() }

// IsRare reports whether few of the kind's boards need the technique.
func (l Lesson) IsRare() bool {
	return len(kind.Order{Kind: l.Kind, Size: kind.StandardSize, Needs: l.Technique.ID()}.WithDifficulty().Examples()) > 0
}

// drills.txt is written by "make practice". A line is a lesson's ID and the code of one drill.
//
//go:embed drills.txt
var drillsText string

var drills = sync.OnceValue(func() map[string][]string {
	codes := map[string][]string{}
	for line := range strings.Lines(drillsText) {
		id, code, _ := strings.Cut(strings.TrimSpace(line), " ")
		codes[id] = append(codes[id], code)
	}
	return codes
})

// Drills returns the codes of the lesson's drills, the plainest first.
func (l Lesson) Drills() []string { return drills()[l.ID()] }

// For lists a lesson for each technique that the kind's boards can need, in the order in which to
// learn them: tier by tier, and in each tier the rare ones last.
func For(k *kind.Kind) []Lesson {
	var lessons []Lesson
	for _, technique := range k.Techniques(kind.StandardSize) {
		lessons = append(lessons, Lesson{k, technique})
	}
	rank := func(l Lesson) int {
		if l.IsRare() {
			return 2*l.Technique.Tier() + 1
		}
		return 2 * l.Technique.Tier()
	}
	slices.SortStableFunc(lessons, func(a, b Lesson) int { return cmp.Compare(rank(a), rank(b)) })
	for i := range lessons {
		lessons[i] = lessons[i].taughtAs()
	}
	return lessons
}

// taughtAs returns the lesson whose drills serve for this one. A technique that is rare in a kind
// is drilled on the plainest kind that has it: a Killer's X-wing is learnt on Sudoku. The kinds that
// a day does not hold by default borrow what they can in the same way, but for a first lesson.
func (l Lesson) taughtAs() Lesson {
	kinds := slices.SortedStableFunc(slices.Values(kind.All()), func(a, b *kind.Kind) int { return len(a.Ops) - len(b.Ops) })
	plainest := kinds[slices.IndexFunc(kinds, func(k *kind.Kind) bool { return k.CanNeed(kind.StandardSize, l.Technique) })]
	isOwn := slices.Contains(kind.Default(), l.Kind) || !slices.Contains(kind.Default(), plainest)
	if l.Technique == logic.HiddenSingle || isOwn && !l.IsRare() {
		return l
	}
	return Lesson{plainest, l.Technique}
}

// All lists once each lesson that some of the kinds take.
func All(kinds []*kind.Kind) (lessons []Lesson) {
	for _, k := range kinds {
		for _, lesson := range For(k) {
			if !slices.Contains(lessons, lesson) {
				lessons = append(lessons, lesson)
			}
		}
	}
	return lessons
}
