package logic

// A finder looks through what has changed for steps of one technique, and offers each. It
// returns true as soon as it is told to stop, or meets a broken rule.
type finder func(s *scanner, technique Technique, todo *change) (stop bool)

// ladderFinders are for grading, which wants any one step, quickly.
var ladderFinders = [techniqueCount]finder{
	HiddenSingle: (*scanner).hiddenSingle,
	CageLastCell: (*scanner).cageLastCell,
	NakedSingle:  (*scanner).nakedSingle,
	CageSets:     (*scanner).cageSets,
	HouseTotal:   (*scanner).houseTotalAfterDigit,
	SignChain:    (*scanner).signChain,
	SignExtreme:  (*scanner).signExtreme,

	SignNotes:    (*scanner).signChain,
	CageFit:      (*scanner).cageFit,
	Pointing:     (*scanner).lockedCandidates,
	Claiming:     (*scanner).lockedCandidates,
	NakedPair:    (*scanner).nakedSubset,
	CageMustHold: (*scanner).cageMustHold,
	HiddenPair:   (*scanner).hiddenSubset,
	CageClaim:    (*scanner).cageClaim,

	SignCrowd:      (*scanner).signCrowd,
	InnieOutie:     (*scanner).uncheckedTotals,
	InnieOutiePair: (*scanner).uncheckedTotals,
	Crossover:      (*scanner).crossover,
	Leftovers:      (*scanner).leftovers,
	NakedTriple:    (*scanner).nakedSubset,
	CageConflict:   (*scanner).cageConflict,
	HiddenTriple:   (*scanner).hiddenSubset,
	LineSum:        (*scanner).lineArithmetic,
	LineProduct:    (*scanner).lineArithmetic,
	XWing:          (*scanner).fish,
	NakedQuad:      (*scanner).nakedSubset,
	HiddenQuad:     (*scanner).hiddenSubset,

	SignPlaces:           (*scanner).signPlaces,
	CageSplit:            (*scanner).uncheckedTotals,
	HiddenCage:           (*scanner).uncheckedTotals,
	InnieOutieDifference: (*scanner).uncheckedTotals,
	Parity:               (*scanner).lineArithmetic,
	Skyscraper:           (*scanner).twoLinks,
	Kite:                 (*scanner).twoLinks,
	XYWing:               (*scanner).wing,
	Swordfish:            (*scanner).fish,
	XYZWing:              (*scanner).wing,
	WWing:                (*scanner).wWing,
	Colouring:            (*scanner).colouring,

	AlternatingChain: (*scanner).shortestChain,
	AlmostLockedSets: (*scanner).almostLockedSets,
	Contradiction:    (*scanner).contradiction,
}

// listFinders are for choosing a move, which wants every step, in the form that a person would
// give it. Most techniques have one finder for both.
var listFinders = func() [techniqueCount]finder {
	finders := ladderFinders
	finders[HiddenSingle] = (*scanner).everyHiddenSingle
	finders[HouseTotal] = (*scanner).houseTotal
	finders[CageFit] = (*scanner).fittedCages
	finders[CageMustHold] = (*scanner).cageMustHoldPlainly
	finders[AlternatingChain] = (*scanner).everyChain
	for _, technique := range Techniques() {
		if usesEquations[technique] && technique != HouseTotal {
			finders[technique] = (*scanner).changedTotals
		}
	}
	return finders
}()

// patternSizes tells apart the techniques that share a finder and differ only in size.
var patternSizes = [techniqueCount]int{
	NakedPair: 2, NakedTriple: 3, NakedQuad: 4,
	HiddenPair: 2, HiddenTriple: 3, HiddenQuad: 4,
	XWing: 2, Swordfish: 3,
	XYWing: 2, XYZWing: 3, // the digits in the pivot
}
