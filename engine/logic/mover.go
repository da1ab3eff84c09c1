package logic

import (
	"slices"
	"sync"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A mover finds moves. It has the finders list their steps, tries them out and takes them back,
// and plays for good only those of the move that it chooses.
type mover struct {
	scanner
	maxTier      int
	prefer, last int // the cell that the player is at and the one filled last, or AnyCell

	journal journal                          // the steps of the moves so far
	blocked [puzzle.MaxSize + 1]puzzle.Cells // by digit: the cells that see it placed
	unfit   puzzle.Cells                     // those changed since their cages were fitted

	closeFits bool // whether fitCages calls fitClosely

	base   snapshot // the position from which the present move starts
	search search
	todo   change // what the finder at work has yet to look at
}

var movers = sync.Pool{New: func() any { return new(mover) }}

// A snapshot is a position that the mover can go back to.
type snapshot struct {
	state
	fits []combo.Fit
}

// An outline is enough of a step to play it, and to find it again in another position.
type outline struct {
	technique Technique
	where     change // what its finder must look at
	removes   []Note
	places    Candidate
	weight    int
}

func (m *mover) start(p *puzzle.Puzzle, digits *puzzle.Grid, notes *combo.Candidates, maxTier, prefer int) {
	m.prepare(p)
	m.load(digits, notes)
	m.journal.start(&m.scanner)
	m.maxTier, m.prefer, m.last, m.unfit, m.trial.impatient = maxTier, prefer, AnyCell, p.All, false
	clear(m.blocked[:])
	for cell := range p.All.Minus(m.open).All() {
		m.blocked[m.grid[cell]] = m.blocked[m.grid[cell]].Or(m.peers[cell])
	}
}

// move plays and records the easiest move, if there is one.
func (m *mover) move() (move Move, found bool) {
	var steps script
	if single := m.easiestSingle(m.open); single.found() {
		steps = m.writeScript(single)
	} else {
		steps = m.scriptBeyondSingles()
	}
	if steps == nil || m.fault.Kind != NoFault {
		return Move{}, false
	}
	return m.playScript(steps), true
}

// scriptBeyondSingles searches for a move, and leaves the position as it was.
func (m *mover) scriptBeyondSingles() script {
	if m.fitCages(); m.fault.Kind != NoFault {
		return nil
	}
	m.base, m.trial.impatient = m.save(), true
	defer m.restore(&m.base)
	best := m.searchMove()
	if !best.found() { // the last resorts: longer contradictions, and closer fits
		m.restore(&m.base)
		m.trial.impatient, m.closeFits, m.unfit = false, true, m.puzzle.All
		defer func() { m.closeFits = false }()
		if m.fitCages(); m.fault.Kind != NoFault {
			return nil
		}
		m.base = m.save()
		best = m.searchMove()
	}
	if !best.found() {
		return nil
	}
	if len(m.puzzle.Rises) > 0 {
		m.weighExtremes(&best)
	}
	return m.plainestScript(best)
}

// weighExtremes tries each [SignExtreme] as a move's one elimination. The search passes them over,
// since several lighter chains strike the same notes first.
func (m *mover) weighExtremes(best *plan) {
	var extremes []outline
	m.restore(&m.base)
	m.list(SignExtreme, m.everything(), func(step *Step) bool {
		extremes = append(extremes, m.outlineOf(step))
		return false
	})
	for i := range extremes {
		m.keepBetter(best, m.replay(extremes[i:i+1], -1, m.open))
	}
}

// save returns the position, whose cages must be fitted.
func (m *mover) save() snapshot { return snapshot{m.state, slices.Clone(m.fits)} }

func (m *mover) restore(from *snapshot) {
	m.state, m.unfit = from.state, puzzle.Cells{}
	copy(m.fits, from.fits)
}

// playOutline plays a step, or what is left of it, and returns what that changed.
func (m *mover) playOutline(o *outline) change {
	m.changed = change{}
	m.apply(o.places, o.removes)
	m.unfit = m.unfit.Or(m.changed.cells)
	return m.changed
}

// fitCages brings the fits up to date. It never changes a list of sets, which a snapshot may share.
func (m *mover) fitCages() {
	for len(m.groups) > 0 && !m.unfit.Empty() {
		cage := int(m.cageOf[m.unfit.First()])
		m.unfit = m.unfit.Minus(m.groups[cage].Cells)
		m.fitCage(cage, &m.spare.fit)
		fit := m.spare.fit
		if fit.Sets = m.fits[cage].Sets; len(m.spare.fit.Sets) < len(fit.Sets) {
			fit.Sets = slices.Clone(m.spare.fit.Sets)
		}
		if m.fits[cage] = fit; m.closeFits {
			m.fitClosely(&m.groups[cage], &m.fits[cage])
		}
	}
}

// fitClosely tries each candidate that a fit allows on its own. Plain fitting is rough beyond three
// open cells, and can miss after a digit is placed what it saw before. The ladder strikes such a
// candidate while it can, but a move that does not need it leaves it for later.
func (m *mover) fitClosely(g *combo.Group, fit *combo.Fit) {
	for i, cell := range g.List() {
		for digit := range fit.Allowed[i].All() {
			if !m.fitsWithout(g, fit.Sets, puzzle.Cell(int(cell)), ^puzzle.Digit(digit), &m.spare.fit) {
				fit.Allowed[i] &^= puzzle.Digit(digit)
			}
		}
	}
}

// list hands take the steps that a technique has in what has changed, until it says to stop.
func (m *mover) list(technique Technique, changed change, take listing) (stopped bool) {
	m.todo = changed
	return m.readyFor(technique, take) && listFinders[technique](&m.scanner, technique, &m.todo)
}

// listNear is list for the steps that are where an outline's was. The slow finders look at no more.
func (m *mover) listNear(technique Technique, o *outline, take listing) {
	switch cells := o.where.cells; {
	case !m.readyFor(technique, take):
	case usesEquations[technique] && technique != HouseTotal:
		m.totalsOn(technique, cells)
	case technique == Crossover: // it may be the plainer form of a colouring that goes through a cage
		m.crossoverBy(m.peers, new(o.where))
	case technique == AlternatingChain:
		m.chainsFrom(cells, o.removes)
	case technique == AlmostLockedSets:
		m.lockedSetsIn(cells, o.removes)
	case technique == Contradiction:
		for _, note := range o.removes {
			m.refute(puzzle.Cell(note.Cell), note.Digits, m.puzzle.Size)
		}
	default:
		m.list(technique, o.where, take)
	}
}

// listStriking is list for the whole grid, where only the steps that strike a target matter. It may
// list others too.
func (m *mover) listStriking(technique Technique, wanted targets, take listing) {
	if technique.Tier() == MaxTier || technique == Crossover {
		m.listNear(technique, &outline{where: m.everything(), removes: wanted}, take)
	} else {
		m.list(technique, m.everything(), take)
	}
}

// readyFor prepares to list a technique's steps, and reports false if the position breaks a rule.
func (m *mover) readyFor(technique Technique, take listing) bool {
	if m.taker = take; technique.Tier() > 1 {
		m.fitCages()
	}
	return m.fault.Kind == NoFault
}

func (m *mover) outlineOf(step *Step) outline {
	o := outline{step.Technique, change{step.Pattern, step.Houses, 0}, slices.Clone(step.Removes), step.Places, m.weight(step)}
	for _, note := range step.Removes {
		o.where.digits |= note.Digits
	}
	return o
}
