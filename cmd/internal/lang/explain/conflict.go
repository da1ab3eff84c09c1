package explain

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A need is some digits of which a rival cell or cage must have one, and the sets that would take them all.
type need struct {
	rival  logic.Fault
	digits puzzle.Digits
	sets   []combo.Set
}

// conflict explains strikes from a cage whose sets would take what a rival in the same house needs.
func (t *teller) conflict(r logic.Conflict) {
	g, house := t.cageGroup(t.step.Cage), t.Houses.First()
	inHouse := t.p.Houses[house].Set
	elsewhere := g.offered(g.open.Minus(inHouse))
	var needs []need
	var dropped []combo.Set
	for _, clash := range r.Clashes {
		if !g.only(func(set combo.Set) bool { return set == clash.Set }).allowsAny(t.untold) {
			continue
		}
		taken := (clash.Set &^ g.filled).Digits() &^ elsewhere
		i := slices.IndexFunc(needs, func(n need) bool { return n.digits&^taken == 0 })
		if i < 0 {
			i, needs = len(needs), append(needs, need{rival: clash.Fault, digits: t.neededBy(clash.Fault, inHouse, taken)})
		}
		needs[i].sets, dropped = append(needs[i].sets, clash.Set), append(dropped, clash.Set)
	}
	slices.SortStableFunc(needs, func(a, b need) int { return int(a.rival.Cage) - int(b.rival.Cage) })
	for i, n := range needs {
		t.sayNeed(g, house, n, i > 0 && needs[i-1].rival == n.rival)
	}
	t.Cages, t.Pattern = t.Pattern.Minus(g.Cells), g.Cells
	t.fitNarrowed(g, g.only(func(set combo.Set) bool { return !slices.Contains(dropped, set) }))
}

func (t *teller) sayNeed(g *group, house int, n need, sameRival bool) {
	slots := []any{"house", t.house(house), "digits", anyDigit(n.digits), "cage", t.cage(g.index), "sets", anySet(n.sets, g.Cage)}
	if n.rival.Kind == logic.EmptyCell {
		t.say("step.cage.starvesCell", append(slots, "cell", t.cell(int(n.rival.Cell)))...)
		return
	}
	rival := t.cageGroup(int(n.rival.Cage))
	slots = append(slots, "rival", t.cage(rival.index))
	switch live := rival.live(); {
	case sameRival:
		t.say("step.cage.starvesAgain", slots...)
	case len(live) <= maxSetsListed:
		t.say("step.cage.starvesRival", append(slots, "rivalSets", anySet(live, rival.Cage))...)
	default:
		t.say("step.cage.starvesAnySet", slots...)
	}
}

// neededBy returns the fewest of the taken digits of which a cell or cage needs one in a house.
func (t *teller) neededBy(rival logic.Fault, house puzzle.Cells, taken puzzle.Digits) puzzle.Digits {
	if rival.Kind == logic.EmptyCell {
		return t.candidates(int(rival.Cell))
	}
	g := t.cageGroup(int(rival.Cage))
	g.sets = g.live()
	starves := func(some puzzle.Digits) bool { return !slices.ContainsFunc(g.sets, g.without(house, some).fits) }
	if fewest := fewestOf(taken, puzzle.MaxSize, starves); fewest != 0 {
		return fewest
	}
	return taken
}
