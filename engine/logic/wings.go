package logic

import (
	"slices"

	"gridpress/engine/puzzle"
)

// A conjugate is the only two places of a digit in a house: one of them holds it.
type conjugate struct {
	ends  [2]int
	house int
}

func (s *scanner) conjugates(list []conjugate, digit int) []conjugate {
	for h := range s.puzzle.Houses {
		if s.room[h].count(digit) == 2 {
			places := s.places[digit].And(s.puzzle.Houses[h].Set)
			list = append(list, conjugate{[2]int{places.First(), places.Rest().First()}, h})
		}
	}
	return list
}

// relyOnConjugate notes that the step needs the rest of the house to lack the digit.
func (s *scanner) relyOnConjugate(house, digit int) {
	s.relyOn(s.puzzle.Houses[house].Set.Minus(s.places[digit]), puzzle.Digit(digit))
}

// alternate links the candidates, strongly and weakly in turn.
func (s *scanner) alternate(chain ...Candidate) {
	for i := 1; i < len(chain); i++ {
		s.step.Links = append(s.step.Links, Link{chain[i-1], chain[i], i%2 == 1})
	}
}

// twoLinks finds two conjugates in lines whose near ends share a house, so that one of the
// far ends holds the digit. The lines are parallel in a Skyscraper and meet in a box or
// region in a Kite.
func (s *scanner) twoLinks(technique Technique, todo *change) bool {
	p := s.puzzle
	joins := puzzle.Houses(1)<<(2*p.Size) - 1
	if technique == Kite {
		joins = p.Blocks()
	}
	return todo.eachDigit(func(digit int) bool {
		var buffer [puzzle.MaxHouses]conjugate
		lines := slices.DeleteFunc(s.conjugates(buffer[:0], digit), func(c conjugate) bool { return c.house >= 2*p.Size })
		for i, a := range lines {
			for _, b := range lines[i+1:] {
				if parallel := p.Houses[a.house].Type == p.Houses[b.house].Type; parallel == (technique == Kite) {
					continue
				}
				for turn := range 4 {
					nearA, farA, nearB, farB := a.ends[turn&1], a.ends[1-turn&1], b.ends[turn>>1], b.ends[1-turn>>1]
					if p.HousesOf[nearA]&p.HousesOf[nearB]&joins == 0 {
						continue
					}
					pattern := puzzle.CellsOf(nearA, farA, nearB, farB)
					if pattern.Count() < 4 {
						continue
					}
					s.begin(technique, pattern, 1<<a.house|1<<b.house, puzzle.Digit(digit))
					s.strike(s.peers[farA].And(s.peers[farB]).And(s.places[digit]).Minus(pattern), puzzle.Digit(digit))
					s.alternate(Candidate{farA, digit}, Candidate{nearA, digit}, Candidate{nearB, digit}, Candidate{farB, digit})
					s.relyOnConjugate(a.house, digit)
					s.relyOnConjugate(b.house, digit)
					if s.offer() {
						return true
					}
				}
			}
		}
		return false
	})
}

// wing finds a pivot that sees two cells xz and yz. The pivot is xy in an XY-wing and xyz in
// an XYZ-wing. Whichever digit it takes, one of the three cells holds z.
func (s *scanner) wing(technique Technique, _ *change) bool {
	size := patternSizes[technique]
	bivalues := s.bivalues()
	for pivot := range s.open.All() {
		if s.notes[pivot].Count() != size {
			continue
		}
		for tips := bivalues.And(s.peers[pivot]); !tips.Empty(); tips = tips.Rest() {
			a := tips.First()
			for b := range tips.Rest().All() {
				digits, z := s.notes[a]|s.notes[b], s.notes[a]&s.notes[b]
				if digits.Count() != 3 || s.notes[pivot]|z != digits {
					continue
				}
				pattern := puzzle.CellsOf(pivot, a, b)
				x, y := (s.notes[a] ^ z).Min(), (s.notes[b] ^ z).Min()
				s.begin(technique, pattern, 0, digits)
				s.strike(s.seenByAll(pattern.And(s.places[z.Min()])), z)
				s.alternate(Candidate{a, z.Min()}, Candidate{a, x}, Candidate{pivot, x})
				s.alternate(Candidate{b, z.Min()}, Candidate{b, y}, Candidate{pivot, y})
				s.relyOn(pattern, anyDigit)
				if s.offer() {
					return true
				}
			}
		}
	}
	return false
}

// wWing finds two cells xz that cannot both be x, because each sees one end of a conjugate.
func (s *scanner) wWing(Technique, *change) bool {
	for cells := s.bivalues(); !cells.Empty(); cells = cells.Rest() {
		a := cells.First()
		for b := range cells.Rest().Minus(s.peers[a]).All() {
			if s.notes[a] != s.notes[b] {
				continue
			}
			for z := range s.notes[a].All() {
				if s.peers[a].And(s.peers[b]).Meets(s.places[z]) && s.joinWWing(a, b, z) {
					return true
				}
			}
		}
	}
	return false
}

func (s *scanner) joinWWing(a, b, z int) bool {
	x := (s.notes[a] ^ puzzle.Digit(z)).Min()
	var buffer [puzzle.MaxHouses]conjugate
	for _, link := range s.conjugates(buffer[:0], x) {
		for turn := range 2 {
			nearA, nearB := link.ends[turn], link.ends[1-turn]
			if !s.peers[a].Has(nearA) || !s.peers[b].Has(nearB) {
				continue
			}
			s.begin(WWing, puzzle.CellsOf(a, b, nearA, nearB), 1<<link.house, 0)
			s.strike(s.peers[a].And(s.peers[b]), puzzle.Digit(z))
			s.alternate(Candidate{a, z}, Candidate{a, x}, Candidate{nearA, x}, Candidate{nearB, x}, Candidate{b, x}, Candidate{b, z})
			s.relyOn(puzzle.CellsOf(a, b), anyDigit)
			s.relyOnConjugate(link.house, x)
			return s.offer()
		}
	}
	return false
}

// colouring follows a digit's conjugates, colouring their ends in turn. All the cells of one
// colour hold the digit, and none of the other.
func (s *scanner) colouring(_ Technique, todo *change) bool {
	return todo.eachDigit(func(digit int) bool {
		var buffer [puzzle.MaxHouses]conjugate
		for links := s.conjugates(buffer[:0], digit); len(links) > 0; {
			step := s.begin(Colouring, puzzle.Cells{}, 0, puzzle.Digit(digit))
			var colours [2]puzzle.Cells
			colours, links = s.colour(links, digit)
			step.Pattern = colours[0].Or(colours[1])
			var seen [2]puzzle.Cells
			for c, cells := range colours {
				for cell := range cells.All() {
					seen[c] = seen[c].Or(s.peers[cell])
				}
			}
			victims, reason := seen[0].And(seen[1]).Minus(step.Pattern), Colours{Groups: colours}
			for c, cells := range colours {
				if cells.Meets(seen[c]) {
					victims, reason = cells, Colours{[2]puzzle.Cells{cells, colours[1-c]}, true}
					break
				}
			}
			if s.explaining {
				step.Reason = reason
			}
			s.strike(victims.And(s.places[digit]), puzzle.Digit(digit))
			if s.offer() {
				return true
			}
		}
		return false
	})
}

// colour colours all that is joined to the first link, and returns the links left over.
func (s *scanner) colour(links []conjugate, digit int) (colours [2]puzzle.Cells, rest []conjugate) {
	colours[0] = puzzle.Cell(links[0].ends[0])
	for before := 0; before != len(links); {
		before = len(links)
		links = slices.DeleteFunc(links, func(link conjugate) bool {
			coloured := colours[0].Or(colours[1])
			from, to := link.ends[0], link.ends[1]
			if coloured.Has(to) {
				from, to = to, from
			}
			if coloured.Has(from) && !coloured.Has(to) {
				c := 0
				if colours[0].Has(from) {
					c = 1
				}
				colours[c] = colours[c].With(to)
				s.alternate(Candidate{from, digit}, Candidate{to, digit})
				s.relyOnConjugate(link.house, digit)
			}
			return coloured.Has(from)
		})
	}
	return colours, links
}
