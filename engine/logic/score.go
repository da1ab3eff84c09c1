package logic

import "math/bits"

// The score is effort times density, as docs/grading.md describes. It is worked out in integers,
// so that every processor agrees: a number "in units" is multiplied by this.
const unit = 256

// A class is a sort of step. The effort counts the square root of each class's total cost, since a
// technique is hardest the first time.
type class uint8

const (
	basic class = iota // tiers 1 and 2
	tierThree
	repeating // a digit held or claimed by a cage that may repeat digits
	tierFour
	tierFive
	classCount
)

// The eight fitted weights. Those of the effort are in thousandths of a point.
const (
	basicWeight     = 290 // also counts the costliest single step once more
	hardWeight      = 1060
	repeatingWeight = 2300
	expertWeight    = 1350

	readingWeight = 600  // for each doubling of the ways to fill a cage
	largeWeight   = 5500 // for each doubling of the sets of the large cages, if their digits differ

	leastDensity = unit * 35 / 100 // the density where many digits can always be placed
	clueEase     = 5               // how strongly cages with few sets lower the density
)

const largeCage = 4 // cells

var classWeights = [classCount]int{basicWeight, hardWeight, repeatingWeight, expertWeight, expertWeight}

// Percentages that scale the effort to suit the bands of scores. A puzzle without cages has only
// its steps to earn points from, and so needs a larger one.
const cagedScale, cagelessScale = 63, 1600

// Where logic stalls, each candidate still to be removed counts as a link of a chain.
const stallCost = 20

// A tally is what the score is made from.
type tally struct {
	uses     [techniqueCount]int
	costs    [classCount]int
	dearest  int
	steps    int
	scarcity int // the sum, over the steps, of the cells left divided by the moves open
}

func (s *Solver) count(step *Step) {
	t, cost := &s.tally, step.cost(s.puzzle)
	t.uses[step.Technique]++
	t.steps++
	t.scarcity += unit * plainMove * s.open.Count() / s.openMoves()
	t.costs[s.classOf(step)] += cost
	t.dearest = max(t.dearest, cost)
	if len(s.groups) > 0 {
		s.hardSteps.add(step)
	}
}

func (s *Solver) classOf(step *Step) class {
	if (step.Technique == CageMustHold || step.Technique == CageClaim) && !s.puzzle.Cages[step.Cage].Distinct {
		return repeating
	}
	return [...]class{1: basic, 2: basic, 3: tierThree, 4: tierFour, 5: tierFive}[step.Technique.Tier()]
}

// How easy each kind of single is to spot. openMoves adds these up over the grid, plus stuckMove
// for all the other ways on, so that the sum is never 0.
const (
	plainMove = 20 // the only place in a box, or a cage's last cell
	lineMove  = 10
	nakedMove = 3
	stuckMove = 6
)

func (s *state) openMoves() int {
	plain := s.hiddenInBox.Or(s.lastInCage).And(s.open)
	inLine := s.hiddenInLine.And(s.open).Minus(plain)
	naked := s.naked.And(s.open).Minus(plain).Minus(inLine)
	return stuckMove + plainMove*plain.Count() + lineMove*inLine.Count() + nakedMove*naked.Count()
}

// Tier returns the hardest tier used so far.
func (s *Solver) Tier() int {
	for technique := techniqueCount - 1; technique > 0; technique-- {
		if s.tally.uses[technique] > 0 {
			return technique.Tier()
		}
	}
	return 1
}

// A typical published Killer's scarcity, and its rounds.
const usualScarcity, usualRounds = 136, 24

func (s *Solver) score() int {
	t := s.tally
	if !s.open.Empty() {
		t.costs[tierFive] += stallCost * s.Undecided()
		t.dearest = max(t.dearest, prices[Contradiction].base+prices[Contradiction].perItem*mostItems)
		t.steps, t.scarcity = t.steps+1, t.scarcity+unit*plainMove*s.open.Count()/stuckMove
	}
	effort, giveaways := s.readClues()
	effort += basicWeight * root(t.dearest*unit)
	for class, cost := range t.costs {
		effort += classWeights[class] * root(cost*unit)
	}
	scarcity, scale := t.scarcity/max(t.steps, 1), cagelessScale
	if len(s.groups) > 0 {
		// Among cages most of the work is eliminations, so the rounds count twice as much as the singles.
		scarcity, scale = (scarcity+2*s.rounds()*unit*usualScarcity/usualRounds)/3, cagedScale
	}
	// The density is 1 at the usual scarcity, and giveaway clues ease it.
	usual, share := root(usualScarcity*unit), giveaways/s.puzzle.Area()
	density := leastDensity*usual + (unit-leastDensity)*root(scarcity)
	ease := unit + clueEase*share*share/unit
	return int((int64(effort)*int64(scale)/100*int64(density)/int64(ease*usual) + 500*unit) / (1000 * unit))
}

// readClues returns the effort of reading the cages, whether or not a step comes of them. It also
// counts, in units, the giveaways: a cage with one set is 1, a cage with two is a half, and so on.
func (s *Solver) readClues() (effort, giveaways int) {
	large := 0
	for c, cage := range s.puzzle.Cages {
		cells, sets := cage.Cells.Count(), max(1, len(s.groups[c].Sets))
		fillings := uint64(sets)
		for n := 2; n <= cells; n++ {
			fillings *= uint64(n)
		}
		effort += readingWeight * log2(fillings)
		if !cage.Distinct || s.puzzle.Size > 4 { // in a 4×4 Killer nearly every cage has one set
			giveaways += unit / sets
		}
		if s.groups[c].Distinct && cells >= largeCage {
			large += sets
		}
	}
	return effort + largeWeight*log2(uint64(1+large)), giveaways
}

// root is the square root of a number of units, in units.
func root(units int) int {
	x := uint64(units) * unit // too large for a 32-bit int, on the hardest puzzles
	if x == 0 {
		return 0
	}
	guess := uint64(1) << ((bits.Len64(x) + 1) / 2)
	for guess*guess > x {
		guess = (guess + x/guess) / 2
	}
	return int(guess)
}

// log2 is the logarithm of a whole number, in units, interpolated between powers of two.
func log2(x uint64) int {
	whole := bits.Len64(x) - 1
	return (whole-1)*unit + int(x*unit>>whole)
}
