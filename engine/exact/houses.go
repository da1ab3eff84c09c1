package exact

import (
	"math/bits"

	"gridpress/engine/puzzle"
)

// A plane is the spots that one digit can take in one band. Planes are numbered band × 9 plus
// the digit less one.
const planeCount = bandCount * puzzle.MaxSize

// A grid is the candidates of every cell, kept by digit.
type grid struct {
	planes  [planeCount]uint32
	open    area   // the cells whose digit is not known
	changed uint32 // the planes that settle has yet to look at

	narrowed uint32                 // the planes that the other houses have yet to look at
	placedIn [puzzle.MaxSize]uint32 // by digit: those of [layout.others] that are done with it
}

func (g *grid) band(band int) *[puzzle.MaxSize]uint32 {
	return (*[puzzle.MaxSize]uint32)(g.planes[band*9:])
}

// restOfRow holds, for each bit of a band, the other bits of its row.
var restOfRow = func() (rest [bandSpots]uint32) {
	for bit := range 27 {
		rest[bit] = rowMask << (bit / 9 * 9) &^ (1 << bit)
	}
	return rest
}()

// start sets out givens that do not clash.
func (g *grid) start(l *layout, p *puzzle.Puzzle) {
	var given, ruledOut [bandCount][16]uint32 // by digit; 0 gathers the empty cells
	for cell, digit := range p.Givens[:p.Area()] {
		band, bit := l.spotOf[cell]/bandSpots, l.spotOf[cell]%bandSpots
		given[band][digit%16] |= 1 << bit
		ruledOut[band][digit%16] |= restOfRow[bit]
	}
	*g = grid{changed: uint32(p.Digits()) * everyRow}
	for band := range bandCount {
		g.open[band] = given[band][0]
		for digit := 1; digit <= p.Size; digit++ {
			g.planes[band*9+digit-1] = g.open[band]&^ruledOut[band][digit] | given[band][digit] | l.padding[band]
		}
	}
}

// place makes a spot the only one in its row of a plane; settle does the rest.
func (g *grid) place(plane, bit int) {
	g.planes[plane] &^= restOfRow[bit%bandSpots]
	g.changed |= 1 << (plane % 32)
}

func (g *grid) strike(plane int, spots uint32) {
	g.changed |= isAny(g.planes[plane]&spots) << (uint(plane) % 32)
	g.planes[plane] &^= spots
}

// isAny is 1 if there are any spots, and otherwise 0. It avoids a branch, which the processor
// could not predict.
func isAny(spots uint32) uint32 { return -spots >> 31 }

func (g *grid) isFull() bool { return g.open[0]|g.open[1]|g.open[2] == 0 }

// settle applies the rules of the houses until none changes anything, and reports whether the
// grid can still be filled.
func (g *grid) settle(l *layout) bool {
	for g.changed != 0 {
		var digits uint32
		for g.changed != 0 {
			digits |= g.changed
			if !g.narrowBands(l) || !g.placeNakedSingles() {
				return false
			}
		}
		for digits = columnsOf(digits); digits != 0; digits &= digits - 1 {
			if !g.narrowColumns(l, bits.TrailingZeros32(digits)) {
				return false
			}
		}
		if len(l.others) == 0 {
			continue
		}
		// narrowColumns only saves guesses, so it may miss a digit. Nothing but narrowOthers enforces
		// the other houses, so it gets every digit that has changed.
		for digits, g.narrowed = columnsOf(g.narrowed), 0; digits != 0; digits &= digits - 1 {
			if !g.narrowOthers(l, bits.TrailingZeros32(digits)) {
				return false
			}
		}
	}
	return true
}

func columnsOf(spots uint32) uint32 { return (spots | spots>>9 | spots>>18) & rowMask }

// narrowBands uses that a digit stands once in each row of a band, in three different boxes
// and columns. A row with one spot left gives that cell its digit.
func (g *grid) narrowBands(l *layout) bool {
	t := l.tables
	for g.changed != 0 {
		g.narrowed |= g.changed
		for round := g.changed; round != 0; round &= round - 1 {
			plane := bits.TrailingZeros32(round)
			g.changed &^= round & -round
			spots := g.planes[plane]
			var placed, taken uint32
			if l.boxed {
				spots &= t.usable[(uint32(t.triads[spots&rowMask])|uint32(t.triads[spots>>9&rowMask])<<3|uint32(t.triads[spots>>18&rowMask])<<6)&511]
				placed, taken = t.loneSpots(spots), t.pointed[columnsOf(spots)]
			} else {
				spots, placed = t.narrowRows(spots)
				taken = columnsOf(placed) * everyRow
			}
			if spots == 0 {
				return false
			}
			g.planes[plane] = spots
			at := &planeFacts[plane%32]
			g.strike(int(at.above), taken)
			g.strike(int(at.below), taken)
			if placed &= g.open[at.band]; placed != 0 {
				g.open[at.band] &^= placed
				d := g.band(int(at.band)) // written out, as the compiler unrolls no loops
				hit := isAny(d[0]&placed) | isAny(d[1]&placed)<<1 | isAny(d[2]&placed)<<2 |
					isAny(d[3]&placed)<<3 | isAny(d[4]&placed)<<4 | isAny(d[5]&placed)<<5 |
					isAny(d[6]&placed)<<6 | isAny(d[7]&placed)<<7 | isAny(d[8]&placed)<<8
				for digit := range d {
					d[digit] &^= placed
				}
				g.planes[plane] = spots
				g.changed |= hit << (at.band * 9 % 32) &^ (round & -round)
			}
		}
	}
	return true
}

// planeFacts gives each plane's band, and its digit's planes in the other two bands.
var planeFacts = func() (facts [32]struct{ band, above, below uint8 }) {
	for plane := range uint8(planeCount) {
		facts[plane].band, facts[plane].above, facts[plane].below = plane/9, (plane+18)%planeCount, (plane+9)%planeCount
	}
	return facts
}()

func (t *tables) loneSpots(spots uint32) uint32 {
	return uint32(t.lone[spots&rowMask]) | uint32(t.lone[spots>>9&rowMask])<<9 | uint32(t.lone[spots>>18&rowMask])<<18
}

// narrowRows keeps the other rows of a band out of the column of a row's only spot. It returns
// no spots where a row runs out.
func (t *tables) narrowRows(spots uint32) (left, placed uint32) {
	for {
		placed = t.loneSpots(spots)
		left = spots &^ (placed<<9 | placed<<18 | placed>>9 | placed>>18)
		if left == spots {
			return left & -(isAny(left&rowMask) & isAny(left>>9&rowMask) & isAny(left>>18)), placed
		}
		spots = left
	}
}

// narrowColumns uses that a digit stands in every column. If only one band has spots in a column,
// the digit is struck from the other columns of that box. Without boxes, it is placed if that
// band has just one spot there.
func (g *grid) narrowColumns(l *layout, digit int) bool {
	columns := area{columnsOf(g.planes[digit]), columnsOf(g.planes[digit+9]), columnsOf(g.planes[digit+18])}
	if columns[0]|columns[1]|columns[2] != rowMask {
		return false
	}
	shared := columns[0]&columns[1] | columns[2]&(columns[0]|columns[1])
	for band, offered := range columns {
		plane, own := band*9+digit, offered&^shared
		if l.boxed {
			g.strike(plane, l.claimed[own&rowMask])
			continue
		}
		spots := g.planes[plane]
		own &^= spots&(spots>>9) | spots>>18&(spots|spots>>9)
		for only := own * everyRow & spots & g.open[band]; only != 0; only &= only - 1 {
			g.place(plane, bits.TrailingZeros32(only))
		}
	}
	return true
}

// narrowOthers uses that a digit stands once in each of the other houses, and so in no cell that
// sees all its places there.
func (g *grid) narrowOthers(l *layout, digit int) bool {
	for todo := (1<<len(l.others) - 1) &^ g.placedIn[digit]; todo != 0; todo &= todo - 1 {
		house := &l.others[bits.TrailingZeros32(todo)]
		seen := area{g.planes[digit], g.planes[digit+9], g.planes[digit+18]}
		places := area{seen[0] & house[0], seen[1] & house[1], seen[2] & house[2]}
		if places == (area{}) {
			return false
		}
		// If the digit is placed twice in the house, the first strikes the second, and the grid fails.
		if band, placed := g.firstPlaced(&places); placed != 0 {
			places = area{}
			places[band] = placed
			g.placedIn[digit] |= todo & -todo
		}
		for band, spots := range places {
			for ; spots != 0 && seen[0]|seen[1]|seen[2] != 0; spots &= spots - 1 {
				peers := &l.peers[band][bits.TrailingZeros32(spots)%bandSpots]
				seen = area{seen[0] & peers[0], seen[1] & peers[1], seen[2] & peers[2]}
			}
		}
		if seen[0]|seen[1]|seen[2] != 0 {
			g.strike(digit, seen[0])
			g.strike(digit+9, seen[1])
			g.strike(digit+18, seen[2])
		}
	}
	return true
}

// firstPlaced returns the first of the spots whose digit is known, as a band and its one bit.
func (g *grid) firstPlaced(spots *area) (band int, placed uint32) {
	for band, open := range g.open {
		if placed := spots[band] &^ open; placed != 0 {
			return band, placed & -placed
		}
	}
	return 0, 0
}

// placeNakedSingles fills the cells that have one candidate, and reports whether none has none.
func (g *grid) placeNakedSingles() bool {
	for band, open := range g.open {
		d := g.band(band)
		once, twice := d[0]|d[1], d[0]&d[1]
		once, twice = once|d[2], twice|once&d[2]
		once, twice = once|d[3], twice|once&d[3]
		once, twice = once|d[4], twice|once&d[4]
		once, twice = once|d[5], twice|once&d[5]
		once, twice = once|d[6], twice|once&d[6]
		once, twice = once|d[7], twice|once&d[7]
		once, twice = once|d[8], twice|once&d[8]
		if open&^once != 0 {
			return false
		}
		singles := open &^ twice
		if singles == 0 {
			continue
		}
		g.open[band] &^= singles
		digits := newDigitReader(d)
		for ; singles != 0; singles &= singles - 1 {
			bit := bits.TrailingZeros32(singles)
			plane := band*9 + digits.at(bit)
			if g.planes[plane]&singles&-singles == 0 {
				return false // an earlier single of this row took its digit
			}
			g.place(plane, bit)
		}
	}
	return true
}

// A digitReader reads the digit, less one, of any cell in a band that has one candidate. Each field
// holds one binary place of that number, for all the band's spots.
type digitReader struct{ ones, twos, fours, eights uint32 }

func newDigitReader(d *[puzzle.MaxSize]uint32) digitReader {
	return digitReader{d[1] | d[3] | d[5] | d[7], d[2] | d[3] | d[6] | d[7], d[4] | d[5] | d[6] | d[7], d[8]}
}

func (r digitReader) at(bit int) int {
	shift := uint(bit) % 32
	return int(r.ones>>shift&1 | r.twos>>shift&1<<1 | r.fours>>shift&1<<2 | r.eights>>shift&1<<3)
}

// digits reads a full grid.
func (g *grid) digits(l *layout) (digits puzzle.Grid) {
	for band, spots := range l.cells {
		reader := newDigitReader(g.band(band))
		for ; spots != 0; spots &= spots - 1 {
			bit := bits.TrailingZeros32(spots)
			digits[l.cellAt[band][bit%bandSpots]] = uint8(reader.at(bit) + 1)
		}
	}
	return digits
}

// pairs returns the open cells that have two candidates.
func (g *grid) pairs() (pairs area) {
	for band, open := range g.open {
		var once, twice, thrice uint32
		for _, spots := range g.band(band) {
			once, twice, thrice = once|spots, twice|once&spots, thrice|twice&spots
		}
		pairs[band] = open &^ thrice
	}
	return pairs
}
