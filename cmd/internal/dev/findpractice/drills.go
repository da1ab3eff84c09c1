package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"slices"

	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/batch/course"
	"gridpress/engine/drill"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

const (
	candidates = 120  // drills are found until there are this many to choose from,
	boards     = 400  // or until this many boards have given enough,
	mostBoards = 8000 // or else the search has failed

	// The lessons of the first tiers open with a few drills on a small grid.
	smallSize, smallTiers, smallDrills = 6, 2, 4
)

func findDrills() (lines []string, err error) {
	for found, err := range parallel.Try(slices.Values(course.All(kind.All())), drillsOf) {
		if err != nil {
			return nil, err
		}
		lines = append(lines, found...)
	}
	return lines, nil
}

// drillsOf returns the lesson's lines of drills.txt.
func drillsOf(lesson course.Lesson) (lines []string, err error) {
	var kept []drill.Drill
	for _, code := range lesson.Drills() {
		if d, err := drill.Parse(lesson.Kind, lesson.Technique, code); err == nil {
			kept = append(kept, d)
		}
	}
	if len(kept) != course.Length {
		var small []drill.Drill
		if lesson.Technique.Tier() <= smallTiers && lesson.Kind.CanNeed(smallSize, lesson.Technique) {
			small = gather(lesson, smallSize, nil, smallDrills)
			small = arrange(small)[:min(len(small), smallDrills)]
		}
		kept = slices.DeleteFunc(kept, func(d drill.Drill) bool { return d.Board.Puzzle.Size != kind.StandardSize })
		if kept = slices.Concat(small, arrange(gather(lesson, kind.StandardSize, kept, course.Length))); len(kept) < course.Length {
			return nil, fmt.Errorf("%s has only %d drills", lesson.ID(), len(kept))
		}
	}
	for _, d := range kept[:course.Length] {
		lines = append(lines, lesson.ID()+" "+d.Code())
	}
	return lines, nil
}

// gather adds fresh drills, each on a board of its own, to those already found.
func gather(lesson course.Lesson, size int, found []drill.Drill, atLeast int) []drill.Drill {
	random, tried := generate.Stream("drills", lesson.ID()), 0
	enough := boards
	if lesson.IsRare() {
		enough = 0 // each board takes as long as a hundred
	}
	for ; len(found) < candidates && tried < mostBoards && (tried < enough || len(found) < atLeast); tried++ {
		d, err := drill.Fresh(lesson.Kind, size, lesson.Technique, random, 1)
		if err == nil && !slices.ContainsFunc(found, func(old drill.Drill) bool { return old.Board.Solution == d.Board.Solution }) {
			found = append(found, d)
		}
	}
	log.Printf("%s, size %d: %d drills from %d boards", lesson.ID(), size, len(found), tried)
	return found
}

// arrange puts drills in rounds that have one of each form. The first round has the plainest of
// each, and later rounds skip ahead, so that a lesson ends with drills as they usually come.
func arrange(drills []drill.Drill) (arranged []drill.Drill) {
	byEffort := func(a, b drill.Drill) int { return cmp.Compare(a.Effort(), b.Effort()) }
	forms := map[string][]drill.Drill{}
	for _, d := range slices.SortedStableFunc(slices.Values(drills), byEffort) {
		forms[d.Form()] = append(forms[d.Form()], d)
	}
	for len(arranged) < min(len(drills), course.Length) {
		var round []drill.Drill
		for _, form := range slices.Sorted(maps.Keys(forms)) {
			if rest := forms[form]; len(rest) > 0 {
				skip := len(arranged) * len(rest) / (8 * course.Length)
				round, forms[form] = append(round, rest[skip]), slices.Concat(rest[skip+1:], rest[:skip])
			}
		}
		arranged = append(arranged, slices.SortedStableFunc(slices.Values(round), byEffort)...)
	}
	return arranged
}
