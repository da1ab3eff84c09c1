package logic

import (
	"math/bits"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A state is what is known of the grid. It notes each single as it appears, so that none has to
// be searched for. It holds no pointers, so it can be copied and put back.
type state struct {
	notes  combo.Candidates // a filled cell keeps its digit
	grid   puzzle.Grid
	open   puzzle.Cells
	places [puzzle.MaxSize + 1]puzzle.Cells // by digit: the open cells that can take it

	missing [houseSlots]puzzle.Digits // by house: the digits not placed in it yet
	room    [houseSlots]placeCounts   // by house

	// The cells that can be filled at once, by kind of single. Cells filled since are not taken out.
	hiddenInBox, hiddenInLine, naked, lastInCage puzzle.Cells
	hiddenDigit, hiddenHouse                     [puzzle.MaxCells]uint8 // by cell, for a hidden single

	changed change // since takeChange was last called
	fault   Fault
}

// houseSlots is the number of houses, rounded up to a power of two. An index modulo that is
// cheap, and spares the compiler a bounds check.
const houseSlots = 32

// placeCounts holds how many places each digit has in a house. Each digit has a lane of seven bits,
// so one subtraction updates all nine. A lane holds its count plus 62: its top bit, worth 64, then
// clears just when fewer than two places are left.
type placeCounts uint64

const (
	laneBits  = 7
	laneEmpty = 62
	laneTop   = 6
	// Added to a placed digit's lane, so that its top bit stays set.
	lanePlaced = 16
)

// oneEach has, for each set of digits, a 1 in each of their lanes.
var oneEach = func() (table [1 << puzzle.MaxSize]placeCounts) {
	for digits := 1; digits < len(table); digits++ {
		table[digits] = table[digits&(digits-1)] | 1<<(laneBits*bits.TrailingZeros(uint(digits)))
	}
	return table
}()

func (l placeCounts) count(digit int) int { return int(l>>(laneBits*(digit-1))&127) - laneEmpty }

// within returns the top bits of the lanes of those digits that have at most so many places.
func (l placeCounts) within(places int, digits puzzle.Digits) placeCounts {
	ones := oneEach[digits%512]
	return ones << laneTop &^ (l - ones*placeCounts(places-1))
}

// firstDigit returns the digit of the first lane that has a bit set.
func (l placeCounts) firstDigit() int { return bits.TrailingZeros64(uint64(l))/laneBits + 1 }

func (s *state) fail(f Fault) {
	if s.fault.Kind == NoFault {
		s.fault = f
	}
}

// load sets the state to the given digits. The candidates are the notes, or every digit if notes
// is nil, less those that the digits rule out.
func (s *scanner) load(digits *puzzle.Grid, notes *combo.Candidates) {
	p := s.puzzle
	s.state = state{grid: *digits, open: p.All, changed: s.everything()}
	for h := range p.Houses {
		s.missing[h], s.room[h] = p.Digits(), oneEach[p.Digits()]*laneEmpty
	}
	var blocked [puzzle.MaxSize + 1]puzzle.Cells
	for cell, digit := range digits[:p.Area()] {
		if digit == 0 {
			continue
		}
		if blocked[digit].Has(cell) {
			s.fail(emptyCell(cell))
		}
		blocked[digit] = blocked[digit].Or(s.peers[cell])
		s.notes[cell] = puzzle.Digit(int(digit))
		s.fill(cell, int(digit))
	}
	for digit := 1; digit <= p.Size; digit++ {
		for cell := range s.open.Minus(blocked[digit]).All() {
			if notes == nil || notes[cell].Has(digit) {
				s.notes[cell] |= puzzle.Digit(digit)
				s.places[digit] = s.places[digit].With(cell)
			}
		}
	}
	for cell := range s.open.All() {
		for h := range p.HousesOf[cell].All() {
			s.room[h%houseSlots] += oneEach[s.notes[cell]%512]
		}
		s.noteNaked(cell)
	}
	for h := range p.Houses {
		s.noteHidden(h, oneEach[s.missing[h]])
	}
	for c := range s.groups {
		s.noteLastCell(c)
	}
}

func (s *scanner) fill(cell, digit int) {
	s.open = s.open.Without(cell)
	for h := range s.puzzle.HousesOf[cell].All() {
		s.missing[h%houseSlots] &^= puzzle.Digit(digit)
		s.room[h%houseSlots] += oneEach[puzzle.Digit(digit)%512] * lanePlaced
	}
}

// place writes a digit that is among the cell's candidates and strikes it from its peers.
func (s *scanner) place(cell, digit int) {
	s.grid[cell] = uint8(digit)
	s.fill(cell, digit)
	s.places[digit] = s.places[digit].Without(cell)
	s.remove(cell, s.notes[cell]&^puzzle.Digit(digit))
	for peer := range s.places[digit].And(s.peers[cell]).All() {
		s.remove(peer, puzzle.Digit(digit))
	}
	if len(s.groups) > 0 {
		s.noteLastCell(int(s.cageOf[cell]))
	}
}

// remove takes digits that the cell has from its candidates.
func (s *scanner) remove(cell int, digits puzzle.Digits) {
	s.notes[cell] &^= digits
	houses, only := s.puzzle.HousesOf[cell], puzzle.Cell(cell)
	s.changed.add(change{only, houses, digits})
	for digit := range digits.All() {
		s.places[digit] = s.places[digit].Minus(only)
		if s.causes != nil {
			s.causes[cell][digit-1] = s.cause
		}
	}
	lost := oneEach[digits%512]
	for h := range houses.All() {
		if s.room[h%houseSlots] -= lost; lost<<laneTop&^s.room[h%houseSlots] != 0 {
			s.noteHidden(h, lost)
		}
	}
	s.noteNaked(cell)
}

func (s *scanner) noteNaked(cell int) {
	if notes := s.notes[cell]; notes.Single() {
		s.naked = s.naked.With(cell)
		if notes == 0 {
			s.fail(emptyCell(cell))
		}
	}
}

// noteHidden looks for hidden singles in a house among the digits of the given lanes.
func (s *scanner) noteHidden(h int, digits placeCounts) {
	house := &s.puzzle.Houses[h]
	for scarce := digits << laneTop &^ s.room[h]; scarce != 0; scarce &= scarce - 1 {
		digit := scarce.firstDigit()
		only := s.places[digit].And(house.Set)
		switch {
		case only.Empty():
			s.fail(Fault{Kind: HomelessDigit, House: uint8(h), Digit: uint8(digit)})
			continue
		case only.Meets(s.hiddenInBox):
			continue
		case house.Type.IsBlock():
			s.hiddenInBox = s.hiddenInBox.Or(only)
		case only.Meets(s.hiddenInLine):
			continue
		default:
			s.hiddenInLine = s.hiddenInLine.Or(only)
		}
		cell := only.First()
		s.hiddenDigit[cell], s.hiddenHouse[cell] = uint8(digit), uint8(h)
	}
}

func (s *scanner) noteLastCell(cage int) {
	if open := s.groups[cage].Cells.And(s.open); open.Rest().Empty() {
		s.lastInCage = s.lastInCage.Or(open)
	}
}

// undecided counts the candidates that have yet to be removed.
func (s *state) undecided() (count int) {
	for cell := range s.open.All() {
		count += max(s.notes[cell].Count()-1, 0)
	}
	return count
}

// offered returns the digits that the cells have between them.
func (s *state) offered(cells puzzle.Cells) puzzle.Digits {
	var digits puzzle.Digits
	for cell := range cells.All() {
		digits |= s.notes[cell]
	}
	return digits
}

// seenByAll returns the open cells that see every one of the given cells.
func (s *scanner) seenByAll(cells puzzle.Cells) puzzle.Cells {
	seen := s.open
	for cell := range cells.All() {
		seen = seen.And(s.peers[cell])
	}
	return seen
}

// bivalues returns the open cells with two candidates.
func (s *state) bivalues() puzzle.Cells {
	var once, twice, thrice puzzle.Cells
	for _, places := range s.places[1:] {
		thrice = thrice.Or(twice.And(places))
		twice = twice.Or(once.And(places))
		once = once.Or(places)
	}
	return twice.Minus(thrice)
}
