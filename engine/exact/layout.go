package exact

import (
	"math/bits"
	"sync"

	"gridpress/engine/puzzle"
)

// The search sees every grid as 9×9, in three bands of three rows, so that the places of one
// digit in one band are 27 bits of a word. A spot is a band × 32 plus one of those bits.
const (
	bandCount = 3
	bandSpots = 32
	rowMask   = 1<<9 - 1
	// Multiplying a set of columns by this gives their spots in a band.
	everyRow = 1 | 1<<9 | 1<<18
)

// An area is a set of spots.
type area [bandCount]uint32

func (a *area) add(spot uint8) { a[spot/bandSpots] |= 1 << (spot % bandSpots) }

// A layout sets a shape's cells among the spots, with boxes inside the 3×3 boxes.
type layout struct {
	*tables
	boxed  bool
	spotOf [puzzle.MaxCells]uint8
	cellAt [bandCount][bandSpots]uint8
	cells  area
	peers  [bandCount][bandSpots]area

	// A smaller grid leaves some of the nine rows, columns and boxes unused. Each of those has one
	// padding spot, which is taken to hold every digit, so that the code for 9×9 works unchanged.
	padding area

	others []area // the houses that the bands do not model
}

func layoutOf(shape *puzzle.Shape) *layout { return puzzle.Derived(shape, newLayout) }

func spotAt(row, column int) uint8 { return uint8(row/3*bandSpots + row%3*9 + column) }

func newLayout(shape *puzzle.Shape) *layout {
	l := &layout{tables: sharedTables(), boxed: shape.HasBoxes()}
	var rows, columns, boxes [9]bool // those that are taken
	take := func(row, column int) uint8 {
		rows[row], columns[column], boxes[row/3*3+column/3] = true, true, l.boxed
		return spotAt(row, column)
	}
	for cell := range shape.Area() {
		row, column := cell/shape.Size, cell%shape.Size
		if l.boxed {
			row, column = row/shape.BoxHeight*3+row%shape.BoxHeight, column/shape.BoxWidth*3+column%shape.BoxWidth
		}
		spot := take(row, column)
		l.spotOf[cell], l.cellAt[spot/bandSpots][spot%bandSpots] = spot, uint8(cell)
		l.cells.add(spot)
	}
	for row := range rows {
		for column := range columns {
			if !rows[row] && !columns[column] && !boxes[row/3*3+column/3] {
				l.padding.add(take(row, column))
			}
		}
	}
	for cell := range shape.Area() {
		spot := l.spotOf[cell]
		l.peers[spot/bandSpots][spot%bandSpots] = l.areaOf(shape.Peers[cell])
	}
	for _, house := range shape.Houses {
		if house.Type != puzzle.Row && house.Type != puzzle.Column && house.Type != puzzle.Box {
			l.others = append(l.others, l.areaOf(house.Set))
		}
	}
	return l
}

func (l *layout) areaOf(cells puzzle.Cells) (a area) {
	for cell := range cells.All() {
		a.add(l.spotOf[cell])
	}
	return a
}

// tables are indexed by a set of nine things: a row's spots, a band's columns or a band's triads.
// A triad is the three spots where a row crosses a box.
type tables struct {
	triads  [512]uint8  // of a row: the boxes that it reaches
	lone    [512]uint16 // of a row: itself, if it is one spot
	usable  [512]uint32 // of triads: the spots of those in some way to give each row its own box
	pointed [512]uint32 // of a band's columns: the spots of those that are alone in their box
	claimed [512]uint32 // of columns: the spots of the other columns of their boxes
}

var sharedTables = sync.OnceValue(func() *tables {
	t := &tables{}
	for set := range uint32(512) {
		if bits.OnesCount32(set) == 1 {
			t.lone[set] = uint16(set)
		}
		for box := range 3 {
			whole := uint32(7) << (3 * box)
			part := set & whole
			if part == 0 {
				continue
			}
			t.triads[set] |= 1 << box
			if part&(part-1) == 0 {
				t.pointed[set] |= part * everyRow
				whole &^= part
			}
			t.claimed[set] |= whole * everyRow
		}
		for _, box := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if set>>box[0]&(set>>(3+box[1]))&(set>>(6+box[2]))&1 != 0 {
				t.usable[set] |= 7<<(3*box[0]) | 7<<(9+3*box[1]) | 7<<(18+3*box[2])
			}
		}
	}
	return t
})
