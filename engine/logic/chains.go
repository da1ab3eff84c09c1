package logic

import (
	"slices"

	"gridpress/engine/puzzle"
)

// MaxChainLinks is the most strong links in an alternating chain.
const MaxChainLinks = 6

// A node is a candidate in few bits.
type node struct{ cell, digit uint8 }

func (n node) candidate() Candidate { return Candidate{int(n.cell), int(n.digit)} }

// chains is the memory of the chain search.
type chains struct {
	strong [puzzle.MaxCells][puzzle.MaxSize + 1]struct {
		count uint8
		to    [1 + puzzle.MaxCellHouses]node // one for the cell and one for each house
	}
	linked [puzzle.MaxSize + 1]puzzle.Cells // by digit: the cells where it has a strong link
	queue  []chainLink
	best   []Candidate
}

// A chainLink is a strong link in a chain: if off is false, on is true.
type chainLink struct {
	off, on         node
	previous, depth int16 // the index in the queue of the link before, and the strong links so far
}

func (c *chains) join(a, b node) {
	for range 2 {
		links := &c.strong[a.cell][a.digit]
		if !c.linked[a.digit].Has(int(a.cell)) {
			c.linked[a.digit], links.count = c.linked[a.digit].With(int(a.cell)), 0
		}
		if !slices.Contains(links.to[:links.count], b) {
			links.to[links.count] = b
			links.count++
		}
		a, b = b, a
	}
}

// shortestChain finds the shortest chain of strong and weak links that begins and ends on a strong
// one. One of its two ends is true, so whatever clashes with both is false.
func (s *scanner) shortestChain(Technique, *change) bool {
	c, limit := &s.chains, MaxChainLinks
	s.findStrongLinks()
	c.best = c.best[:0]
	for digit := 1; digit <= s.puzzle.Size; digit++ {
		for cell := range c.linked[digit].All() {
			if s.searchChain(node{uint8(cell), uint8(digit)}, limit, nil) {
				limit = len(c.best)/2 - 1
			}
		}
	}
	return len(c.best) > 0 && s.offerChain()
}

// everyChain offers the shortest chain from each candidate.
func (s *scanner) everyChain(Technique, *change) bool { return s.chainsFrom(s.open, nil) }

// chainsFrom offers, for each candidate of the cells, the shortest chain that strikes a target.
func (s *scanner) chainsFrom(cells puzzle.Cells, wanted targets) bool {
	s.findStrongLinks()
	for digit := 1; digit <= s.puzzle.Size; digit++ {
		for cell := range s.chains.linked[digit].And(cells).All() {
			if s.searchChain(node{uint8(cell), uint8(digit)}, MaxChainLinks, wanted) && s.offerChain() {
				return true
			}
		}
	}
	return false
}

func (s *scanner) findStrongLinks() {
	c := &s.chains
	clear(c.linked[:])
	for cell := range s.bivalues().All() {
		c.join(node{uint8(cell), uint8(s.notes[cell].Min())}, node{uint8(cell), uint8(s.notes[cell].Max())})
	}
	var buffer [puzzle.MaxHouses]conjugate
	for digit := 1; digit <= s.puzzle.Size; digit++ {
		for _, link := range s.conjugates(buffer[:0], digit) {
			c.join(node{uint8(link.ends[0]), uint8(digit)}, node{uint8(link.ends[1]), uint8(digit)})
		}
	}
}

func (s *scanner) offerChain() bool {
	c := &s.chains
	step := s.begin(AlternatingChain, puzzle.Cells{}, 0, 0)
	step.Size = len(c.best) / 2
	s.strikeClashing(c.best[0], c.best[len(c.best)-1])
	s.alternate(c.best...)
	for _, link := range step.Links {
		step.Pattern = step.Pattern.With(link.From.Cell).With(link.To.Cell)
		s.relyOnLink(link)
	}
	return s.offer()
}

func (s *scanner) relyOnLink(link Link) {
	if !link.Strong {
		return
	}
	if link.From.Cell == link.To.Cell {
		s.relyOn(puzzle.Cell(link.From.Cell), anyDigit)
		return
	}
	for h := range (s.puzzle.HousesOf[link.From.Cell] & s.puzzle.HousesOf[link.To.Cell]).All() {
		if s.room[h].count(link.From.Digit) == 2 {
			s.relyOnConjugate(h, link.From.Digit)
			return
		}
	}
}

// searchChain goes breadth first from a candidate taken as false, and keeps in best the
// first chain of at most limit strong links that strikes a target.
func (s *scanner) searchChain(start node, limit int, wanted targets) bool {
	c := &s.chains
	unvisited := c.linked
	c.queue = c.queue[:0]
	follow := func(off node, previous, depth int16) {
		unvisited[off.digit] = unvisited[off.digit].Without(int(off.cell))
		links := &c.strong[off.cell][off.digit]
		for _, on := range links.to[:links.count] {
			c.queue = append(c.queue, chainLink{off, on, previous, depth})
		}
	}
	follow(start, -1, 1)
	for i := int16(0); int(i) < len(c.queue) && int(c.queue[i].depth) <= limit; i++ {
		on, depth := c.queue[i].on, c.queue[i].depth
		s.step.Removes = s.step.Removes[:0]
		if s.strikeClashing(start.candidate(), on.candidate()); len(s.step.Removes) > 0 && (wanted == nil || overlap(s.step.Removes, wanted) > 0) {
			c.best = c.best[:0]
			for at := i; at >= 0; at = c.queue[at].previous {
				c.best = append(c.best, c.queue[at].on.candidate(), c.queue[at].off.candidate())
			}
			slices.Reverse(c.best)
			return true
		}
		if int(depth) == limit {
			continue
		}
		for peer := range s.peers[on.cell].And(unvisited[on.digit]).All() {
			follow(node{uint8(peer), on.digit}, i, depth+1)
		}
		for digit := range (s.notes[on.cell] &^ puzzle.Digit(int(on.digit))).All() {
			if unvisited[digit].Has(int(on.cell)) {
				follow(node{on.cell, uint8(digit)}, i, depth+1)
			}
		}
	}
	return false
}

// strikeClashing strikes the candidates that clash with both a and b.
func (s *scanner) strikeClashing(a, b Candidate) {
	switch {
	case a.Cell == b.Cell:
		s.strike(puzzle.Cell(a.Cell), ^(puzzle.Digit(a.Digit) | puzzle.Digit(b.Digit)))
	case a.Digit == b.Digit:
		s.strike(s.peers[a.Cell].And(s.peers[b.Cell]).And(s.places[a.Digit]), puzzle.Digit(a.Digit))
	case s.peers[a.Cell].Has(b.Cell):
		s.strike(puzzle.Cell(a.Cell), puzzle.Digit(b.Digit))
		s.strike(puzzle.Cell(b.Cell), puzzle.Digit(a.Digit))
	}
}
