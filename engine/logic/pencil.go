package logic

import (
	"slices"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A Pencil is what a player has written besides digits. Any of it may be wrong.
type Pencil struct {
	Notes  [puzzle.MaxCells]puzzle.Digits // 0 where the player has made none
	Struck []StruckSet
}

// A StruckSet is a set of digits that a player has struck from a cage's list.
type StruckSet struct {
	Cage int       // its index in the puzzle
	Set  combo.Set // for the whole cage, filled cells included
}

// NextHint is [NextMove] for a player who need not be told what their pencil already shows.
// Whatever it shows and logic can prove is first struck in silence, and the move starts from the
// position that this leaves. So the move strikes nothing that the player has ruled out, and yet
// nothing is taken on the player's word.
func NextHint(p *puzzle.Puzzle, pos Position, pencil *Pencil, maxTier, prefer int) (from Position, move Move, found bool) {
	m := movers.Get().(*mover)
	defer movers.Put(m)
	for {
		m.start(p, &pos.Digits, &pos.Notes, maxTier, prefer)
		claims := m.claimsOf(pencil)
		pos.Apply(p, Step{Removes: m.proveClaims(claims)})
		move, found = m.move()
		// A claim may follow only from a strike that the player never wrote down. If the move
		// proves one, it is as good as the others, and there may now be an easier move.
		var proved []Note
		for i := range move.Steps {
			proved = appendShared(proved, move.Steps[i].Removes, claims)
		}
		if len(proved) == 0 {
			return pos, move, found
		}
		pos.Apply(p, Step{Removes: proved})
	}
}

// claimsOf returns the position's candidates that the pencil says are gone.
func (s *scanner) claimsOf(pencil *Pencil) (claims []Note) {
	kept := pencil.Notes
	for cell := range s.open.All() {
		if kept[cell] == 0 {
			kept[cell] = anyDigit
		}
		if len(s.groups) > 0 {
			kept[cell] &= s.unstruckDigits(int(s.cageOf[cell]), pencil.Struck)
		}
		if gone := s.notes[cell] &^ kept[cell]; gone != 0 {
			claims = append(claims, Note{cell, gone})
		}
	}
	return claims
}

// unstruckDigits returns the digits that a cage's list of sets leaves for its open cells. A list
// shows nothing if none of it is struck, or all.
func (s *scanner) unstruckDigits(cage int, struck []StruckSet) puzzle.Digits {
	left := s.groups[cage]
	left.Sets = slices.DeleteFunc(slices.Clone(left.Sets), func(set combo.Set) bool { return slices.Contains(struck, StruckSet{cage, set}) })
	filled, _ := s.contents(&left)
	if digits := left.Usable(filled, anyDigit); digits != 0 && len(left.Sets) < len(s.groups[cage].Sets) {
		return digits
	}
	return anyDigit
}

// proveClaims strikes the claims that follow, one after another, from the position and from the
// claims proved so far. It strikes nothing else, and returns what it struck.
func (m *mover) proveClaims(claims []Note) (proved []Note) {
	m.trial.impatient = true
	for rung := 0; rung < len(m.techniques) && m.techniques[rung].Tier() <= m.maxTier; rung++ {
		unproved := m.stillThere(claims)
		if len(unproved) == 0 {
			break
		}
		var struck outline
		m.listStriking(m.techniques[rung], unproved, func(step *Step) bool {
			struck.removes = appendShared(struck.removes, step.Removes, unproved)
			return false
		})
		if len(struck.removes) > 0 {
			m.playOutline(&struck)
			proved, rung = append(proved, struck.removes...), -1
		}
	}
	return proved
}
