package exact

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A total says that the plus cells add up to sum more than the minus cells.
type total struct {
	plus, minus puzzle.Cells
	sum         int
}

func (t total) size() int { return t.plus.Or(t.minus).Count() }

// Larger totals cost more than they rule out.
const maxTotalCells, maxDifferenceCells = 5, 4

// addTotals adds rules for the smallest innies and outies of the open cells.
func (c *cages) addTotals() {
	p := c.puzzle
	var open puzzle.Cells
	for cell, digits := range c.candidates[:p.Area()] {
		if !digits.Single() {
			open = open.With(cell)
		}
	}
	c.sums, c.totals = c.sums[:0], c.totals[:0]
	for _, cage := range p.Cages {
		c.sums = append(c.sums, combo.SumOf(cage).OpenPart(open, &c.candidates))
	}
	var touching combo.Touching
	touching.Find(p)
	combo.FindPeers(&c.peers, p)
	offer := func(t total, limit int) {
		if size := t.size(); size > 0 && size <= limit && !slices.Contains(c.totals, t) {
			c.totals = append(c.totals, t)
		}
	}
	var balance combo.Balance
	for _, zone := range combo.Zones(p.Shape) {
		whole := combo.Total{Cells: zone.Cells, Sum: zone.Houses.Count() * p.HouseTotal()}.OpenPart(open, &c.candidates)
		balance.Weigh(whole, c.sums, touching.Zone(zone))
		if balance.Innies.Cells != whole.Cells {
			offer(total{plus: balance.Innies.Cells, sum: balance.Innies.Sum}, maxTotalCells)
		}
		offer(total{plus: balance.Outies.Cells, sum: balance.Outies.Sum}, maxTotalCells)
		if !balance.Plus.Empty() && !balance.Minus.Empty() {
			offer(total{balance.Plus, balance.Minus, balance.Difference}, maxDifferenceCells)
		}
	}
	slices.SortStableFunc(c.totals, func(a, b total) int { return a.size() - b.size() })
	for _, t := range c.totals[:min(len(c.totals), maxRules-c.ruleCount)] {
		if t.minus.Empty() && combo.Apart(t.plus, &c.peers) {
			c.addGroup(puzzle.Cage{Cells: t.plus, Op: puzzle.Add, Target: t.sum, Distinct: true}, &c.peers)
		} else {
			c.addEquation(t, &c.peers)
		}
	}
}
