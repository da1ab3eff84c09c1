package logic

import "gridpress/engine/puzzle"

// A change is where candidates were lost.
type change struct {
	cells  puzzle.Cells
	houses puzzle.Houses
	digits puzzle.Digits
}

func (c *change) add(other change) {
	c.cells = c.cells.Or(other.cells)
	c.houses |= other.houses
	c.digits |= other.digits
}

// takeChange returns what has changed since it was last called. At first that is everything.
func (s *state) takeChange() change {
	changed := s.changed
	s.changed = change{}
	return changed
}

func (s *scanner) everything() change {
	return change{s.puzzle.All, 1<<len(s.puzzle.Houses) - 1, s.puzzle.Digits()}
}

// An agenda lets each technique, or rung of the ladder, revisit only what has changed since it last
// looked. A change is noted once, for the first rung, and handed on as each rung is reached.
type agenda struct {
	fresh [techniqueCount + 1]change // by rung: not handed on yet
	todo  [techniqueCount]change     // by rung
}

func (a *agenda) add(c change) { a.fresh[0].add(c) }

// reach returns what the rung has yet to look at. Its technique crosses off what it finishes.
func (a *agenda) reach(rung int) *change {
	fresh := a.fresh[rung]
	a.fresh[rung] = change{}
	a.fresh[rung+1].add(fresh)
	a.todo[rung].add(fresh)
	return &a.todo[rung]
}

// eachHouse visits the changed houses until visit says to stop. A house is crossed off once a
// visit to it runs to the end. eachDigit and eachCage do the same.
func (c *change) eachHouse(visit func(house int) bool) bool {
	for ; c.houses != 0; c.houses &= c.houses - 1 {
		if visit(c.houses.First()) {
			return true
		}
	}
	return false
}

func (c *change) eachDigit(visit func(digit int) bool) bool {
	for ; c.digits != 0; c.digits &= c.digits - 1 {
		if visit(c.digits.Min()) {
			return true
		}
	}
	return false
}

func (s *scanner) eachCage(todo *change, visit func(cage int) bool) bool {
	for !todo.cells.Empty() {
		cage := int(s.cageOf[todo.cells.First()])
		if visit(cage) {
			return true
		}
		todo.cells = todo.cells.Minus(s.groups[cage].Cells)
	}
	return false
}
