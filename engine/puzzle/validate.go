package puzzle

import (
	"fmt"
	"slices"
)

// MaxCageCells is the largest cage that the solvers take. Published cages stay below it.
const MaxCageCells = 12

// Validate reports the first fault in how the puzzle is put together: clashing givens, cages
// that do not tile the grid, or rises that cannot be drawn. Whether a target can be made is for package combo.
func (p *Puzzle) Validate() error {
	if err := p.validateGivens(); err != nil {
		return err
	}
	var caged Cells
	for _, cage := range p.Cages {
		if err := p.validateCage(cage); err != nil {
			return err
		}
		if shared := cage.Cells.And(caged); !shared.Empty() {
			return fmt.Errorf("%s is in two cages: keep it in one", p.CellName(shared.First()))
		}
		caged = caged.Or(cage.Cells)
	}
	if missing := p.All.Minus(caged); len(p.Cages) > 0 && !missing.Empty() {
		return fmt.Errorf("%s is in no cage: cages must cover the whole grid", p.CellName(missing.First()))
	}
	return p.validateRises()
}

// CageName names a cage by its clue and first cell, as in "the 17 cage at r4c7".
func (p *Puzzle) CageName(cage Cage) string {
	return "the " + cage.Clue() + " cage at " + p.CellName(cage.Cells.First())
}

func (p *Puzzle) validateGivens() error {
	for cell := range p.Area() {
		if int(p.Givens[cell]) > p.Size {
			return fmt.Errorf("%s holds %d, but the digits of this grid are 1 to %d", p.CellName(cell), p.Givens[cell], p.Size)
		}
	}
	for _, house := range p.Houses {
		// Asking whether each cell is empty took a quarter of solving an easy Sudoku.
		const empty = 1 << 0
		var once, twice uint
		for _, cell := range house.Cells {
			bit := uint(1) << p.Givens[cell]
			once, twice = once|bit, twice|once&bit
		}
		if twice > empty {
			return fmt.Errorf("%w, in %s", p.clash(house.Set), house)
		}
	}
	return nil
}

// A ClashError is two givens that hold the same digit where it may not repeat.
type ClashError struct {
	Shape *Shape
	Cells [2]int
	Digit int
}

func (e *ClashError) Error() string {
	return fmt.Sprintf("the givens clash: %s and %s both hold %d", e.Shape.CellName(e.Cells[0]), e.Shape.CellName(e.Cells[1]), e.Digit)
}

func (p *Puzzle) clash(cells Cells) error {
	var firstAt [MaxSize + 1]int
	var seen Digits
	for cell := range cells.All() {
		digit := int(p.Givens[cell])
		if digit == 0 {
			continue
		}
		if seen.Has(digit) {
			return &ClashError{p.Shape, [2]int{firstAt[digit], cell}, digit}
		}
		seen |= Digit(digit)
		firstAt[digit] = cell
	}
	return nil
}

func (p *Puzzle) validateCage(cage Cage) error {
	if cage.Cells.Empty() || !cage.Cells.Within(p.All) {
		return fmt.Errorf("the %s cage needs cells numbered 0 to %d", cage.Clue(), p.Area()-1)
	}
	count := cage.Cells.Count()
	var fault string
	switch {
	case !slices.Contains([]Op{Add, Subtract, Multiply, Divide, Equal, Hidden}, cage.Op):
		fault = fmt.Sprintf("has the operator %q: use +, -, *, /, = or ?", rune(cage.Op))
	case !p.Connected(cage.Cells):
		fault = "is disconnected: its cells must be joined along edges"
	case cage.Distinct && count > p.Size:
		fault = fmt.Sprintf("has %d cells, but only %d different digits exist", count, p.Size)
	case count > MaxCageCells:
		fault = fmt.Sprintf("has %d cells, over the limit of %d", count, MaxCageCells)
	case (cage.Op == Subtract || cage.Op == Divide) && count != 2:
		fault = fmt.Sprintf("must have two cells, not %d", count)
	case cage.Op == Equal && count != 1:
		fault = fmt.Sprintf("has %d cells, but = is for one cell", count)
	case cage.Distinct:
		if err := p.clash(cage.Cells); err != nil {
			return fmt.Errorf("%w, in %s", err, p.CageName(cage))
		}
	}
	if fault != "" {
		return fmt.Errorf("%s %s", p.CageName(cage), fault)
	}
	return nil
}
