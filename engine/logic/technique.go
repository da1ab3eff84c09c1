package logic

// MaxTier is the hardest tier of techniques.
const MaxTier = 5

// A Technique is one way of making a deduction.
type Technique uint8

// The techniques, in the order in which the solver tries them.
const (
	HiddenSingle Technique = iota
	CageLastCell
	NakedSingle
	CageSets
	HouseTotal
	SignExtreme
	SignChain

	SignNotes
	CageFit
	Pointing
	Claiming
	NakedPair
	CageMustHold
	HiddenPair
	CageClaim

	SignCrowd
	InnieOutie
	InnieOutiePair
	Crossover
	Leftovers
	NakedTriple
	CageConflict
	HiddenTriple
	LineSum
	LineProduct
	XWing
	NakedQuad
	HiddenQuad

	SignPlaces
	CageSplit
	HiddenCage
	InnieOutieDifference
	Parity
	Skyscraper
	Kite
	XYWing
	Swordfish
	XYZWing
	WWing
	Colouring

	AlternatingChain
	AlmostLockedSets
	Contradiction

	techniqueCount
)

var techniqueTable = [techniqueCount]struct {
	id   string
	tier int
}{
	HiddenSingle: {"hidden-single", 1},
	CageLastCell: {"cage-last-cell", 1},
	NakedSingle:  {"naked-single", 1},
	CageSets:     {"cage-sets", 1},
	HouseTotal:   {"house-total", 1},
	SignChain:    {"sign-chain", 1},
	SignExtreme:  {"sign-extreme", 1},

	SignNotes:    {"sign-notes", 2},
	CageFit:      {"cage-fit", 2},
	Pointing:     {"pointing", 2},
	Claiming:     {"claiming", 2},
	NakedPair:    {"naked-pair", 2},
	CageMustHold: {"cage-must-hold", 2},
	HiddenPair:   {"hidden-pair", 2},
	CageClaim:    {"cage-claim", 2},

	SignCrowd:      {"sign-crowd", 3},
	InnieOutie:     {"innie-outie", 3},
	InnieOutiePair: {"innie-outie-pair", 3},
	Crossover:      {"crossover", 3},
	Leftovers:      {"leftovers", 3},
	NakedTriple:    {"naked-triple", 3},
	CageConflict:   {"cage-conflict", 3},
	HiddenTriple:   {"hidden-triple", 3},
	LineSum:        {"line-sum", 3},
	LineProduct:    {"line-product", 3},
	XWing:          {"x-wing", 3},
	NakedQuad:      {"naked-quad", 3},
	HiddenQuad:     {"hidden-quad", 3},

	SignPlaces:           {"sign-places", 4},
	CageSplit:            {"cage-split", 4},
	HiddenCage:           {"hidden-cage", 4},
	InnieOutieDifference: {"innie-outie-difference", 4},
	Parity:               {"parity", 4},
	Skyscraper:           {"skyscraper", 4},
	Kite:                 {"kite", 4},
	XYWing:               {"xy-wing", 4},
	Swordfish:            {"swordfish", 4},
	XYZWing:              {"xyz-wing", 4},
	WWing:                {"w-wing", 4},
	Colouring:            {"colouring", 4},

	AlternatingChain: {"alternating-chain", 5},
	AlmostLockedSets: {"almost-locked-sets", 5},
	Contradiction:    {"contradiction", 5},
}

// Techniques lists every technique, easiest first.
func Techniques() []Technique {
	all := make([]Technique, techniqueCount)
	for t := range all {
		all[t] = Technique(t)
	}
	return all
}

// ID returns the name used in JSON and as the technique's anchor in the guide.
func (t Technique) ID() string { return techniqueTable[t].id }

// Tier returns the technique's tier, from 1 to [MaxTier].
func (t Technique) Tier() int { return techniqueTable[t].tier }
