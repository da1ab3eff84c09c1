package logic

import "gridpress/engine/puzzle"

// A price is what a technique's step costs a person: base for spotting it, and more for each house
// and each item (a set, link or deduction) that it involves. The plainest single costs 10.
type price struct{ base, perHouse, perItem int }

const (
	plainCost = 10
	lineCost  = 2 // a line is harder to scan than a box
)

// Beyond so many sets a person goes by the largest and smallest digits, and lists none.
const mostItems = 12

var prices = [techniqueCount]price{
	HiddenSingle: {plainCost, 0, 0},
	CageLastCell: {plainCost, 0, 0},
	NakedSingle:  {14, 0, 0},
	CageSets:     {12, 0, 2},
	HouseTotal:   {20, 0, 0},
	SignChain:    {8, 0, 3},
	SignExtreme:  {12, 0, 2},

	SignNotes:    {20, 0, 3},
	CageFit:      {16, 0, 3},
	Pointing:     {26, 0, 0},
	Claiming:     {28, 0, 0},
	NakedPair:    {26, 0, 0},
	CageMustHold: {20, 0, 3},
	HiddenPair:   {34, 0, 0},
	CageClaim:    {30, 0, 3},

	SignCrowd:      {36, 0, 6},
	InnieOutie:     {15, 8, 0},
	InnieOutiePair: {24, 8, 2},
	Crossover:      {36, 0, 4},
	Leftovers:      {24, 4, 6},
	NakedTriple:    {50, 0, 0},
	CageConflict:   {44, 0, 3},
	HiddenTriple:   {64, 0, 0},
	LineSum:        {36, 12, 2},
	LineProduct:    {18, 40, 2},
	XWing:          {70, 0, 0},
	NakedQuad:      {76, 0, 0},
	HiddenQuad:     {90, 0, 0},

	SignPlaces:           {70, 0, 8},
	CageSplit:            {60, 10, 3},
	HiddenCage:           {66, 10, 3},
	InnieOutieDifference: {60, 10, 8},
	Parity:               {76, 14, 0},
	Skyscraper:           {100, 0, 0},
	Kite:                 {100, 0, 0},
	XYWing:               {110, 0, 0},
	Swordfish:            {120, 0, 0},
	XYZWing:              {120, 0, 0},
	WWing:                {120, 0, 0},
	Colouring:            {130, 0, 0},

	AlternatingChain: {170, 0, 20},
	AlmostLockedSets: {190, 0, 20},
	Contradiction:    {170, 0, 20},
}

// leastCost returns a cost below which no step of the technique comes.
func (t Technique) leastCost() int {
	return prices[t].base + prices[t].perHouse + prices[t].perItem
}

// cost returns how much work a step is for a person.
func (step *Step) cost(p *puzzle.Puzzle) int {
	price := prices[step.Technique]
	cost := price.base + price.perHouse*step.Houses.Count() + price.perItem*min(max(step.Size, 1), mostItems)
	if step.Technique == HiddenSingle && !p.Houses[step.Houses.First()].Type.IsBlock() {
		cost += lineCost
	}
	return cost
}
