package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// features are the parts of a puzzle without which a technique has nothing to work on.
type features uint8

const (
	boxes     features = 1 << iota // or any houses besides rows and columns
	irregular                      // diagonals or regions
	jigsaw
	cages
	operators // cages that are not sums
	rises
	allFeatures = boxes | irregular | jigsaw | cages | operators | rises
)

var featuresNeeded = [techniqueCount]features{
	CageLastCell: cages, CageSets: cages, HouseTotal: cages, CageFit: cages, CageMustHold: cages,
	CageClaim: cages, InnieOutie: cages, InnieOutiePair: cages, CageConflict: cages, CageSplit: cages,
	HiddenCage: cages, InnieOutieDifference: cages,
	Pointing: boxes, Claiming: boxes, Skyscraper: boxes, Kite: boxes, XYZWing: boxes,
	Crossover: irregular,
	Leftovers: jigsaw,
	LineSum:   operators, LineProduct: operators, Parity: operators,
	SignChain: rises, SignExtreme: rises, SignNotes: rises, SignCrowd: rises, SignPlaces: rises,
}

// techniquesFor lists, easiest first, the techniques that apply to a puzzle with some features.
var techniquesFor = func() (lists [allFeatures + 1][]Technique) {
	for has := range lists {
		lists[has] = slices.DeleteFunc(Techniques(), func(t Technique) bool { return featuresNeeded[t]&^features(has) != 0 })
	}
	return lists
}()

func featuresOf(p *puzzle.Puzzle) (has features) {
	if len(p.Houses) > 2*p.Size {
		has |= boxes
	}
	if p.Has(puzzle.Diagonal) {
		has |= irregular
	}
	if p.Has(puzzle.Region) {
		has |= irregular | jigsaw
	}
	if len(p.Rises) > 0 {
		has |= rises
	}
	for _, cage := range p.Cages {
		if has |= cages; !combo.IsSum(cage) {
			has |= operators
		}
	}
	return has
}
