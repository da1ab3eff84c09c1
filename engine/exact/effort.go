package exact

import (
	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// Effort counts what a search has done, because one guess can cost a thousand times another.
// The weights are measured so that a unit takes about a nanosecond on a small server.
type effort int64

const (
	guessEffort   effort = 1000
	ruleEffort    effort = 130 // for each turn of a rule
	riseEffort    effort = 10  // for each pass over a rise
	patternEffort effort = 2   // for each pattern sifted
)

// setEffort is the cost of fitting one set to a group.
func setEffort(group *combo.Group) effort {
	switch {
	case len(group.List()) > combo.LaneCount:
		return 15
	case group.Distinct:
		return 20
	}
	return 160 // every way to seat a repeated digit is tried
}

// mostEffort is where a search gives up. The hardest published Killers take a tenth of the larger
// limit. Without boxes, published puzzles take far less, and only wide-open ones go on.
func mostEffort(shape *puzzle.Shape) effort {
	if shape.HasBoxes() {
		return 10_000_000_000
	}
	return 2_500_000_000
}
