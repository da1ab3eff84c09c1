package logic

import (
	"slices"

	"gridpress/engine/puzzle"
)

// These techniques work on rises, whether those are shown as signs or as thermometers.

// signChain starts from a cell whose digit can go only so far one way. Each step from it in the
// other direction then loses one more digit. [SignChain] starts from a placed digit or a chain's
// free end, and [SignNotes] from the least or greatest note of a cell.
func (s *scanner) signChain(technique Technique, todo *change) bool {
	for todo.cells = todo.cells.And(s.ranks.Cells); !todo.cells.Empty(); todo.cells = todo.cells.Rest() {
		cell := todo.cells.First()
		open := s.open.Has(cell)
		for _, way := range puzzle.Ways {
			if s.ranks.Next[way][cell].Empty() {
				continue
			}
			limit, outermost := way.Back().End(s.notes[cell]), way.Back().End(s.puzzle.Digits())
			switch {
			case technique == SignNotes && (!open || limit == outermost):
				continue
			case technique == SignChain && open && !s.ranks.Next[way.Back()][cell].Empty():
				continue
			case technique == SignChain && open:
				limit = outermost
			}
			if _, stop := s.followChain(technique, Chain{append(s.ranks.path[:0], cell), way, limit, !open}); stop {
				return true
			}
		}
	}
	return false
}

// followChain extends a chain in every way, and offers each as far as its last cell that loses a
// digit.
func (s *scanner) followChain(technique Technique, chain Chain) (offered, stop bool) {
	length := len(chain.Cells)
	last, allowed := chain.Cells[length-1], chain.Allows(length)
	for next := range s.ranks.Next[chain.Way][last].All() {
		loses := s.notes[next]&^allowed != 0
		if !s.open.Has(next) {
			if loses && !s.open.Has(last) {
				return false, s.giveUp(brokenSign(last, next, chain.Way))
			}
			continue
		}
		// Past a cell that loses nothing, that cell's own notes say more.
		if !loses && technique == SignNotes {
			continue
		}
		longer, further := chain, false
		longer.Cells = append(chain.Cells, next) //nolint:gocritic // the chains share one path, as on a stack
		if s.notes[next]&allowed != 0 {
			if further, stop = s.followChain(technique, longer); stop {
				return true, true
			}
		}
		if offered = offered || further || loses; loses && !further && s.offerSignChain(technique, longer) {
			return true, true
		}
	}
	return offered, false
}

func (s *scanner) offerSignChain(technique Technique, chain Chain) bool {
	step := s.begin(technique, puzzle.CellsOf(chain.Cells...), 0, 0)
	step.Size = len(chain.Cells) - 1
	for i, cell := range chain.Cells[1:] {
		s.strike(puzzle.Cell(cell), ^chain.Allows(i+1))
	}
	if first := puzzle.Cell(chain.Cells[0]); chain.Fixed {
		s.relyOn(first, anyDigit)
	} else if technique == SignNotes {
		s.relyOn(first, chain.Way.Back().Past(chain.Limit))
	}
	if s.explaining {
		chain.Cells = slices.Clone(chain.Cells)
		step.Reason = chain
	}
	return s.offer()
}

func brokenSign(from, to int, way puzzle.Way) Fault {
	if way == puzzle.Down {
		from, to = to, from
	}
	return Fault{Kind: BrokenSign, Cell: uint8(from), Larger: uint8(to)}
}

// signExtreme finds the one place for the lowest digit that a house lacks: it cannot go in a cell
// that is larger than another empty cell of the house. So for the highest.
func (s *scanner) signExtreme(_ Technique, todo *change) bool {
	return todo.eachHouse(func(h int) bool {
		house := s.puzzle.Houses[h].Set
		for _, way := range puzzle.Ways {
			if s.missing[h] == 0 {
				break
			}
			digit, rivals := way.End(s.missing[h]), house.And(s.open)
			places := s.places[digit].And(house)
			if !places.Minus(s.ranks.Cells).Rest().Empty() {
				continue
			}
			if digit == way.End(s.puzzle.Digits()) { // no cell anywhere can go further
				rivals = s.puzzle.All
			}
			var barred puzzle.Cells
			for cell := range places.All() {
				if s.ranks.Next[way][cell].Meets(rivals) {
					barred = barred.With(cell)
				}
			}
			if barred.Empty() || places.Minus(barred).Count() != 1 {
				continue
			}
			step := s.begin(SignExtreme, barred, 1<<h, puzzle.Digit(digit))
			step.Size, step.Reason = barred.Count(), Toward{way}
			s.strike(barred, puzzle.Digit(digit))
			s.relyOn(house.Minus(s.open), anyDigit) // the digits that the house no longer lacks
			if s.offer() {
				return true
			}
		}
		return false
	})
}

// signCrowd finds a cell that is larger than several cells of one house. Their digits differ, so it
// must top more than the least of their notes. So for a cell that is smaller than several.
func (s *scanner) signCrowd(_ Technique, todo *change) bool {
	return todo.eachHouse(func(h int) bool {
		house := s.puzzle.Houses[h].Set
		for _, way := range puzzle.Ways {
			for cell := range s.ranks.forks[way].And(s.open).All() {
				crowd := s.ranks.beyond[way][cell].And(s.open).And(house)
				if crowd.Rest().Empty() || house.And(s.ranks.Next[way][cell]).Rest().Empty() {
					continue
				}
				digits := s.offered(crowd)
				for range crowd.Count() - 1 {
					digits &^= puzzle.Digit(way.End(digits))
				}
				if digits == 0 {
					continue // a house that cannot be filled is for the subsets to find
				}
				limit := way.End(digits)
				step := s.begin(SignCrowd, crowd.With(cell), 1<<h, 0)
				step.Size = crowd.Count()
				s.strike(puzzle.Cell(cell), ^way.Back().Past(limit))
				s.relyOn(crowd, way.Past(limit)&^s.offered(crowd))
				if s.explaining {
					step.Reason = Crowd{Cell: cell, Way: way, Limit: limit}
				}
				if s.offer() {
					return true
				}
			}
		}
		return false
	})
}

// signPlaces finds a cell that is smaller than every place that a house has for a digit, and so
// than the digit. It may be one of the places itself. So for a cell that is larger.
func (s *scanner) signPlaces(_ Technique, todo *change) bool {
	return todo.eachHouse(func(h int) bool {
		house := s.puzzle.Houses[h].Set
		for digit := range s.missing[h].All() {
			places := s.places[digit].And(house)
			if places.Rest().Empty() || !places.Within(s.ranks.Cells) {
				continue
			}
			for _, way := range puzzle.Ways {
				bound := s.open
				for place := range places.All() {
					bound = bound.And(s.ranks.beyond[way][place].With(place))
				}
				for cell := range bound.All() {
					step, kept := s.begin(SignPlaces, places, 1<<h, puzzle.Digit(digit)), way.Past(digit)
					if places.Has(cell) {
						kept |= puzzle.Digit(digit)
					}
					step.Size, step.Reason = places.Count(), Toward{way}
					s.strike(puzzle.Cell(cell), ^kept)
					s.relyOn(house.Minus(places), puzzle.Digit(digit))
					if s.offer() {
						return true
					}
				}
			}
		}
		return false
	})
}

// ranks is what the solver works out once from a puzzle's rises.
type ranks struct {
	puzzle.Ranking
	path   [puzzle.MaxSize + 1]int          // the chain being followed
	beyond [2][puzzle.MaxCells]puzzle.Cells // see [puzzle.Ranking.Beyond]
	forks  [2]puzzle.Cells                  // by way: the cells from which several rises lead
}

func (r *ranks) prepare(p *puzzle.Puzzle) {
	p.Rank(&r.Ranking)
	for _, way := range puzzle.Ways {
		r.forks[way] = puzzle.Cells{}
		for cell := range r.Cells.All() {
			r.beyond[way][cell] = r.Beyond(cell, way)
			if !r.Next[way][cell].Rest().Empty() {
				r.forks[way] = r.forks[way].With(cell)
			}
		}
	}
}
