package logic

import (
	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A Reason is what a family of techniques has to tell beyond the fields that all steps share.
// It is one of the types in this file.
type Reason interface{ isReason() }

// A Fitting is the sets that are left to a step's cage. It is the reason of [CageSets],
// [CageFit], [CageMustHold] and [CageClaim].
type Fitting struct{ Sets []combo.Set }

// A Conflict is the sets of a step's cage that would leave another cell or cage of its house with
// no digits to use.
type Conflict struct{ Clashes []Clash }

// A Clash is a set and the rule that it would break.
type Clash struct {
	Set   combo.Set
	Fault Fault
}

// A Total is what some cells add up or multiply to, once the cages are set against whole houses.
type Total struct {
	Houses  puzzle.Houses
	Cells   puzzle.Cells
	Outside bool      // the cells are outies, not innies
	Op      puzzle.Op // Add or Multiply
	Value   int
}

// A Remainder is a total that is used like a cage.
type Remainder struct {
	Total
	Sets     []combo.Set   // those that fit; none for a single cell that is filled at once
	MustHold puzzle.Digits // digits of every set, where the step strikes them from other cells
}

// A Difference says that the innies add up to Excess more than the outies.
type Difference struct {
	Innies, Outies puzzle.Cells
	Excess         int
}

// An OddOrEven says whether the cells of a step's pattern add up to an odd number, as the total of
// its houses requires.
type OddOrEven struct {
	Leftover puzzle.Cells // the pattern, and the innies or outies whose notes settle their parity
	Outside  bool
	Odd      bool
}

// LeftOver is the cells that some lines and as many regions do not share. Both groups hold the
// same digits. The step's Base is the lines, and its pattern is the group that lacks its digits.
type LeftOver struct {
	Innies puzzle.Cells // in the lines but not the regions
	Outies puzzle.Cells // in the regions but not the lines
}

// Colours are two groups of cells, of which all of one hold a digit and none of the other.
type Colours struct {
	Groups [2]puzzle.Cells
	Clash  bool // two cells of the first group see each other
}

// LockedSets are two almost locked sets.
type LockedSets struct {
	Groups [2]puzzle.Cells
	Link   int // the digit that only one of them can hold
}

// A Chain is cells that each go further one way than the one before. The first can go no further
// back than Limit. It is the reason of [SignChain] and [SignNotes].
type Chain struct {
	Cells []int
	Way   puzzle.Way
	Limit int
	Fixed bool // the first cell is filled, and holds Limit
}

// Allows returns the digits that the chain leaves for the cell at an index from 1.
func (c Chain) Allows(i int) puzzle.Digits { return c.Way.Past(c.Way.Step(c.Limit, i-1)) }

// Toward is the reason of [SignExtreme], whose digit is the furthest this way that its house lacks,
// and of [SignPlaces], whose struck cell is further this way than the places of its digit.
type Toward struct{ Way puzzle.Way }

// A Crowd is the other cells of a step's pattern, which share a house and are all further one way
// than Cell. As their digits differ, one of them goes no further that way than Limit.
type Crowd struct {
	Cell  int
	Way   puzzle.Way
	Limit int
}

// A Refutation follows an assumption to the rule that it breaks.
type Refutation struct {
	Assumed      Candidate
	Consequences []Consequence
	Fault        Fault
}

// A Consequence is a step that follows from an assumption.
type Consequence struct {
	Step
	Leaves []Note // what is left in the cells that it strikes from
}

func (Fitting) isReason()    {}
func (Conflict) isReason()   {}
func (Remainder) isReason()  {}
func (Difference) isReason() {}
func (OddOrEven) isReason()  {}
func (LeftOver) isReason()   {}
func (Colours) isReason()    {}
func (LockedSets) isReason() {}
func (Chain) isReason()      {}
func (Toward) isReason()     {}
func (Crowd) isReason()      {}
func (Refutation) isReason() {}

// A Fault is a rule that can no longer be kept. Its kind says which fields are set.
type Fault struct {
	Kind                     FaultKind
	Cell, House, Digit, Cage uint8
	Larger                   uint8
	Total                    Total
}

// A FaultKind is a way to break the rules.
type FaultKind uint8

// The kinds of fault.
const (
	NoFault       FaultKind = iota
	EmptyCell               // Cell has no candidate
	HomelessDigit           // House has no place for Digit
	BrokenCage              // no set fits Cage
	BrokenTotal             // no set fits Total
	BrokenSign              // Cell should be less than Larger, and both are filled
)

func emptyCell(cell int) Fault  { return Fault{Kind: EmptyCell, Cell: uint8(cell)} }
func brokenCage(cage int) Fault { return Fault{Kind: BrokenCage, Cage: uint8(cage)} }
