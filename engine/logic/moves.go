package logic

import (
	"gridpress/engine/puzzle"
)

// A Move is one digit and the fewest, easiest steps that lead to it from the grid as it stands.
type Move struct {
	Steps []Step // the eliminations, then the one step that places the digit
	Cost  int    // what there is to take in; the plainest single costs 10
}

// Places returns the digit that the move places.
func (m Move) Places() Candidate { return m.Steps[len(m.Steps)-1].Places }

// AnyCell asks [NextMove] for the easiest move, wherever it is.
const AnyCell = -1

// Moves grades a valid puzzle with the techniques up to maxTier, and solves it as a person
// would, with none above the tier that it needs. Each step is true of the position that the
// steps before it leave, and its RestsOn counts steps from the start of the first move. The
// result's Uses and Grid are those of the moves.
func Moves(p *puzzle.Puzzle, maxTier int) (Result, []Move) {
	result := Grade(p, maxTier)
	m := movers.Get().(*mover)
	defer movers.Put(m)
	m.start(p, &p.Givens, nil, result.Tier, AnyCell)
	m.journal.steps = make([]Step, 0, m.open.Count()+3*len(p.Cages))
	moves := make([]Move, 0, m.open.Count())
	for m.grid != result.Grid {
		move, found := m.move()
		// Patterns are bounded, so another order of digits might need more than the ladder did. No
		// such puzzle is known, but one harder move is better than half a solve.
		for !found && result.Solved && m.maxTier < maxTier {
			m.maxTier++
			move, found = m.move()
		}
		if !found {
			break
		}
		moves, m.maxTier = append(moves, move), result.Tier
	}
	result.Grid = m.grid
	clear(result.Uses[:])
	for i := range m.journal.steps {
		result.Uses[m.journal.steps[i].Technique]++
	}
	return result, moves
}

// NextMove returns the easiest move from a position with the techniques up to maxTier, if
// there is one. A move that fills the preferred cell wins where it is about as easy.
func NextMove(p *puzzle.Puzzle, pos Position, maxTier, prefer int) (Move, bool) {
	m := movers.Get().(*mover)
	defer movers.Put(m)
	m.start(p, &pos.Digits, &pos.Notes, maxTier, prefer)
	return m.move()
}
